package engine

// No layer is filled past the longest walk. A method is asked only for the lengths up to there, and its counts are
// padded with zeros for the rest. If there is no walk at all, no method is asked.

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// chooser returns the best plan for counts of the kind T, whether or not it fits.
type chooser[T any] func(context.Context, method.Question) (plan.Plan[T], error)

// padder returns counts that are those given for up to longest moves, and 0 for more.
type padder[T any] func(counts T, longest int64) T

// chooseTrimmed returns the best plan for the lengths that may have a walk, padded with zeros.
func chooseTrimmed[T any](
	ctx context.Context, q method.Question, choose chooser[T], pad padder[T],
) (plan.Plan[T], error) {
	if !mayTrim(q) {
		return choose(ctx, q)
	}
	upTo := func(longest int64) (plan.Plan[T], error) {
		if longest >= q.Max {
			return choose(ctx, q)
		}
		if longest < q.Min {
			return zeros(q, outOfReach, pad), nil
		}
		p, err := choose(ctx, shortened(q, longest))
		return plan.Map(p, func(counts T) T { return pad(counts, longest) }), err
	}
	byMoves := min(q.Max, q.Board.Longest(q.From, q.To))
	p, err := upTo(byMoves)
	if byMoves < q.Min {
		return p, err
	}
	bySearch := longestBySearch(ctx, q.Between(q.Min, byMoves), secondsAtStake(q, p.Cost, err))
	if bySearch < byMoves {
		return upTo(bySearch)
	}
	return p, err
}

// mayTrim reports whether a question's lengths may be cut short. Of the methods that can be asked for by name, only the
// table fills layers as far as it is told to. The others get the whole question,
// since the user may want to see their work.
func mayTrim(q method.Question) bool { return q.Method == "" || q.Method == table.Method{}.Name() }

// shortened returns the question for those of its lengths that are at most longest. There must be one.
func shortened(q method.Question, longest int64) method.Question {
	if q.Reading != method.Terms {
		return q.Between(q.Min, longest)
	}
	strides := (longest - q.Min) / q.Stride
	q.Reads = float64(strides) + 1
	return q.Between(q.Min, q.Min+strides*q.Stride)
}

// zeros returns the plan for counts that are all 0, for the reason given.
func zeros[T any](q method.Question, reason message.Format, pad padder[T]) plan.Plan[T] {
	return plan.Map(method.NoWalks(q, reason), func(method.Totals) T {
		var none T
		return pad(none, -1)
	})
}

func padTotals(totals method.Totals, longest int64) method.Totals {
	return func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
		if minSteps > longest {
			return method.Number{}, ctx.Err()
		}
		return totals(ctx, minSteps, min(maxSteps, longest))
	}
}

func padLayers(layers method.Layers, longest int64) method.Layers {
	return func(ctx context.Context, steps int64) (method.Layer, error) {
		if steps > longest {
			return method.EmptyLayer(), ctx.Err()
		}
		return layers(ctx, steps)
	}
}
