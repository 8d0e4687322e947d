package horsewalk

import (
	"context"
	"iter"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Distance returns the fewest moves from any start to any target, or -1 if there is no walk. It needs To.
// Steps, Mod and Method play no part. A formula gives it at any range on an unbounded board with no obstacles, for a
// leaper or for moves with parts up to 10, and on an empty board for the knight and the horse. Where none applies it is
// a breadth-first search, which ends on an unbounded board too.
//
// Many calls on one Board are quick: it keeps the formula's tables, and up to 68 MiB of the distances from starts or to
// targets that recur.
func (b *Board) Distance(ctx context.Context, q Query) (int, error) {
	q.Steps = Steps{}
	moves, err := planner[int64]{b, needsTo, func(ctx context.Context, r method.Question) (plan.Plan[int64], error) {
		moves, err := engine.Distance(ctx, r)
		return plan.Done(moves), err
	}}.run(ctx, q)
	if int64(int(moves)) != moves {
		return 0, limitError(message.New("the distance %d is too long for a 32-bit machine", moves))
	}
	return int(moves), err
}

// Distances is the fewest moves to each point of a board. It comes from [Board.Distances], and never changes.
// The zero value has no points.
type Distances struct {
	board *Board
	at    func(graph.Point) int
}

// Distances returns the fewest moves from any start to each point. It refuses an unbounded board.
// To, Steps, Mod and Method play no part.
func (b *Board) Distances(ctx context.Context, q Query) (*Distances, error) {
	q.Steps = Steps{}
	type lookUp = func(graph.Point) int
	at, err := planner[lookUp]{b, 0, func(ctx context.Context, r method.Question) (none plan.Plan[lookUp], _ error) {
		if b.unbounded() {
			return none, inputErrorf("Unbounded", "an unbounded board has too many points to list their distances: give a target")
		}
		at, err := engine.Distances(ctx, r)
		return plan.Done(at), err
	}}.run(ctx, q)
	if err != nil {
		return nil, err
	}
	return &Distances{b, at}, nil
}

// At returns the fewest moves to p, or -1 if no walk ends there.
func (d *Distances) At(p Point) int {
	if d.board == nil {
		return -1
	}
	return d.at(graph.Point(p))
}

// All yields the free points with their distances, sorted by X and then Y.
func (d *Distances) All() iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		if d.board != nil {
			d.board.board.FreePoints(func(p graph.Point) bool { return yield(Point(p), d.At(Point(p))) })
		}
	}
}
