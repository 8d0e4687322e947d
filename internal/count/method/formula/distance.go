package formula

// The fewest moves between sets of points, by package far, or past obstacles by the formula that would count the walks.

import (
	"context"
	"sync/atomic"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/far"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/leaper"
)

const (
	// Beyond so many pairs of a start and a target, or of those and the obstacles, a search is the better way.
	maxPairs, maxChecks = 1 << 22, 1 << 26
	// A board of up to so many points is searched in less time than far may take to prepare for a list of moves.
	smallBoard = 1 << 16
)

// Distances is the [method.Distances] of one board. It prepares on first use, and is safe for concurrent use.
type Distances struct {
	board    *graph.Board
	prepared atomic.Pointer[far.Distances]
}

// NewDistances returns the distances of a board, which must not change.
func NewDistances(b *graph.Board) *Distances { return &Distances{board: b} }

// Shortest returns the fewest moves from a start to a target, or -1 if there is no walk.
// If known is false no formula applies, and moves is only a lower bound.
func (d *Distances) Shortest(ctx context.Context, from, to graph.Ends) (moves int64, known bool, err error) {
	b, pairs := d.board, int64(len(from.Points))*int64(len(to.Points))
	if from.All || to.All || pairs > maxPairs || pairs*int64(len(b.Blocks)+len(b.Holes)) > maxChecks {
		return 0, false, ctx.Err()
	}
	distances, err := d.prepare(ctx)
	if distances == nil {
		return 0, false, err
	}
	moves, known, err = distances.Least(ctx, b.OnlyFree(from.Points), b.OnlyFree(to.Points))
	if known || err != nil || d.isSmall() {
		return moves, known, err
	}
	w, ok := walksOf(b, from, to)
	if !ok {
		return moves, false, nil
	}
	moves, err = w.Shortest(ctx)
	return moves, err == nil && (moves < 0 || w.StayOnBoard(moves, moves)), err
}

// PastEnds is for ends that Shortest cannot join, because edges or obstacles lie near them. It takes milliseconds.
func (d *Distances) PastEnds(ctx context.Context, from, to graph.Ends) (moves int64, known bool, err error) {
	distances, err := d.prepare(ctx)
	if distances == nil || from.All || to.All {
		return 0, false, err
	}
	return distances.PastEnds(ctx, d.board.OnlyFree(from.Points), d.board.OnlyFree(to.Points))
}

func (d *Distances) isSmall() bool {
	width, height := d.board.Bounds.Size()
	return width <= smallBoard/height
}

// prepare returns nil if that would not pay. Two callers may both do the work, so that neither waits on the other's context.
func (d *Distances) prepare(ctx context.Context) (*far.Distances, error) {
	if distances := d.prepared.Load(); distances != nil {
		return distances, nil
	}
	if d.isSmall() && len(d.board.Moves) > 2 {
		if _, isLeaper := leaper.Of(d.board.Moves); !isLeaper {
			return nil, ctx.Err()
		}
	}
	distances, err := far.New(ctx, d.board)
	if err == nil {
		d.prepared.Store(distances)
	}
	return distances, err
}
