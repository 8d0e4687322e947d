package linrec

import (
	"context"
	"errors"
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

var errNotACount = errors.New("internal error: an exact count came out negative or fractional")

// Int returns the value of s.
func (s Sum) Int(ctx context.Context, progress cost.Progress) (*big.Int, error) {
	radixes := bigmul.Radixes(false)
	jumps := s.jumps(radixes[0])
	if !anyFast(jumps) {
		return s.plain(ctx, jumps, progress)
	}
	digits, err := s.checked(ctx, jumps, radixes, progress)
	if err != nil {
		return nil, err
	}
	return digits.Int(), nil
}

// Decimal returns the value of s in decimal. A large one is worked out in decimal, so it needs no conversion.
func (s Sum) Decimal(ctx context.Context, progress cost.Progress) (string, error) {
	radixes := bigmul.Radixes(true)
	jumps := s.jumps(radixes[0])
	if !anyFast(jumps) {
		n, err := s.plain(ctx, jumps, progress)
		if err != nil {
			return "", err
		}
		return string(bigmul.AppendDecimal(nil, n)), nil
	}
	digits, err := s.checked(ctx, jumps, radixes, progress)
	if err != nil {
		return "", err
	}
	return digits.String(), nil
}

// plain returns the value of s by math/big alone.
func (s Sum) plain(ctx context.Context, jumps []jump, progress cost.Progress) (*big.Int, error) {
	total := new(big.Int)
	for j, progress := range inTurn(jumps, progress) {
		value, err := j.plain(ctx, progress)
		if err != nil {
			return nil, err
		}
		total.Add(total, value)
	}
	if _, rest := total.QuoRem(total, big.NewInt(s.Divisor), new(big.Int)); rest.Sign() != 0 || total.Sign() < 0 {
		return nil, errNotACount
	}
	return total, nil
}
