// Package distance finds the fewest moves between points of a board.
//
// A [Finder] has three ways, which it tries in this order:
//
//   - Whole searches that it has kept, from starts or to targets that recur (cache.go).
//   - A formula, which visits no point between the ends (plane.go), perhaps after a short search around each (ends.go).
//   - A breadth-first search.
package distance

import (
	"context"
	"sync/atomic"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	// Beyond so many pairs of a start and a target, or of those and the obstacles, a search is the better way.
	maxPairs, maxChecks = 1 << 22, 1 << 26
	// A board of up to so many points is searched in less time than its formula may take to prepare.
	smallBoard = 1 << 16
)

// Finder finds the distances on one board. It keeps what it works out, and is safe for concurrent use.
type Finder struct {
	board      *graph.Board
	byCounting Rule
	prepared   atomic.Pointer[formula]
	cache      cache
}

// A Rule returns the fewest moves from a start to a target, or -1 if there is no walk.
// If known is false the rule does not apply, and moves is only a lower bound.
type Rule func(ctx context.Context, b *graph.Board, from, to graph.Ends) (moves int64, known bool, err error)

// NewFinder returns the finder of a board, which must not change. A formula that counts walks among obstacles also
// knows their least length, so the finder falls back on such a rule before it searches.
func NewFinder(b *graph.Board, byCounting Rule) *Finder {
	return &Finder{board: b, byCounting: byCounting}
}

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

// PastEnds is for ends that ByFormula cannot join, because edges or obstacles lie near them. It takes milliseconds.
func (f *Finder) PastEnds(ctx context.Context, from, to graph.Ends) (moves int64, known bool, err error) {
	formula, err := f.prepare(ctx)
	if formula == nil || from.All || to.All {
		return 0, false, err
	}
	return formula.pastEnds(ctx, f.board.OnlyFree(from.Points), f.board.OnlyFree(to.Points))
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
