package sparse

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// list is a [method.Layer] that holds only the points which walks reach.
type list struct {
	points []graph.Point // sorted by graph.Compare
	rows   []uint64      // a row of zeros, and then a row for each point with its count, the lowest word first
	words  int           // in a row
}

// count returns the words of the ith point's count.
func (l *list) count(i int) []uint64 { return l.rows[(i+1)*l.words:][:l.words] }

// find returns the words of the count at a point, or nil if the list does not hold it.
func (l *list) find(p graph.Point) []uint64 {
	if i, found := slices.BinarySearchFunc(l.points, p, graph.Compare); found {
		return l.count(i)
	}
	return nil
}

// At returns the count at any point of the board.
func (l *list) At(p graph.Point) method.Number { return number(l.find(p)) }

// Nonzero yields the points with their counts. Under a modulus, a point that walks reach may still have the count 0.
func (l *list) Nonzero(yield func(graph.Point, method.Number) bool) {
	for i, p := range l.points {
		n := number(l.count(i))
		if !n.IsZero() && !yield(p, n) {
			return
		}
	}
}

func (l *list) clone() *list { return &list{slices.Clone(l.points), slices.Clone(l.rows), l.words} }

// hasRoom reports whether the list's memory holds so many points, with counts of so many words.
func (l *list) hasRoom(points, words int) bool {
	return points <= cap(l.points) && (points+1)*words <= cap(l.rows)
}

// reset empties the list, for counts of so many words.
func (l *list) reset(words int) {
	l.points, l.rows, l.words = l.points[:0], append(l.rows[:0], make([]uint64, words)...), words
}

// extend adds n points to the list, and returns them and their rows, for the caller to fill in.
func (l *list) extend(n int) (points []graph.Point, rows []uint64) {
	oldPoints, oldWords := len(l.points), len(l.rows)
	l.points = slices.Grow(l.points, n)[:oldPoints+n]
	l.rows = slices.Grow(l.rows, n*l.words)[:oldWords+n*l.words]
	return l.points[oldPoints:], l.rows[oldWords:]
}

// push appends a point that is greater than all before it. Its count may have fewer words than the list's have.
func (l *list) push(p graph.Point, count []uint64) {
	points, row := l.extend(1)
	points[0] = p
	clear(row[copy(row, count):])
}

// number returns a copy of a count.
func number(words []uint64) method.Number {
	for len(words) > 0 && words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	switch len(words) {
	case 0:
		return method.Number{}
	case 1:
		return method.Word(words[0])
	}
	bytes := make([]byte, 0, 8*len(words))
	for _, word := range slices.Backward(words) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return method.Big(new(big.Int).SetBytes(bytes))
}
