package linrec

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// bitsPerTerm returns log2 of the largest root of the recurrence's polynomial, rounded up by at most 1%,
// or by what makes little difference to n terms. For large n it is exactly 0 if no root is outside the unit circle.
//
// Graeffe's step squares every root. After j steps the largest is R^(2^j), and rootBits finds that within
// a factor of 4d. A polynomial that the step leaves as it is has only roots of unity; any other
// has a root outside the circle, by Kronecker's theorem, so the loop ends.
//
// For example, x² - x - 1 becomes x² - 3x + 1, x² - 7x + 1 and x² - 47x + 1. The eighth root of 47 is 1.6181,
// and the largest root is 1.6180.
func (r Recurrence) bitsPerTerm(n uint64) float64 {
	f := make([]big.Float, len(r.Coeffs)+1)
	f[0].SetInt64(1)
	for i, c := range r.Coeffs {
		f[i+1].SetPrec(precisionFor(f)).SetInt(c).Neg(&f[i+1])
	}
	doubt := math.Log2(float64(4 * len(f)))
	for power := 1.0; ; power *= 2 {
		size := rootBits(f)
		if size > 200*doubt || 4*power >= float64(n) {
			return size / power
		}
		// The smallest roots soon stop mattering to the largest.
		for last := len(f) - 1; float64(f[last].MantExp(nil)) < float64(last)*(size-doubt)-float64(precisionFor(f)); last-- {
			f = f[:last]
		}
		next := squareRoots(f)
		if slices.EqualFunc(f, next, func(a, b big.Float) bool { return a.Cmp(&b) == 0 }) {
			return 0
		}
		f = next
	}
}

// precisionFor keeps Graeffe's step exact while all roots are on the unit circle, where no coefficient passes 2^d.
func precisionFor(f []big.Float) uint { return uint(2*len(f) + 64) }

// rootBits bounds log2 of the roots of a monic f, written from its highest power down.
// By Fujiwara's bound, no root is above twice the greatest |f[i]|^(1/i).
func rootBits(f []big.Float) float64 {
	most := 0.0
	for i := 1; i < len(f); i++ {
		most = max(most, float64(f[i].MantExp(nil))/float64(i))
	}
	return most + 1
}

// squareRoots returns the monic g whose roots are the squares of f's: g(x²) = ±f(x)·f(-x).
func squareRoots(f []big.Float) []big.Float {
	g, precision := make([]big.Float, len(f)), precisionFor(f)
	product := new(big.Float).SetPrec(precision)
	for k := range g {
		sum := g[k].SetPrec(precision)
		for i := max(0, 2*k-len(f)+1); i <= k; i++ {
			product.Mul(&f[i], &f[2*k-i])
			if i < k {
				product.SetMantExp(product, 1)
			}
			if i%2 == 1 {
				product.Neg(product)
			}
			sum.Add(sum, product)
		}
	}
	return g
}

// repeats returns the order less the number of distinct roots modulo a prime. No root is repeated more often,
// so the terms are within a factor of n^repeats of a pure exponential.
func (r Recurrence) repeats() int {
	// The sums of the roots' powers obey the rule that has each root once, so the search cannot fail.
	m := modular.New(bigmul.CheckPrime)
	distinct, _ := berlekampMassey(context.Background(), m, rootPowerSums(m, reduceAll(m, r.Coeffs)))
	return len(r.Coeffs) - len(distinct)
}

// shortened returns a shorter recurrence for the same sequence, if there is one. r has exactly d initial terms.
func (r Recurrence) shortened() (shorter Recurrence, ok bool) {
	d := len(r.Coeffs)
	m, reduced := modular.New(bigmul.CheckPrime), r.Reduce(bigmul.CheckPrime)
	// A shorter recurrence would hold modulo a prime too, and that is quick to rule out.
	quick, err := berlekampMassey(context.Background(), m, extend(m, backwards(reduced.Coeffs), reduced.Initial, 2*d))
	if err != nil || len(quick) == d {
		return r, false
	}
	shorter, err = Find(context.Background(), r.firstTerms(2*d), nil)
	return shorter, err == nil && len(shorter.Coeffs) < d
}
