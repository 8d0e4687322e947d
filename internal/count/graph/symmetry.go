package graph

import "slices"

// Symmetry is one of the eight ways to turn or flip a rectangle. The zero value leaves it alone.
type Symmetry struct {
	swap         bool // first swap x and y
	flipX, flipY bool
}

// Image returns where a symmetry of the graph takes an index.
func (g *Graph) Image(s Symmetry, index int) int {
	x, y := s.imageOfStep(g.XY(index))
	if s.flipX {
		x += g.Width - 1
	}
	if s.flipY {
		y += g.Height - 1
	}
	return g.Index(x, y)
}

// imageOfStep returns the image of a step, which does not depend on where the mirror stands.
func (s Symmetry) imageOfStep(x, y int) (int, int) {
	if s.swap {
		x, y = y, x
	}
	if s.flipX {
		x = -x
	}
	if s.flipY {
		y = -y
	}
	return x, y
}

// Mirrors returns a group of 1, 2 or 4 symmetries that keep the graph's moves, obstacles and colours.
// Each undoes itself, and doing the ith and then the jth is doing the (i XOR j)th.
func (g *Graph) Mirrors(c Colouring) []Symmetry {
	halfTurn := Symmetry{flipX: true, flipY: true}
	best := []Symmetry{{}}
	for _, group := range [][]Symmetry{
		{{}, {flipX: true}, {flipY: true}, halfTurn},
		{{}, {swap: true}, {swap: true, flipX: true, flipY: true}, halfTurn},
	} {
		// What is left of a group is a group.
		group = slices.DeleteFunc(group, func(s Symmetry) bool { return !g.isKeptBy(s, c) })
		if len(group) > len(best) {
			best = group
		}
	}
	return best
}

func (g *Graph) isKeptBy(s Symmetry, c Colouring) bool {
	if s.swap && (g.Width != g.Height || c.X != c.Y) || c.Of(g.XY(g.Image(s, 0))) != 0 {
		return false
	}
	for _, m := range g.Moves {
		m.DX, m.DY = s.imageOfStep(m.DX, m.DY)
		m.LegX, m.LegY = s.imageOfStep(m.LegX, m.LegY)
		if !slices.Contains(g.Moves, m) {
			return false
		}
	}
	for index, cell := range g.Cells {
		if cell != Free && g.Cells[g.Image(s, index)] != cell {
			return false
		}
	}
	return true
}
