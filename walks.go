package horsewalk

import (
	"cmp"
	"context"
	"iter"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/count/walks"
)

// Walks yields the walks themselves, each as its points from start to target. They come sorted by length, and then
// point by point, X before Y. The slice is reused for the next walk: clone it to keep it.
// It needs To and Steps, and refuses Mod.
//
// The first skip walks, if skip is not nil, are passed over by counting them, so a huge skip is quick. Memory grows
// with the walks' length and not with their number, and the limits apply to getting the first. If they outgrow
// MaxMemory, or the part of an unbounded board that can be held, the stream ends with a [*LimitError].
func (b *Board) Walks(ctx context.Context, q Query, skip *big.Int) iter.Seq2[[]Point, error] {
	skip = new(big.Int).Set(cmp.Or(skip, new(big.Int))) // the stream is read later, when the caller may have changed it
	return b.walks(ctx, q, func(ctx context.Context, r method.Question) (plan.Plan[walks.Stream], error) {
		if skip.Sign() < 0 {
			return plan.Plan[walks.Stream]{}, inputErrorf("skip", "the number of walks to skip is negative")
		}
		return walks.List(ctx, r, skip)
	})
}

// Sample yields walks without end, each drawn independently and exactly uniformly from those that [Board.Walks] would
// yield, and in a reused slice as there. If there is no walk, it yields nothing. With one version of this package,
// a seed gives the same draws on every machine.
func (b *Board) Sample(ctx context.Context, q Query, seed uint64) iter.Seq2[[]Point, error] {
	return b.walks(ctx, q, func(ctx context.Context, r method.Question) (plan.Plan[walks.Stream], error) {
		return walks.Sample(ctx, r, seed)
	})
}

func (b *Board) walks(ctx context.Context, q Query, makePlan planFunc[walks.Stream]) iter.Seq2[[]Point, error] {
	p := newPlanner(b, needsTo|needsSteps|needsExact, makePlan)
	return stream(ctx, p, q, func(source walks.Stream, yield func([]Point) bool) error {
		var points, shown []Point // the reader gets a copy, since it may change it
		return source(ctx, func(g *graph.Graph, walk []int, same int) bool {
			points = points[:same]
			for _, index := range walk[same:] {
				points = append(points, Point(g.Point(index)))
			}
			shown = append(shown[:0], points...)
			return yield(shown)
		})
	})
}
