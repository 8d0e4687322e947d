package horsewalk

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/engine"
)

// Probability returns the chance of being on a target after k moves, when each is drawn uniformly from the piece's
// whole list, and one that is not legal ends the walk. That is the count, which it also returns, over moves^k.
// It needs one start, To, and Steps made by [Exactly], and refuses Mod.
func (b *Board) Probability(ctx context.Context, q Query) (chance *big.Rat, count *big.Int, err error) {
	r, err := b.request(q, needsTo|needsSteps|needsExact)
	switch {
	case err != nil:
		return nil, nil, err
	case len(r.From.Points) != 1:
		return nil, nil, inputErrorf("From", "a probability needs exactly one start")
	case r.Length != engine.InRange || r.Min != r.Max:
		return nil, nil, inputErrorf("Steps", "a probability needs one number of moves, not a range, shortest or any")
	}
	if chance, count, err = engine.Probability(ctx, r); err != nil {
		return nil, nil, publicError(err)
	}
	return chance, count, nil
}
