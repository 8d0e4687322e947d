package engine

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Chance is the count for one length k, and that count over moves^k in lowest terms.
type Chance struct {
	Fraction *big.Rat
	Count    *big.Int
}

// Probability plans a Chance.
func Probability(ctx context.Context, q method.Question) (plan.Plan[Chance], error) {
	noChance := plan.Done(Chance{new(big.Rat), new(big.Int)})
	if _, ok := plainlyZero(q); ok {
		return noChance, nil
	}
	count, err := Count(ctx, q)
	if _, tooBig := errors.AsType[*plan.TooBig](err); err != nil && !tooBig {
		return plan.Plan[Chance]{}, err
	}
	moves := int64(len(q.Board.Moves))
	whole := plan.Then(count, fractionCost(moves, q.Max), func(ctx context.Context, n method.Number) (Chance, error) {
		count := n.Int()
		return Chance{reduce(ctx, count, moves, q.Max), count}, ctx.Err()
	})
	// The denominator may be too long to work out though the count is quick. If the count is 0, it is not needed.
	whole.RefineCost = count.Cost
	whole.Refine = func(ctx context.Context) (plan.Plan[Chance], error) {
		n, err := count.Run(ctx)
		if n.IsZero() {
			return noChance, err
		}
		return whole, err
	}
	return plan.Admit(ctx, q.Limit, whole, nil)
}

// reduce returns count / moves^steps in lowest terms, unless the context ends first.
func reduce(ctx context.Context, count *big.Int, moves, steps int64) *big.Rat {
	if count.Sign() == 0 {
		return new(big.Rat)
	}
	// A gcd of numbers this long would take quadratic time, but the denominator has only the primes of moves.
	numerator, denominator := new(big.Int).Set(count), big.NewInt(1)
	twos := int64(0)
	for prime := int64(2); moves > 1; prime++ {
		power := int64(0)
		for ; moves%prime == 0; moves /= prime {
			power += steps
		}
		switch {
		case prime == 2:
			shared := min(power, int64(numerator.TrailingZeroBits()))
			numerator.Rsh(numerator, uint(shared))
			twos = power - shared
		case power > 0:
			power -= divideOut(ctx, numerator, big.NewInt(prime), power)
			denominator.Mul(denominator, raise(ctx, prime, power))
		}
	}
	chance := new(big.Rat).SetInt(numerator)
	chance.Denom().Lsh(denominator, uint(twos)) // Denom is a reference, so this sets it without a gcd
	return chance
}

// raise returns base^exponent, unless the context ends first.
func raise(ctx context.Context, base, exponent int64) *big.Int {
	power := big.NewInt(1)
	for bit := bits.Len64(uint64(exponent)) - 1; bit >= 0 && ctx.Err() == nil; bit-- {
		power.Mul(power, power)
		if exponent>>bit&1 == 1 {
			power.Mul(power, big.NewInt(base))
		}
	}
	return power
}

// divideOut divides n by the factor as often as it can, but at most limit times, and returns how often.
// It divides by the factor once, and then by its square in the same way, so it takes O(log limit) divisions.
// It stops short if the context ends.
func divideOut(ctx context.Context, n, factor *big.Int, limit int64) int64 {
	divides := func() bool {
		quotient, rest := new(big.Int).QuoRem(n, factor, new(big.Int))
		if rest.Sign() == 0 {
			n.Set(quotient)
		}
		return rest.Sign() == 0
	}
	if limit == 0 || ctx.Err() != nil || !divides() {
		return 0
	}
	times := 1 + 2*divideOut(ctx, n, new(big.Int).Mul(factor, factor), (limit-1)/2)
	if times < limit && ctx.Err() == nil && divides() {
		times++
	}
	return times
}

// fractionCost is the cost of reducing a count over moves^steps, and of printing both.
func fractionCost(moves, steps int64) cost.Cost {
	size := float64(steps) * math.Log2(float64(moves))
	c := bigmul.DecimalCost(size).Times(3).Then(cost.Cost{Bytes: cost.WithGarbage(8 * cost.IntBytes(size))})
	if moves&(moves-1) != 0 { // powers of an odd prime
		c.Seconds += cost.ProductSeconds(size)
	}
	return c
}
