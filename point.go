package horsewalk

import (
	"slices"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Point is a place on a board, or the step between two. X is the file and Y the rank, both from 0.
type Point struct{ X, Y int }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y int) Point { return Point{x, y} }

// String returns the point as "x,y".
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

func comparePoints(a, b Point) int { return graph.Compare(graph.Point(a), graph.Point(b)) }

// sortedSet returns a copy of the points, sorted and without repeats.
func sortedSet(points []Point) []Point {
	points = append([]Point(nil), points...)
	slices.SortFunc(points, comparePoints)
	return slices.Compact(points)
}

// Points is a set of starts or of targets, made by [At] or [Anywhere]. The zero value means that none was given.
type Points struct {
	given, anywhere bool
	list            []Point
}

// At returns the set of the given points. A point given twice counts once.
// With no points it is the empty set, which has no walks, and not the zero value.
func At(points ...Point) Points { return Points{given: true, list: sortedSet(points)} }

// Anywhere returns the set of all the free points of the board.
func Anywhere() Points { return Points{given: true, anywhere: true} }

// List returns the points of a set made by [At], sorted by X and then Y, and nil for any other set.
func (s Points) List() []Point { return slices.Clone(s.list) }
