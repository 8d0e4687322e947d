package linrec

import (
	"context"
	"math"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/message"
)

// errNoGrowth means that a caller broke its promise about a sequence's sign, or about its growth.
var errNoGrowth = message.Errorf("internal error: the largest root is not a real number within the given bound")

// Growth returns the largest modulus ρ of a root of f = x^d - Coeffs[0]·x^(d-1) - ..., correctly rounded,
// or 0 if d is 0. r must be the shortest recurrence of a sequence with no negative term, so that ρ is
// itself a root (Pringsheim's theorem), and above must be at least ρ.
//
// For x > ρ, f'(x)/f(x) is the sum of 1/(x-z) over the roots z. Each real part is positive and at most
// 1/(x-ρ), so Newton's step f(x)/f'(x) never passes ρ, and d such steps reach it. That brackets ρ,
// and in exact arithmetic the bracket shrinks until it holds a single float64.
//
// For f = x² - x - 1 and x = 2 the step is 1/3, so ρ is from 4/3 to 5/3. From 5/3 it is 1/21, so ρ is from
// 1.571 to 1.619.
func (r Recurrence) Growth(ctx context.Context, above float64) (float64, error) {
	if len(r.Coeffs) == 0 {
		return 0, nil
	}
	above = math.Ceil(max(above, 1))
	coeffs, err := withSimpleRoots(ctx, r.Coeffs, above)
	if err != nil {
		return 0, err
	}
	for x := big.NewFloat(above); ctx.Err() == nil; {
		value, slope := valueAndSlope(coeffs, x)
		if value.Sign() < 0 || slope.Sign() <= 0 {
			return 0, errNoGrowth
		}
		lower, upper, step := newtonBracket(x, value, slope, len(coeffs))
		high, _ := upper.Float64()
		if high < 1 { // the roots' product is a nonzero integer
			return 0, errNoGrowth
		}
		if low, _ := lower.Float64(); low == high {
			return high, nil
		}
		// The new error is about d·step²/x, and more bits than that would only slow the next step.
		steady := max(0, x.MantExp(nil)-step.MantExp(nil))
		x = upper.SetPrec(uint(steady + max(0, steady-bits.Len(uint(len(coeffs)))) + 4))
	}
	return 0, ctx.Err()
}

// newtonBracket returns x - d·step and x - step, rounded outwards, for step = value/slope.
func newtonBracket(x, value, slope *big.Float, d int) (lower, upper, step *big.Float) {
	down := func() *big.Float { return new(big.Float).SetPrec(x.MinPrec() + 128).SetMode(big.ToNegativeInf) }
	up := func() *big.Float { return down().SetMode(big.ToPositiveInf) }
	step = down().Quo(down().Set(value), up().Set(slope))
	longStep := up().Quo(up().Set(value), down().Set(slope))
	longStep.Mul(longStep, big.NewFloat(float64(d)))
	return down().Sub(x, longStep), up().Sub(x, step), step
}

// valueAndSlope returns f(x) and f'(x), exactly, by Horner's rule on x = a/2^shift.
func valueAndSlope(coeffs []*big.Int, x *big.Float) (value, slope *big.Float) {
	shift := max(0, int(x.MinPrec())-x.MantExp(nil))
	a, _ := new(big.Float).SetMantExp(x, shift).Int(nil)
	f, df := big.NewInt(1), new(big.Int)
	var product, scaled big.Int
	for i, c := range coeffs {
		df.Add(product.Mul(df, a), f)
		f.Sub(product.Mul(f, a), scaled.Lsh(c, uint(shift*(i+1))))
	}
	value, slope = new(big.Float).SetInt(f), new(big.Float).SetInt(df)
	return value.SetMantExp(value, -shift*len(coeffs)), slope.SetMantExp(slope, -shift*(len(coeffs)-1))
}

// withSimpleRoots returns the rule that has the same roots, each once, since Newton's method crawls
// towards a repeated root. It is the shortest rule of the sums of the roots' powers.
func withSimpleRoots(ctx context.Context, coeffs []*big.Int, above float64) ([]*big.Int, error) {
	d := len(coeffs)
	if (Recurrence{Coeffs: coeffs}).repeats() == 0 { // roots that are distinct modulo a prime are distinct
		return coeffs, nil
	}
	sums := residueSource{
		bits:   int(float64(2*d)*math.Log2(above)) + bits.Len(uint(d)) + 2,
		modulo: func(m modular.Modulus) []uint64 { return rootPowerSums(m, reduceAll(m, coeffs)) },
	}
	return sums.integerRule(ctx, nil)
}

// rootPowerSums returns the sums of the first to the 2d-th powers of a rule's roots, by Newton's identities.
func rootPowerSums(m modular.Modulus, coeffs []uint64) []uint64 {
	d := len(coeffs)
	reversed := backwards(coeffs)
	sums := make([]uint64, 3*d) // d zeros first
	for n := range 2 * d {
		sums[d+n] = m.Dot(reversed, sums[n:])
		if n < d {
			sums[d+n] = m.Add(sums[d+n], m.Mul(uint64(n+1), coeffs[n]))
		}
	}
	return sums[d:]
}
