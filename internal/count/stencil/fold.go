package stencil

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Folding. If swapping x and y keeps the board, the moves and the starts, it keeps every layer, whatever the targets
// are. A folded table therefore fills only the points with y ≥ x, which halves the work.
//
// The points near the diagonal also need counts from just below it. That band is the halo, and its counts are copied
// from their mirror images after each step. For a king it is two points wide, since (1,1) is reached from (2,0):
//
//	y=3  # # # #      # is filled
//	y=2  # # # h      h is the halo, copied from (y,x)
//	y=1  # # h h      . is never used
//	y=0  # h h .
//
// A point reads a count of the halo only if the mirror image lies within one move's reach of the point's own column.
// So a strip still depends on the same strips as before, and the tiles of tiles.go need no change.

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
	for _, m := range p.moves {
		p.halo = max(p.halo, m.DY-m.DX)
	}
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

// copyHalo copies the counts beside the diagonal in some columns of a layer to their mirror images.
// Each count is so many words long.
func copyHalo[W word](p *plan, counts []W, words int, step int64, columns span) {
	for beyond := 1; beyond <= p.halo; beyond++ {
		parity, twoColumnsOn := p.parity(step), p.place(2, 2)>>p.halved*words
		end := min(columns.hi, p.width-beyond)
		for x := columns.lo; x < columns.lo+2; x++ { // every second point of a diagonal has the same colour
			point, image := p.place(x, x+beyond), p.place(x+beyond, x)
			if point&p.halved != parity || image&p.halved != parity {
				continue // one of them has the dead colour and so counts 0, and by symmetry the other does too
			}
			point, image = point>>p.halved*words, image>>p.halved*words
			for range (end - x + 1) / 2 {
				if counts[image] = counts[point]; words > 1 {
					copy(counts[image:][:words], counts[point:])
				}
				point, image = point+twoColumnsOn, image+twoColumnsOn
			}
		}
	}
}

// offDiagonal returns those slots of a strip that also stand for their mirror images.
func (p *plan) offDiagonal(strip int, slots span, parity int) span {
	if !p.folded {
		return span{}
	}
	return slots.within(p.slotsOf(span{p.place(strip, strip+1), p.place(strip, p.height)}, parity))
}
