package engine

// The questions that package distance answers.

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Distance returns the fewest moves from a start to a target, or -1 if there is no walk.
func Distance(ctx context.Context, q method.Question) (int64, error) {
	answer, err := q.Distances.Distance(ctx, q.ForDistance())
	if err != nil {
		return 0, err
	}
	if answer.ByFormula {
		detail := message.New("the fewest moves, with no search of the board")
		q.Report(method.Work{Method: "formula", Amount: 1, Unit: "terms", Detail: detail})
	} else {
		reportSearch(q, answer.Visited)
	}
	return answer.Moves, nil
}

// Nearest returns the fewest moves from a start to a target, or -1 if no walk has at most q.Max. It reports no work.
func Nearest(ctx context.Context, q method.Question) (int64, error) {
	answer, err := q.Distances.Within(ctx, q.Quiet().ForDistance(), q.Max)
	return answer.Moves, err
}

// Distances returns the fewest moves from a start to any point of a bounded board, or -1 where no walk ends.
func Distances(ctx context.Context, q method.Question) (func(graph.Point) int, error) {
	if q.From.All {
		reportSearch(q, 1)
		return func(p graph.Point) int {
			if q.Board.At(p) == graph.Free {
				return 0
			}
			return -1
		}, ctx.Err()
	}
	table, visited, err := q.Distances.Table(ctx, q.ForDistance())
	if err != nil {
		return nil, err
	}
	reportSearch(q, visited)
	return table.At, nil
}

func reportSearch(q method.Question, visited int64) {
	detail := message.New("a breadth-first search")
	q.Report(method.Work{Method: "table", Amount: float64(visited), Unit: "cells", Detail: detail})
}

// isTooFar reports whether a formula shows that there is no walk of up to so many moves.
func isTooFar(ctx context.Context, q method.Question, maxSteps int64) bool {
	moves, _, err := q.Distances.AtLeast(ctx, q.ForDistance())
	return err == nil && (moves < 0 || moves > maxSteps)
}
