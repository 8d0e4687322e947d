package engine

import (
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Count plans the number of walks.
func Count(ctx context.Context, q method.Question) (plan.Plan[method.Number], error) {
	q.Reading, q.Reads = method.Sum, 1
	counts, err := chooseSum(ctx, &q)
	return plan.Admit(ctx, q.Limit, plan.Then(counts, cost.Cost{}, func(ctx context.Context, c method.Counts) (method.Number, error) {
		return c.Total(ctx, q.Min, q.Max)
	}), err)
}

// Up to fewLayers the table is quick, and not worth replacing by one pass, which must first sort the points.
const fewLayers = 100

// chooseSum is choose for any lengths. If it has to search for them, it sets them in the question.
func chooseSum(ctx context.Context, q *method.Question) (method.Plan, error) {
	if q.Lengths == method.InRange {
		if q.Method != "" || q.Max <= fewLayers || !q.Board.LengthsWithin(q.From, q.To, q.Min, q.Max) {
			return chooseTotals(ctx, *q)
		}
		q.Lengths = method.AnyLength // the range holds every walk, as it does for lattice paths
	}
	direct, directErr := choose(ctx, *q)
	if directErr == nil && (q.Method != "" || q.Limit.Fits(direct.Cost) && direct.Seconds < searchSeconds(*q)) {
		return direct, nil
	}
	if directErr != nil && !errors.Is(directErr, method.ErrUnsupported) {
		return direct, directErr
	}
	searched, linked, err := WithLengths(ctx, *q)
	switch {
	case IsRefusal(err) && directErr == nil:
		return direct, nil
	case err == nil && !linked, IsRefusal(err) && isTooFar(ctx, *q, math.MaxInt64):
		return method.NoWalks(*q, "no target is in reach"), nil
	case err != nil:
		return direct, err
	}
	*q = searched
	return choose(ctx, *q)
}

// chooseTotals is choose for a Sum or Terms, which it first tries to show to be 0.
func chooseTotals(ctx context.Context, q method.Question) (method.Plan, error) {
	if q.Method == "" && hasWrongParity(q) {
		return method.NoWalks(q, "parity settles it"), nil
	}
	if q.Method == "" && q.Mod == 1 {
		return method.NoWalks(q, "every number is 0 modulo 1"), nil
	}
	const noticeableSeconds = 1e-3
	p, err := choose(ctx, q)
	fits := err == nil && q.Limit.Fits(p.Cost)
	if q.Method != "" || fits && p.Seconds < noticeableSeconds {
		return p, err
	}
	budget := 4 * q.SecondsBeforeRefusing()
	if fits {
		budget = min(budget, p.Seconds/20)
	}
	if isOutOfReach(ctx, q, budget) {
		return method.NoWalks(q, "no target is in reach"), nil
	}
	return p, err
}

func hasWrongParity(q method.Question) bool {
	return q.Min == q.Max && q.Board.WrongParity(q.From, q.To, q.Max)
}

// isOutOfReach reports whether the moves alone, or a search of at most so many seconds, show that there is no walk.
func isOutOfReach(ctx context.Context, q method.Question, seconds float64) bool {
	if !q.Board.MayLink(q.From, q.To, q.Min, q.Max) || seconds > q.SecondsBeforeRefusing() && isTooFar(ctx, q, q.Max) {
		return true
	}
	p, err := q.Frame()
	if err != nil { // on the unbounded board, a search for a walk of any length may need less room
		p, err = q.Board.FrameShortest(q.From, q.To)
	}
	q.Limit.Seconds = min(q.Limit.Seconds, seconds)
	found, err := search(ctx, q, p, err)
	return err == nil && !found.Linked
}

// searchSeconds is the time that WithLengths would take.
func searchSeconds(q method.Question) float64 {
	frame := q.Board.FrameShortest
	if q.Lengths == method.AnyLength {
		frame = q.Board.FrameAnyLength
	}
	p, err := frame(q.From, q.To)
	if err != nil {
		return q.Limit.Seconds
	}
	return method.SearchCost(p.Graph, 3, graph.TopologicalBytes).Seconds
}
