package linrec

import (
	"context"
	"math/big"
)

// GeneratingFunction returns a(0) + a(1)·x + ... as a ratio of polynomials, in rising powers and with
// no trailing zeros. denominator[0] is 1, and the zero sequence gives 0/1.
// The ratio is in lowest terms if the recurrence is the shortest.
func (r Recurrence) GeneratingFunction(ctx context.Context) (numerator, denominator []*big.Int, err error) {
	denominator = []*big.Int{big.NewInt(1)}
	for _, c := range r.Coeffs {
		denominator = append(denominator, new(big.Int).Neg(c))
	}
	// The rule says that series·denominator has no term past the initial ones.
	numerator = make([]*big.Int, max(1, len(r.Initial)))
	var product big.Int
	for n := range numerator {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		numerator[n] = new(big.Int)
		for i := 0; i <= n && i < len(denominator) && n < len(r.Initial); i++ {
			numerator[n].Add(numerator[n], product.Mul(denominator[i], r.Initial[n-i]))
		}
	}
	return withoutTrailingZeros(numerator), withoutTrailingZeros(denominator), nil
}

// withoutTrailingZeros shortens a polynomial to its degree. It keeps the constant term.
func withoutTrailingZeros(p []*big.Int) []*big.Int {
	for len(p) > 1 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}
