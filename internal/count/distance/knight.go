package distance

// The knight's distance on an empty rectangle. With no blocks the horse is a knight.
//
// For a step (x,y) with x ≥ y ≥ 0, let F(x,y) be the least k ≥ max(x/2, (x+y)/3) with the parity of x+y. No walk is
// shorter, since a move gains at most 2 in x and 3 in x+y, and changes colour.
//
// If x ≥ 5, the move (2,1) lowers F by exactly 1: it leaves (x-2,y-1), both terms fall by 1, and the new term (y-1)/2
// is not above (x+y-3)/3. If y > 0 that move stays in the rectangle around the two points. If y = 0, then (2,1) and
// (2,-1) both leave (x-2,1), whose bound is (x-2)/2, and one of them stays on any board with two rows. So a walk can
// close in on its target with no loss against F until x is 3 or 4, or stop at any earlier pair of values of x.
// A finite check, which TestKnightBaseCases makes, finishes each kind of board:
//
//   - Both sides 5 or more. Points with x ≤ 4 lie in a 5x5 part of the board. On 5x5, the distance is F if x ≥ 3, and
//     is always the plane's, but that a corner is 4 moves from its diagonal neighbour and not 2. The part can be chosen
//     so that such a corner is the board's own, and there the two walks of 2 moves leave the board.
//   - 3 or 4 rows. Points that are stripFar or stripFar+1 columns apart are F moves apart within those columns. So all
//     that are farther apart have the plane's distance. Nearer points are looked up on a short copy of the strip, which
//     has stripMargin columns on each side of them, or all that the board has. Their distance there is at most
//     stripMargin+1, and a shorter walk could not get past such a margin and back.
//   - 2 rows. Only the moves (±2,±1) fit, and each changes row. With 1 row, no move fits.
//
// For example, on 3 rows from (0,0) to (100,0), F is 50, and the walk (2,1) (2,-1) ... attains it. To (1,0) the plane
// needs 3 moves, and the short copy finds that the strip does too.

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	stripFar    = 7
	stripMargin = 8
	stripLength = stripFar + 2*stripMargin
)

// knightBetweenEdges returns the distance on a bounded, empty board, given the plane's.
func knightBetweenEdges(b *graph.Board, plane pairDistance) pairDistance {
	bounds := b.Bounds
	width, height := bounds.Size()
	if min(width, height) >= 5 {
		isCorner := func(p graph.Point) bool {
			x, y := int64(p.X), int64(p.Y)
			return (x == bounds.X0 || x == bounds.X1) && (y == bounds.Y0 || y == bounds.Y1)
		}
		return func(from, to graph.Point) int64 {
			if abs(from.X-to.X) == 1 && abs(from.Y-to.Y) == 1 && (isCorner(from) || isCorner(to)) {
				return 4
			}
			return plane(from, to)
		}
	}
	// The strip runs along x from 0. The knight's moves are the same when the axes are swapped.
	onStrip := func(p graph.Point) graph.Point {
		if p = (graph.Point{X: p.X - int(bounds.X0), Y: p.Y - int(bounds.Y0)}); width < height {
			return graph.Point{X: p.Y, Y: p.X}
		}
		return p
	}
	length, rows := int(max(width, height)), int(min(width, height))
	short := &graph.Graph{Width: min(length, stripLength), Height: rows, Moves: b.Moves}
	near := make([]*graph.Levels, short.Size())
	for start := range near { // it fails only if it is cancelled
		near[start], _ = short.Search(context.Background(), graph.Set{Indexes: []int{start}})
	}
	return func(from, to graph.Point) int64 {
		from, to = onStrip(from), onStrip(to)
		switch x := abs(from.X - to.X); {
		case x < stripFar:
			shift := max(0, min(min(from.X, to.X)-stripMargin, length-short.Width))
			return int64(near[short.Index(from.X-shift, from.Y)].Level[short.Index(to.X-shift, to.Y)]) - 1
		case rows >= 3:
			return plane(from, to)
		case rows == 2 && x%4 == 2*abs(from.Y-to.Y):
			return int64(x / 2)
		}
		return -1
	}
}
