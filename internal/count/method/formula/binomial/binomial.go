// Package binomial evaluates formulas that add, subtract and multiply binomial coefficients, exactly or under any
// modulus. A formula is written once, for any [Ring], and this package picks the cheapest of these ways to run it:
//
//   - Each coefficient by itself, as a product of whole numbers (factors.go). That is best for a few.
//   - Under a modulus, once for each of its prime powers, with tables of factorials (factorials.go).
//     The Chinese remainder theorem joins the results.
//   - For an exact result, likewise under enough primes of 62 bits that their product is above it.
//     Then no step but the last works on long numbers.
package binomial

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Size is what must be known of a formula before it runs.
type Size struct {
	Top   int64   // no C(n,k) has a greater n
	Lower int64   // nor a greater min(k, n-k)
	Bits  float64 // above the base-2 logarithm of the exact result, which is not negative, and of each number held
	Held  float64 // how many numbers it holds at once
	Terms float64 // about how many coefficients it takes, each with a product and a sum
}

// Formula is one computation, for each kind of number.
type Formula struct {
	Size
	InWords   func(Ring[uint64]) uint64
	InBigInts func(Ring[*big.Int]) *big.Int
}

// Sums is a formula for each range of lengths that a question reads.
type Sums struct {
	Size             // of the largest formula, but with the Terms of them all
	Formulas float64 // how many are not plainly 0
	Detail   message.Text
	// Formula returns the one for a range, or false if it is plainly 0.
	Formula func(minSteps, maxSteps int64) (Formula, bool)
}

// Plan prices the sums, under the question's modulus and within its limit if it can.
func (s Sums) Plan(q method.Question) method.Plan {
	s.Terms = max(1, s.Terms)
	best := plan.Cheapest(q.Limit, plans(s.Size, max(1, s.Formulas), q.Mod, min(q.Limit.Bytes/4, maxTableBytes))...)
	var handOver cost.Cost
	if q.Mod == 0 {
		long := q
		long.Reads = s.Formulas
		handOver, best.Why = long.HoldingCost(s.Bits).Then(long.DecimalCost(s.Bits)), method.DigitsUpTo(s.Bits)
	}
	return plan.Then(best, handOver.Then(q.HoldingCost(64)), func(_ context.Context, evaluate evaluator) (method.Counts, error) {
		q.Report(method.Work{Method: "formula", Amount: math.Round(s.Terms), Unit: "terms", Detail: s.Detail})
		read := 0.0
		return method.TotalFunc(func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
			read++
			f, ok := s.Formula(minSteps, maxSteps)
			if !ok {
				return method.Number{}, ctx.Err()
			}
			value, err := evaluate(ctx, f, q.Progress.Part((read-1)/max(read, q.Reads), read/max(read, q.Reads)))
			if err != nil {
				return method.Number{}, err
			}
			return method.Big(value), nil
		}), nil
	})
}

// Log2Sum bounds the base-2 logarithm of C(n,0) + ... + C(n,k). For k up to n/2 that is n times the entropy of k/n.
func Log2Sum(n, k float64) float64 {
	switch {
	case k <= 0:
		return 0
	case 2*k >= n:
		return n
	}
	return (k*math.Log2(n/k) - (n-k)*math.Log1p(-k/n)/math.Ln2) * (1 + 1e-9)
}
