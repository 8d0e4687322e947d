package linrec

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// trimmed returns the same term, from a recurrence with exactly d initial terms and a last coefficient that is not 0.
// If the term is known without a jump, it returns that instead.
func (t Term) trimmed() (_ Term, known *big.Int) {
	if t.N < uint64(len(t.Initial)) {
		return Term{}, new(big.Int).Set(t.Initial[t.N])
	}
	coeffs := withoutTrailingZeros(t.Coeffs, 0)
	early := len(t.Initial) - len(coeffs)
	for _, a := range t.Initial[early:] {
		if a.Sign() != 0 {
			return Term{Recurrence{Coeffs: coeffs, Initial: t.Initial[early:]}, t.N - uint64(early)}, nil
		}
	}
	return Term{}, new(big.Int)
}

// plain computes the term with math/big alone, by Fiduccia's method.
//
// It finds r = x^(N/2) modulo the recurrence's polynomial, by repeated squaring. The last squaring would have the
// longest numbers, and is not needed: x^N = r·r·x^(N mod 2), so a(N) is the sum of r[i]·r[j]·a(i+j+N mod 2).
// That quadratic form takes d products of two long numbers, where a squaring takes d²/2.
//
// For the Fibonacci numbers, x² = 1 + x, x⁴ = (1 + x)² = 2 + 3x, and x⁵ = 3 + 5x.
// So a(10) = 3·3·a(0) + 2·3·5·a(1) + 5·5·a(2) = 0 + 30 + 25 = 55.
func (t Term) plain(ctx context.Context, progress cost.Progress) (*big.Int, error) {
	t, known := t.trimmed()
	if known != nil {
		return known, nil
	}
	r, err := t.plainPower(ctx, t.N/2, progress.Part(0, 0.9))
	if err != nil {
		return nil, err
	}
	a := t.firstTerms(2 * len(r))[t.N%2:]
	var total, row, product big.Int
	for i := range r {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row.SetInt64(0)
		for j := range r {
			row.Add(&row, product.Mul(r[j], a[i+j]))
		}
		total.Add(&total, product.Mul(&row, r[i]))
		progress.Part(0.9, 1).Report(float64(i+1) / float64(len(r)))
	}
	return &total, nil
}

// firstTerms returns at least n terms of the sequence.
func (r Recurrence) firstTerms(n int) []*big.Int {
	a := append([]*big.Int(nil), r.Initial...)
	var product big.Int
	for len(a) < n {
		next := new(big.Int)
		for i, c := range r.Coeffs {
			next.Add(next, product.Mul(c, a[len(a)-1-i]))
		}
		a = append(a, next)
	}
	return a
}

// plainPower returns the d coefficients of x^n modulo the recurrence's polynomial, lowest first.
func (r Recurrence) plainPower(ctx context.Context, n uint64, progress cost.Progress) ([]*big.Int, error) {
	d := len(r.Coeffs)
	power, square := zeroInts(2*d), zeroInts(2*d)
	power[0].SetInt64(1)
	for bit := bits.Len64(n) - 1; bit >= 0; bit-- {
		for _, c := range square {
			c.SetInt64(0)
		}
		if err := addPlainSquare(ctx, square[n>>bit&1:], power[:d]); err != nil {
			return nil, err
		}
		if err := r.plainReduce(ctx, square); err != nil {
			return nil, err
		}
		power, square = square, power
		progress.Report(1 / float64(bit+1))
	}
	return power[:d], nil
}

// addPlainSquare adds the square of the polynomial p to sum.
func addPlainSquare(ctx context.Context, sum, p []*big.Int) error {
	var twice, product big.Int
	for i, c := range p {
		if c.Sign() == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		sum[2*i].Add(sum[2*i], product.Mul(c, c))
		twice.Lsh(c, 1)
		for j := i + 1; j < len(p); j++ {
			sum[i+j].Add(sum[i+j], product.Mul(&twice, p[j]))
		}
	}
	return nil
}

// plainReduce leaves in p[:d] the remainder of p, by the rule x^d = Coeffs[0]·x^(d-1) + ... + Coeffs[d-1].
func (r Recurrence) plainReduce(ctx context.Context, p []*big.Int) error {
	var product big.Int
	for top := len(p) - 1; top >= len(r.Coeffs); top-- {
		if p[top].Sign() == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		for i, c := range r.Coeffs {
			p[top-1-i].Add(p[top-1-i], product.Mul(c, p[top]))
		}
	}
	return nil
}

func zeroInts(n int) []*big.Int {
	values, pointers := make([]big.Int, n), make([]*big.Int, n)
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}
