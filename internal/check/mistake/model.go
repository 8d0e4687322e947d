package mistake

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

const (
	// commonRarity marks the mistakes that are so usual that any answer which they reproduce is worth explaining.
	commonRarity = 8
	// A rarer model is believed only if the chance that it fits by accident is below one in odds.
	odds = 1000
)

// Observation is what a program did on one case.
type Observation struct {
	problem.Case
	Got *Number // nil if it crashed, hung or printed no number
}

// IsRight reports whether the program printed the right number, in the right form.
func (o Observation) IsRight() bool { return o.Got.Equals(o.Want) && !o.Got.Float }

// IsWrong is the opposite of IsRight.
func (o Observation) IsWrong() bool { return !o.IsRight() }

// Model is a program that makes some mistakes.
type Model struct {
	Mistakes []*Mistake

	search   *search
	counter  *counter
	reading  reading
	printing printing
}

// describe completes the words of the model's mistakes.
func (m *Model) describe() {
	for _, one := range m.Mistakes {
		for _, described := range []*Mistake{one, one.lookalike} {
			if described != nil && described.describe != nil {
				described.describe()
			}
		}
	}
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
	if len(m.Mistakes) != len(other.Mistakes) {
		return true
	}
	for _, mine := range m.Mistakes {
		detailsMatter := mine.Cause == BoardSize || mine.Cause == WrongMoves
		isAlike := func(theirs *Mistake) bool {
			if theirs.lookalike != nil && theirs.lookalike.Does == mine.Does {
				return true
			}
			return theirs.Cause == mine.Cause && (!detailsMatter || theirs.Does == mine.Does)
		}
		if !slices.ContainsFunc(other.Mistakes, isAlike) {
			return true
		}
	}
	return false
}

// Predict returns what the model prints. It returns nil if the model may do anything, as for a point that is off its
// board, or if it would take too much work to tell.
func (m *Model) Predict(ctx context.Context, c problem.Case) *big.Int {
	if m.reading.anyAtZero && c.NoMove {
		return nil
	}
	count, err := m.reading.count(ctx, m.counter, c.Input)
	if count == nil || err != nil {
		return nil
	}
	return m.printing.printed(count, c.NoMove)
}

// IsUndefined reports whether the model may do anything on a case.
func (m *Model) IsUndefined(c problem.Case) bool {
	_, defined := m.reading.question(m.counter, c.Input)
	return !defined || m.reading.anyAtZero && c.NoMove
}

// Allows reports whether the model may do what was observed.
func (m *Model) Allows(ctx context.Context, o Observation) bool {
	return m.weigh(ctx, o, new(evidence))
}

// Explains reports whether the model allows all the observations, and they are enough to believe in it.
func (m *Model) Explains(ctx context.Context, observations []Observation) bool {
	var e evidence
	for _, o := range observations {
		if !m.weigh(ctx, o, &e) {
			return false
		}
	}
	needsMoves := func(o Observation) bool { return !o.NoMove && o.HasWalk() }
	if m.reading.alwaysZero && !slices.ContainsFunc(observations, needsMoves) {
		return false
	}
	return e.supports(mistakeSet(m.Mistakes).rarity())
}

// weigh reports whether the model allows an observation, and if so adds it to the evidence.
func (m *Model) weigh(ctx context.Context, o Observation, e *evidence) bool {
	if m.reading.ignores(o) {
		return true
	}
	count, err := m.reading.count(ctx, m.counter, o.Input)
	switch {
	case errors.Is(err, errTooManyWalks):
		e.unchecked = true
		return o.Got != nil
	case err != nil:
		return false
	case count == nil:
		e.addUndefined(o, m.printing.matches(new(big.Int), o))
		return true
	case m.printing.matches(count, o):
		e.addReproduced(o, count)
		return true
	}
	return false
}

// OutOfWork reports whether the model has used up the work allowed for its predictions.
func (m *Model) OutOfWork() bool { return m.search.work.left < 0 }

// replacing returns the model that makes some other mistakes in the place of one, or nil if there is no such model.
func (m *Model) replacing(one *Mistake, others ...*Mistake) *Model {
	i := slices.Index(m.Mistakes, one)
	return m.search.model(slices.Concat(m.Mistakes[:i], others, m.Mistakes[i+1:]))
}

// Lookalike returns a mistake with another cause that explains the observations just as one of the model's does,
// or nil if there is none. Only the program's source can tell the two apart.
func (m *Model) Lookalike(ctx context.Context, one *Mistake, observations []Observation) *Mistake {
	if one.lookalike == nil {
		return nil
	}
	other := m.replacing(one, one.lookalike)
	if other == nil || slices.ContainsFunc(observations, func(o Observation) bool { return !other.Allows(ctx, o) }) {
		return nil
	}
	return one.lookalike
}

// Example returns a failure that shows one of the model's mistakes, since the others do not explain it. It takes the
// first that needs none of the others, and if there is no such failure, the first of all.
func (m *Model) Example(
	ctx context.Context, one *Mistake, observations []Observation,
) (example Observation, found bool) {
	alone, others := m.search.model(mistakeSet{one}), m.replacing(one)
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
	// bits is the length of the numbers that the model reproduces. A wrong model hits a number n about one time in n.
	bits      float64
	confirmed bool // it predicted a wrong count other than 0
	unchecked bool // some answer was too much work to predict

	// Where the model is undefined, a careful program acts as if there were no walk. Anything else has to be excused.
	excused             bool
	rightWhereUndefined bool
}

func (e *evidence) addReproduced(o Observation, count *big.Int) {
	if count.Sign() != 0 {
		e.bits += float64(o.Got.significantBits())
		e.confirmed = e.confirmed || count.Cmp(o.Want) != 0 && o.IsWrong()
	}
}

func (e *evidence) addUndefined(o Observation, asNoWalk bool) {
	e.excused = e.excused || !asNoWalk
	e.rightWhereUndefined = e.rightWhereUndefined || o.IsRight()
}

// supports rejects two kinds of chance fit. Among thousands of rare models one may fit, so a rare one needs more bits.
// And a model that says nothing wherever the program fails fits anything. So it must predict some wrong count, or else
// the program must fail on every case where the model is undefined.
func (e *evidence) supports(rarity float64) bool {
	if !e.confirmed && (e.unchecked || e.excused && (e.bits == 0 || e.rightWhereUndefined)) {
		return false
	}
	return rarity <= commonRarity || e.bits >= math.Log2(odds*rarity)
}
