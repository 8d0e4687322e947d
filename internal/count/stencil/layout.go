package stencil

import "github.com/horsewalk/horsewalk/internal/count/graph"

// layout says where a point is stored.
//
// The point (x,y) has the place x·stride + y. The stride leaves a gap after each column, and a margin lies before the
// first and after the last. Both hold zeros, so a move that comes from off the board adds nothing, and needs no test.
// For a horse on a board of 4 columns and 3 rows, the stride is 5, and the move (1,2) always goes 7 places on:
//
//	place   0 1 2 3 4   5 6 7 8 9   10 11 12 13 14   15 16 17
//	y       0 1 2 gap   0 1 2 gap    0  1  2  gap     0  1  2
//
// If every move changes colour and the starts share one, half of each layer is zero. The stride is then chosen so that
// a place's parity is its colour, as it is above, and a layer stores only the places of its own parity: the live
// colour. A slot is an index into a layer. It is place/2 if the layer is halved in this way, and otherwise the place
// itself.
//
// Work is handed out in strips. A strip is one tall column, or many low ones together with the gaps between them.
type layout struct {
	transposed    bool         // x and y are swapped, so that columns run along the shorter side
	width, height int          // like all that follows, after transposing
	moves         []graph.Move // in no order
	across, along int          // the most columns and the most rows that a move crosses
	laneBits      int          // log2 of the pieces that a column is cut into: 0 unless interleaved (interleave.go)
	rows          int          // in a piece
	stride        int
	halved        int // 1 if only the live colour is stored, else 0: both a shift and a mask
	startColour   int
	slots, margin int // the slots in a layer, and in the margin on each side of it
	columns       int // in a strip
	stripCount    int
	reach         int // the most strips that a move crosses, and at least 1
}

// mostLanes is the words in the widest vector.
const mostLanes = 16

func newLayout(p graph.Problem, t tuning) layout {
	l := layout{transposed: p.Height > p.Width, moves: p.Moves, columns: 1}
	l.width, l.height = l.transpose(p.Width, p.Height)
	if l.transposed {
		l.moves = make([]graph.Move, len(p.Moves))
		for i, m := range p.Moves {
			l.moves[i] = graph.Move{DX: m.DY, DY: m.DX, HasLeg: m.HasLeg, LegX: m.LegY, LegY: m.LegX}
		}
	}
	for _, m := range l.moves {
		l.across, l.along = max(l.across, m.DX, -m.DX), max(l.along, m.DY, -m.DY)
	}
	l.rows, l.stride = l.height, l.height+l.along
	if l.height >= t.tallColumn {
		l.stride = (l.stride + 15) &^ 15 // more of the loads are then aligned
	}
	l.halve(p)
	if l.height < t.tallColumn {
		l.columns = ceilDiv(t.stripPlaces, l.stride)
	}
	l.measure()
	l.stripCount = ceilDiv(l.width, l.columns)
	l.reach = max(1, ceilDiv(l.across, l.columns))
	return l
}

// measure sets the sizes of a layer and of a margin. Both are whole vectors, so that the two layers are aligned alike.
// A margin also has room for a halo, which the other layer must not see.
func (l *layout) measure() {
	slotsFor := func(places int) int { return (places>>l.halved+1)<<l.laneBits&^(mostLanes-1) + mostLanes }
	l.slots, l.margin = slotsFor(l.place(l.width-1, l.rows)), slotsFor(l.place(l.across, 2*l.along))
}

// halve drops the dead colour, if there is one.
func (l *layout) halve(p graph.Problem) {
	c, ok := graph.Alternating(l.moves)
	if !ok || c.Y == 0 { // no stride gives a whole column one parity
		return
	}
	parity := c.X
	c.X, c.Y = l.transpose(c.X, c.Y)
	if colour, ok := p.ColourOf(p.From, c); ok {
		l.halved, l.startColour = 1, colour
		l.stride += (l.stride ^ parity) & 1
	}
}

// transpose takes the graph's coordinates to the layout's, and back.
func (l *layout) transpose(x, y int) (int, int) {
	if l.transposed {
		return y, x
	}
	return x, y
}

// The sides of a graph.Octagon, by the way that they face.
const (
	right = iota
	left
	up
	down
	upRight
	downLeft
	upLeft
	downRight
)

// transposeRegion is transpose for an octagon.
func (l *layout) transposeRegion(o graph.Octagon) graph.Octagon {
	if l.transposed {
		return graph.Octagon{o[up], o[down], o[right], o[left], o[upRight], o[downLeft], o[downRight], o[upLeft]}
	}
	return o
}

// place returns the place of a row of a column, or how many places a move goes on.
func (l *layout) place(x, row int) int { return x*l.stride + row }

// address tells apart the lanes at a place, and like a place it gives the parity and the slot: address&halved and
// address>>halved. Unless the table is interleaved there is only lane 0, and the address is the place.
func (l *layout) address(place, lane int) int {
	return (place>>l.halved<<l.laneBits+lane)<<l.halved + place&l.halved
}

// addressOf returns the address of a point.
func (l *layout) addressOf(x, y int) int {
	if l.laneBits == 0 {
		return l.place(x, y)
	}
	return l.address(l.place(x, y%l.rows), y/l.rows)
}

// parity is that of the places stored at a step. It is 0 if all are.
func (l *layout) parity(step int64) int { return (l.startColour + int(step&1)) & l.halved }

// The two layers lie in one array, and share the margin between them.
func (l *layout) layersApart() int { return l.slots + l.margin }
func (l *layout) tableSlots() int  { return 2*l.slots + 3*l.margin }

// sourcesOf returns, for each move that lands on a place of the given parity, the offset from that slot to the one
// where the move starts, in a layer that begins with its margin.
func (l *layout) sourcesOf(parity int) []int {
	sources := make([]int, len(l.moves))
	for i, m := range l.moves {
		sources[i] = l.margin + l.address(parity-l.place(m.DX, m.DY), 0)>>l.halved
	}
	return sources
}

// slotsOf returns the slots of those places that have the given parity.
func (l *layout) slotsOf(places span, parity int) span {
	round, halved, laneBits := l.halved-parity, l.halved&1, l.laneBits&7 // the masks spare the shifts a range check
	return span{(places.lo + round) >> halved << laneBits, (places.hi + round) >> halved << laneBits}
}

// placesOf returns the places of some strips, from their first point to their last. The gap that follows is left out,
// because another core may be reading it as the zeros below the next strip.
func (l *layout) placesOf(strips span) span {
	return span{l.place(strips.lo*l.columns, 0), l.place(min(l.width, strips.hi*l.columns)-1, l.rows)}
}

// span is the integers from lo up to, but not including, hi.
type span struct{ lo, hi int }

func (s span) size() int     { return max(0, s.hi-s.lo) }
func (s span) isEmpty() bool { return s.hi <= s.lo }

func (s span) within(t span) span { return span{max(s.lo, t.lo), min(s.hi, t.hi)} }

// hull returns the least span that holds both.
func (s span) hull(t span) span {
	switch {
	case s.isEmpty():
		return t
	case t.isEmpty():
		return s
	}
	return span{min(s.lo, t.lo), max(s.hi, t.hi)}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
