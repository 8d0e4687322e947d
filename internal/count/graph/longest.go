package graph

// A bound on the length of walks whose moves all lead one way.
//
// Any direction in which every move gains ground gives a bound: the most ground that can lie between a start and a
// target, divided by the least gain of a move. To find the best direction is a linear program, the dual of the one that
// asks for the most moves, in fractions, that lead from a start to a target. So the best is at a vertex of that
// program, where the direction is along an axis, or across an edge of the moves' convex hull.

import (
	"math"
	"slices"
)

// Longest bounds the length of the walks from the starts to the targets, by the moves and the board's edges alone.
// If they set no bound, it returns math.MaxInt64.
func (b *Board) Longest(from, to Ends) int64 {
	width, height := b.Bounds.Size()
	neverFits := func(m Move) bool { return int64(max(m.DX, -m.DX)) >= width || int64(max(m.DY, -m.DY)) >= height }
	return longest(slices.DeleteFunc(slices.Clone(b.Moves), neverFits), b.around(from), b.around(to))
}

// longest bounds the length of a walk from one rectangle to another.
func longest(moves []Move, from, to Rect) int64 {
	_, most := lengths(moves, from, to)
	if most == 0 || most == math.MaxInt64 {
		return most
	}
	hull := Hull(moves)
	directions := [][2]int64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for i, a := range hull {
		b := hull[(i+1)%len(hull)]
		directions = append(directions, [2]int64{int64(a.DY) - int64(b.DY), int64(b.DX) - int64(a.DX)})
	}
	for _, d := range directions {
		// A part of a direction is at most 2·10^9, as is a difference of coordinates, so these sums are below 2^63.
		leastGain := int64(math.MaxInt64)
		for _, m := range hull {
			leastGain = min(leastGain, d[0]*int64(m.DX)+d[1]*int64(m.DY))
		}
		if leastGain > 0 {
			alongX := max(d[0]*(to.X0-from.X1), d[0]*(to.X1-from.X0))
			alongY := max(d[1]*(to.Y0-from.Y1), d[1]*(to.Y1-from.Y0))
			most = min(most, max(0, alongX+alongY)/leastGain)
		}
	}
	return most
}

// Hull returns the corners of the convex hull of some sorted moves, anticlockwise, by Andrew's monotone chain.
// Moves that lie on one line have two corners, and a single move has one.
func Hull(moves []Move) []Move {
	if len(moves) < 2 {
		return moves
	}
	// chain returns the corners along one side of the hull, without the last, which begins the other side.
	chain := func(moves []Move) []Move {
		var corners []Move
		for _, m := range moves {
			for len(corners) >= 2 && Turn(corners[len(corners)-2], corners[len(corners)-1], m) <= 0 {
				corners = corners[:len(corners)-1]
			}
			corners = append(corners, m)
		}
		return corners[:len(corners)-1]
	}
	backwards := slices.Clone(moves)
	slices.Reverse(backwards)
	return append(chain(moves), chain(backwards)...)
}

// Turn returns twice the area of the triangle whose corners are three moves. It is negative if they run clockwise.
func Turn(a, b, c Move) int64 {
	return cross(Move{DX: b.DX - a.DX, DY: b.DY - a.DY}, Move{DX: c.DX - a.DX, DY: c.DY - a.DY})
}
