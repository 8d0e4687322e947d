package linrec

import (
	"math"
	"math/big"
	"slices"
)

// bitsPerTerm returns log2 of the largest root of the recurrence's polynomial, to about 1%.
// It is exactly 0 if no root lies outside the unit circle.
//
// Graeffe's step squares every root. After j steps the largest is R^(2^j), and max |c(i)|^(1/i) is within
// a factor 2d of that. A polynomial that the step leaves as it is has only roots of unity (and 0); any other
// has one outside the circle, by Kronecker's theorem, so the loop ends.
func (r Recurrence) bitsPerTerm() float64 {
	// This precision keeps the steps exact while all roots are on the circle, where no coefficient passes 2^d.
	precision := uint(2*len(r.Coeffs) + 64)
	f := make([]big.Float, len(r.Coeffs)+1)
	f[0].SetInt64(1)
	for i, c := range r.Coeffs {
		f[i+1].SetPrec(precision).SetInt(c).Neg(&f[i+1])
	}
	enough := 256 * math.Log2(float64(2*len(f)))
	for power := 1.0; ; power *= 2 {
		if size := rootBits(f); size > enough {
			return size / power
		}
		next := squareRoots(f, precision)
		if slices.EqualFunc(f, next, func(a, b big.Float) bool { return a.Cmp(&b) == 0 }) {
			return 0
		}
		f = next
	}
}

// rootBits returns the greatest log2|f[i]| / i, for a monic f written from its highest power down.
func rootBits(f []big.Float) float64 {
	most := 0.0
	for i := 1; i < len(f); i++ {
		most = max(most, float64(f[i].MantExp(nil))/float64(i))
	}
	return most
}

// squareRoots returns the monic g whose roots are the squares of f's: g(x²) = ±f(x)·f(-x).
func squareRoots(f []big.Float, precision uint) []big.Float {
	g := make([]big.Float, len(f))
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
