// Package search is the breadth-first search for distances, and for the number of the shortest walks.
//
// It holds one level at a time: the points that are so many moves from the nearest start. Which points it has seen is
// kept in one of two ways. A dense frontier has a bit for each point of a window (dense.go), and is the faster by far.
// A sparse one has a map (sparse.go), and so does not mind how far apart the points lie.
//
// A walk is a shortest one just when each of its moves leads from one level to the next. So the number of them that end
// on a point is the sum of the numbers at the points of the level before that lead to it (count.go).
// Much of a long search is run from both ends at once (meet.go).
//
// Nobody knows what a search will cost, since it ends at the first target. So it runs in stages, each up to some number
// of moves, and each stage is held against the limit only when the search comes to need it (stage.go).
package search

import (
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Question asks for the fewest moves from a start to a target.
type Question struct {
	Board    *graph.Board
	From, To []graph.Point // free, and sorted by graph.Compare; with no target, every point in reach is visited
	Window   graph.Rect    // a part of the board, not empty, to which the walks keep
	MaxMoves int64

	Want Want
	Mod  uint64 // for WantCount; 0 for an exact count

	Limit    plan.Limit
	Progress cost.Progress
}

// Want says what a search finds besides the distance.
type Want uint8

// The things that can be wanted.
const (
	WantDistance Want = iota
	WantTable         // the distance of every point that is visited
	WantCount         // the number of the shortest walks
)

// Result is the outcome of a search.
type Result struct {
	Moves  int64 // -1 if no target was found
	Points int64 // how many were visited

	Table Table    // for WantTable
	Count *big.Int // for WantCount
}

// Table is the distance of every point from some starts. It never changes.
type Table interface {
	// At returns the fewest moves to any point, or -1 if no walk ends there.
	At(graph.Point) int
}

// frontier is the points that a search has seen, and among them the current level and the next.
// The points of each level are numbered from 0, and those numbers are called slots.
type frontier interface {
	// width returns how many points the current level has.
	width() int
	// spread makes every move from the slots first to end-1, and adds the new points to the next level.
	// If the search counts, it returns the moves that lead to that level, and how many slots the level has so far.
	spread(first, end int) (links []link, slots int)
	// turn makes the next level, which is so many moves from the starts, the current one.
	turn(moves int64)
	// point returns that of a slot of the current level.
	point(slot int) point
	// aim sets the targets, which are free points.
	aim(goals []point)
	// targets returns the slots of the current level that are targets. No earlier level may have had one.
	targets() []int
	// table returns the distances so far, if the search wants a Table.
	table() Table
	// bytes bounds the memory taken so far.
	bytes() float64
}

// point can lie further out than a graph.Point, whose parts may have only 32 bits.
type point struct{ x, y int64 }

func pointOf(p graph.Point) point { return point{int64(p.X), int64(p.Y)} }

func (p point) liesIn(r graph.Rect) bool {
	return r.X0 <= p.x && p.x <= r.X1 && r.Y0 <= p.y && p.y <= r.Y1
}

// link is a move from a slot of the current level to a slot of the next.
type link struct{ from, to int32 }

// fittingMoves returns those of the moves that are short enough for a window.
func fittingMoves(moves []graph.Move, window graph.Rect) []graph.Move {
	width, height := window.Size()
	return slices.DeleteFunc(slices.Clone(moves), func(m graph.Move) bool {
		return int64(max(m.DX, -m.DX)) >= width || int64(max(m.DY, -m.DY)) >= height
	})
}
