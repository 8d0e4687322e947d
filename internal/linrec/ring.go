package linrec

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/modular"
)

// residueRing is the polynomials modulo f = x^d - Coeffs[0]·x^(d-1) - ..., and modulo m. d is at least 1.
//
// Let top(g) be the coefficient of x^(d-1) in g modulo f. The trail of g is top(g), top(g·x), top(g·x²), ...
// Sliding h along the trail of g gives the trail of g·h, and sliding a trail along f gives its polynomial back.
// So a product takes about 1.5·d² multiplications, reduction included, and no division.
type residueRing struct {
	mod      modular.Modulus
	order    int
	rule     []uint64 // the coefficients, last first
	upper    []uint64 // f's coefficients of x to x^d, then zeros
	oneTrail []uint64 // the trail of 1, to 3d-2 terms
}

func newResidueRing(m modular.Modulus, coeffs []uint64) *residueRing {
	d := len(coeffs)
	r := &residueRing{mod: m, order: d, rule: backwards(coeffs), upper: make([]uint64, 2*d-1)}
	for i, c := range r.rule[1:] {
		r.upper[i] = m.Neg(c)
	}
	r.upper[d-1] = m.Reduce(1)
	r.oneTrail = r.extend(append(make([]uint64, d-1), m.Reduce(1)), 3*d-2)
	return r
}

// extend returns the first n terms of the sequence with d given initial terms. n is at least d.
func (r *residueRing) extend(initial []uint64, n int) []uint64 {
	terms := make([]uint64, n)
	for i := copy(terms, initial); i < n; i++ {
		terms[i] = r.mod.Dot(r.rule, terms[i-r.order:])
	}
	return terms
}

// trail sets dst to the first 2d-1 terms of the trail of g.
func (r *residueRing) trail(dst, g []uint64) {
	r.mod.CorrelateBand(dst[:2*r.order-1], g, r.oneTrail, r.order-1, len(r.oneTrail))
}

// mul sets dst, which may be h, to h times the polynomial that has the given trail.
func (r *residueRing) mul(dst, h, trail, scratch []uint64) {
	start := scratch[:r.order]
	r.mod.Correlate(start, h, trail)
	r.mod.CorrelateBand(dst, start, r.upper, 0, r.order)
}

// windowBases returns the trail of x^(2^shift) for each window's shift, or fewer if the context ends.
func (r *residueRing) windowBases(ctx context.Context, windows []bitWindow) (trails [][]uint64) {
	d := r.order
	power, scratch, trail := r.one(), make([]uint64, d), r.extend(r.oneTrail[:d], 2*d)[1:]
	r.mul(power, power, trail, scratch) // now both are x
	for shift := 0; len(trails) < len(windows) && ctx.Err() == nil; shift++ {
		if shift == windows[len(trails)].shift {
			trails = append(trails, slices.Clone(trail))
		}
		r.mul(power, power, trail, scratch)
		r.trail(trail, power)
	}
	return trails
}

// powers calls visit with g^0 to g^(n-1), given the trail of g. It stops early if the context ends.
func (r *residueRing) powers(ctx context.Context, trail []uint64, n int, visit func(exponent int, power []uint64)) {
	power, scratch := r.one(), make([]uint64, r.order)
	for exponent := 0; exponent < n && ctx.Err() == nil; exponent++ {
		visit(exponent, power)
		r.mul(power, power, trail, scratch)
	}
}

func (r *residueRing) one() []uint64 {
	one := make([]uint64, r.order)
	one[0] = r.mod.Reduce(1)
	return one
}
