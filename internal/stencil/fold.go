package stencil

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/graph"
)

// If swapping x and y keeps the board, the moves and the starts, it keeps every layer, whatever the targets are.
// A folded table stores only the points with y ≥ x. Most of them are fed from that side alone. The few that lie
// within a move of the diagonal form the crease, and take a source (x,y) on the far side from (y,x) instead.

// canFold reports whether the plan's table is symmetric, and laid out a column to a strip.
func (p *plan) canFold() bool {
	if p.width != p.height || p.columns > 1 || p.Cells != nil {
		return false
	}
	for _, m := range p.moves {
		if !slices.ContainsFunc(p.moves, func(n graph.Move) bool { return n.DX == m.DY && n.DY == m.DX }) {
			return false
		}
	}
	return len(withMirrorImage(p.Graph, p.From).Indexes) == len(p.From.Indexes)
}

// fold returns the plan with its table folded. A target is then read at its mirror image, so the region holds both.
func (p plan) fold() *plan {
	both := p.Problem
	both.To = withMirrorImage(p.Graph, p.To)
	p.folded, p.region = true, both.Region()
	return &p
}

func withMirrorImage(g *graph.Graph, s graph.Set) graph.Set {
	both := slices.Grow(slices.Clone(s.Indexes), len(s.Indexes))
	for _, index := range s.Indexes {
		x, y := g.XY(index)
		both = append(both, g.Index(y, x))
	}
	slices.Sort(both)
	return graph.Set{All: s.All, Indexes: slices.Compact(both)}
}

// creaseWidth returns the least y-x at which every source has y ≥ x.
func creaseWidth(moves []graph.Move) (width int) {
	for _, m := range moves {
		width = max(width, m.DY-m.DX)
	}
	return width
}

// creaseSources returns, for each y-x in the crease, the offsets of the sources of a point of the given parity.
func (l *layout) creaseSources(parity int) [][]int {
	crease := make([][]int, creaseWidth(l.moves))
	for y := range crease {
		crease[y] = make([]int, 0, len(l.moves))
		for _, m := range l.moves {
			distance := l.place(min(-m.DX, y-m.DY), max(-m.DX, y-m.DY)) - y
			// Where the colours are stripes, a mirror image can have the dead one, and so count 0.
			if distance&l.halved == l.halved {
				crease[y] = append(crease[y], l.offset(parity, distance))
			}
		}
	}
	return crease
}

// fillCrease redoes those of some slots of column x that lie in the crease.
func (t *tableOf[W]) fillCrease(f *filling[W], x int, slots span) {
	crease, mod := t.crease[f.parity], W(t.mod)
	y := slots.lo<<t.halved + f.parity - t.place(x, x)
	for slot := slots.lo; slot < slots.hi && y < len(crease); slot, y = slot+1, y+1+t.halved {
		var sum W
		for _, source := range crease[y] {
			sum = add(sum, f.in[slot+source], mod)
		}
		f.out[slot] = sum
	}
}

// offDiagonal returns those slots of a strip that also stand for their mirror images.
func (p *plan) offDiagonal(strip int, slots span, parity int) span {
	if !p.folded {
		return span{}
	}
	return slots.within(p.slotsOf(span{p.place(strip, strip+1), p.place(strip, p.height)}, parity))
}
