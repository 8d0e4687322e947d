package linrec

import (
	"context"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/modular"
)

// Term returns a(n), under any modulus, by the method of Bostan and Mori.
//
// a(n) is the coefficient of x^n in the generating function P(x)/Q(x) = P(x)Q(-x) / Q(x)Q(-x).
// The new denominator is even, so only the half of the new numerator with the parity of n matters,
// and x² can be renamed x. That halves n, and divides by nothing, since Q(0) stays 1.
func (r ModRecurrence) Term(ctx context.Context, n uint64, progress cost.Progress) (uint64, error) {
	if n < uint64(len(r.Initial)) {
		return r.Initial[n], nil
	}
	d := len(r.Coeffs)
	if d == 0 {
		return 0, nil
	}
	transient := len(r.Initial) - d
	n -= uint64(transient)
	m := modular.New(r.Mod)
	q := []uint64{m.Reduce(1)}
	for _, c := range r.Coeffs {
		q = append(q, m.Neg(c))
	}
	mul := func(a, b []uint64) []uint64 {
		out := make([]uint64, d+d+2)
		b = slices.Clone(b)
		slices.Reverse(b)
		for k := range len(a) + len(b) - 1 {
			lo, hi := max(0, k-len(b)+1), min(k+1, len(a))
			out[k] = m.Dot(a[lo:hi], b[len(b)-1-k+lo:])
		}
		return out
	}
	p := mul(r.Initial[transient:], q)[:d]
	for steps := bits.Len64(n); n > 0; n >>= 1 {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		progress.Report(1 - float64(bits.Len64(n))/float64(steps))
		mirror := slices.Clone(q)
		for i := 1; i <= d; i += 2 {
			mirror[i] = m.Neg(q[i])
		}
		u, v := mul(p, mirror), mul(q, mirror)
		for i := range p {
			p[i] = u[2*i+int(n&1)]
		}
		for i := range q {
			q[i] = v[2*i]
		}
	}
	return p[0], nil
}
