package graph

// If the moves' parts along an axis share a factor, walks keep to every so many columns or rows, and a table need not
// hold the others. The leaper (2,4) is a knight on a quarter of the points, and the leaper (1000,2000) on a millionth.

import (
	"math"
	"math/bits"
)

// SpacedFrame is [Board.Frame] without the columns and the rows that no walk can touch. Its graph's moves are
// shortened to match, and [Graph.Locate] and [Graph.Point] translate between its points and the board's.
func (b *Board) SpacedFrame(from, to Ends, minSteps, maxSteps int64) (Problem, error) {
	spacing := b.spacing(from)
	if spacing == (Point{1, 1}) || bits.UintSize < 64 && !fitsInt32(b.Window(from, to, maxSteps)) {
		return b.Frame(from, to, minSteps, maxSteps)
	}
	g := grid{from.Points[0], spacing}
	shrunk := &Board{Bounds: g.shrinkRect(b.Bounds), Blocks: g.shrinkAll(b.Blocks), Holes: g.shrinkAll(b.Holes)}
	for _, m := range b.Moves {
		shrunk.Moves = append(shrunk.Moves, Move{DX: m.DX / spacing.X, DY: m.DY / spacing.Y})
	}
	p, err := shrunk.Frame(g.shrinkEnds(from), g.shrinkEnds(to), minSteps, maxSteps)
	if err != nil {
		return b.Frame(from, to, minSteps, maxSteps) // for an error that speaks of the board's own points
	}
	p.Origin, p.Spacing = g.expand(p.Origin), spacing
	return p, nil
}

// fitsInt32 reports whether the coordinates of a rectangle, and their differences from any point's, fit 32 bits.
func fitsInt32(r Rect) bool {
	const half = math.MaxInt32 / 2
	return Rect{-half, -half, half, half}.Contains(r)
}

// spacing returns, for each axis, the greatest number that divides every move and the difference of any two starts.
func (b *Board) spacing(from Ends) Point {
	if len(from.Points) == 0 {
		return Point{1, 1}
	}
	var x, y int64
	for _, m := range b.Moves {
		if m.HasLeg {
			return Point{1, 1}
		}
		x, y = GCD(x, int64(m.DX)), GCD(y, int64(m.DY))
	}
	first := from.Points[0]
	for i := 1; i < len(from.Points) && (x != 1 || y != 1); i++ {
		x, y = GCD(x, int64(from.Points[i].X-first.X)), GCD(y, int64(from.Points[i].Y-first.Y))
	}
	return Point{int(max(1, x)), int(max(1, y))}
}

// GCD returns the greatest common divisor of two numbers of any sign. It is 0 only if both are.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// grid is the points origin + (x·spacing.X, y·spacing.Y). To shrink one of them is to find its x and y.
type grid struct{ origin, spacing Point }

func (g grid) expand(p Point) Point {
	return Point{g.origin.X + p.X*g.spacing.X, g.origin.Y + p.Y*g.spacing.Y}
}

func (g grid) shrink(p Point) (shrunk Point, onGrid bool) {
	shrunk = Point{(p.X - g.origin.X) / g.spacing.X, (p.Y - g.origin.Y) / g.spacing.Y}
	return shrunk, g.expand(shrunk) == p
}

// shrinkAll shrinks those of the points that lie on the grid. They keep their order.
func (g grid) shrinkAll(points []Point) []Point {
	var all []Point
	for _, p := range points {
		if shrunk, ok := g.shrink(p); ok {
			all = append(all, shrunk)
		}
	}
	return all
}

func (g grid) shrinkEnds(e Ends) Ends { return Ends{All: e.All, Points: g.shrinkAll(e.Points)} }

// shrinkRect shrinks the grid's points in a rectangle that holds its origin. So rounding towards 0 rounds inwards.
func (g grid) shrinkRect(r Rect) Rect {
	if r == Plane() {
		return r
	}
	x, y, dx, dy := int64(g.origin.X), int64(g.origin.Y), int64(g.spacing.X), int64(g.spacing.Y)
	return Rect{X0: (r.X0 - x) / dx, Y0: (r.Y0 - y) / dy, X1: (r.X1 - x) / dx, Y1: (r.Y1 - y) / dy}
}
