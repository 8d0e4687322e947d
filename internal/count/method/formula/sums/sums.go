// Package sums turns formulas of binomial coefficients into a plan for a question.
package sums

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/binomial"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Formulas has a formula for each range of lengths that a question reads.
type Formulas struct {
	binomial.Size         // of the largest formula, but with the Terms of them all
	Count         float64 // how many are not plainly 0
	Detail        message.Text
	// Formula returns the one for a range, or false if it is plainly 0.
	Formula func(minSteps, maxSteps int64) (binomial.Formula, bool)
}

// Plan prices the formulas, under the question's modulus and within its limit if it can.
func (s Formulas) Plan(q method.Question) method.TotalsPlan {
	s.Terms = max(1, s.Terms)
	handOver := q.HoldingCost(64)
	var why message.Text
	if q.Mod == 0 {
		long := q
		long.Reads = s.Count
		handOver = handOver.Then(long.HoldingCost(s.Bits)).Then(long.DecimalCost(s.Bits))
		why = method.DigitsUpTo(s.Bits)
	}
	var plans []plan.Plan[binomial.Evaluator]
	for _, way := range binomial.Ways(s.Size, max(1, s.Count), q.Mod, q.Limit.Bytes/4) {
		plans = append(plans, plan.New(way.Cost, func(context.Context) (binomial.Evaluator, error) {
			return way.Start(), nil
		}))
	}
	best := plan.Cheapest(q.Limit, plans...)
	best.Why = why
	return plan.Then(best, handOver, func(_ context.Context, evaluate binomial.Evaluator) (method.Totals, error) {
		q.Report(method.Work{Method: "formula", Amount: math.Round(s.Terms), Unit: "terms", Detail: s.Detail})
		return s.totals(evaluate, q.Reads, q.Progress), nil
	})
}

// totals evaluates the formula of each range that is read. Each of the reads gets an equal part of the progress.
func (s Formulas) totals(evaluate binomial.Evaluator, reads float64, progress cost.Progress) method.Totals {
	read := 0.0
	return func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
		read++
		f, ok := s.Formula(minSteps, maxSteps)
		if !ok {
			return method.Number{}, ctx.Err()
		}
		all := max(read, reads)
		value, err := evaluate(ctx, f, progress.Part((read-1)/all, read/all))
		if err != nil {
			return method.Number{}, err
		}
		return method.Big(value), nil
	}
}
