// Package graph turns a board and a piece into a directed graph, and answers the questions about it that need no
// counting: what can be reached, in how few moves, and which parity and symmetry it has.
//
// The graph is implicit: a list of moves and a byte per point. At 2^24 points, stored edges would take 512 MiB.
package graph

import "iter"

// MaxPoints is the size of the largest graph. An index therefore fits an int32.
const MaxPoints = 1 << 24

// Point is a place on the board, or the step between two.
type Point struct{ X, Y int }

// Move is one jump of a piece.
type Move struct {
	DX, DY int
	// If HasLeg, a Block at (LegX, LegY) from where the move starts forbids it.
	// The leg lies within the rectangle that the move spans.
	HasLeg     bool
	LegX, LegY int
}

// Cell is what stands on a point.
type Cell uint8

// Nothing lands on a Hole or a Block, and a Block also hobbles.
const (
	Free Cell = iota
	Hole
	Block
)

// Graph is a rectangle of the board. It is never changed once built.
//
// Its own coordinates run from (0,0), and (x,y) has the index x*Height + y, so indexes sort by x and then y.
type Graph struct {
	Origin        Point // where its (0,0) lies on the board
	Spacing       Point // how far apart its columns and its rows lie on the board; zero unless it is from SpacedFrame
	Width, Height int
	Moves         []Move // distinct, sorted by DX and then DY, and each short enough to fit the rectangle
	Cells         []Cell // by index; nil when every point is free
}

// Size is the number of points, free or not.
func (g *Graph) Size() int { return g.Width * g.Height }

// Index numbers the point (x,y).
func (g *Graph) Index(x, y int) int { return x*g.Height + y }

// XY undoes Index.
func (g *Graph) XY(index int) (x, y int) {
	x = int(uint32(index) / uint32(g.Height))
	return x, index - x*g.Height
}

// Locate returns the index of a point of the board, if the rectangle holds it.
func (g *Graph) Locate(p Point) (index int, ok bool) {
	if g.Spacing.X != 0 {
		p, onGrid := grid{g.Origin, g.Spacing}.shrink(p)
		return g.Index(p.X, p.Y), onGrid && g.holds(p.X, p.Y)
	}
	x, y := p.X-g.Origin.X, p.Y-g.Origin.Y
	return g.Index(x, y), g.holds(x, y)
}

// Point undoes Locate.
func (g *Graph) Point(index int) Point {
	x, y := g.XY(index)
	return grid{g.Origin, Point{max(1, g.Spacing.X), max(1, g.Spacing.Y)}}.expand(Point{x, y})
}

func (g *Graph) holds(x, y int) bool { return uint(x) < uint(g.Width) && uint(y) < uint(g.Height) }

// IsFree reports whether the piece may stand at the index.
func (g *Graph) IsFree(index int) bool { return g.Cells == nil || g.Cells[index] == Free }

// IsOpen reports whether (x,y) lies in the rectangle and is free.
func (g *Graph) IsOpen(x, y int) bool { return g.holds(x, y) && g.IsFree(g.Index(x, y)) }

// Hobbles reports whether a block stands on the leg of the move from (x,y).
func (g *Graph) Hobbles(x, y int, m *Move) bool {
	return g.Cells != nil && m.HasLeg && g.holds(x+m.LegX, y+m.LegY) && g.Cells[g.Index(x+m.LegX, y+m.LegY)] == Block
}

// Allows reports whether the piece at (x,y) may make the move.
func (g *Graph) Allows(x, y int, m *Move) bool {
	return g.holds(x+m.DX, y+m.DY) && (g.Cells == nil || g.isClear(x*g.Height+y, m))
}

func (g *Graph) isClear(from int, m *Move) bool {
	return g.Cells[from+m.DX*g.Height+m.DY] == Free && (!m.HasLeg || g.Cells[from+m.LegX*g.Height+m.LegY] != Block)
}

// Offsets returns what each move adds to an index, if it is allowed.
func (g *Graph) Offsets() []int {
	offsets := make([]int, len(g.Moves))
	for i, m := range g.Moves {
		offsets[i] = g.Index(m.DX, m.DY)
	}
	return offsets
}

// Next yields the indexes one move away from an index, in rising order.
func (g *Graph) Next(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		x, y := g.XY(index)
		for i := range g.Moves {
			m := &g.Moves[i]
			if g.Allows(x, y, m) && !yield(index+m.DX*g.Height+m.DY) {
				return
			}
		}
	}
}

// Reversed returns the graph with every edge turned round. A leg stays where it was, beside the move's new end.
func (g *Graph) Reversed() *Graph {
	reversed := *g
	reversed.Moves = reversedMoves(g.Moves)
	return &reversed
}

func reversedMoves(moves []Move) []Move {
	reversed := make([]Move, len(moves))
	for i, m := range moves {
		back := Move{DX: -m.DX, DY: -m.DY}
		if m.HasLeg {
			back.HasLeg, back.LegX, back.LegY = true, m.LegX-m.DX, m.LegY-m.DY
		}
		reversed[len(moves)-1-i] = back
	}
	return reversed
}
