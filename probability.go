package horsewalk

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Probability returns the chance of being on a target after k moves, when each is drawn uniformly from the piece's
// whole list, and one that is not legal ends the walk. That is the count, which it also returns, over moves^k.
// It needs one start, To, and Steps made by [Exactly], and refuses Mod.
func (b *Board) Probability(ctx context.Context, q Query) (chance *big.Rat, count *big.Int, err error) {
	makePlan := func(ctx context.Context, r method.Question) (none plan.Plan[engine.Chance], _ error) {
		switch {
		case len(r.From.Points) != 1:
			return none, inputErrorf("From", "a probability needs exactly one start")
		case r.Lengths != method.InRange || r.Min != r.Max:
			return none, inputErrorf("Steps", "a probability needs one number of moves, not a range, shortest or any")
		}
		return engine.Probability(ctx, r)
	}
	found, err := newPlanner(b, needsTo|needsSteps|needsExact, makePlan).run(ctx, q)
	return found.Fraction, found.Count, err
}
