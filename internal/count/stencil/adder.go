package stencil

// The kernels, for a table that another package lays out.

import (
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

// Adder adds up shifted stretches of an array of residues. It is for one goroutine.
// The modulus is at most half of what a word can hold.
type Adder[W word] struct {
	vector, plain kernels[W]
	lanes         int
	mod           W
	run           [1]run
}

// NewAdder returns an Adder that uses vectors of the given width.
func NewAdder[W word](mod W, width simd.Width) *Adder[W] {
	vector, is32 := any(kernels32(width)).(kernels[W])
	if !is32 {
		vector = any(kernels64(width)).(kernels[W])
	}
	return &Adder[W]{vector: vector, plain: plainKernels[W](), lanes: max(1, int(width)/wordBytes[W]()), mod: mod}
}

// Sum sets words[i] to the sum of words[i+source] over the sources, for each i from lo up to hi.
// No word that it writes may be among those that it reads. The vector kernels check no bounds.
func (a *Adder[W]) Sum(words []W, lo, hi int, sources []int) {
	a.run[0] = run{lo, hi}
	if hi-lo < a.lanes {
		a.plain.sum(words, words, a.run[:], sources, a.mod)
	} else {
		a.vector.sum(words, words, a.run[:], sources, a.mod)
	}
}

// Total returns the residue of the sum of fewer than 2^32 words.
func (a *Adder[W]) Total(words []W) W { return W(plusAll(uint192{}, words).modulo(uint64(a.mod))) }

// SumDecimals sets out[i] to the sum of in[i+source] over the sources, and then carries.
// The words are the limbs of Decimals that lie side by side, and each sum must fit the limbs that it has.
// There may be as many as 1,000 sources, if their own limbs have been carried.
func SumDecimals(out, in []uint64, sources []int, width simd.Width) {
	sumLimbs(out, in, sources, width)
	carryLimbs(out, width)
}

// LimbBase is the base of a Decimal's limbs.
const LimbBase = limbBase

// DecimalLimbs returns how many limbs hold any count below 2^bits.
func DecimalLimbs(bits float64) float64 { return math.Floor(bits/limbBits) + 1 }

// Widen gives more limbs to each of the Decimals that lie side by side. Like append, it reuses their memory if that
// has room. It works from the back, so that it needs no second copy.
func Widen(words []uint64, limbs, wider int) []uint64 {
	counts := len(words) / limbs
	words = slices.Grow(words, counts*(wider-limbs))[:counts*wider]
	for i := counts - 1; i >= 0; i-- {
		count := words[i*wider:][:wider]
		copy(count, words[i*limbs:][:limbs])
		clear(count[limbs:])
	}
	return words
}
