package mistake

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
)

const (
	// commonRarity marks the mistakes that are so usual that any answer which they reproduce is worth explaining.
	commonRarity = 8
	// A rarer model is believed only if the chance that it fits by accident is below one in odds.
	odds = 1000
)

// Observation is what a program did on one input.
type Observation struct {
	horsewalk.Goal
	Want *big.Int
	Got  *Number // nil if it crashed, hung or printed no number
}

// IsRight reports whether the program printed the right whole number.
func (o Observation) IsRight() bool {
	return o.Got != nil && !o.Got.Float && o.Got.Value.Cmp(o.Want) == 0
}

// Model is a program that makes some mistakes.
type Model struct {
	Mistakes []*Mistake

	search   *search
	counter  *counter
	reading  reading
	printing printing
}

// Causes returns the names of the model's mistakes, or nil if one of them has none.
func (m *Model) Causes() []Cause {
	var causes []Cause
	for _, mistake := range m.Mistakes {
		if mistake.Cause == "" {
			return nil
		}
		causes = append(causes, mistake.Cause)
	}
	return causes
}

// DiffersFrom reports whether the models blame different things: other causes, another board or other moves.
func (m *Model) DiffersFrom(other *Model) bool {
	return len(m.Mistakes) != len(other.Mistakes) || slices.ContainsFunc(m.Mistakes, func(a *Mistake) bool {
		return !slices.ContainsFunc(other.Mistakes, func(b *Mistake) bool {
			return a.Cause == b.Cause && (a == b || a.Cause != BoardSize && a.Cause != WrongMoves)
		})
	})
}

// Predict returns what the model prints, or nil if it may do anything, as it may for a point that is off its board.
// It fails if that would take too much work to tell.
func (m *Model) Predict(ctx context.Context, g horsewalk.Goal) (*big.Int, error) {
	if m.reading.anyAtZero && g.Steps == 0 {
		return nil, nil
	}
	count, err := m.reading.count(ctx, m.counter, g)
	if count == nil || err != nil {
		return nil, err
	}
	return m.printing.printed(count, g.Steps), nil
}

// Allows reports whether the model may do what was observed.
func (m *Model) Allows(ctx context.Context, o Observation) bool {
	if m.reading.ignores(o) {
		return true
	}
	count, err := m.reading.count(ctx, m.counter, o.Goal)
	return err == nil && (count == nil || m.printing.matches(count, o.Steps, o.Got))
}

// Explains reports whether the model allows all the observations, and they are enough to believe in it.
func (m *Model) Explains(ctx context.Context, observations []Observation) bool {
	var e evidence
	for _, o := range observations {
		count, err := m.reading.count(ctx, m.counter, o.Goal)
		switch {
		case m.reading.ignores(o):
		case err != nil:
			return false
		case count == nil:
			e.addUndefined(o, m.printing.matches(new(big.Int), o.Steps, o.Got))
		case m.printing.matches(count, o.Steps, o.Got):
			e.addReproduced(o, count)
		default:
			return false
		}
	}
	if m.reading.alwaysZero && !slices.ContainsFunc(observations, func(o Observation) bool { return o.Steps > 0 && o.Want.Sign() != 0 }) {
		return false
	}
	return e.supports(mistakeSet(m.Mistakes).rarity())
}

// OutOfWork reports whether the model has used up the work allowed for its predictions.
func (m *Model) OutOfWork() bool { return m.search.work.left < 0 }

// Example returns the first failure that the model's other mistakes do not explain, and so shows this one.
// If some such failure needs none of the others, it takes the first of those.
func (m *Model) Example(ctx context.Context, one *Mistake, observations []Observation) (example Observation, found bool) {
	alone, others := m.search.model(mistakeSet{one}), m.search.model(slices.DeleteFunc(slices.Clone(m.Mistakes), func(other *Mistake) bool { return other == one }))
	for _, o := range observations {
		if o.IsRight() || others != nil && others.Allows(ctx, o) {
			continue
		}
		if alone != nil && alone.Allows(ctx, o) {
			return o, true
		}
		if !found {
			example, found = o, true
		}
	}
	return example, found
}

// evidence weighs the observations that a model allows.
type evidence struct {
	bits      float64 // in the numbers that it reproduces: a wrong model hits a number n by chance about one time in n
	confirmed bool    // it predicted a wrong count other than 0

	// Where the model is undefined, a careful program acts as if there were no walk. Anything else has to be excused.
	excused, rightWhereUndefined bool
}

func (e *evidence) addReproduced(o Observation, count *big.Int) {
	if count.Sign() != 0 {
		e.bits += float64(o.Got.significantBits())
		e.confirmed = e.confirmed || count.Cmp(o.Want) != 0
	}
}

func (e *evidence) addUndefined(o Observation, asNoWalk bool) {
	e.excused = e.excused || !asNoWalk
	e.rightWhereUndefined = e.rightWhereUndefined || o.IsRight()
}

// supports rejects two kinds of chance fit. Among thousands of rare models one may fit, so a rare one needs more bits.
// A model that is undefined wherever the program fails fits anything, so it must predict a wrong count, or else
// the program must fail on every case where the model is undefined.
func (e *evidence) supports(rarity float64) bool {
	if e.excused && !e.confirmed && (e.bits == 0 || e.rightWhereUndefined) {
		return false
	}
	return rarity <= commonRarity || e.bits >= math.Log2(odds*rarity)
}
