package graph

import "math"

// Ends is a set of starts or of targets, as points of the board.
type Ends struct {
	All    bool    // every free point
	Points []Point // otherwise those of these that are free; sorted by Compare
}

func (b *Board) around(e Ends) Rect {
	if e.All {
		return b.Bounds
	}
	return Around(e.Points...)
}

// Frame returns the problem of the walks of minSteps to maxSteps moves, on a rectangle that holds every such walk
// and little else. So a short walk on a huge board, or on the unbounded one, is a small problem.
func (b *Board) Frame(from, to Ends, minSteps, maxSteps int64) (Problem, error) {
	p, err := b.problem(from, to, b.Window(from, to, maxSteps))
	p.Min, p.Max = minSteps, maxSteps
	return p, err
}

// Window returns a rectangle of the board that holds every walk of up to maxSteps moves. It may be empty.
func (b *Board) Window(from, to Ends, maxSteps int64) Rect {
	s, t := b.around(from), b.around(to)
	steps := min(maxSteps, longest(b.Moves, s, t))
	m := Span(b.Moves)
	return b.Bounds.Intersect(Rect{
		X0: -outermost(-s.X0, -t.X0, -m.X0, m.X1, steps), X1: outermost(s.X1, t.X1, m.X1, -m.X0, steps),
		Y0: -outermost(-s.Y0, -t.Y0, -m.Y0, m.Y1, steps), Y1: outermost(s.Y1, t.Y1, m.Y1, -m.Y0, steps),
	})
}

func (b *Board) problem(from, to Ends, window Rect) (Problem, error) {
	g, err := b.Cut(window)
	if err != nil {
		return Problem{}, err
	}
	return Problem{Graph: g, From: g.SetOf(from), To: g.SetOf(to), Max: math.MaxInt64}, nil
}

// SetOf returns those of the ends that lie in the graph.
func (g *Graph) SetOf(e Ends) Set {
	s := Set{All: e.All}
	for _, p := range e.Points {
		if index, ok := g.Locate(p); ok && g.IsFree(index) {
			s.Indexes = append(s.Indexes, index)
		}
	}
	return s
}

// Span returns the least rectangle that holds 0,0 and every move.
func Span(moves []Move) Rect {
	var r Rect
	for _, m := range moves {
		r = r.union(Around(Point{m.DX, m.DY}))
	}
	return r
}

// outermost bounds one coordinate of a walk that starts at or below from, ends at or below to, and gains at most
// up and loses at most down in a move. It is the peak over i of min(from + i·up, to + (steps-i)·down).
func outermost(from, to, up, down, steps int64) int64 {
	rising := func(i int64) int64 { return from + cappedProduct(i, up) }
	falling := func(i int64) int64 { return to + cappedProduct(steps-i, down) }
	lo, hi := int64(0), steps // the lines cross between these
	for hi-lo > 1 {
		mid := lo + (hi-lo)/2
		if rising(mid) < falling(mid) {
			lo = mid
		} else {
			hi = mid
		}
	}
	return max(min(rising(lo), falling(lo)), min(rising(hi), falling(hi)))
}

func cappedProduct(a, b int64) int64 {
	if b != 0 && a > far/b {
		return far
	}
	return a * b
}
