package distance

// Which formulas a Finder tries. None of them visits the points between the ends.

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	// Beyond so many pairs of a start and a target, or of those and the obstacles, a search is the better way.
	maxPairs, maxChecks = 1 << 22, 1 << 26
	// A board of up to so many points is searched in less time than its formula may take to prepare.
	smallBoard = 1 << 16
)

// ByFormula returns the fewest moves from a start to a target, or -1 if there is no walk.
// If known is false no formula applies, and moves is only a lower bound.
func (f *Finder) ByFormula(ctx context.Context, from, to graph.Ends) (moves int64, known bool, err error) {
	b := f.board
	pairs := int64(len(from.Points)) * int64(len(to.Points))
	if from.All || to.All || pairs > maxPairs || pairs*int64(len(b.Blocks)+len(b.Holes)) > maxChecks {
		return 0, false, ctx.Err()
	}
	formula, err := f.prepare(ctx)
	if formula == nil {
		return 0, false, err
	}
	moves, known, err = formula.least(ctx, b.OnlyFree(from.Points), b.OnlyFree(to.Points))
	if known || err != nil || f.isSmall() {
		return moves, known, err
	}
	counted, known, err := f.byCounting(ctx, b, from, to)
	if known {
		return counted, true, err
	}
	return max(moves, counted), false, err
}

// AtLeast is ByFormula, but also searches around the ends if the limit allows. That takes milliseconds, and joins ends
// that have edges or obstacles near them.
func (f *Finder) AtLeast(ctx context.Context, q Question) (moves int64, known bool, err error) {
	moves, known, err = f.ByFormula(ctx, q.From, q.To)
	if known || err != nil || q.From.All || q.To.All || !q.Limit.Fits(cost.PastEnds()) {
		return moves, known, err
	}
	formula, err := f.prepare(ctx)
	if formula == nil {
		return moves, false, err
	}
	further, known, err := formula.pastEnds(ctx, f.board.OnlyFree(q.From.Points), f.board.OnlyFree(q.To.Points))
	if known {
		return further, true, nil
	}
	return max(moves, further), false, err
}

func (f *Finder) isSmall() bool {
	width, height := f.board.Bounds.Size()
	return width <= smallBoard/height
}

// prepare returns the board's formula, or nil if to prepare it would not pay.
// Two callers may both do the work, so that neither waits on the other's context.
func (f *Finder) prepare(ctx context.Context) (*formula, error) {
	prepared := f.prepared.Load()
	if prepared != nil {
		return prepared, nil
	}
	_, isLeaper := LeaperOf(f.board.Moves)
	if f.isSmall() && len(f.board.Moves) > 2 && !isLeaper {
		return nil, ctx.Err()
	}
	prepared, err := newFormula(ctx, f.board)
	if err == nil {
		f.prepared.Store(prepared)
	}
	return prepared, err
}
