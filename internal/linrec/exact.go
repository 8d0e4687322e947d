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
	jumps := s.jumps()
	if !anyLarge(jumps) {
		return s.plain(ctx, progress)
	}
	digits, err := s.checked(ctx, jumps, bigmul.Radixes(false), progress)
	if err != nil {
		return nil, err
	}
	return digits.Int(), nil
}

// Decimal returns the value of s in decimal. A large one is worked out in decimal, so it needs no conversion.
func (s Sum) Decimal(ctx context.Context, progress cost.Progress) (string, error) {
	jumps := s.jumps()
	if !anyLarge(jumps) {
		n, err := s.plain(ctx, progress)
		if err != nil {
			return "", err
		}
		return string(bigmul.AppendDecimal(nil, n)), nil
	}
	digits, err := s.checked(ctx, jumps, bigmul.Radixes(true), progress)
	if err != nil {
		return "", err
	}
	return digits.String(), nil
}

// plain returns the value of s by math/big alone.
func (s Sum) plain(ctx context.Context, progress cost.Progress) (*big.Int, error) {
	total, parts := new(big.Int), float64(len(s.Terms))
	for i, t := range s.Terms {
		value, err := t.plain(ctx, progress.Part(float64(i)/parts, float64(i+1)/parts))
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

// jump is a term with what is known of it in advance.
type jump struct {
	Term
	known *big.Int // its value, if that takes no work; else the Term is trimmed
	bits  float64  // the estimated size of x^N modulo the polynomial
}

func (s Sum) jumps() []jump {
	jumps := make([]jump, len(s.Terms))
	for i, t := range s.Terms {
		j := &jumps[i]
		if j.Term, j.known = t.trimmed(); j.known == nil {
			j.bits = float64(j.N) * j.bitsPerTerm()
		}
	}
	return jumps
}

func (j jump) large() bool { return j.bits > 4000 }

func anyLarge(jumps []jump) bool {
	for _, j := range jumps {
		if j.large() {
			return true
		}
	}
	return false
}
