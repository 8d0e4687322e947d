package horsewalk

import (
	"context"
	"iter"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/engine"
)

// Term is the number of walks of one length.
type Term struct {
	Steps int64
	Count *big.Int
}

// Sequence yields the counts for the lengths a, a+stride and so on up to b. It needs To, and Steps made by
// [Between] or [Exactly].
//
// A sequence is not refused for being long: MaxTime applies to its first term, and MaxMemory to as much of it as
// the table could make in MaxTime. If it runs on until a term would pass either, it ends with a [*LimitError].
// The part of the board that its last term needs is held from the start, so on an unbounded board b must be modest.
func (b *Board) Sequence(ctx context.Context, q Query, stride int64) iter.Seq2[Term, error] {
	return stream(func(yield func(Term) bool) error {
		r, err := b.request(q, needsTo|needsSteps)
		switch {
		case err != nil:
			return err
		case r.Length != engine.InRange:
			return inputErrorf("Steps", "a sequence needs a range of lengths, such as 0..20, not shortest or any")
		case stride < 1:
			return inputErrorf("stride", "the stride is %d, and must be at least 1", stride)
		}
		return engine.Sequence(ctx, r, stride, func(steps int64, count *big.Int) bool { return yield(Term{steps, count}) })
	})
}
