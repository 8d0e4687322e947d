package engine

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Table plans the layer of each length. The targets serve only to settle the lengths for Shortest and AnyLength.
func Table(ctx context.Context, q method.Question) (plan.Plan[Stream[method.Layer]], error) {
	q, linked, err := WithLengths(ctx, q)
	if err != nil || !linked {
		noLayers := func(context.Context, func(int64, method.Layer) bool) error { return nil }
		return plan.Done[Stream[method.Layer]](noLayers), err
	}
	q.To, q.Reading = graph.Ends{All: true}, method.Cells
	planned, err := chooseTrimmed(ctx, q, chooseLayers, padLayers)
	planned.Cost = planned.Then(listingCost(q))
	table := plan.Map(planned, func(layers method.Layers) Stream[method.Layer] {
		return func(ctx context.Context, yield func(int64, method.Layer) bool) error {
			for k := q.Min; ; k++ {
				layer, err := layers(ctx, k)
				if err != nil || !yield(k, layer) || k == q.Max {
					return err
				}
			}
		}
	})
	return plan.Admit(ctx, q.Limit, table, err)
}

// listingCost is the time that the reader takes to pass over every point of a bounded board in every layer,
// however few of them the walks reach. A board of more than MaxPoints is never listed whole:
// its reader picks out a part.
func listingCost(q method.Question) cost.Cost {
	points := 1.0
	if q.Board.Bounds != graph.Plane() {
		width, height := q.Board.Bounds.Size()
		points = min(float64(width)*float64(height), graph.MaxPoints)
	}
	layers := float64(q.Max-q.Min) + 1
	return cost.Cost{Seconds: layers * points * cost.CopySeconds(0)}
}
