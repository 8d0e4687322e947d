package engine

import (
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Count plans the number of walks.
func Count(ctx context.Context, q method.Question) (plan.Plan[method.Number], error) {
	q.Reading, q.Reads = method.Sum, 1
	if rangeHoldsEveryWalk(q) {
		q.Lengths = method.AnyLength
	}
	planSum := sumOverRange
	if q.Lengths != method.InRange {
		planSum = sumOverUnknownLengths
	}
	sum, err := planSum(ctx, q)
	return plan.Admit(ctx, q.Limit, sum, err)
}

// rangeHoldsEveryWalk reports whether a long range of lengths leaves no walk out, as happens with lattice paths.
// Then the lengths need not be told apart, and one pass over the board can replace a layer for each.
func rangeHoldsEveryWalk(q method.Question) bool {
	const fewLayers = 100 // up to here the layers are quicker than one pass, which may have to sort the points first
	if q.Lengths != method.InRange || q.Method != "" || q.Max <= fewLayers {
		return false
	}
	return q.Board.LengthsWithin(q.From, q.To, q.Min, q.Max)
}

// sumOverRange plans the count for the lengths from q.Min to q.Max.
func sumOverRange(ctx context.Context, q method.Question) (plan.Plan[method.Number], error) {
	totals, err := chooseTotalsOrZero(ctx, q)
	return readSum(q, totals), err
}

// sumOverUnknownLengths plans the count for Shortest or AnyLength. Some methods can count those walks directly.
// The others need a search for the lengths first, which takes longer than any direct plan that fits.
func sumOverUnknownLengths(ctx context.Context, q method.Question) (none plan.Plan[method.Number], _ error) {
	direct, err := chooseTotals(ctx, q)
	hasDirect := err == nil
	if !hasDirect && !errors.Is(err, method.ErrUnsupported) {
		return none, err
	}
	if hasDirect && (q.Method != "" || q.Lengths == method.Shortest || q.Limit.Fits(direct.Cost)) {
		return readSum(q, direct), nil
	}

	searched, linked, err := WithLengths(ctx, q)
	switch {
	case IsRefusal(err) && hasDirect:
		return readSum(q, direct), nil
	case IsRefusal(err) && isTooFar(ctx, q, math.MaxInt64):
		return readSum(q, method.NoWalks(q, outOfReach)), nil
	case err != nil:
		return none, err
	case !linked:
		return readSum(q, method.NoWalks(q, outOfReach)), nil
	}
	totals, err := chooseTotals(ctx, searched)
	return readSum(searched, totals), err
}

// readSum returns the plan to read the one total of a question.
func readSum(q method.Question, p method.TotalsPlan) plan.Plan[method.Number] {
	return plan.Then(p, cost.Cost{}, func(ctx context.Context, totals method.Totals) (method.Number, error) {
		return totals(ctx, q.Min, q.Max)
	})
}
