package stencil

import (
	"iter"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// obstacles are the masks of a board. A mask is laid out like a layer with its margins, once for each parity.
// Each strip notes where in it the masks matter, so a few obstacles cost next to nothing.
type obstacles struct {
	closed    []byte   // stops the places where nothing lands: holes, blocks, and the gaps inside a strip
	closedIn  []span   // by strip: the places that may be closed; nil if there is none
	blocks    []byte   // stops the places of the blocks
	legs      [2][]int // by parity and move: the offset in blocks from where the move lands to its leg
	hobbledIn []span   // by strip: the places where a move may arrive hobbled; nil if none, or if denseBlocks
}

const stop = 0xFF

func newObstacles(p *plan) obstacles {
	var o obstacles
	if !p.hasMasks() {
		return o
	}
	o.closed, o.closedIn = make([]byte, p.maskBytes()), make([]span, p.stripCount)
	if p.hasInnerGaps() {
		o.closeGaps(&p.layout)
	}
	if p.hobblers > 0 {
		o.blocks = make([]byte, p.maskBytes())
		o.findLegs(&p.layout)
		if !p.denseBlocks {
			o.hobbledIn = make([]span, p.stripCount)
		}
	}
	for index, cell := range p.Cells {
		if cell != graph.Free {
			x, y := p.transpose(p.XY(index))
			o.mark(&p.layout, x, y, cell)
		}
	}
	return o
}

func (p *plan) hasMasks() bool { return p.Cells != nil || p.hasInnerGaps() }
func (l *layout) hasInnerGaps() bool {
	return l.columns > 1 && (l.stride > l.height || l.stripCount == 1)
}
func (l *layout) maskBytes() int { return (l.slots + 2*l.margin) << l.halved }

// maskIndex returns where a mask keeps an address.
func (l *layout) maskIndex(address int) int {
	return address&l.halved*(l.slots+2*l.margin) + l.margin + address>>l.halved
}

func (o *obstacles) closeGaps(l *layout) {
	closeAll := func(places span) {
		for place := places.lo; place < places.hi; place++ {
			o.closed[l.maskIndex(place)] = stop
		}
	}
	for x := range l.width - 1 {
		closeAll(span{l.place(x, l.height), l.place(x+1, 0)})
	}
	closeAll(span{l.place(l.width-1, l.height), l.slots << l.halved})
	for strip := range o.closedIn {
		o.closedIn[strip] = l.placesOf(span{strip, strip + 1})
	}
}

func (o *obstacles) findLegs(l *layout) {
	for parity := range l.halved + 1 {
		o.legs[parity] = make([]int, len(l.moves))
		for i, m := range l.moves {
			// A move without a leg looks at where it starts. If a block is there, so is a count of 0.
			leg := parity - l.place(m.DX, m.DY)
			if m.HasLeg {
				leg += l.place(m.LegX, m.LegY)
			}
			o.legs[parity][i] = l.maskIndex(l.address(leg, 0))
		}
	}
}

func (o *obstacles) mark(l *layout, x, y int, cell graph.Cell) {
	note := func(spans []span, x, y int) {
		strip, place := x/l.columns, l.place(x, y%l.rows)
		spans[strip] = spans[strip].hull(span{place, place + 1})
	}
	o.closed[l.maskIndex(l.addressOf(x, y))] = stop
	note(o.closedIn, x, y)
	if cell != graph.Block || o.blocks == nil {
		return
	}
	for lane := range 1 << l.laneBits { // a block may also stand in the halo of a neighbouring lane
		if row := y - lane*l.rows; -l.along <= row && row < l.rows+l.along {
			o.blocks[l.maskIndex(l.address(l.place(x, row), lane))] = stop
		}
	}
	if o.hobbledIn != nil {
		for x, y := range l.hobbledBy(x, y) {
			note(o.hobbledIn, x, y)
		}
	}
}

// hobbledBy yields the points where the moves would land that have their leg at (x,y).
func (l *layout) hobbledBy(x, y int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for _, m := range l.moves {
			toX, toY := x-m.LegX+m.DX, y-m.LegY+m.DY
			if m.HasLeg && 0 <= toX && toX < l.width && 0 <= toY && toY < l.height && !yield(toX, toY) {
				return
			}
		}
	}
}

// countHobblers returns the number of blocks, or 0 if no move has a leg.
func countHobblers(g *graph.Graph) (blocks int) {
	if !slices.ContainsFunc(g.Moves, func(m graph.Move) bool { return m.HasLeg }) {
		return 0
	}
	for _, cell := range g.Cells {
		if cell == graph.Block {
			blocks++
		}
	}
	return blocks
}
