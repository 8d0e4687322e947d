// Package shortest counts the shortest walks during the search that finds their length.
//
// Such a walk is on a point only at that point's distance from the starts, so the table needs no dimension for the
// number of moves, and each point is visited once. Package distance does the work.
package shortest

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the table of the shortest walks.
type Method struct{}

// Name returns "table", of which users see it as a form.
func (Method) Name() string { return "table" }

// applies leaves out an end that is every point, since the shortest walks then make no move and need no search.
func applies(q method.Question) bool {
	return q.Lengths == method.Shortest && !q.From.All && !q.To.All
}

// PricingSeconds is that of the searches that may be needed to price the count.
func (Method) PricingSeconds(q method.Question) float64 {
	if !applies(q) {
		return 0
	}
	return q.Distances.PricingSeconds(q.ForDistance())
}

// PlanTotals prices the search.
func (Method) PlanTotals(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	if !applies(q) {
		return method.TotalsPlan{}, method.ErrUnsupported
	}
	count, err := q.Distances.PlanCount(ctx, q.ForDistance(), q.Mod)
	return plan.Then(count, cost.Cost{}, func(_ context.Context, c distance.Count) (method.Totals, error) {
		detail := message.New("one pass, with each point once")
		q.Report(method.Work{Method: "table", Amount: float64(c.Visited), Unit: "cells", Detail: detail})
		return func(context.Context, int64, int64) (method.Number, error) { return method.Big(c.Walks), nil }, nil
	}), err
}
