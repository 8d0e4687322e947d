package scanline

import (
	"cmp"
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// scan is the filling of a table.
type scan struct {
	*layout
	store   store
	held    []row  // the last lines, in a ring
	current int    // which of them is being filled
	marks   []mark // those that the scan has not come to yet, in its order
	sources []int
}

// row is a line as it is stored: its positions from lo up to hi lie in the slots from first on.
type row struct {
	lo, hi int64
	first  int
}

func (r *row) slotOf(position int64) int { return r.first + int(position-r.lo) }

// mark is a point that is more than the sum of its sources, or whose count is wanted.
type mark struct {
	place
	isStart, isTarget, isObstacle bool
}

func newScan(l *layout) *scan {
	s := &scan{layout: l, store: newStore(l), held: make([]row, l.rows), marks: l.newMarks()}
	for i := range s.held {
		s.held[i].first = l.firstSlot(i)
	}
	s.sources = make([]int, 0, len(l.steps)+1)
	return s
}

// mostMarks bounds the number of marks.
func (p *problem) mostMarks() int {
	return len(p.from.Points) + len(p.to.Points) + len(p.board.Blocks) + len(p.board.Holes)
}

// newMarks returns a mark for each listed start, listed target and obstacle that lies on a line, in the scan's order.
func (l *layout) newMarks() []mark {
	marks := make([]mark, 0, l.mostMarks())
	add := func(p graph.Point, m mark) {
		at, onLattice := l.placeOfStep(vectorOf(p).minus(l.origin))
		if onLattice && l.region.holds(vectorOf(p)) {
			m.place = at
			marks = append(marks, m)
		}
	}
	for _, p := range l.from.Points {
		add(p, mark{isStart: true})
	}
	for _, p := range l.to.Points {
		add(p, mark{isTarget: true})
	}
	for p := range l.board.ObstaclesIn(l.region.bounds()) {
		add(p, mark{isObstacle: true})
	}
	slices.SortFunc(marks, func(a, b mark) int {
		if a.line != b.line {
			return cmp.Compare(a.line, b.line)
		}
		return cmp.Compare(a.position, b.position)
	})

	merged := marks[:0]
	for _, m := range marks {
		last := len(merged) - 1
		if last >= 0 && merged[last].place == m.place { // a start that is a target, or a block that is a hole
			merged[last].isStart = merged[last].isStart || m.isStart
			merged[last].isTarget = merged[last].isTarget || m.isTarget
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}

// run fills every line, and leaves the count in the store's total.
func (s *scan) run(ctx context.Context, progress cost.Progress) error {
	const wordsPerPoll = 1 << 18
	outline, allPoints := s.newOutline(s.region), s.points()
	pointsPerPoll := int64(wordsPerPoll/s.limbs) + 1
	var filled, nextPoll int64 // in points; an empty line counts as one
	for line := s.first; line <= s.last; line++ {
		r := &s.held[s.current]
		staleSlots := int(r.hi - r.lo)
		r.lo, r.hi = outline.next()
		for lo := r.lo; lo == r.lo || lo < r.hi; lo += int64(s.chunk) {
			hi := min(r.hi, lo+int64(s.chunk))
			s.fillChunk(line, lo, hi)
			filled += max(1, hi-lo)
			if filled >= nextPoll {
				nextPoll = filled + pointsPerPoll
				progress.Report(min(1, float64(filled)/allPoints))
				if err := ctx.Err(); err != nil {
					return err
				}
			}
		}
		// Past the line's end lie the rest of its last vector, and the rest of the line that the row held before.
		slots := int(r.hi - r.lo)
		s.store.clear(r.first+slots, r.first+max(staleSlots, s.roundUp(slots)))
		s.current++
		if s.current == len(s.held) {
			s.current = 0
		}
	}
	return ctx.Err()
}

// fillChunk computes the positions from lo up to hi of the current line.
func (s *scan) fillChunk(line, lo, hi int64) {
	r := &s.held[s.current]
	first, end := r.slotOf(lo), r.slotOf(hi)
	s.store.sum(first, first+s.roundUp(end-first), s.farSources(lo, hi, s.from.All))

	// A near move carries a count on to later points of the chunk, so each mark must be seen to before those are.
	done := first
	for len(s.marks) > 0 && s.marks[0].line == line && s.marks[0].position < hi {
		m := s.marks[0]
		s.marks = s.marks[1:]
		slot := r.slotOf(m.position)
		if m.isStart {
			s.store.sum(slot, slot+1, s.farSources(m.position, m.position+1, true))
		}
		s.addNear(done, slot+1)
		done = slot + 1
		if m.isObstacle {
			s.store.clear(slot, slot+1)
		}
		if m.isTarget {
			s.store.addToTotal(slot, slot+1)
		}
	}
	s.addNear(done, end)
	if s.to.All {
		s.store.addToTotal(first, end)
	}
}

func (s *scan) addNear(lo, hi int) {
	if len(s.nearSteps) > 0 {
		s.store.addNear(lo, hi)
	}
}

// farSources returns, for each far move that brings any count to some positions of the current line, the offset from
// the slot where it lands to the slot where it starts. If the points are starts, the offset to the ones follows.
func (s *scan) farSources(lo, hi int64, areStarts bool) []int {
	sources, held := s.sources, s.held
	slot := held[s.current].slotOf(lo)
	for _, step := range s.farSteps {
		i := s.current - int(step.line)
		if i < 0 {
			i += len(held)
		}
		from := &held[i]
		if lo-step.position < from.hi && hi-step.position > from.lo {
			sources = append(sources, from.slotOf(lo-step.position)-slot)
		}
	}
	if areStarts {
		sources = append(sources, -slot)
	}
	return sources
}
