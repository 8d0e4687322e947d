package horsewalk

import (
	"context"
	"iter"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Term is the number of walks of one length.
type Term struct {
	Steps int64
	Count *big.Int
}

// Sequence yields the counts for the lengths a, a+stride and so on up to b. It needs To, and Steps made by
// [Between] or [Exactly].
//
// A sequence is not refused for being long: the limits apply to its first term. If it runs on until a term would
// pass one, it ends with a [*LimitError].
func (b *Board) Sequence(ctx context.Context, q Query, stride int64) iter.Seq2[Term, error] {
	return sequence(ctx, b, q, stride, false, func(steps int64, n method.Number) Term { return Term{steps, n.Int()} })
}

// DecimalTerm is a [Term] whose count is written in decimal.
type DecimalTerm struct {
	Steps int64
	Count string
}

// SequenceDecimal is [Board.Sequence] written in decimal. Long counts are worked out in decimal from the start,
// which is many times quicker than converting each.
func (b *Board) SequenceDecimal(ctx context.Context, q Query, stride int64) iter.Seq2[DecimalTerm, error] {
	term := func(steps int64, n method.Number) DecimalTerm { return DecimalTerm{steps, n.String()} }
	return sequence(ctx, b, q, stride, true, term)
}

func sequence[T any](
	ctx context.Context, b *Board, q Query, stride int64, decimal bool, term func(int64, method.Number) T,
) iter.Seq2[T, error] {
	type counts = engine.Stream[method.Number]
	makePlan := func(ctx context.Context, r method.Question) (none plan.Plan[counts], _ error) {
		switch {
		case r.Lengths != method.InRange:
			return none, inputErrorf("Steps", "a sequence needs a range of lengths, such as 0..20, not shortest or any")
		case stride < 1:
			return none, inputErrorf("stride", "the stride is %d, and must be at least 1", stride)
		}
		r.Stride, r.Decimal = stride, decimal
		return engine.Sequence(ctx, r)
	}
	p := newPlanner(b, needsTo|needsSteps, makePlan)
	return stream(ctx, p, q, func(source counts, yield func(T) bool) error {
		return source(ctx, func(steps int64, n method.Number) bool { return yield(term(steps, n)) })
	})
}
