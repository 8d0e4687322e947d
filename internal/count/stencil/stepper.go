package stencil

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// stepper takes a table from layer to layer. It says what to fill, and in which order, whatever the counts are made of.
type stepper struct {
	plan    *plan
	current extent
	regions [2]graph.Octagon // of the last two steps, by step modulo 2
	ahead   []extent         // those being filled
	// fillStrips computes some strips of a layer, and returns a number. advance adds these up, under the modulus.
	fillStrips func(l *extent, strips span) uint64
}

// extent says which part of its layer one step fills.
//
// That is where the problem's walks can be now, and also where they could be two steps ago, because the layer still
// holds those old counts and must overwrite them. Every other point either rightly holds 0, or is so far from the
// targets that its count is never used.
type extent struct {
	step   int64
	parity int
	region graph.Octagon
	strips span // those that the region meets
}

func newStepper(p *plan, fillStrips func(*extent, span) uint64) stepper {
	first := p.extentOf(0, p.regionAt(0))
	return stepper{plan: p, current: first, regions: [2]graph.Octagon{first.region, first.region}, fillStrips: fillStrips}
}

// advance makes some steps. If the context ends, it leaves the layers half filled.
func (s *stepper) advance(ctx context.Context, steps int) (total uint64) {
	if !s.plan.tiny {
		return s.fillInTiles(ctx, s.extentsAhead(steps))
	}
	for l := &s.current; steps > 0; steps-- {
		l.step++
		l.parity ^= s.plan.halved
		total = add(total, s.fillStrips(l, l.strips), s.plan.mod)
	}
	return total
}

// extentsAhead moves on by some steps, and returns what each of them must fill.
func (s *stepper) extentsAhead(steps int) []extent {
	s.ahead = slices.Grow(s.ahead[:0], steps)
	for range steps {
		step := s.current.step + 1
		now, stale := s.plan.regionAt(step), &s.regions[step&1]
		for side, far := range now {
			stale[side] = max(stale[side], far)
		}
		s.current, *stale = s.plan.extentOf(step, *stale), now
		s.ahead = append(s.ahead, s.current)
	}
	return s.ahead
}

// fill computes what a layer needs of some strips.
func (s *stepper) fill(l *extent, strips span) uint64 {
	if strips = strips.within(l.strips); strips.isEmpty() {
		return 0
	}
	return s.fillStrips(l, strips)
}

func (p *plan) regionAt(step int64) graph.Octagon {
	if p.tiny {
		x, y := p.width-1, p.height-1
		return graph.Octagon{right: x, up: y, upRight: x + y, upLeft: y, downRight: x}
	}
	o := p.transposeRegion(p.region.At(step))
	if p.laneBits > 0 {
		return graph.Octagon{right: o[right], left: o[left], up: p.rows - 1, upRight: p.width + p.rows, upLeft: p.rows, downRight: p.width}
	}
	if p.folded {
		o[downRight] = min(o[downRight], 0)
	}
	return o
}

func (p *plan) extentOf(step int64, region graph.Octagon) extent {
	l := extent{step: step, parity: p.parity(step), region: region}
	if first, last := region.Columns(); first <= last {
		l.strips = span{first / p.columns, last/p.columns + 1}
	}
	return l
}

// wholeColumns returns the strips that are single columns, and that a layer fills from end to end.
func (p *plan) wholeColumns(l *extent) span {
	o, top := &l.region, p.rows-1
	if p.columns > 1 || o[down] < 0 || o[up] < top {
		return span{}
	}
	return span{max(-o[downLeft], top-o[upLeft]), min(o[downRight], o[upRight]-top) + 1}
}

// slotsIn returns the slots of a strip that a layer fills.
func (p *plan) slotsIn(l *extent, strip int) span {
	o := &l.region
	if p.columns > 1 {
		columns := span{p.place(-o[left], 0), p.place(o[right], p.height)}
		return p.slotsOf(columns.within(p.placesOf(span{strip, strip + 1})), l.parity)
	}
	x := strip
	bottom, top := max(-o[down], -o[downLeft]-x, x-o[downRight]), min(o[up], o[upRight]-x, o[upLeft]+x)
	return p.slotsOf(span{p.place(x, bottom), p.place(x, top+1)}, l.parity)
}
