package engine

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Layer is every point's count after some number of moves. The zero value has no walks.
type Layer struct {
	frame  *graph.Graph
	counts []method.Number // by index
}

// At returns the count at any point of the board.
func (l Layer) At(p graph.Point) method.Number {
	if l.frame != nil {
		if index, ok := l.frame.Locate(p); ok {
			return l.counts[index]
		}
	}
	return method.Number{}
}

// Nonzero yields the points that walks reach, in order, with their counts.
func (l Layer) Nonzero(yield func(graph.Point, method.Number) bool) {
	for index, n := range l.counts {
		if !n.IsZero() && !yield(l.frame.Point(index), n) {
			return
		}
	}
}

// Table plans the layer of each length. The targets serve only to settle the lengths for Shortest and AnyLength.
func Table(ctx context.Context, q method.Question) (plan.Plan[Stream[Layer]], error) {
	q, linked, err := WithLengths(ctx, q)
	if err != nil || !linked {
		return plan.Done[Stream[Layer]](func(context.Context, func(int64, Layer) bool) error { return nil }), err
	}
	q.To, q.Reading = graph.Ends{All: true}, method.Cells
	p, err := q.Frame()
	if err != nil {
		return plan.Plan[Stream[Layer]]{}, err
	}
	layers := float64(q.Max-q.Min) + 1
	q.Reads, q.Held = layers*float64(p.Size()), min(layers, 2)*float64(p.Size())
	var listing cost.Cost // the reader passes over each point of a bounded board
	if width, height := q.Board.Bounds.Size(); q.Board.Bounds != graph.Plane() {
		listing.Seconds = layers * float64(width) * float64(height) * cost.CopySeconds(0)
	}
	counts, _, err := choosePoints(ctx, q)
	return plan.Admit(ctx, q.Limit, plan.Then(counts, listing, func(_ context.Context, counts method.PointCounts) (Stream[Layer], error) {
		return func(ctx context.Context, yield func(int64, Layer) bool) error {
			for k := q.Min; ; k++ {
				layer, err := readLayer(ctx, counts, p.Graph, k)
				if err != nil || !yield(k, layer) || k == q.Max {
					return err
				}
			}
		}, nil
	}), err)
}

func readLayer(ctx context.Context, counts method.PointCounts, frame *graph.Graph, k int64) (Layer, error) {
	layer := Layer{frame, make([]method.Number, frame.Size())}
	goals := make([]method.Goal, min(frame.Size(), goalsPerCall))
	for first := 0; first < frame.Size(); first += len(goals) {
		goals = goals[:min(len(goals), frame.Size()-first)]
		for i := range goals {
			goals[i] = method.Goal{To: frame.Point(first + i), Steps: k}
		}
		if err := counts(ctx, goals, layer.counts[first:first+len(goals)]); err != nil {
			return Layer{}, err
		}
	}
	return layer, nil
}
