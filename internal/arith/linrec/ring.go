package linrec

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// residueRing is the polynomials modulo f = x^d - Coeffs[0]·x^(d-1) - ..., and modulo m. d is at least 1.
//
// The usual product of two polynomials is followed by a long division, each step of which waits for the one before.
// This one has no division, and so all its sums can run side by side in vector registers.
//
// Let top(g) be the coefficient of x^(d-1) in g modulo f. The response of g is the sequence top(g), top(g·x),
// top(g·x²), ... It is what a shift register with the feedback f puts out when it is loaded with g, and it obeys f.
// Two facts make it useful, and each is a correlation, which slides one list along another:
//
//   - top is linear, so term j of the response of g·h is the sum of h[i]·(term i+j of the response of g).
//   - The first d terms of a response give its polynomial back: coefficient j is the sum of (term i)·f[i+j+1].
//
// For f = x² - x - 1 the response of 1, the impulse response, is 0, 1, 1, 2, 3, and that of x is 1, 1, 2, 3.
// Sliding 2 + 3x along the second gives 2·1 + 3·1 = 5 and 2·1 + 3·2 = 8. Sliding 5, 8 along f's upper
// coefficients -1, 1 gives -5 + 8 = 3 and 5. And indeed x·(2 + 3x) = 3 + 5x modulo f.
//
// A product takes about 1.5·d² multiplications.
type residueRing struct {
	mod     modular.Modulus
	order   int
	rule    []uint64 // the coefficients, last first
	upper   []uint64 // f's coefficients of x to x^d, then zeros
	impulse []uint64 // the response of 1, to 3d-2 terms
}

func newResidueRing(m modular.Modulus, coeffs []uint64) *residueRing {
	d := len(coeffs)
	r := &residueRing{mod: m, order: d, rule: backwards(coeffs), upper: make([]uint64, 2*d-1)}
	for i, c := range r.rule[1:] {
		r.upper[i] = m.Neg(c)
	}
	r.upper[d-1] = m.Reduce(1)
	r.impulse = r.extend(append(make([]uint64, d-1), m.Reduce(1)), 3*d-2)
	return r
}

// extend returns the first n terms of a sequence, given its first len(rule) and the coefficients, last first.
func extend(m modular.Modulus, rule, initial []uint64, n int) []uint64 {
	terms := make([]uint64, n)
	for i := copy(terms, initial); i < n; i++ {
		terms[i] = m.Dot(rule, terms[i-len(rule):])
	}
	return terms
}

func (r *residueRing) extend(initial []uint64, n int) []uint64 {
	return extend(r.mod, r.rule, initial, n)
}

// response sets dst to the first 2d-1 terms of the response of g.
func (r *residueRing) response(dst, g []uint64) {
	r.mod.CorrelateBand(dst[:2*r.order-1], g, r.impulse, r.order-1, len(r.impulse))
}

// mul sets dst, which may be h, to h times the polynomial that has the given response.
func (r *residueRing) mul(dst, h, response, scratch []uint64) {
	start := scratch[:r.order]
	r.mod.Correlate(start, h, response)
	r.mod.CorrelateBand(dst, start, r.upper, 0, r.order)
}

// windowBases returns the response of x^(2^shift) for each window's shift, or fewer if the context ends.
func (r *residueRing) windowBases(ctx context.Context, windows []bitWindow) (responses [][]uint64) {
	d := r.order
	power, scratch, response := r.one(), make([]uint64, d), r.extend(r.impulse[:d], 2*d)[1:]
	r.mul(power, power, response, scratch) // now both are x
	for shift := 0; len(responses) < len(windows) && ctx.Err() == nil; shift++ {
		if shift == windows[len(responses)].shift {
			responses = append(responses, slices.Clone(response))
		}
		r.mul(power, power, response, scratch)
		r.response(response, power)
	}
	return responses
}

// powers calls visit with g^0 to g^(n-1), given the response of g. It stops early if the context ends.
func (r *residueRing) powers(ctx context.Context, response []uint64, n int, visit func(exponent int, power []uint64)) {
	power, scratch := r.one(), make([]uint64, r.order)
	for exponent := 0; exponent < n && ctx.Err() == nil; exponent++ {
		visit(exponent, power)
		r.mul(power, power, response, scratch)
	}
}

func (r *residueRing) one() []uint64 {
	one := make([]uint64, r.order)
	one[0] = r.mod.Reduce(1)
	return one
}
