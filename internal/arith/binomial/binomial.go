// Package binomial evaluates formulas that add, subtract and multiply binomial coefficients, exactly or under any
// modulus. A formula is written once, for any [Ring], and this package prices these ways to run it:
//
//   - Each coefficient by itself, as a product of whole numbers (factors.go). That is best for a few.
//   - Under a modulus, once for each of its prime powers, with tables of factorials (factorials.go).
//     The Chinese remainder theorem joins the results.
//   - For an exact result, likewise under enough primes of 62 bits that their product is above it.
//     Then no step but the last works on long numbers.
package binomial

import (
	"math"
	"math/big"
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
