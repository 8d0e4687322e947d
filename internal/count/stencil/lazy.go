package stencil

// Lazy reduction. Eight counts of 30 bits take five additions to sum, but eight more operations to bring below the
// modulus. So a table of 32-bit words with eight moves keeps counts that are only nearly reduced: each is right modulo
// M, and below M + lazySlack. Here M is the greatest multiple of the modulus up to lazyLimit, so it is above 2^28.
// Whoever reads a count takes the true remainder.
//
// A sum T of eight such words has 33 bits, and is nearly reduced by Barrett's method: estimate q = ⌊T/M⌋ from the top
// bits, and take off q·M. That difference fits a word, so it is right although T has wrapped round. For M = 10^9+7:
//
//	T = 7,500,000,000    q = 7    T - q·M = 499,999,951
//	T = 7,000,000,100    q = 6    T - q·M = 1,000,000,058    q is one too small, and the result a little above M
//
// The vector kernels have T as two sums of four, which each fit a word. The average h of their top halves, rounded up,
// is one instruction, and h·2^17 - 2^16 ≤ T < (h+1)·2^17. With the reciprocal c below, they take q = ⌊h·c/2^27⌋.
// Write D for 2^44/c. Since c ≥ 2^14, M + 2^16 ≤ D < M + 2^17 + 2^4. Then
//
//	T ≥ q·D - 2^16 ≥ q·M if q ≥ 1, so the result is never negative, and
//	T < (q+1)·D + 2^17 with q ≤ 16, so the result is below M + 17·(2^17+2^4) + 2^17 < M + lazySlack.
const (
	lazySlack = 1 << 22
	lazyLimit = 1<<30 - lazySlack
)

// QuickModulus is the greatest modulus that the quickest kernels take.
const QuickModulus = lazyLimit

func lazyReciprocal(m uint32) uint64 { return 1 << 44 / (uint64(m) + 1<<16) }

// isLazy reports whether the table's counts are only nearly reduced.
func (p *plan) isLazy() bool { return p.wordBytes == 4 && p.sumsEight() }

// kernelModulus returns the modulus that the kernels are given.
func (p *plan) kernelModulus() uint64 {
	if p.isLazy() {
		return lazyLimit - lazyLimit%p.mod
	}
	return p.mod
}

// residue reduces a stored word.
func residue[W word](stored W, mod uint64) uint64 {
	if uint64(stored) < mod {
		return uint64(stored)
	}
	return uint64(stored % W(mod))
}

// sumEightLazyPlain is the plain twin of sumEight for 32-bit words. It has all of T, and so takes q = ⌊T/D⌋.
func sumEightLazyPlain(out, in []uint32, runs []run, sources []int, mod uint32) {
	reciprocal := lazyReciprocal(mod)
	for _, r := range runs {
		sums := out[r.lo:r.hi]
		from := func(move int) []uint32 { return in[r.lo+sources[move]:][:len(sums)] }
		a, b, c, d, e, f, g, h := from(0), from(1), from(2), from(3), from(4), from(5), from(6), from(7)
		for i := range sums {
			total := uint64(a[i]+b[i]+c[i]+d[i]) + uint64(e[i]+f[i]+g[i]+h[i])
			sums[i] = uint32(total) - uint32(total*reciprocal>>44)*mod
		}
	}
}
