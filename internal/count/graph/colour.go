package graph

import "slices"

// Colouring paints (x,y) with the parity of X·x + Y·y. The zero Colouring paints every point alike.
type Colouring struct{ X, Y int }

// Of returns the colour of (x,y): 0 or 1.
func (c Colouring) Of(x, y int) int { return (c.X*x + c.Y*y) & 1 }

// Alternating finds a colouring in which every move changes colour: the chessboard's for a horse, stripes for a camel.
func Alternating(moves []Move) (c Colouring, ok bool) {
	for _, c := range [...]Colouring{{1, 1}, {0, 1}, {1, 0}} {
		if !slices.ContainsFunc(moves, func(m Move) bool { return c.Of(m.DX, m.DY) == 0 }) {
			return c, true
		}
	}
	return Colouring{}, false
}

// ColourOf returns the colour that all the points of a set share, if they do.
func (g *Graph) ColourOf(s Set, c Colouring) (colour int, ok bool) {
	var seen [2]bool
	for index := range g.Each(s) {
		colour = c.Of(g.XY(index))
		seen[colour] = true
		if seen[1-colour] {
			return 0, false
		}
	}
	return colour, true
}

// WrongParity reports whether colour alone rules out every walk of the given length.
func (b *Board) WrongParity(from, to Ends, steps int64) bool {
	c, alternates := Alternating(b.Moves)
	if !alternates || from.All || to.All {
		return false
	}
	var endsOn [2]bool
	for _, p := range from.Points {
		endsOn[c.Of(p.X, p.Y)^int(steps&1)] = true
	}
	return !slices.ContainsFunc(to.Points, func(p Point) bool { return endsOn[c.Of(p.X, p.Y)] })
}
