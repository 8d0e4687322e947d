// Package table counts by dynamic programming, a layer of counts for each move:
//
//	ways[k][p] = the sum of ways[k-1][s] over the points s from which a move leads to p
//
// On n points, k moves of a piece with M moves take O(k·M·n) additions, and two layers of memory.
// Package stencil does the additions, in machine words or in long decimal numbers.
package table

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the method "table".
type Method struct{}

// Name returns "table".
func (Method) Name() string { return "table" }

// Plan prices one sweep through the layers, however many counts are read on the way.
func (Method) Plan(_ context.Context, q method.Question) (best method.Plan, err error) {
	p, err := q.Frame()
	if err != nil {
		return best, err
	}
	if q.Reading == method.Sum {
		if p = p.Trimmed(); p.IsVoid() {
			return method.NoWalks(q, "no target is in reach"), nil
		}
	}
	if _, inWords := wordModulus(q, p); inWords && q.Reading == method.Sum {
		return planSumInWords(q, p), nil
	}
	if q.Reading == method.Lookups {
		return planStored(q, p), nil
	}
	bits := q.Bits(p, p.Max)
	best = plan.Then(PlanSweep(q, p, q.Reads), q.HoldingCost(bits), func(_ context.Context, s *Sweep) (method.Counts, error) {
		report(q, p, s.detail)
		return s, nil
	})
	if q.Reading == method.Sum {
		best = plan.Cheapest(q.Limit, best, planSumInWords(q, p))
	}
	best.Why = method.DigitsUpTo(bits)
	return best, nil
}

// report gives the size of the whole table, of which only the cells that can matter are filled.
func report(q method.Question, p graph.Problem, detail message.Text) {
	q.Report(method.Work{Method: "table", Amount: float64(p.Size()) * float64(p.Max), Unit: "cells", Detail: detail})
}

// planStored plans a table that keeps each layer from p.Min on.
func planStored(q method.Question, p graph.Problem) method.Plan {
	return plan.Then(PlanLayers(q, p), readingCost(q, p, q.Reads), func(_ context.Context, layers []Layer) (method.Counts, error) {
		report(q, p, message.New("stored, for the questions to come"))
		return method.AtFunc(func(ctx context.Context, goals []method.Goal, counts []method.Number) error {
			q.Report(method.Work{Method: "table", Unit: "cells", Detail: message.New("looked up in a stored table")})
			for i, g := range goals {
				counts[i] = method.Number{}
				if point, ok := p.Locate(g.To); ok && p.IsFree(point) {
					counts[i] = layers[g.Steps-p.Min](point)
				}
			}
			return ctx.Err()
		}), nil
	})
}
