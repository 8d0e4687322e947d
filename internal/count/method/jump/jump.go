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

// Plan prices the derivation, and a leap for each count that will be read.
func (Method) Plan(_ context.Context, q method.Question) (method.Plan, error) {
	p, err := q.Frame()
	switch {
	case err != nil:
		return method.Plan{}, err
	case q.ToBeat < 1e-4+method.SearchCost(p.Graph, 20, 0).Seconds: // to price it takes a search
		return method.Plan{}, method.ErrUnsupported
	case q.Reading == method.Sum:
		if p = p.Trimmed(); p.IsVoid() {
			return method.NoWalks(q, "no target is in reach"), nil
		}
	}
	s, planned := splitFor(p, q.Mod), planTotals
	if q.Reading == method.Cells || q.Reading == method.Lookups {
		s, planned = findSplit(p, q.Mod%2 == 1 || q.Mod == 0, q.Mod == 0), planPoints // a larger modulus would slow its vector kernels
	}
	priced := func(leap cost.Cost, bits float64, why message.Text) method.Plan {
		whole := planned(q, p, s, leap)
		whole.Cost, whole.Why = whole.Then(q.HoldingCost(bits)), why
		return whole
	}
	bits := q.Bits(p, p.Max)
	whole := priced(leapCost(q, s, p.Max, bits), bits, method.DigitsUpTo(bits))

	// The bound on an exact count's size is what the moves allow, and on a small board the counts grow more slowly or
	// not at all. The recurrence tells how fast. The running total of all the walks so far bounds every count.
	first := int64(0)
	if q.Reading == method.Sum {
		first = p.Min
	}
	if q.Mod != 0 || q.Limit.Fits(whole.Cost) {
		return whole, nil
	}
	if derive := planTargets(q.Quiet(), p, s, first < p.Max); q.Limit.Fits(derive.Cost) && derive.Seconds < q.SecondsBeforeRefusing() {
		whole.Refine = func(ctx context.Context) (method.Plan, error) {
			t, err := derive.Run(ctx)
			if err != nil {
				return method.Plan{}, err
			}
			sum := t.sumOver(first, p.Max)
			sum.MaxBytes = leapBytes(q)
			leap, bits := sum.Cost(q.Decimal), sum.Bits()
			if q.Reading != method.Sum { // other counts may have longer recurrences than this one
				leap = leap.Then(linrec.SumCost(s.orders(), bits, q.Decimal, sum.MaxBytes))
			}
			return priced(leap, bits, method.DigitsAbout(bits)), nil
		}
	}
	return whole, nil
}

// planTotals plans a Sum or Terms.
func planTotals(q method.Question, p graph.Problem, s split, leap cost.Cost) method.Plan {
	runningTotals := q.Reading == method.Sum && p.Min < p.Max
	if runningTotals && p.Min > 0 { // the difference of two
		leap = leap.Then(leap)
	}
	deriving, leaping := q, q
	derivingPart := 0.0 // of the whole time
	deriving.Progress = func(done float64) { q.Progress.Report(done * derivingPart) }
	derive := planTargets(deriving, p, s, runningTotals)
	derivingPart = derive.Seconds / (derive.Seconds + leap.Seconds*q.Reads)

	return plan.Then(derive, leap.Times(q.Reads), func(_ context.Context, t *targets) (method.Counts, error) {
		leaps := 0.0
		return method.TotalFunc(func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
			if q.Reading == method.Sum {
				maxSteps = p.Max // it may have been trimmed
			}
			sum := t.sumOver(minSteps, maxSteps)
			if leaps++; leaps == 1 {
				report(q, s, sum)
			}
			leaping.Progress = q.Progress.Part(derivingPart, 1).Part((leaps-1)/q.Reads, leaps/q.Reads)
			return leapTo(ctx, leaping, s, sum)
		}), nil
	})
}
