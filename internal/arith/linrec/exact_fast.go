package linrec

import (
	"context"
	"math"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/message"
)

var errUnchecked = message.Errorf("internal error: an exact count failed its check under a prime")

// checked returns the value of s by floating-point transforms, in the first of the radixes in which it agrees with
// the value modulo a large prime. That is worked out apart, by integer arithmetic that shares nothing with them.
func (s Sum) checked(ctx context.Context, plans []termPlan, radixes []bigmul.Radix, progress cost.Progress) (bigmul.Digits, error) {
	prime := modular.New(bigmul.CheckPrime)
	var want uint64
	for _, t := range s.Terms {
		residue, err := t.Reduce(prime.Value()).Term(ctx, t.N, nil)
		if err != nil {
			return bigmul.Digits{}, err
		}
		want = prime.Add(want, residue)
	}
	var closing sync.WaitGroup
	defer closing.Wait()
	for _, radix := range radixes {
		c := bigmul.NewCalculator(ctx, radix)
		err := addTerms(ctx, c, plans, progress)
		closing.Go(c.Close) // to give back the memory takes about as long as the check
		if err != nil {
			return bigmul.Digits{}, err
		}
		digits, ok := c.Take(s.Divisor)
		ok = ok && prime.Mul(digits.Mod(prime), uint64(s.Divisor)) == want
		if closing.Wait(); ok {
			return digits, nil
		}
		progress = nil // it has been to the end, and must not go back
	}
	return bigmul.Digits{}, errUnchecked
}

// addTerms adds the terms to c's total.
func addTerms(ctx context.Context, c *bigmul.Calculator, plans []termPlan, progress cost.Progress) error {
	for j, progress := range inTurn(plans, progress) {
		if err := j.addTo(ctx, c, progress); err != nil {
			return err
		}
	}
	return nil
}

// addTo adds the term to c's total. It is Term.plain, with the last squarings and the form done by transforms.
func (j termPlan) addTo(ctx context.Context, c *bigmul.Calculator, progress cost.Progress) error {
	if !j.transforms {
		value, err := j.plain(ctx, progress)
		if err == nil {
			c.Add(value)
		}
		return err
	}
	half, squarings := j.N/2, int(j.shape.Squarings)
	start, err := j.plainPower(ctx, half>>squarings, nil)
	if err != nil {
		return err
	}
	power, err := c.NewPoly(start, j.Coeffs, j.shape)
	if err != nil {
		return err
	}
	const squaringShare = 0.6 // of the time; each squaring takes as long as all before it
	for bit := squarings - 1; bit >= 0; bit-- {
		if err := power.Square(int(half >> bit & 1)); err != nil {
			return err
		}
		progress.Report(math.Ldexp(squaringShare, -bit))
	}
	return power.AddForm(j.firstTerms(2 * len(j.Coeffs))[j.N%2:], progress.Part(squaringShare, 1))
}
