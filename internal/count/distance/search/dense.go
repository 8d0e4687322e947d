package search

// The dense frontier: a bit for each point of a window, set while the point is free and has not been seen.
//
// A plain search spends its time waiting, both for memory and on branches that it cannot predict. Here the bits of a
// 4000x4000 board take 2 MB, and one move is tried from 64 points at a time, in a loop that neither branches nor
// stores. That gives a word with a bit for each point from which the move leads somewhere new, and only those need more
// work.
//
// The points are numbered column by column, with a margin of clear bits between the columns and at both ends. So a move
// adds a constant to a point's index, and an edge of the window needs no test of its own.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// numbering gives the points of a window their indexes.
type numbering struct {
	window graph.Rect
	pitch  int // the indexes from one column to the next
	first  int // the index of the lowest corner; no move changes an index by more
}

// denseSize returns how many indexes the columns of a window take, and how many lie before and after them.
func denseSize(window graph.Rect, moves []graph.Move) (pitch, columns, margins float64) {
	width, height := window.Size()
	span := graph.Span(moves)
	dx, dy := float64(max(-span.X0, span.X1)), float64(max(-span.Y0, span.Y1))
	pitch = float64(height) + dy
	return pitch, float64(width) * pitch, 2 * (dx*pitch + dy)
}

// index is for a point of the window.
func (n numbering) index(p point) int {
	return n.first + int(p.x-n.window.X0)*n.pitch + int(p.y-n.window.Y0)
}

// step is a move, as what it adds to an index.
type step struct {
	to, leg int
	hasLeg  bool
}

type dense struct {
	numbering
	steps  []step
	open   bitSet
	blocks bitSet // nil if none hobbles
	goals  []int  // the targets, in order

	level, next []int // indexes, by slot

	levels []int32 // for WantTable: by index from the window's first, one more than the distance

	// For WantCount.
	counts   bool
	links    []link             // of the last part that was spread
	landings [pointsPerPart]int // of one move from one part
	slots    slotTable
}

func newDense(q Question, window graph.Rect) *dense {
	moves := fittingMoves(q.Board.Moves, window)
	pitch, columns, margins := denseSize(window, moves)
	size := int(columns + margins)
	d := &dense{numbering: numbering{window, int(pitch), int(margins / 2)}, open: newBitSet(size)}
	width, height := window.Size()
	for x := range int(width) {
		first := d.first + x*d.pitch
		d.open.addRange(first, first+int(height))
	}
	hasLegs := slices.ContainsFunc(moves, func(m graph.Move) bool { return m.HasLeg })
	for p, kind := range q.Board.ObstaclesIn(window) {
		d.open.remove(d.index(pointOf(p)))
		if kind == graph.Block && hasLegs {
			if d.blocks == nil {
				d.blocks = newBitSet(size)
			}
			d.blocks.add(d.index(pointOf(p)))
		}
	}
	for _, m := range moves {
		d.steps = append(d.steps, step{m.DX*d.pitch + m.DY, m.LegX*d.pitch + m.LegY, m.HasLeg && d.blocks != nil})
	}
	// Moves that share a leg come together, and so share the look at it.
	slices.SortStableFunc(d.steps, func(a, b step) int { return cmp.Compare(a.leg, b.leg) })
	if q.Want == WantTable {
		d.levels = make([]int32, int(columns))
	}
	d.counts = q.Want == WantCount
	for _, p := range q.From {
		if window.Holds(p) {
			index := d.index(pointOf(p))
			d.open.remove(index)
			d.next = append(d.next, index)
		}
	}
	d.turn(0)
	return d
}

func (d *dense) width() int { return len(d.level) }

func (d *dense) spread(first, end int) (links []link, slots int) {
	part := d.level[first:end]
	d.links = d.links[:0]
	var leg int        // the last that was tried, or 0
	var hobbled uint64 // the points that have a block there
	for _, s := range d.steps {
		movers := d.open.holdsMoved(part, s.to)
		if s.hasLeg && movers != 0 {
			if s.leg != leg {
				leg, hobbled = s.leg, d.blocks.holdsMoved(part, s.leg)
			}
			movers &^= hobbled
		}
		switch {
		case movers == 0:
		case d.counts:
			d.link(first, movers, s.to)
		default:
			d.take(part, movers, s.to)
		}
	}
	return d.links, len(d.next)
}

// take moves some points of a part, which land on open points. It closes those, and adds them to the next level.
func (d *dense) take(part []int, movers uint64, offset int) {
	next, open := d.next, d.open
	for ; movers != 0; movers &= movers - 1 {
		index := part[bits.TrailingZeros64(movers)] + offset
		open.remove(index)
		next = append(next, index)
	}
	d.next = next
}

// link is take for a search that counts, with the part that begins at a slot. It leaves the points open until their
// level is complete, so that every move that leads to them is found.
func (d *dense) link(first int, movers uint64, offset int) {
	before := len(d.links)
	d.links = slices.Grow(d.links, pointsPerPart)
	links, landings := d.links[before:before+pointsPerPart], &d.landings
	level, n := d.level, 0
	for ; movers != 0; movers &= movers - 1 {
		from := first + bits.TrailingZeros64(movers)
		landings[n], links[n].from = level[from]+offset, int32(from)
		n++
	}
	d.next = d.slots.assign(d.next, landings[:n], links)
	d.links = d.links[:before+n]
}

func (d *dense) turn(moves int64) {
	d.level, d.next = d.next, d.level[:0]
	if d.counts {
		d.slots.forget(len(d.level))
		for _, index := range d.level {
			d.open.remove(index)
		}
	}
	if d.levels != nil {
		for _, index := range d.level {
			d.levels[index-d.first] = int32(moves + 1)
		}
	}
}

func (d *dense) point(slot int) point {
	index := d.level[slot] - d.first
	return point{d.window.X0 + int64(index/d.pitch), d.window.Y0 + int64(index%d.pitch)}
}

func (d *dense) aim(goals []point) {
	d.goals = d.goals[:0]
	for _, p := range goals {
		if p.liesIn(d.window) {
			d.goals = append(d.goals, d.index(p))
		}
	}
	slices.Sort(d.goals)
}

func (d *dense) targets() []int {
	// A target is free, so it is closed only once it has been seen. That test is far quicker than a binary search.
	isSeen := func(index int) bool { return !d.open.holds(index) }
	if len(d.goals)/32 <= len(d.level) && !slices.ContainsFunc(d.goals, isSeen) {
		return nil
	}
	var slots []int
	for slot, index := range d.level {
		if _, ok := slices.BinarySearch(d.goals, index); ok {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (d *dense) table() Table { return &denseTable{d.numbering, d.levels} }

type denseTable struct {
	numbering
	levels []int32
}

func (t *denseTable) At(p graph.Point) int {
	if !t.window.Holds(p) {
		return -1
	}
	return int(t.levels[t.index(pointOf(p))-t.first]) - 1
}

func (d *dense) bytes() float64 {
	fixed := 8*float64(len(d.open)+len(d.blocks)+len(d.goals)) + 4*float64(len(d.levels))
	growing := 8*float64(cap(d.level)+cap(d.next)+cap(d.links)) + 4*float64(len(d.slots.entries))
	return fixed + cost.WithGarbage(growing)
}
