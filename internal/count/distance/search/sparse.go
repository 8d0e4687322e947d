package search

// The sparse frontier: a map of the points that have been seen.

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	// The memory of an entry of the map, at its emptiest and with the garbage of its growth.
	sparsePointBytes = 110
	// taken is the mark of a point that is not free. As a distance, it says that no walk ends there.
	taken = -1
)

type sparse struct {
	board  *graph.Board
	window graph.Rect
	moves  []graph.Move
	goals  map[point]bool

	// marks has each point that has been seen. If the search counts, the mark is how many points had been put into
	// levels before it, from which its slot follows. Otherwise it is the point's distance.
	marks    map[point]int64
	counts   bool
	nextMark int64 // that of the next level, or of its slot 0

	level, next []point
	links       []link
}

func newSparse(q Question) *sparse {
	s := &sparse{
		board: q.Board, window: q.Window, moves: fittingMoves(q.Board.Moves, q.Window),
		marks: map[point]int64{}, counts: q.Want == WantCount,
	}
	for _, p := range q.From {
		if q.Window.Holds(p) {
			s.visit(pointOf(p))
		}
	}
	s.turn(0)
	return s
}

func (s *sparse) width() int { return len(s.level) }

func (s *sparse) spread(first, end int) (links []link, slots int) {
	s.links = s.links[:0]
	for slot := first; slot < end; slot++ {
		from := s.level[slot]
		for _, m := range s.moves {
			to := point{from.x + int64(m.DX), from.y + int64(m.DY)}
			if !to.liesIn(s.window) {
				continue
			}
			if m.HasLeg && s.cell(point{from.x + int64(m.LegX), from.y + int64(m.LegY)}) == graph.Block {
				continue
			}
			mark := s.visit(to)
			if s.counts && mark >= s.nextMark {
				s.links = append(s.links, link{int32(slot), int32(mark - s.nextMark)})
			}
		}
	}
	return s.links, len(s.next)
}

// visit returns a point's mark. If the point is new and free, it first adds it to the next level.
func (s *sparse) visit(p point) int64 {
	mark, ok := s.marks[p]
	if ok {
		return mark
	}
	mark = taken
	if s.cell(p) == graph.Free {
		mark = s.nextMark
		if s.counts {
			mark += int64(len(s.next))
		}
		s.next = append(s.next, p)
	}
	s.marks[p] = mark
	return mark
}

// cell returns what stands on a point of the window. No obstacle is too far out for a graph.Point.
func (s *sparse) cell(p point) graph.Cell {
	if max(p.x, -p.x, p.y, -p.y) > math.MaxInt32 {
		return graph.Free
	}
	return s.board.At(graph.Point{X: int(p.x), Y: int(p.y)})
}

func (s *sparse) turn(moves int64) {
	s.level, s.next = s.next, s.level[:0]
	if s.counts {
		s.nextMark += int64(len(s.level))
	} else {
		s.nextMark = moves + 1
	}
}

func (s *sparse) point(slot int) point { return s.level[slot] }

func (s *sparse) aim(goals []point) {
	s.goals = make(map[point]bool, len(goals))
	for _, p := range goals {
		s.goals[p] = true
	}
}

func (s *sparse) targets() []int {
	var slots []int
	for slot, p := range s.level {
		if s.goals[p] {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (s *sparse) table() Table { return sparseTable(s.marks) }

type sparseTable map[point]int64

func (t sparseTable) At(p graph.Point) int {
	mark, ok := t[pointOf(p)]
	if !ok {
		return -1
	}
	return int(mark)
}

func (s *sparse) bytes() float64 {
	lists := 16*float64(cap(s.level)+cap(s.next)) + 8*float64(cap(s.links))
	return sparsePointBytes*float64(len(s.marks)+len(s.goals)) + cost.WithGarbage(lists)
}
