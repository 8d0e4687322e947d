package linrec

import (
	"context"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Term returns a(n), under any modulus, by the method of Bostan and Mori.
//
// a(n) is the coefficient of x^n in the generating function P(x)/Q(x) = P(x)Q(-x) / Q(x)Q(-x).
// The new denominator is even, so only the half of the new numerator with the parity of n matters,
// and x² can be renamed x. That halves n, and divides by nothing, since Q(0) stays 1.
//
// For example, term 5 of the Fibonacci numbers, whose generating function is x/(1 - x - x²):
//
//	n   P(x)·Q(-x)               Q(x)·Q(-x)       next P    next Q
//	5   x + x² - x³              1 - 3x² + x⁴     1 - x     1 - 3x + x²
//	2   1 + 2x - 2x² - x³        1 - 7x² + x⁴     1 - 2x    1 - 7x + x²
//	1   1 + 5x - 13x² - 2x³                       5 - 2x
//
// At n = 0 the term is P(0) = 5. Each step takes four products of polynomials of half the order.
func (r ModRecurrence) Term(ctx context.Context, n uint64, progress cost.Progress) (uint64, error) {
	if n < uint64(len(r.Initial)) {
		return r.Initial[n], nil
	}
	if len(r.Coeffs) == 0 {
		return 0, nil
	}
	transient := len(r.Initial) - len(r.Coeffs)
	n -= uint64(transient)
	series := newSeriesRatio(ctx, modular.New(r.Mod), r.Coeffs, r.Initial[transient:])
	for steps := bits.Len64(n); n > 0 && ctx.Err() == nil; n >>= 1 {
		progress.Report(1 - float64(bits.Len64(n))/float64(steps))
		series.keepHalf(ctx, n)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return series.p[0], nil
}

// seriesRatio is the power series P(x)/Q(x). P and Q are padded to the same, even length.
type seriesRatio struct {
	mod        modular.Modulus
	multiplier *modular.Multiplier
	p, q       []uint64
	parts      []uint64 // room for the even and odd parts of both
	product    []uint64
}

func newSeriesRatio(ctx context.Context, m modular.Modulus, coeffs, initial []uint64) *seriesRatio {
	d := len(coeffs)
	length := (d + 2) &^ 1
	s := &seriesRatio{
		mod: m, multiplier: m.NewMultiplier(length),
		p: make([]uint64, length), q: make([]uint64, length),
		parts: make([]uint64, 2*length), product: make([]uint64, 2*length),
	}
	s.q[0] = m.Reduce(1)
	for i, c := range coeffs {
		s.q[i+1] = m.Neg(c)
	}
	s.multiplier.Mul(ctx, s.product, initial, s.q[:d])
	copy(s.p, s.product[:d])
	return s
}

// keepHalf keeps the terms up to x^n whose exponents have the parity of n, and halves those exponents.
// With P(x) = p0(x²) + x·p1(x²), and Q likewise, Q becomes q0² - x·q1²,
// and P becomes p0·q0 - x·p1·q1 for even n, or p1·q0 - p0·q1 for odd n.
func (s *seriesRatio) keepHalf(ctx context.Context, n uint64) {
	half := int(min(uint64(len(s.p)/2), n/2+1))
	p0, p1, q0, q1 := s.parts[:half], s.parts[half:2*half], s.parts[2*half:3*half], s.parts[3*half:4*half]
	for i := range half {
		p0[i], p1[i], q0[i], q1[i] = s.p[2*i], s.p[2*i+1], s.q[2*i], s.q[2*i+1]
	}
	s.p, s.q = s.p[:2*half], s.q[:2*half]
	s.cross(ctx, s.q, q0, q0, q1, q1, 1)
	if n%2 == 0 {
		s.cross(ctx, s.p, p0, q0, p1, q1, 1)
	} else {
		s.cross(ctx, s.p, p1, q0, p0, q1, 0)
	}
}

// cross sets dst to a·b - x^shift·c·d.
func (s *seriesRatio) cross(ctx context.Context, dst, a, b, c, d []uint64, shift int) {
	s.multiplier.Mul(ctx, dst, a, b)
	dst[len(dst)-1] = 0
	s.multiplier.Mul(ctx, s.product, c, d)
	for i, x := range s.product[:len(dst)-1] {
		dst[i+shift] = s.mod.Sub(dst[i+shift], x)
	}
}
