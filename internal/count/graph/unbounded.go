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

import "math"

// strayMargin is the 14 and the 2 from above.
const strayMargin = 16

// ShortestWindow returns a part of the board that holds a shortest walk between listed ends, if any walk has at most
// maxSteps moves. It may be empty. On the unbounded board it need not hold every shortest walk.
func (b *Board) ShortestWindow(from, to Ends, maxSteps int64) Rect {
	window := b.Window(from, to, maxSteps)
	if b.Bounds != Plane() {
		return window
	}
	// Obstacles outside the window are left out of the core: they could only take walks away,
	// and take none from inside.
	core := b.around(from).union(b.around(to))
	for {
		wider := b.withObstacles(core, b.withMargin(core))
		if wider == core {
			return window.Intersect(b.withMargin(core))
		}
		core = wider
	}
}

// FrameAnyLength returns a problem that has all of the board's walks if they are finitely many.
// Otherwise one of its walks has a cycle, or ends at a point that PastObstacles finds.
func (b *Board) FrameAnyLength(from, to Ends) (Problem, error) {
	_, _, oneWay := heading(b.Moves)
	switch {
	case !b.MayLink(from, to, 0, math.MaxInt64):
		return b.Frame(from, to, 0, 0)
	case b.Bounds != Plane() || oneWay && !to.All:
		return b.Frame(from, to, 0, math.MaxInt64)
	}
	return b.problem(from, to, b.withMargin(b.core(from, to)))
}

// PastObstacles finds a point of the levels outside the core of an unbounded board on which every point is a target.
// The move that left the core can then be repeated for ever.
func (b *Board) PastObstacles(from, to Ends, g *Graph, l *Levels) (p Point, found bool) {
	if b.Bounds != Plane() || !to.All {
		return Point{}, false
	}
	core := b.core(from, to)
	for _, index := range l.Order {
		p := g.Point(int(index))
		if !core.Holds(p) {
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
	for p := range b.ObstaclesIn(window) {
		r = r.union(Around(p))
	}
	return r
}

func (b *Board) withMargin(r Rect) Rect {
	m := Span(b.Moves)
	dx, dy := strayMargin*max(-m.X0, m.X1), strayMargin*max(-m.Y0, m.Y1)
	return Rect{r.X0 - dx, r.Y0 - dy, r.X1 + dx, r.Y1 + dy}
}
