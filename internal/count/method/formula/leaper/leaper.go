// Package leaper counts and measures the walks of a leaper on the open plane.
//
// The leaper (m,n) has the moves (±m,±n) and (±n,±m). Everything here rests on one fact: within each of those two
// groups, the sign of the x part and the sign of the y part are chosen independently. So once it is known how many
// moves come from each group, a walk on the plane is two unrelated walks on a line.
package leaper

import (
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Leaper is the piece with the moves scale·(±m,±n) and scale·(±n,±m), where m ≤ n have no common factor.
// So it has eight moves, except for (0,1) and (1,1), which have four.
type Leaper struct {
	scale, m, n int64
	inverse     int64 // of m modulo n
}

// Of reports whether distinct moves are those of a leaper. It ignores their legs.
func Of(moves []graph.Move) (Leaper, bool) {
	if len(moves) != 4 && len(moves) != 8 {
		return Leaper{}, false
	}
	first := sorted(int64(moves[0].DX), int64(moves[0].DY))
	for _, move := range moves {
		if sorted(int64(move.DX), int64(move.DY)) != first {
			return Leaper{}, false
		}
	}
	n, m := first.a, first.b
	if len(moves) == 4 && m != 0 && m != n {
		return Leaper{}, false
	}
	inverse := new(big.Int)
	scale := new(big.Int).GCD(inverse, nil, big.NewInt(m), big.NewInt(n)).Int64()
	return Leaper{scale, m / scale, n / scale, mod(inverse.Int64(), n/scale)}, true
}

// IsKnight reports whether the leaper is (1,2).
func (l Leaper) IsKnight() bool { return l.scale == 1 && l.m == 1 && l.n == 2 }

// hasFourMoves reports whether the leaper is (0,1) or (1,1), whose two groups of moves are not distinct.
func (l Leaper) hasFourMoves() bool { return l.n == 1 }

// offset is the step from a start to a target, turned and mirrored so that a ≥ b ≥ 0. That changes no count.
type offset struct{ a, b int64 }

func sorted(x, y int64) offset { return offset{max(abs(x), abs(y)), min(abs(x), abs(y))} }

// offsetOf returns the offset in units of the scale, or false if no walk of any length makes it.
func (l Leaper) offsetOf(from, to graph.Point) (offset, bool) {
	o := sorted(int64(to.X)-int64(from.X), int64(to.Y)-int64(from.Y))
	if l.scale > 1 {
		if o.a%l.scale != 0 || o.b%l.scale != 0 {
			return o, false
		}
		o = offset{o.a / l.scale, o.b / l.scale}
	}
	return o, (l.m+l.n)&1 == 1 || (o.a+o.b)&1 == 0 // if m and n are both odd, the leaper keeps its colour
}

func abs(x int64) int64 { return max(x, -x) }

// mod, floorDiv and ceilDiv are for a positive divisor.
func mod(x, y int64) int64 { return x - floorDiv(x, y)*y }

func floorDiv(x, y int64) int64 { return x/y + (x%y)>>63 }

func ceilDiv(x, y int64) int64 { return -floorDiv(-x, y) }
