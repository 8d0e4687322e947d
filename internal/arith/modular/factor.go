package modular

import (
	"math"
	"slices"
)

// PrimePower is the number Value = Prime^Exponent.
type PrimePower struct {
	Prime    uint64
	Exponent int
	Value    uint64
}

// Factor returns the prime powers whose product is m, by rising prime: none for 1, and at most 15.
// m must be from 1 to 2^63. The hardest, a product of two primes near 2^31, takes about a millisecond.
func Factor(m uint64) []PrimePower {
	primes := appendPrimeFactors(nil, m)
	slices.Sort(primes)
	var powers []PrimePower
	for i, p := range primes {
		if i == 0 || p != primes[i-1] {
			powers = append(powers, PrimePower{Prime: p, Value: 1})
		}
		last := &powers[len(powers)-1]
		last.Exponent++
		last.Value *= p
	}
	return powers
}

// appendPrimeFactors appends each prime as often as it divides m.
func appendPrimeFactors(primes []uint64, m uint64) []uint64 {
	switch {
	case m == 1:
		return primes
	case IsPrime(m):
		return append(primes, m)
	}
	d := divisor(m)
	return appendPrimeFactors(appendPrimeFactors(primes, d), m/d)
}

// divisor returns a divisor of the composite number m, other than 1 and m.
func divisor(m uint64) uint64 {
	for d := uint64(2); d < 100; d++ {
		if m%d == 0 {
			return d
		}
	}
	if root := uint64(math.Round(math.Sqrt(float64(m)))); root*root == m {
		return root
	}
	for c := uint64(1); ; c++ {
		if d := New(m).rho(c); d != m {
			return d
		}
	}
}

// rho is Pollard's rho method, in Brent's form. It returns a divisor above 1, which is m itself if it fails.
//
// Modulo a prime p that divides m, the sequence x → x² + c comes back to an earlier value after about √p
// steps, as birthdays do. The difference of those two values is a multiple of p, and seldom of m, so its
// greatest common divisor with m is a proper factor. Each value is compared with the one saved at the last
// power of two, and a run of differences is multiplied up so that they share one gcd.
func (m Modulus) rho(c uint64) uint64 {
	x := uint64(2)
	for steps := 1; ; steps *= 2 {
		saved, run := x, (steps+63)/64 // short runs at first, or one run would catch every small factor at once
		for range steps / run {
			product := uint64(1)
			for range run {
				x = m.Add(m.Mul(x, x), c)
				product = m.Mul(product, m.Sub(x, saved))
			}
			if d := gcd(product, m.m); d != 1 {
				return d
			}
		}
	}
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
