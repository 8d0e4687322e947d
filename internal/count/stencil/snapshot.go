package stencil

import "slices"

// window is the part of a layer that can hold counts: the live colour, in the strips that the region meets.
type window struct {
	plan   *plan
	parity int
	slots  span
}

func (s *stepper) window() window {
	w := window{plan: s.plan, parity: s.current.parity}
	if !s.current.strips.isEmpty() {
		w.slots = s.plan.slotsOf(s.plan.placesOf(s.current.strips), w.parity)
	}
	return w
}

// find returns where in the window a point's count is. If it is not there, the count is 0.
func (w window) find(index int) (i int, ok bool) {
	address := w.plan.addressOfIndex(index)
	slot := address >> w.plan.halved
	return slot - w.slots.lo, address&w.plan.halved == w.parity && w.slots.lo <= slot && slot < w.slots.hi
}

// Snapshot is a copy of one layer of a Sweep. It never changes.
type Snapshot struct {
	window
	narrow []uint32 // the counts, if the modulus is at most 2^32
	wide   []uint64 // or else
}

// Snapshot copies the current layer.
func (s *Sweep) Snapshot() Snapshot { return s.table.snapshot(s.window(), s.current.step) }

func (t *tableOf[W]) snapshot(w window, step int64) Snapshot {
	s := Snapshot{window: w}
	switch words := any(t).(type) {
	case *tableOf[uint32]:
		s.narrow = slices.Clone(words.slotsAt(step)[w.slots.lo:w.slots.hi])
	case *tableOf[uint64]:
		counts := words.slotsAt(step)[w.slots.lo:w.slots.hi]
		if t.snapshotWordBytes() == 8 {
			s.wide = slices.Clone(counts)
			break
		}
		s.narrow = make([]uint32, len(counts))
		for i, count := range counts {
			s.narrow[i] = uint32(count)
		}
	}
	return s
}

func (p *plan) snapshotWordBytes() int {
	if p.mod <= 1<<32 {
		return 4
	}
	return 8
}

// At returns the count at one of the problem's targets.
func (s Snapshot) At(index int) uint64 {
	switch i, ok := s.find(index); {
	case !ok:
		return 0
	case s.wide != nil:
		return s.wide[i]
	default:
		return residue(s.narrow[i], s.plan.mod)
	}
}
