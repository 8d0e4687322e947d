package stencil

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/graph"
)

// If swapping x and y keeps the board, the moves and the starts, it keeps every layer, whatever the targets are.
// A folded table fills only the points with y ≥ x. Those near the diagonal are also fed from just beyond it, so the
// counts in that thin hem are copied from their mirror images. A point reads the hem only where the mirror image is
// within a move's reach of its own column, so tiles need no more room than before.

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
	p.folded, p.hem, p.region = true, hemWidth(p.moves), both.Region()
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

// hemWidth returns how far beyond the diagonal a move can come from.
func hemWidth(moves []graph.Move) (width int) {
	for _, m := range moves {
		width = max(width, m.DY-m.DX)
	}
	return width
}

// copyHem copies the counts beside the diagonal in some columns of a layer to their mirror images.
func (t *tableOf[W]) copyHem(step int64, columns span) {
	counts, parity := t.slotsAt(step), t.parity(step)
	twoColumnsOn := t.place(2, 2) >> t.halved
	for beyond := 1; beyond <= t.hem; beyond++ {
		end := min(columns.hi, t.width-beyond)
		for x := columns.lo; x < columns.lo+2; x++ { // every second point of a diagonal has the same colour
			point, image := t.place(x, x+beyond), t.place(x+beyond, x)
			if point&t.halved != parity || image&t.halved != parity {
				continue // if just one of them is stored, both count 0
			}
			point, image = point>>t.halved, image>>t.halved
			for range (end - x + 1) / 2 {
				counts[image] = counts[point]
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
