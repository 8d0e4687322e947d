package distance

import (
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Leaper is the piece with the moves Scale·(±M,±N) and Scale·(±N,±M), where M ≤ N have no common factor.
// So it has eight moves, except for (0,1) and (1,1), which have four.
type Leaper struct {
	Scale, M, N int64
	Inverse     int64 // of M modulo N
}

// LeaperOf reports whether distinct moves are those of a leaper. It ignores their legs.
func LeaperOf(moves []graph.Move) (Leaper, bool) {
	if len(moves) != 4 && len(moves) != 8 {
		return Leaper{}, false
	}
	first := sorted(int64(moves[0].DX), int64(moves[0].DY))
	for _, move := range moves {
		if sorted(int64(move.DX), int64(move.DY)) != first {
			return Leaper{}, false
		}
	}
	n, m := first.A, first.B
	if len(moves) == 4 && m != 0 && m != n {
		return Leaper{}, false
	}
	inverse := new(big.Int)
	scale := new(big.Int).GCD(inverse, nil, big.NewInt(m), big.NewInt(n)).Int64()
	return Leaper{scale, m / scale, n / scale, mod(inverse.Int64(), n/scale)}, true
}

// isKnight reports whether the leaper is (1,2).
func (l Leaper) isKnight() bool { return l.Scale == 1 && l.M == 1 && l.N == 2 }

// HasFourMoves reports whether the leaper is (0,1) or (1,1), whose two groups of moves are not distinct.
func (l Leaper) HasFourMoves() bool { return l.N == 1 }

// Offset is the step from a start to a target, turned and mirrored so that A ≥ B ≥ 0. That changes no count.
type Offset struct{ A, B int64 }

func sorted(x, y int64) Offset { return Offset{max(abs(x), abs(y)), min(abs(x), abs(y))} }

// OffsetOf returns the offset in units of the scale, or false if no walk of any length makes it.
func (l Leaper) OffsetOf(from, to graph.Point) (Offset, bool) {
	o := sorted(int64(to.X)-int64(from.X), int64(to.Y)-int64(from.Y))
	if l.Scale > 1 {
		if o.A%l.Scale != 0 || o.B%l.Scale != 0 {
			return o, false
		}
		o = Offset{o.A / l.Scale, o.B / l.Scale}
	}
	return o, (l.M+l.N)&1 == 1 || (o.A+o.B)&1 == 0 // if m and n are both odd, the leaper keeps its colour
}

func abs[T int | int64](x T) T { return max(x, -x) }

// mod returns the remainder that is not negative, for a positive divisor.
func mod(x, y int64) int64 { return x%y + y&(x%y>>63) }
