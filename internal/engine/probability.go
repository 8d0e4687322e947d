package engine

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/bigmul"
	"github.com/horsewalk/horsewalk/internal/cost"
)

// Probability returns the count for one length k, and that count over moves^k in lowest terms.
func Probability(ctx context.Context, r Request) (chance *big.Rat, count *big.Int, err error) {
	moves := int64(len(r.Board.Moves))
	planned := func(r Request) (plan[Number], error) {
		p, err := planCount(r)
		if p.cost == (cost.Cost{}) { // there is no walk, and so no fraction to reduce
			return p, err
		}
		fraction := fractionCost(moves, r.Max)
		if p.cost = p.cost.Then(fraction); !r.fits(fraction) {
			p.refine = nil
		}
		return p, err
	}
	n := Number{Int: new(big.Int)}
	if !r.hasWrongParity() {
		n, err = carryOut(ctx, r, planned)
		if _, refused := errors.AsType[*Refusal](err); refused && r.isQuicklyZero(ctx) {
			n, err = Number{Int: new(big.Int)}, nil
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if n.Int.Sign() == 0 {
		return new(big.Rat), n.Int, ctx.Err()
	}
	// A gcd of numbers this long would take quadratic time, but the denominator has only the primes of moves.
	numerator, denominator := new(big.Int).Set(n.Int), big.NewInt(1)
	twos := int64(0)
	for prime := int64(2); moves > 1; prime++ {
		power := int64(0)
		for ; moves%prime == 0; moves /= prime {
			power += r.Max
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
	chance = new(big.Rat).SetInt(numerator)
	chance.Denom().Lsh(denominator, uint(twos)) // Denom is a reference, so this sets it without a gcd
	return chance, n.Int, ctx.Err()
}

// isQuicklyZero reports whether a quick count finds no walk, so that there is no fraction to reduce.
func (r Request) isQuicklyZero(ctx context.Context) bool {
	r.Limit.Seconds = min(r.Limit.Seconds, quickSeconds)
	n, err := Count(ctx, r.quiet())
	return err == nil && n.Int.Sign() == 0
}

// raise returns base^exponent, unless the context ends first.
func raise(ctx context.Context, base, exponent int64) *big.Int {
	power := big.NewInt(1)
	for bit := bits.Len64(uint64(exponent)) - 1; bit >= 0 && ctx.Err() == nil; bit-- {
		if power.Mul(power, power); exponent>>bit&1 == 1 {
			power.Mul(power, big.NewInt(base))
		}
	}
	return power
}

// divideOut divides n by the factor as often as it can, but at most limit times, and returns how often.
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
	c := bigmul.DecimalCost(size).Times(3).Then(cost.Cost{Bytes: withGarbage(8 * intBytes(size))})
	if moves&(moves-1) != 0 { // powers of an odd prime, by math/big's Karatsuba products
		c.Seconds += 1e-8 * math.Pow(size/64, 1.585)
	}
	return c
}
