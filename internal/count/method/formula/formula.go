// Package formula counts without visiting the board's points, and so at any distance. It has three formulas:
//
//   - package twomoves, for two moves that are not parallel, among obstacles;
//   - package leaper, for a leaper whose walks meet no edge and no obstacle;
//   - anywhere.go, for any piece that is as free, if every point is a target.
//
// Each is exact or does not apply. Package binomial does their arithmetic.
package formula

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/leaper"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/twomoves"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Method is the method "formula".
type Method struct{}

// Name returns "formula".
func (Method) Name() string { return "formula" }

// walks is those of a question, for a formula that knows nothing of the board's edges, and perhaps of its obstacles.
type walks interface {
	// Shortest returns the least length that the formula gives a walk, or -1 if it gives none.
	Shortest(context.Context) (int64, error)
	// StayOnBoard reports whether all the formula's walks in a range of lengths are the board's too.
	StayOnBoard(minSteps, maxSteps int64) bool
	// Plan prices a Sum or Terms over the question's range. The Stride of a Sum is 1.
	Plan(method.Question) method.TotalsPlan
}

func walksOf(b *graph.Board, from, to graph.Ends) (walks, bool) {
	if w, ok := twomoves.New(b, from, to); ok {
		return w, true
	}
	if w, ok := leaper.New(b, from, to); ok {
		return w, true
	}
	return newAnywhere(b, from, to)
}

// Distance returns the fewest moves from a start to a target, or -1 if there is no walk, by the formula that would
// count the walks. If known is false none applies, and moves is only a lower bound.
func Distance(ctx context.Context, b *graph.Board, from, to graph.Ends) (moves int64, known bool, err error) {
	w, ok := walksOf(b, from, to)
	if !ok {
		return 0, false, nil
	}
	moves, err = w.Shortest(ctx)
	return moves, err == nil && (moves < 0 || w.StayOnBoard(moves, moves)), err
}

// PlanTotals prices the formula that applies, if one does.
func (Method) PlanTotals(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	if q.From.All && !q.To.All {
		q.Board, q.From, q.To = q.Board.Reversed(), q.To, q.From
	}
	w, ok := walksOf(q.Board, q.From, q.To)
	if !ok {
		return method.TotalsPlan{}, method.Unsupported(
			"it needs a leaper or two moves that are not parallel, and listed starts")
	}
	if q.Lengths != method.InRange {
		shortest, err := w.Shortest(ctx)
		_, neverReturns := w.(*twomoves.Paths)
		switch {
		case err != nil:
			return method.TotalsPlan{}, err
		case shortest < 0:
			q = q.Between(0, 0) // which has no walk either
		case q.Lengths == method.Shortest:
			q = q.Between(shortest, shortest)
		case neverReturns && !q.To.All:
			q = q.Between(0, math.MaxInt64)
		default:
			return method.TotalsPlan{}, method.Unsupported(
				"for walks of any length it needs two moves that are not parallel, and a target")
		}
	}
	if !w.StayOnBoard(q.Min, q.Max) {
		return method.TotalsPlan{}, method.Unsupported("a walk could meet an edge of the board or an obstacle")
	}
	if q.Reading == method.Terms {
		return w.Plan(q), nil
	}
	// A sum is over the question's range. If that was found above, the reader does not know it.
	q.Stride = 1
	return plan.Then(w.Plan(q), cost.Cost{}, func(_ context.Context, counts method.Totals) (method.Totals, error) {
		return func(ctx context.Context, _, _ int64) (method.Number, error) { return counts(ctx, q.Min, q.Max) }, nil
	}), nil
}
