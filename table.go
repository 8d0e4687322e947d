package horsewalk

import (
	"context"
	"iter"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Layer is the number of walks to each point after one number of moves. It comes from [Board.Table], and never changes.
// The zero value has no points.
type Layer struct {
	board *Board
	steps int64
	layer method.Layer
}

// Table yields a layer for each length in Steps, which it needs, in rising order. To is needed only with [Shortest]
// or [AnyLength], to say which lengths those are; if no target can be reached then, there is no layer.
// The limits apply to all the layers together.
func (b *Board) Table(ctx context.Context, q Query) iter.Seq2[*Layer, error] {
	return b.table(ctx, q, false)
}

// TableDecimal is [Board.Table] for layers that will be read by [Layer.Decimals]. Long counts are worked out in decimal
// from the start, which is many times quicker than converting each.
func (b *Board) TableDecimal(ctx context.Context, q Query) iter.Seq2[*Layer, error] {
	return b.table(ctx, q, true)
}

func (b *Board) table(ctx context.Context, q Query, decimal bool) iter.Seq2[*Layer, error] {
	type layerStream = engine.Stream[method.Layer]
	makePlan := func(ctx context.Context, r method.Question) (plan.Plan[layerStream], error) {
		r.Decimal = decimal
		return engine.Table(ctx, r)
	}
	p := newPlanner(b, needsSteps, makePlan)
	if q.Steps.lengths != method.InRange || q.To.given {
		p.needs |= needsTo
	}
	return stream(ctx, p, q, func(layers layerStream, yield func(*Layer) bool) error {
		return layers(ctx, func(steps int64, l method.Layer) bool { return yield(&Layer{b, steps, l}) })
	})
}

// Lengths returns the range of lengths for which [Board.Table] yields layers, without counting: for [Shortest] the
// one least length, and for [AnyLength] 0 to that of the longest walk. If there is no walk, it returns the zero value.
// It needs To and Steps, and returns a range as it is.
func (b *Board) Lengths(ctx context.Context, q Query) (Steps, error) {
	makePlan := func(ctx context.Context, r method.Question) (plan.Plan[Steps], error) {
		r, linked, err := engine.WithLengths(ctx, r)
		if !linked {
			return plan.Done(Steps{}), err
		}
		return plan.Done(Between(r.Min, r.Max)), err
	}
	return newPlanner(b, needsTo|needsSteps, makePlan).run(ctx, q)
}

// Steps returns the layer's number of moves.
func (l *Layer) Steps() int64 { return l.steps }

// At returns the number of walks that end at p, which is 0 off the board. The number is the caller's to keep.
func (l *Layer) At(p Point) *big.Int { return l.counts().At(graph.Point(p)).Int() }

// counts returns the layer's counts, of which the zero value has none.
func (l *Layer) counts() method.Layer {
	if l.layer == nil {
		return method.EmptyLayer()
	}
	return l.layer
}

// All yields the free points with their counts, sorted by X and then Y. On an unbounded board it yields only those
// whose count is not 0.
func (l *Layer) All() iter.Seq2[Point, *big.Int] { return cells(l, method.Number.Int) }

// Decimals is [Layer.All] written in decimal.
func (l *Layer) Decimals() iter.Seq2[Point, string] { return cells(l, method.Number.String) }

func cells[T any](l *Layer, convert func(method.Number) T) iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		if l.board == nil || l.board.unbounded() {
			l.counts().Nonzero(func(p graph.Point, n method.Number) bool { return yield(Point(p), convert(n)) })
			return
		}
		l.board.board.FreePoints(func(p graph.Point) bool { return yield(Point(p), convert(l.layer.At(p))) })
	}
}
