package modular

import (
	"iter"
	"math/bits"
)

// IsPrime reports whether m is prime. It is exact: no composite below 2^64 passes the
// Miller–Rabin test for all of Sinclair's seven bases.
func IsPrime(m uint64) bool {
	for _, p := range [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37} {
		if m%p == 0 {
			return m == p
		}
	}
	if m == 1 {
		return false
	}
	mod := New(m) // Mul and Pow hold for all 64 bits
	for _, base := range [...]uint64{2, 325, 9375, 28178, 450775, 9780504, 1795265022} {
		if a := base % m; a != 0 && mod.isWitness(a) {
			return false
		}
	}
	return true
}

// isWitness reports whether a proves the odd number m composite. Modulo a prime,
// the repeated square roots of a^(m-1) = 1 are all 1, or reach -1.
func (m Modulus) isWitness(a uint64) bool {
	twos := bits.TrailingZeros64(m.m - 1)
	x := m.Pow(a, (m.m-1)>>twos)
	if x == 1 {
		return false
	}
	for range twos {
		if x == m.m-1 {
			return false
		}
		x = m.Mul(x, x)
	}
	return true
}

// LargePrimes yields the 62-bit primes, largest first. There are more than any caller can use.
func LargePrimes() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for p := uint64(1)<<62 - 1; p > 1<<61; p -= 2 {
			if IsPrime(p) && !yield(p) {
				return
			}
		}
	}
}
