// Package jump counts by a linear recurrence, in O(log k) products of polynomials.
//
// The counts at a point obey a recurrence with constant coefficients, as the Fibonacci numbers do. From a corner of
// the 3x3 board back to that corner, the horse has 1, 2, 6, 20, 72, 272 walks of 0, 2, 4, 6, 8, 10 moves, and from
// the 20 on each is 6 times the last less 8 times the one before. So:
//
//  1. Bound the order of the recurrence, and lower the bound by parity and symmetry (split.go).
//  2. Fill the first layers of the table. Twice the order in terms determine the recurrence, so nothing is guessed.
//     It is that of the targets' total (targets.go), or one that holds at every point (shared.go).
//  3. Leap to term k, by package linrec (leap.go).
//
// On n points, step 2 takes O(n²) operations, so this beats the table once k is a few times n.
package jump

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the method "jump".
type Method struct{}

// Name returns "jump".
func (Method) Name() string { return "jump" }

// PricingSeconds estimates the search for mirrors and colours, without which the order has no useful bound.
func (Method) PricingSeconds(q method.Question) float64 {
	const passes = 20 // with a wide margin, since a job as short as that is hardly ever won by jumping
	width, height := q.Board.Window(q.From, q.To, q.Max).Size()
	edges := min(float64(width)*float64(height), largestSplit) * float64(len(q.Board.Moves)+1)
	return 1e-4 + passes*edges*cost.EdgeSeconds
}

// PlanTotals prices the derivation, and a leap for each total that will be read.
func (Method) PlanTotals(_ context.Context, q method.Question) (method.TotalsPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return method.TotalsPlan{}, err
	}
	if q.Reading == method.Sum {
		p = p.Trimmed()
		if p.IsVoid() {
			return method.NoWalks(q, "no target is in reach"), nil
		}
	}
	return planLeaps(q, p, splitFor(p, q.Mod), planTotals), nil
}

// PlanPoints prices the derivation, and a leap for each goal.
func (Method) PlanPoints(_ context.Context, q method.Question) (method.PointsPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return method.PointsPlan{}, err
	}
	// Under an even modulus, mirrors would need a larger one (see splitFor), and that would slow the vector kernels.
	byMirrors := q.Mod%2 == 1 || q.Mod == 0
	return planLeaps(q, p, findSplit(p, byMirrors, q.Mod == 0), planPoints), nil
}

// PlanLayers prices a leap for each point of each layer.
func (m Method) PlanLayers(ctx context.Context, q method.Question) (method.LayersPlan, error) {
	return method.PlanLayersByPoints(ctx, m, q)
}

// leapPlanner plans the derivation and the leaps, given the cost of one leap.
type leapPlanner[T any] func(q method.Question, p graph.Problem, s split, leap cost.Cost) plan.Plan[T]

// planLeaps prices a leap by a bound on the size of the counts.
//
// For exact counts that bound is what the moves allow, and on a small board the counts grow more slowly, or not at all.
// So a plan that does not fit offers to refine itself: it derives the recurrence, which tells how fast they grow.
func planLeaps[T any](q method.Question, p graph.Problem, s split, planWith leapPlanner[T]) plan.Plan[T] {
	priced := func(leap cost.Cost, bits float64, why message.Text) plan.Plan[T] {
		whole := planWith(q, p, s, leap)
		whole.Cost = whole.Then(q.HoldingCost(bits))
		whole.Why = why
		return whole
	}
	bits := q.Bits(p, p.Max)
	whole := priced(leapCost(q, s, p.Max, bits), bits, method.DigitsUpTo(bits))
	if q.Mod != 0 || q.Limit.Fits(whole.Cost) {
		return whole
	}

	// A sum is measured itself. Any other count is bounded by the number of all the walks of up to p.Max moves.
	first := int64(0)
	if q.Reading == method.Sum {
		first = p.Min
	}
	derive := planTargets(q.Quiet(), p, s, first < p.Max)
	whole.RefineCost = derive.Cost
	whole.Refine = func(ctx context.Context) (plan.Plan[T], error) {
		t, err := derive.Run(ctx)
		if err != nil {
			return plan.Plan[T]{}, err
		}
		sum := t.sumOver(first, p.Max)
		sum.MaxBytes = leapBytes(q)
		leap, bits := sum.Cost(q.Decimal), sum.Bits()
		if q.Reading != method.Sum {
			// The counts that are read may have longer recurrences than their total has.
			leap = leap.Then(linrec.SumCost(s.orders(), bits, q.Decimal, sum.MaxBytes))
		}
		return priced(leap, bits, method.DigitsAbout(bits)), nil
	}
	return whole
}

// planTotals is the leapPlanner of a Sum or Terms.
func planTotals(q method.Question, p graph.Problem, s split, leap cost.Cost) method.TotalsPlan {
	// The sum over a range of lengths is a running total, or the difference of two if the range starts above 0.
	runningTotals := q.Reading == method.Sum && p.Min < p.Max
	if runningTotals && p.Min > 0 {
		leap = leap.Then(leap)
	}

	// The derivation's share of the progress is known only when it has been priced.
	var derivingShare float64
	deriving := q
	deriving.Progress = func(done float64) { q.Progress.Report(done * derivingShare) }
	derive := planTargets(deriving, p, s, runningTotals)
	derivingShare = derive.Seconds / (derive.Seconds + leap.Seconds*q.Reads)

	return plan.Then(derive, leap.Times(q.Reads), func(_ context.Context, t *targets) (method.Totals, error) {
		leaps := 0.0
		return func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
			if q.Reading == method.Sum {
				maxSteps = p.Max // it may have been trimmed
			}
			sum := t.sumOver(minSteps, maxSteps)
			if leaps == 0 {
				report(q, s, sum)
			}
			leaping := q
			leaping.Progress = q.Progress.Part(derivingShare, 1).Part(leaps/q.Reads, (leaps+1)/q.Reads)
			leaps++
			return leapTo(ctx, leaping, s, sum)
		}, nil
	})
}
