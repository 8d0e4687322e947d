package linrec

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/message"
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
	// MaxBytes, unless it is 0, is the memory within which the work takes as many workers as fit, and at least one.
	MaxBytes float64
}

// ErrNoMemory means that the system refused the memory for a Sum.
var ErrNoMemory = bigmul.ErrNoMemory

var errNotACount = message.Errorf("internal error: an exact count came out negative or fractional")

// Int returns the value of s.
func (s Sum) Int(ctx context.Context, progress cost.Progress) (*big.Int, error) {
	plans := s.plans(false)
	if !anyTransforms(plans) {
		return s.plain(ctx, plans, progress)
	}
	digits, err := s.checked(ctx, plans, bigmul.Radixes(false), progress)
	if err != nil {
		return nil, err
	}
	return digits.Int(), nil
}

// Decimal returns the value of s in decimal. A large one is worked out in decimal, so it needs no conversion.
func (s Sum) Decimal(ctx context.Context, progress cost.Progress) (string, error) {
	plans := s.plans(true)
	if anyTransforms(plans) {
		digits, err := s.checked(ctx, plans, bigmul.Radixes(true), progress)
		if err != nil {
			return "", err
		}
		return digits.String(), nil
	}
	n, err := s.plain(ctx, plans, progress)
	if err != nil {
		return "", err
	}
	return string(bigmul.AppendDecimal(nil, n)), nil
}

// plain returns the value of s by math/big alone.
func (s Sum) plain(ctx context.Context, plans []termPlan, progress cost.Progress) (*big.Int, error) {
	total := new(big.Int)
	for j, progress := range inTurn(plans, progress) {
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
