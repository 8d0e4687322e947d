package linrec

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/bigmul"
	"github.com/horsewalk/horsewalk/internal/cost"
)

// Term is term N of a sequence, counted from 0.
type Term struct {
	Recurrence
	N uint64
}

// Sum is the sum of the Terms over Divisor, which is 1, 2 or 4.
// Single terms may be negative, but the whole must be a whole number that is not.
type Sum struct {
	Terms   []Term
	Divisor int64
}

// Int returns the value of s.
func (s Sum) Int(ctx context.Context, progress cost.Progress) (*big.Int, error) {
	total := new(big.Int)
	for i, t := range s.Terms {
		parts := float64(len(s.Terms))
		value, err := t.plain(ctx, progress.Part(float64(i)/parts, float64(i+1)/parts))
		if err != nil {
			return nil, err
		}
		total.Add(total, value)
	}
	return total.Quo(total, big.NewInt(s.Divisor)), nil
}

// Decimal returns the value of s in decimal.
func (s Sum) Decimal(ctx context.Context, progress cost.Progress) (string, error) {
	n, err := s.Int(ctx, progress)
	if err != nil {
		return "", err
	}
	return string(bigmul.AppendDecimal(nil, n)), nil
}
