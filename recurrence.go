package horsewalk

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/jump"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Recurrence describes the whole sequence a(0), a(1), ... of the counts for each length.
type Recurrence struct {
	// Coefficients are c1 to cd of the shortest recurrence a(n) = c1·a(n-1) + ... + cd·a(n-d).
	// It holds for every n from len(Initial) on. Initial is the shortest such list of first terms that has at least d.
	// If the walks die out, d is 0.
	Coefficients, Initial []*big.Int

	// The generating function, in lowest terms, by rising powers. Denominator[0] is 1.
	Numerator, Denominator []*big.Int

	// Growth is the factor by which the counts grow with each move in the long run, or 0 if they die out.
	Growth float64
}

// Recurrence derives the shortest linear recurrence of the counts, and proves it over the integers.
// It needs To, and refuses Mod and an unbounded board. Steps and Method play no part.
//
// On n points the order is at most n, and the time grows as n³ to n⁴.
func (b *Board) Recurrence(ctx context.Context, q Query) (*Recurrence, error) {
	q.Steps = Steps{}
	makePlan := func(ctx context.Context, r method.Question) (none plan.Plan[jump.Recurrence], _ error) {
		if b.unbounded() {
			return none, inputErrorf("Unbounded",
				"a recurrence needs a bounded board, since only there must the counts obey one: ask for a sequence")
		}
		return engine.Recurrence(ctx, r)
	}
	p := newPlanner(b, needsTo|needsExact, makePlan)
	if !q.To.given {
		// If the board is too large for any target, say so now, and not after the user has been made to give one.
		anywhere := q
		anywhere.To = Anywhere()
		if err := p.trialOf(ctx, q)(anywhere); isTooBig(err) {
			return nil, p.publicError(ctx, anywhere, err)
		}
	}
	found, err := p.run(ctx, q)
	if err != nil {
		return nil, err
	}
	return &Recurrence{
		Coefficients: found.Coeffs, Initial: found.Initial,
		Numerator: found.Numerator, Denominator: found.Denominator,
		Growth: found.Growth,
	}, nil
}
