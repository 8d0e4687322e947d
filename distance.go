package horsewalk

import (
	"context"
	"iter"

	"github.com/horsewalk/horsewalk/internal/engine"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Distance returns the fewest moves from any start to any target, or -1 if there is no walk. It needs To.
// Steps, Mod and Method play no part. It is a breadth-first search, which ends on an unbounded board too.
func (b *Board) Distance(ctx context.Context, q Query) (int, error) {
	r, err := b.request(q, needsTo)
	if err != nil {
		return 0, err
	}
	distance, err := engine.Distance(ctx, r)
	return distance, publicError(err)
}

// Distances is the fewest moves to each point of a board. It comes from [Board.Distances], and never changes.
type Distances struct {
	board  *Board
	graph  *graph.Graph
	levels []int32 // one more than the distances
}

// Distances returns the fewest moves from any start to each point. It refuses an unbounded board.
// To, Steps, Mod and Method play no part.
func (b *Board) Distances(ctx context.Context, q Query) (*Distances, error) {
	r, err := b.request(q, 0)
	if err != nil {
		return nil, err
	}
	if b.unbounded() {
		return nil, inputErrorf("Unbounded", "an unbounded board has too many points to list their distances: give a target")
	}
	l, err := engine.Distances(ctx, r)
	if err != nil {
		return nil, publicError(err)
	}
	return &Distances{b, l.Graph, l.Level}, nil
}

// At returns the fewest moves to p, or -1 if no walk ends there.
func (d *Distances) At(p Point) int {
	if index, ok := d.graph.Locate(graph.Point(p)); ok {
		return int(d.levels[index]) - 1
	}
	return -1
}

// All yields the free points with their distances, sorted by X and then Y.
func (d *Distances) All() iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		d.board.board.FreePoints(func(p graph.Point) bool { return yield(Point(p), d.At(Point(p))) })
	}
}
