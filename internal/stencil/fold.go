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
	counts, parity, halved, stride := t.slotsAt(step), t.parity(step), t.halved&1, t.stride
	for beyond := 1; beyond <= t.hem; beyond++ {
		point, image := t.place(columns.lo, columns.lo+beyond), t.place(columns.lo+beyond, columns.lo)
		for range min(columns.hi, t.width-beyond) - columns.lo {
			// Where the colours are stripes, only one of the two may be stored. Both then count 0.
			if point&halved == parity && image&halved == parity {
				counts[image>>halved] = counts[point>>halved]
			}
			point, image = point+stride+1, image+stride+1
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
