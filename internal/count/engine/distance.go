package engine

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Distance returns the fewest moves from a start to a target, or -1 if there is no walk.
func Distance(ctx context.Context, q method.Question) (int64, error) {
	if moves, found := q.Distances.Recall(q.From, q.To); found {
		reportSearch(q, 1)
		return moves, nil
	}
	moves, known, err := byFormula(ctx, q)
	if known {
		q.Report(method.Work{Method: "formula", Amount: 1, Unit: "terms", Detail: message.New("the fewest moves, with no search of the board")})
	}
	if known || err != nil {
		return moves, err
	}
	found, err := searchShortest(ctx, q)
	if isTooWide(err) && !q.Limit.Fits(cost.PastEnds()) {
		err = &plan.TooBig{Cost: cost.PastEnds()} // under higher limits, a search around the ends alone may do
	}
	if err != nil {
		return 0, err
	}
	reportSearch(q, len(found.Order))
	if moves = int64(found.Depth()); !found.Linked {
		moves = -1
	}
	if q.Limit.Trial {
		return moves, nil
	}
	return moves, q.Distances.Record(ctx, q.From, q.To, found.Problem, len(found.Order), q.Limit.Bytes)
}

func searchFits(q method.Question) bool {
	p, err := q.Board.FrameShortest(q.From, q.To)
	return err == nil && q.Limit.Fits(planSearch(p).Cost)
}

// Distances finds levels that are one more than each point's distance from the starts.
func Distances(ctx context.Context, q method.Question) (plan.Plan[*method.SearchResult], error) {
	p, err := q.Board.Frame(q.From, graph.Ends{All: true}, 0, math.MaxInt64)
	p.To = graph.Set{}
	found, err := search(ctx, q, p, err)
	if err == nil {
		reportSearch(q, len(found.Order))
	}
	return plan.Done(found), err
}

func reportSearch(q method.Question, visited int) {
	q.Report(method.Work{Method: "table", Amount: float64(visited), Unit: "cells", Detail: message.New("a breadth-first search")})
}

// byFormula returns the fewest moves, or -1 if there is no walk. If known is false, it returns only a lower bound.
// It searches around the ends only if there is no other way.
func byFormula(ctx context.Context, q method.Question) (moves int64, known bool, err error) {
	if moves, known, err = q.Distances.ByFormula(ctx, q.From, q.To); known || err != nil || searchFits(q) || !q.Limit.Fits(cost.PastEnds()) {
		return moves, known, err
	}
	further, known, err := q.Distances.PastEnds(ctx, q.From, q.To)
	if known {
		return further, true, nil
	}
	return max(moves, further), false, err
}

// isTooFar reports whether a formula shows that there is no walk of up to so many moves.
func isTooFar(ctx context.Context, q method.Question, maxSteps int64) bool {
	moves, _, err := byFormula(ctx, q)
	return err == nil && (moves < 0 || moves > maxSteps)
}
