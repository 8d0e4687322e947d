package search

// What a stage of a search will cost, and which layout suits it.

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

const (
	// A search that takes less than this even if it visits every point is not worth a closer estimate.
	smallSeconds = 2e-4
	// A dense frontier has at most so many indexes, so that each fits an int, and is exact as a float64.
	mostIndexes = min(math.MaxInt/2, 1<<52)
)

// layout says which frontier a search has.
type layout struct {
	dense  bool
	window graph.Rect // the question's, or for a dense frontier perhaps a part of it
}

// stage is the part of a search up to some number of moves.
type stage struct {
	cost.Cost // from the beginning of the search
	layout
	moves  int64
	points float64 // about how many will have been visited from the starts
}

// wholeWindow returns the stage that visits every point.
func (s *Search) wholeWindow() stage {
	q := s.question
	width, height := q.Window.Size()
	whole := stage{layout: layout{true, q.Window}, moves: q.MaxMoves, points: float64(width) * float64(height)}
	whole.Cost = s.costOf(whole, float64(width+height))
	return whole
}

// price returns the stage of so many moves, with its best layout.
func (s *Search) price(moves int64, isLast bool) stage {
	q := s.question
	layouts := []layout{{true, q.Window}, {false, q.Window}}
	if !isLast {
		// On a huge board, the walks of these moves may still fit a small window. If none arrives, the search begins
		// again.
		window := q.Board.Window(graph.Ends{Points: q.From}, graph.Ends{Points: q.To}, moves).Intersect(q.Window)
		if !window.IsEmpty() {
			layouts = append(layouts, layout{true, window})
		}
	}
	// The levels are at most the stage's moves. Those of a last stage are seldom many more than it takes to cross the
	// window.
	forwards := float64(max(0, moves-s.half))
	levels := min(forwards, s.reach.movesToCross())
	points, _ := s.reach.points(forwards)
	var best stage
	for i, l := range layouts {
		st := stage{layout: l, moves: moves, points: points}
		st.Cost = s.costOf(st, levels)
		if s.half > 0 {
			// The search from the targets runs beside this one, on another core if there is one to spare.
			back := s.costOf(stage{layout: l, points: s.backPoints}, float64(s.half))
			st.Cost = st.Then(back.Times(0.5))
			st.Bytes = 2 * max(st.Bytes-back.Bytes, back.Bytes) // each may take half of the limit
		}
		if i == 0 || isBetter(q.Limit, st, best) {
			best = st
		}
	}
	return best
}

// isBetter reports whether a stage is to be preferred to the best so far. It must gain something, since the layouts
// come in the order in which they are likely to serve later stages too.
func isBetter(limit plan.Limit, st, best stage) bool {
	st.Seconds *= 1.3
	return plan.IsBetter(limit, plan.Plan[bool]{Cost: st.Cost}, plan.Plan[bool]{Cost: best.Cost})
}

// costOf returns the cost of a stage that has about so many levels.
func (s *Search) costOf(st stage, levels float64) cost.Cost {
	q := s.question
	moves := float64(s.moves)
	// A level has about its share of the points, and the widest some times more. The lists have room for a part's
	// moves.
	widest := min(st.points, float64(len(q.From))+3*st.points/max(1, levels))
	listed := 2*widest + min(widest, pointsPerPart)*moves
	// Of a point's moves, about a third lead to the next level, and the counts grow by that factor from level to level.
	bits := levels * math.Log2(max(1.3, moves/3))

	c := cost.Cost{Seconds: st.points*s.pointSeconds(st.layout, bits/2) + levels*cost.LevelSeconds}
	if st.dense {
		_, columns, margins := denseSize(st.window, fittingMoves(q.Board.Moves, st.window))
		if columns+margins > mostIndexes {
			return cost.Cost{Seconds: math.Inf(1), Bytes: math.Inf(1)}
		}
		bytes := (columns + margins) / 8
		if len(q.Board.Blocks) > 0 {
			bytes *= 2
		}
		if q.Want == WantTable {
			bytes += 4 * columns
		}
		width, _ := st.window.Size()
		c.Seconds += bytes*cost.FreshByteSeconds + float64(width)*cost.DenseMoveSeconds
		c.Bytes = bytes + 8*float64(len(q.To)) + cost.WithGarbage(2*8*listed)
	} else {
		c.Bytes = sparsePointBytes*(st.points+float64(len(q.To))) + cost.WithGarbage(2*16*listed)
	}
	switch {
	case q.Want == WantCount && q.Mod == 0:
		c.Bytes += cost.WithGarbage(listed * (slotBytes + cost.IntBytes(bits)))
	case q.Want == WantCount:
		c.Bytes += cost.WithGarbage(listed * (slotBytes + 8))
	}
	return c
}

// TableBytes is the memory that a Table of a whole bounded board holds, unless its points are few enough to need less.
func TableBytes(b *graph.Board) float64 {
	const header = 128
	_, columns, _ := denseSize(b.Bounds, fittingMoves(b.Moves, b.Bounds))
	return header + 4*columns
}

// slotBytes is the memory for each slot of the table that finds it, and of the links.
const slotBytes = 64

// pointSeconds is the time to visit a point, whose count, if it is exact, has so many bits.
func (s *Search) pointSeconds(l layout, bits float64) float64 {
	q := s.question
	moves := float64(s.moves)
	seconds := (moves + 2) * cost.SparseMoveSeconds
	if l.dense {
		seconds = (moves + 2) * cost.DenseMoveSeconds
	}
	links := 1 + moves/4
	switch {
	case q.Want == WantTable:
		seconds += cost.LinkSeconds
	case q.Want == WantCount && q.Mod == 0:
		seconds += links * (cost.LinkSeconds + 3*cost.AddSeconds(bits/2))
	case q.Want == WantCount:
		seconds += links * cost.LinkSeconds
	}
	return seconds
}
