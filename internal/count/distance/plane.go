package distance

// The distance on the open plane comes from leaper_distance.go, or for any other moves from sector.go. It is a lower
// bound on every board, and is the distance wherever one of the plane's shortest walks fits. For the knight on an
// empty board, knight.go says exactly where that is. For other pieces this file uses the following lemma.
//
// # Steinitz's lemma
//
// Any k moves with the sum t can be put in an order in which every point of the walk is a point of the segment from
// 0 to t, plus at most two moves' worth: that is, plus a sum of moves with weights ≥ 0 that add up to at most 2.
//
// The proof is Grinberg and Sevastyanov's. Call a set of i ≥ 2 of the moves good if they can be given weights from 0
// to 1 which add up to i-2, and with which their sum is t·(i-2)/k. The whole set is good, with equal weights. Given a
// good set of i+1, scale its weights to add up to i-2. Such weights obey three equations, so they can be moved to a
// vertex, where at most three are strictly between 0 and 1. If none were 0, then i-2 would be 1 and the rest would
// make the total more than i-2. So one is 0; drop that move, and a good set of i remains. Make the moves in the reverse
// of the order in which they were dropped. The first i then add up to t·(i-2)/k plus each move times 1 less its weight,
// and those factors add up to 2.

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// formula gives the distances on one board that need no search. It never changes, and so is safe for concurrent use.
type formula struct {
	board   *graph.Board
	atLeast pairDistance // a lower bound, or nil if the moves have no formula
	isExact bool         // the bound is the distance between any two free points
	span    graph.Rect   // holds 0,0 and every move
}

// pairDistance returns the fewest moves, or -1 if there is no walk.
type pairDistance func(from, to graph.Point) int64

// newFormula prepares the formula of a board. Its only error is the context's. That takes microseconds for a leaper,
// milliseconds for a few other moves, and about 0.2 s and 20 MiB for 256 of them.
func newFormula(ctx context.Context, b *graph.Board) (*formula, error) {
	isEmpty, isPlane := len(b.Blocks)+len(b.Holes) == 0, b.Bounds == graph.Plane()
	if piece, _ := LeaperOf(b.Moves); piece.isKnight() && isEmpty && !isPlane {
		return &formula{board: b, atLeast: knightBetweenEdges(b, piece.distance), isExact: true}, nil
	}
	width, height := b.Bounds.Size()
	moves := slices.DeleteFunc(slices.Clone(b.Moves), func(m graph.Move) bool { // those too long for the board
		return int64(abs(m.DX)) >= width || int64(abs(m.DY)) >= height
	})
	d := &formula{board: b, isExact: isEmpty && isPlane, span: graph.Span(moves)}
	if piece, isLeaper := LeaperOf(moves); isLeaper {
		d.atLeast = piece.distance
	} else if f, err := newFan(ctx, moves); err != nil {
		return nil, err
	} else if f != nil {
		d.atLeast = f.distance
	}
	return d, nil
}

// least returns the fewest moves from one of some free points to one of some others, or -1 if there is no walk.
// If known is false, an edge or an obstacle may be in the way, and only a search can tell; moves is then a lower bound.
func (d *formula) least(ctx context.Context, from, to []graph.Point) (moves int64, known bool, err error) {
	if d.atLeast == nil {
		return 0, false, nil
	}
	moves, known = -1, true
	for _, s := range from {
		for _, t := range to {
			if bound := d.atLeast(s, t); bound >= 0 && (moves < 0 || bound < moves || bound == moves && !known) {
				moves, known = bound, d.isExact || bound == 0 || d.isClear(s, t)
			}
		}
		if err := ctx.Err(); err != nil {
			return 0, false, err
		}
	}
	return moves, known, nil
}

// isClear reports whether the walk of Steinitz's lemma meets no edge and no obstacle. Its points are within two moves
// of the segment. A leg lies within the rectangle that its move spans, so it is within three.
func (d *formula) isClear(from, to graph.Point) bool {
	r, s := graph.Around(from, to), d.span
	r = graph.Rect{X0: r.X0 + 2*s.X0, Y0: r.Y0 + 2*s.Y0, X1: r.X1 + 2*s.X1, Y1: r.Y1 + 2*s.Y1}
	if !d.board.Bounds.Contains(r) {
		return false
	}
	// The cross product with the segment is 0 on its line, and a move changes it by at most perMove.
	segment := between(from, to)
	perMove := abs(segment.x)*max(-s.Y0, s.Y1) + abs(segment.y)*max(-s.X0, s.X1)
	for p := range d.board.ObstaclesIn(r) {
		if abs(cross(segment, between(from, p)))/3 <= perMove {
			return false
		}
	}
	return true
}
