package binomial

// C(n,k) as a product of whole numbers, which needs no division and so holds under any modulus.
//
// It is (n-k+1)·...·n over k!, and the denominator is cancelled prime by prime. By Legendre's formula, k! holds a
// prime p once for each multiple of p up to k, once more for each multiple of p², and so on: ⌊k/q⌋ times for each power
// q of p. Any k consecutive numbers include at least ⌊k/q⌋ multiples of q, so for each q that many are divided by p.
// A number is divided at most once for each power that divides it, so every division is exact.
//
// For C(10,4), start from 7 8 9 10. The power 2 halves two multiples of 2, which leaves 7 4 9 5. The power 4 halves
// the place of the 8 again, and 3 divides the 9. The product of 7 2 3 5 is 210.
//
// That takes O(k log log k) divisions and k words, however large n is.

import "math/bits"

// factorBytes is the memory of factors for each unit of k.
const factorBytes = 8 + 1

// factors returns words whose product is C(n,k), or nothing if the meter stops it.
func factors(n, k int64, m *meter) []uint64 {
	k = min(k, n-k)
	if !m.spend(k) {
		return nil
	}
	first, numbers := n-k+1, make([]uint64, k)
	for i := range numbers {
		numbers[i] = uint64(first) + uint64(i)
	}
	composite := make([]bool, k+1)
	for p := int64(2); p <= k; p++ {
		if composite[p] {
			continue
		}
		for multiple := p; multiple <= k; multiple += p {
			composite[multiple] = true
		}
		for q, times := p, k/p; times > 0; q, times = q*p, times/p {
			for i, left := (q-first%q)%q, times; left > 0; i, left = i+q, left-1 {
				numbers[i] /= uint64(p)
			}
			if !m.spend(times) {
				return nil
			}
		}
	}
	// Most of the numbers are now small, so several fit in a word.
	words := numbers[:min(1, k)]
	for _, x := range numbers[len(words):] {
		if high, low := bits.Mul64(words[len(words)-1], x); high == 0 {
			words[len(words)-1] = low
		} else {
			words = append(words, x)
		}
	}
	return words
}
