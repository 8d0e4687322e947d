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
	return withoutTrailingZeros(numerator, 1), withoutTrailingZeros(denominator, 1), nil
}

// withoutTrailingZeros shortens a list, but not below the length keep.
func withoutTrailingZeros(p []*big.Int, keep int) []*big.Int {
	for len(p) > keep && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}
