package horsewalk

import (
	"cmp"
	"context"
	"iter"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/engine"
	"github.com/horsewalk/horsewalk/internal/graph"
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
	return b.walks(q, func(r engine.Request, visit engine.Visit) error {
		if skip.Sign() < 0 {
			return inputErrorf("skip", "the number of walks to skip is negative")
		}
		return engine.Walks(ctx, r, skip, visit)
	})
}

// Sample yields walks without end, each drawn independently and exactly uniformly from those that [Board.Walks] would
// yield, and in a reused slice as there. If there is no walk, it yields nothing. With one version of this package,
// a seed gives the same draws on every machine.
func (b *Board) Sample(ctx context.Context, q Query, seed uint64) iter.Seq2[[]Point, error] {
	return b.walks(q, func(r engine.Request, visit engine.Visit) error { return engine.Sample(ctx, r, seed, visit) })
}

func (b *Board) walks(q Query, run func(engine.Request, engine.Visit) error) iter.Seq2[[]Point, error] {
	return stream(func(yield func([]Point) bool) error {
		r, err := b.request(q, needsTo|needsSteps|needsExact)
		if err != nil {
			return err
		}
		var points []Point
		return run(r, func(g *graph.Graph, walk []int) bool {
			points = points[:0]
			for _, index := range walk {
				points = append(points, Point(g.Point(index)))
			}
			return yield(points)
		})
	})
}
