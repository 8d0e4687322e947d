package sparse

// The sum of two shifted lists, by a merge.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// shiftedList is a list whose points are all to be moved by one step.
type shiftedList struct {
	*list
	by graph.Point
}

func (l shiftedList) point(i int) graph.Point {
	return graph.Point{X: l.points[i].X + l.by.X, Y: l.points[i].Y + l.by.Y}
}

// match is a point of a sum, with its rows in the two lists. Row 0 holds the count 0, for a list that lacks the point.
type match struct {
	point graph.Point
	a, b  int32
}

// merger adds lists. It leaves out the obstacles, and the points outside a region.
type merger struct {
	adder
	board   *graph.Board
	region  graph.Rect
	matches []match // room for as many as stay in the first-level cache
}

func newMerger(board *graph.Board, mod uint64) merger {
	return merger{adder: adder{mod}, board: board, matches: make([]match, 512)}
}

// merge appends the sum of a and b to an empty list that has room for it. All three have counts of the same length.
func (m *merger) merge(ctx context.Context, sum *list, a, b shiftedList) error {
	blocks, holes := obstacles(m.board.Blocks), obstacles(m.board.Holes)
	for i, j := 0, 0; i < len(a.points) || j < len(b.points); {
		if err := ctx.Err(); err != nil {
			return err
		}
		var matches []match
		matches, i, j = nextMatches(m.matches, a, b, i, j)
		if m.region != graph.Plane() {
			matches = slices.DeleteFunc(matches, func(next match) bool { return !m.region.Holds(next.point) })
		}
		matches = holes.dropFrom(blocks.dropFrom(matches))
		m.appendSums(sum, a.list, b.list, matches)
	}
	return nil
}

// nextMatches merges the points of a from the ith on with those of b from the jth on, until the room is full or
// a list ends. It returns how far it has come in each.
func nextMatches(room []match, a, b shiftedList, i, j int) (_ []match, _, _ int) {
	n := 0
	switch {
	case j == len(b.points):
		for ; n < len(room) && i < len(a.points); n, i = n+1, i+1 {
			room[n] = match{point: a.point(i), a: int32(i + 1)}
		}
	case i == len(a.points):
		for ; n < len(room) && j < len(b.points); n, j = n+1, j+1 {
			room[n] = match{point: b.point(j), b: int32(j + 1)}
		}
	}
	// Which list comes next is as good as random, so a branch would often be mispredicted. Masks take its place:
	// each is all ones if its list has the lesser point, and both are if the points are equal.
	for ; n < len(room) && i < len(a.points) && j < len(b.points); n++ {
		p, q := a.point(i), b.point(j)
		dx, dy := int64(p.X)-int64(q.X), int64(p.Y)-int64(q.Y)
		takeA := int((dx + (dy-1)>>63) >> 63) // dx < 0, or dx = 0 and dy ≤ 0
		takeB := ^int((dx + dy>>63) >> 63)    // dx > 0, or dx = 0 and dy ≥ 0
		i, j = i-takeA, j-takeB
		least := graph.Point{X: p.X&takeA | q.X&^takeA, Y: p.Y&takeA | q.Y&^takeA}
		room[n] = match{least, int32(i & takeA), int32(j & takeB)}
	}
	return room[:n], i, j
}

// obstacles is the sorted blocks or holes that a merge has not passed yet.
type obstacles []graph.Point

// dropFrom drops the matches that lie on an obstacle. It searches each list for the first point of the other in turn,
// so it is quick if either is short.
func (o *obstacles) dropFrom(matches []match) []match {
	byPoint := func(m match, p graph.Point) int { return graph.Compare(m.point, p) }
	for i := 0; i < len(matches) && len(*o) > 0; {
		passed, isObstacle := slices.BinarySearchFunc(*o, matches[i].point, graph.Compare)
		*o = (*o)[passed:]
		if isObstacle {
			matches = slices.Delete(matches, i, i+1)
		} else if len(*o) > 0 {
			free, _ := slices.BinarySearchFunc(matches[i:], (*o)[0], byPoint)
			i += free
		}
	}
	return matches
}

// appendSums appends the matches' points to a list, each with the sum of its counts in a and b.
func (m *merger) appendSums(sum, a, b *list, matches []match) {
	points, counts := sum.extend(len(matches))
	for i := range matches {
		points[i] = matches[i].point
	}
	adder, aRows, bRows := m.adder, a.rows, b.rows
	if adder.mod != 0 {
		for i := range matches {
			counts[i] = adder.addResidues(aRows[matches[i].a], bRows[matches[i].b])
		}
		return
	}
	words := sum.words
	for i := range matches {
		row := counts[i*words:][:words]
		x := aRows[int(matches[i].a)*words:][:words]
		y := bRows[int(matches[i].b)*words:][:words]
		var carry uint64
		for w := range row {
			row[w], carry = bits.Add64(x[w], y[w], carry)
		}
	}
}

// adder adds counts: residues, each of one word, if it has a modulus, and otherwise whole numbers.
type adder struct{ mod uint64 }

// addResidues subtracts the modulus, which is at most 2^63, and adds it back by a mask if the result is negative.
func (a adder) addResidues(x, y uint64) uint64 {
	less := x + y - a.mod
	return less + a.mod&uint64(int64(less)>>63)
}

// add adds a term to a sum that has at least as many words, and enough to hold the result.
func (a adder) add(sum, term []uint64) {
	if a.mod != 0 {
		sum[0] = a.addResidues(sum[0], term[0])
		return
	}
	var carry uint64
	for i, word := range term {
		sum[i], carry = bits.Add64(sum[i], word, carry)
	}
	for i := len(term); carry != 0; i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
}
