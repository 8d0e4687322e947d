package graph

// A search with no bound on its length must still end on the unbounded board. It does, because a walk never needs
// to stray far from the core: the rectangle around the starts, the targets and the obstacles.
//
// Measure each axis in longest moves. Where there are no obstacles, moves can be made in any order, and by
// Steinitz's lemma some order keeps a stretch of a walk within 4 of the straight line between its ends. Reorder each
// stretch that runs more than 5 above the core: it starts and ends within 6, so it now stays clear of the core and
// within 10. Do the same below, and then to the left and right, which can add 4 more. The walk has its old length and
// ends, and lies within 14 of the core. If it went past 5, one of its points still does, and then any moves that add up
// to nothing make a cycle through that point, within 2 of it.

import (
	"math"
	"math/big"
	"slices"
)

// strayMargin is the 14 and the 2 from above.
const strayMargin = 16

// FrameShortest returns a problem that has a shortest walk of the board's, if the board has any walk.
func (b *Board) FrameShortest(from, to Ends) (Problem, error) {
	switch {
	case to.All || !b.mayLink(from, to):
		return b.Frame(from, to, 0, 0)
	case b.Bounds != Plane():
		return b.problem(from, to, b.Bounds)
	}
	// Obstacles outside the window are left out of the core: they could only take walks away, and take none from inside.
	core := b.around(from).union(b.around(to))
	for {
		wider := b.withObstacles(core, b.withMargin(core))
		if wider == core {
			return b.problem(from, to, b.withMargin(core))
		}
		core = wider
	}
}

// FrameAnyLength returns a problem that has all of the board's walks if they are finitely many.
// Otherwise one of its walks has a cycle, or ends at a point that is Adrift.
func (b *Board) FrameAnyLength(from, to Ends) (Problem, error) {
	_, _, oneWay := heading(b.Moves)
	switch {
	case !b.mayLink(from, to):
		return b.Frame(from, to, 0, 0)
	case b.Bounds != Plane() || oneWay && !to.All:
		return b.Frame(from, to, 0, math.MaxInt64)
	}
	return b.problem(from, to, b.withMargin(b.core(from, to)))
}

// Adrift finds a point of the layering outside the core of an unbounded board on which every point is a target.
// The move that left the core can then be repeated for ever.
func (b *Board) Adrift(from, to Ends, g *Graph, l *Layering) (p Point, found bool) {
	if b.Bounds != Plane() || !to.All {
		return Point{}, false
	}
	core := b.core(from, to)
	for _, index := range l.Order {
		if p := g.Point(int(index)); !core.Holds(p) {
			return p, true
		}
	}
	return Point{}, false
}

func (b *Board) core(from, to Ends) Rect {
	return b.withObstacles(Around(from.Points...).union(Around(to.Points...)), Plane())
}

// withObstacles widens a rectangle to hold the obstacles that lie in a window.
func (b *Board) withObstacles(r, window Rect) Rect {
	for _, obstacles := range [][]Point{b.Blocks, b.Holes} {
		for _, p := range obstacles {
			if window.Holds(p) {
				r = r.union(Around(p))
			}
		}
	}
	return r
}

func (b *Board) withMargin(r Rect) Rect {
	m := span(b.Moves)
	dx, dy := strayMargin*max(-m.X0, m.X1), strayMargin*max(-m.Y0, m.Y1)
	return Rect{r.X0 - dx, r.Y0 - dy, r.X1 + dx, r.Y1 + dy}
}

// mayLink reports whether some start and target differ by a sum of moves and their opposites.
// If none do there is no walk, however far apart they are.
func (b *Board) mayLink(from, to Ends) bool {
	if from.All || to.All {
		return true
	}
	l := newLattice(b.Moves)
	classes := map[string]bool{}
	for _, p := range from.Points {
		classes[l.class(p)] = true
	}
	return slices.ContainsFunc(to.Points, func(p Point) bool { return b.At(p) == Free && classes[l.class(p)] })
}

// lattice is the whole multiples of (a,b) and (0,c): a Hermite normal form. If a is 0, so is b.
type lattice struct{ a, b, c *big.Int }

func newLattice(moves []Move) lattice {
	l := lattice{new(big.Int), new(big.Int), new(big.Int)}
	for _, m := range moves {
		x, y := big.NewInt(int64(m.DX)), big.NewInt(int64(m.DY))
		for x.Sign() != 0 { // Euclid's algorithm on the first coordinates
			q := new(big.Int).Div(l.a, x)
			l.a.Sub(l.a, new(big.Int).Mul(q, x))
			l.b.Sub(l.b, q.Mul(q, y))
			l.a, l.b, x, y = x, y, l.a, l.b
		}
		if l.c.GCD(nil, nil, l.c, y).Sign() != 0 {
			l.b.Mod(l.b, l.c)
		}
	}
	return l
}

// class is the same for two points just when their difference lies in the lattice.
func (l lattice) class(p Point) string {
	x, y := big.NewInt(int64(p.X)), big.NewInt(int64(p.Y))
	if l.a.Sign() != 0 {
		q, _ := new(big.Int).DivMod(x, l.a, x)
		y.Sub(y, q.Mul(q, l.b))
	}
	if l.c.Sign() != 0 {
		y.Mod(y, l.c)
	}
	return x.String() + "," + y.String()
}
