package graph

// If every move gains ground in one direction, the ground between a start and a target bounds the length of a walk.

import (
	"math"
	"slices"
)

// Trimmed lowers Max to the length of the longest walk, where the moves all lead one way and so bound it.
// Max may end below Min: then there is no walk.
func (p Problem) Trimmed() Problem {
	whole := Rect{X1: int64(p.Width - 1), Y1: int64(p.Height - 1)}
	p.Max = min(p.Max, longest(p.Moves, whole, whole))
	return p
}

// LengthsWithin reports whether the moves alone force every walk to have from minSteps to maxSteps of them.
func (b *Board) LengthsWithin(from, to Ends, minSteps, maxSteps int64) bool {
	least, most := lengths(b.Moves, b.around(from), b.around(to))
	return minSteps <= least && most <= maxSteps && most < math.MaxInt64
}

// lengths bounds the length of a walk from one rectangle to another. With no heading, they are 0 and MaxInt64.
func lengths(moves []Move, from, to Rect) (least, most int64) {
	if len(moves) == 0 || from.X0 > from.X1 || to.X0 > to.X1 {
		return 0, 0
	}
	fx, fy, ok := heading(moves)
	if !ok || from == Plane() || to == Plane() {
		return 0, math.MaxInt64
	}
	// Each factor is at most 2·10^9, so a sum of two products is below 2^63.
	x0, x1, y0, y1 := fx*(to.X0-from.X1), fx*(to.X1-from.X0), fy*(to.Y0-from.Y1), fy*(to.Y1-from.Y0)
	leastGain, mostGain := int64(math.MaxInt64), int64(0)
	for _, m := range moves {
		gain := fx*int64(m.DX) + fy*int64(m.DY)
		leastGain, mostGain = min(leastGain, gain), max(mostGain, gain)
	}
	return max(0, (min(x0, x1)+min(y0, y1))/mostGain), max(0, (max(x0, x1)+max(y0, y1))/leastGain)
}

// heading finds a direction in which every move gains ground. There is one just when no moves add up to nothing.
func heading(moves []Move) (fx, fy int64, ok bool) {
	right, left, ok := Cone(moves)
	if !ok {
		return 0, 0, false
	}
	if cross(right, left) == 0 {
		return int64(right.DX), int64(right.DY), true
	}
	// This is the sum of the inner normals of the cone's two edges.
	return int64(left.DY) - int64(right.DY), int64(right.DX) - int64(left.DX), true
}

// Cone returns the two outermost moves, if the moves all lead one way: that is, if they lie within less than a
// half turn. Every move is then anticlockwise from right and clockwise from left, or else along one of them.
func Cone(moves []Move) (right, left Move, ok bool) {
	// An edge of the cone has all of the moves on one side of it, or along it.
	edge := func(side int64) int {
		return slices.IndexFunc(moves, func(e Move) bool {
			return !slices.ContainsFunc(moves, func(m Move) bool {
				turn := side * cross(e, m)
				return turn < 0 || turn == 0 && dot(e, m) <= 0
			})
		})
	}
	r, l := edge(+1), edge(-1)
	if r < 0 || l < 0 {
		return Move{}, Move{}, false
	}
	return moves[r], moves[l], true
}

func cross(a, b Move) int64 { return int64(a.DX)*int64(b.DY) - int64(a.DY)*int64(b.DX) }
func dot(a, b Move) int64   { return int64(a.DX)*int64(b.DX) + int64(a.DY)*int64(b.DY) }
