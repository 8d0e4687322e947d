package horsewalk

// A Query is checked once, on its way in, and becomes the engine's question.

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	defaultMaxMemory = 4 << 30
	defaultMaxTime   = 10 * time.Minute
	maxMod           = 1 << 63
	addressable      = math.MaxInt / 4 * 3 // bytes; it matters where an int has 32 bits
)

// needs says which fields of a Query a question needs.
type needs uint8

const (
	needsTo needs = 1 << iota
	needsSteps
	needsExact // no Mod
)

// Validate returns the [*InputError] that any question would give for the query, if there is one,
// and does no other work.
// To and Steps may be left out.
func (b *Board) Validate(q Query) error {
	var n needs
	if q.To.given {
		n |= needsTo
	}
	if q.Steps.given {
		n |= needsSteps
	}
	_, err := b.question(q, n)
	return err
}

// question checks a query. Targets and steps that the question does not need are left out.
func (b *Board) question(q Query, n needs) (r method.Question, err error) {
	if b == nil || b.board.Moves == nil {
		return r, inputErrorf("Board", "the board was not made by NewBoard")
	}
	if r, err = b.options(q, n&needsExact != 0); err != nil {
		return r, err
	}
	if r.From, err = b.starts(q.From); err != nil {
		return r, err
	}
	if n&needsTo != 0 {
		if r.To, err = b.targets(q.To); err != nil {
			return r, err
		}
	}
	if n&needsSteps != 0 {
		r.Lengths, r.Min, r.Max = q.Steps.lengths, q.Steps.min, q.Steps.max
		err = q.Steps.check()
	}
	return r, err
}

func (q Query) limit() plan.Limit {
	bytes := min(cmp.Or(q.MaxMemory, defaultMaxMemory), addressable)
	return plan.Limit{Seconds: cmp.Or(q.MaxTime, defaultMaxTime).Seconds(), Bytes: float64(bytes)}
}

func (b *Board) options(q Query, exactOnly bool) (method.Question, error) {
	r := method.Question{
		Walks:    method.Walks{Board: &b.board, Distances: b.distances},
		Output:   method.Output{Mod: q.Mod},
		Observer: method.Observer{Progress: q.Progress},
		Limit:    q.limit(),
	}
	if q.Method != MethodAuto {
		r.Method = string(q.Method)
	}
	if q.Report != nil {
		r.Reporter = func(w method.Work) {
			q.Report(Work{
				Method: Method(w.Method), Amount: w.Amount, Unit: w.Unit,
				Detail: w.Detail.String(), source: message.From(w.Detail),
			})
		}
	}
	switch {
	case r.Method != "" && !slices.Contains(engine.Names(), r.Method):
		names := append([]string{string(MethodAuto)}, engine.Names()...)
		return r, inputErrorf("Method", "there is no method %q: use %v", r.Method, message.Or(names...))
	case q.Method == MethodJump && b.unbounded():
		return r, inputErrorf("Method",
			"the jump method needs a bounded board, since only there do the counts obey a linear recurrence: use auto")
	case q.Mod > maxMod:
		return r, inputErrorf("Mod", "the modulus %d is too large: it can be at most 2^63", q.Mod)
	case q.Mod != 0 && exactOnly:
		return r, inputErrorf("Mod", "this question has no answer modulo %d: leave the modulus out", q.Mod)
	case q.MaxMemory < 0:
		return r, inputErrorf("MaxMemory", "the memory limit %d is negative", q.MaxMemory)
	case q.MaxTime < 0:
		return r, inputErrorf("MaxTime", "the time limit %v is negative", q.MaxTime)
	}
	return r, nil
}

func (b *Board) starts(from Points) (graph.Ends, error) {
	if !from.given {
		from = At(Point{})
	}
	if from.anywhere && b.unbounded() {
		return graph.Ends{}, inputErrorf("From",
			"an unbounded board has infinitely many points, so walks cannot start at any of them: give the starts")
	}
	points, err := b.onBoard("From", "the start %v", from.list)
	for _, p := range points {
		cell := b.board.At(p)
		if cell != graph.Free {
			return graph.Ends{}, inputErrorf("From",
				"the start %v is on %v: start on a free point", Point(p), obstacleName(cell))
		}
	}
	return graph.Ends{All: from.anywhere, Points: points}, err
}

func obstacleName(cell graph.Cell) message.Format {
	if cell == graph.Block {
		return "a block"
	}
	return "a hole"
}

func (b *Board) targets(to Points) (graph.Ends, error) {
	if !to.given {
		return graph.Ends{}, inputErrorf("To", "no target is given: give a point, or any")
	}
	points, err := b.onBoard("To", "the target %v", to.list)
	return graph.Ends{All: to.anywhere, Points: points}, err
}

func (s Steps) check() error {
	switch {
	case !s.given:
		return inputErrorf("Steps", "the number of moves is not given")
	case s.min < 0:
		return inputErrorf("Steps", "a walk cannot make %d moves: the least is 0", s.min)
	case s.min > s.max:
		return inputErrorf("Steps", "the range %d..%d runs backwards: put the lower number first", s.min, s.max)
	}
	return nil
}
