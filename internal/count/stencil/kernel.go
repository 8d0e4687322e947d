package stencil

import "math/bits"

// word is what a count is stored in.
type word interface{ uint32 | uint64 }

// run is a span of slots. The type has no name of its own, so that the generated stubs can spell it.
type run = struct{ lo, hi int }

// kernels are the inner loops. No word that one writes is among those that it sums.
// Those in this file are the plain twins of the vector ones, which check no bounds, and need each run to be at least
// one vector long.
// A mask holds 0 to let a word through and 0xFF to stop it.
type kernels[W word] struct {
	// sum sets out[i] to the sum, over the moves m, of in[i+sources[m]], for each i in the runs.
	sum func(out, in []W, runs []run, sources []int, mod W)
	// sumEight does the same for exactly eight moves, where 4·mod fits a word. In 64 bits it adds four terms at once,
	// which gives less than 4·mod, and reduces them below 2·mod. Two such sums again give less than 4·mod, which is
	// reduced twice. In 32 bits its terms and its results are only nearly reduced: see lazy.go.
	sumEight func(out, in []W, runs []run, sources []int, mod W)
	// sumEightPaired is sumEight for runs of whole vectors, where the third and fourth sources lie one vector after the
	// first and second. The sum of those two terms then serves two vectors, which saves two loads and an addition.
	sumEightPaired func(out, in []W, runs []run, sources []int, mod W)
	// sumEightFactored does that for the last four sources too, whose pairs lie two vectors apart. Five additions are
	// left.
	sumEightFactored func(out, in []W, runs []run, sources []int, mod W)
	// sumHobbled is sum without the terms that blocks[i+legs[m]] stops. It reduces once more at the end, so that it can
	// take nearly reduced terms.
	sumHobbled func(out, in []W, runs []run, sources []int, blocks []byte, legs []int, mod W)
	// erase zeroes each out[i] in the runs that mask[i] stops.
	erase func(out []W, runs []run, mask []byte)
	// copyVectors copies count vectors that lie step words apart, and zeroes in each the lanes that the mask stops.
	// The mask is one vector long.
	copyVectors func(out, in []W, step, count int, mask []byte)
}

func plainKernels[W word]() kernels[W] {
	eight, is32 := any(sumEightLazyPlain).(func(out, in []W, runs []run, sources []int, mod W))
	if !is32 {
		eight = sumEightPlain[W]
	}
	return kernels[W]{sumPlain[W], eight, eight, eight, sumHobbledPlain[W], erasePlain[W], copyVectorsPlain[W]}
}

// reduceOnce returns v modulo m, for v < 2m. If v < m then v-m wraps round to more than v, so the minimum is right.
func reduceOnce[W word](v, m W) W { return min(v, v-m) }

func add[W word](a, b, mod W) W { return reduceOnce(a+b, mod) }

// sumPlain takes four moves in each pass over the sums, as far as it can.
func sumPlain[W word](out, in []W, runs []run, sources []int, mod W) {
	for _, r := range runs {
		sums, left := out[r.lo:r.hi], sources
		from := func(move int) []W { return in[r.lo+left[move]:][:len(sums)] }
		for clear(sums); len(left) >= 4; left = left[4:] {
			addFour(sums, from(0), from(1), from(2), from(3), mod)
		}
		for move := range left {
			addOne(sums, from(move), mod)
		}
	}
}

// The innermost loops stand in functions of their own. Inlined, they run out of registers, and take longer.

//go:noinline
func addOne[W word](sums, terms []W, mod W) {
	for i, term := range terms[:len(sums)] {
		sums[i] = add(sums[i], term, mod)
	}
}

//go:noinline
func addMasked[W word](sums, terms []W, mask []byte, mod W) {
	mask = mask[:len(sums)]
	for i, term := range terms[:len(sums)] {
		sums[i] = add(sums[i], term&^W(int8(mask[i])), mod)
	}
}

//go:noinline
func addFour[W word](sums, a, b, c, d []W, mod W) {
	a, b, c, d = a[:len(sums)], b[:len(sums)], c[:len(sums)], d[:len(sums)]
	for i := range sums {
		sums[i] = add(sums[i], add(add(a[i], b[i], mod), add(c[i], d[i], mod), mod), mod)
	}
}

func sumEightPlain[W word](out, in []W, runs []run, sources []int, mod W) {
	for _, r := range runs {
		sums := out[r.lo:r.hi]
		from := func(move int) []W { return in[r.lo+sources[move]:][:len(sums)] }
		a, b, c, d, e, f, g, h := from(0), from(1), from(2), from(3), from(4), from(5), from(6), from(7)
		for i := range sums {
			first, second := reduceOnce(a[i]+b[i]+c[i]+d[i], 2*mod), reduceOnce(e[i]+f[i]+g[i]+h[i], 2*mod)
			sums[i] = reduceOnce(reduceOnce(first+second, 2*mod), mod)
		}
	}
}

func sumHobbledPlain[W word](out, in []W, runs []run, sources []int, blocks []byte, legs []int, mod W) {
	for _, r := range runs {
		sums := out[r.lo:r.hi]
		clear(sums)
		for move, source := range sources {
			addMasked(sums, in[r.lo+source:], blocks[r.lo+legs[move]:], mod)
		}
		for i, sum := range sums {
			sums[i] = reduceOnce(sum, mod)
		}
	}
}

func erasePlain[W word](out []W, runs []run, mask []byte) {
	for _, r := range runs {
		for i := r.lo; i < r.hi; i++ {
			out[i] &^= W(int8(mask[i]))
		}
	}
}

func copyVectorsPlain[W word](out, in []W, step, count int, mask []byte) {
	for v := range count {
		for lane, stops := range mask {
			out[v*step+lane] = in[v*step+lane] &^ W(int8(stops))
		}
	}
}

// uint192 is a sum in 192 bits, lowest word first. It has room for 2^64 products of two words.
type uint192 struct{ low, middle, high uint64 }

func (w uint192) plus(high, low uint64) uint192 {
	var carry uint64
	w.low, carry = bits.Add64(w.low, low, 0)
	w.middle, carry = bits.Add64(w.middle, high, carry)
	w.high += carry
	return w
}

func (w uint192) modulo(mod uint64) uint64 {
	return bits.Rem64(bits.Rem64(w.high, w.middle, mod), w.low, mod)
}

// plusAll adds the terms to a sum.
func plusAll[W word](sum uint192, terms []W) uint192 {
	if wordBytes[W]() == 8 {
		for _, term := range terms {
			sum = sum.plus(0, uint64(term))
		}
		return sum
	}
	var short uint64 // a layer has fewer than 2^32 terms
	for ; len(terms) >= 4; terms = terms[4:] {
		short += uint64(terms[0]+terms[1]) + uint64(terms[2]+terms[3])
	}
	for _, term := range terms {
		short += uint64(term)
	}
	return sum.plus(0, short)
}

// plusProducts adds each a[i]·b[i] to a sum.
func plusProducts[W word](sum uint192, a, b []W) uint192 {
	for i, term := range b[:len(a)] {
		sum = sum.plus(bits.Mul64(uint64(a[i]), uint64(term)))
	}
	return sum
}

func wordBytes[W word]() int { return bits.Len64(uint64(^W(0))) / 8 }
