package graph

// What the moves alone rule out, on any board. A walk's displacement is a sum of moves, and so lies in the lattice that
// they span: a camel never leaves its colour. For a walk of exactly k moves there is more to say. Each move is the
// first move plus a difference of two, so the displacement, less k first moves, lies in the lattice of those
// differences.

import (
	"math"
	"math/big"
	"slices"
)

// MayLink reports false if the moves alone show that no walk of minSteps to maxSteps moves leads from a start to a
// target, however far apart they are.
func (b *Board) MayLink(from, to Ends, minSteps, maxSteps int64) bool {
	if from.All || to.All {
		return true
	}
	least, most := lengths(b.Moves, b.around(from), b.around(to))
	if least > maxSteps || most < minSteps || b.isBehind(from, to) {
		return false
	}
	var first Move
	if minSteps == maxSteps {
		first = b.Moves[0]
	}
	l := newLattice(b.Moves, first)
	classes := map[string]bool{}
	for _, p := range from.Points {
		classes[l.class(p, first, maxSteps)] = true
	}
	mayBeReached := func(p Point) bool { return b.At(p) == Free && classes[l.class(p, first, 0)] }
	return slices.ContainsFunc(to.Points, mayBeReached)
}

// isBehind reports whether there is a direction in which no move loses ground,
// and every target lies behind every start.
// It tries the directions across the moves, since the edges of the moves' cone lie along moves.
func (b *Board) isBehind(from, to Ends) bool {
	for _, along := range b.Moves {
		for _, side := range [...]int64{1, -1} {
			ground := func(x, y int) int64 { return side * cross(along, Move{DX: x, DY: y}) }
			if slices.ContainsFunc(b.Moves, func(m Move) bool { return ground(m.DX, m.DY) < 0 }) {
				continue
			}
			rearmost := int64(math.MaxInt64)
			for _, p := range from.Points {
				rearmost = min(rearmost, ground(p.X, p.Y))
			}
			if !slices.ContainsFunc(to.Points, func(p Point) bool { return ground(p.X, p.Y) >= rearmost }) {
				return true
			}
		}
	}
	return false
}

// Basis returns two steps that are not parallel, such that each move is a sum of whole multiples of them.
// Their lattice is the one that the moves span, unless that has only one dimension or would need a step of over 2^30.
func Basis(moves []Move) (first, second Point) {
	l := newLattice(moves, Move{})
	if l.a.Sign() == 0 {
		l.a.SetInt64(1)
	}
	if l.c.Sign() == 0 {
		l.c.SetInt64(1)
	}
	if max(l.a.BitLen(), l.b.BitLen(), l.c.BitLen()) > 30 {
		return Point{1, 0}, Point{0, 1}
	}
	return Point{int(l.a.Int64()), int(l.b.Int64())}, Point{0, int(l.c.Int64())}
}

// lattice is the whole multiples of (a,b) and (0,c): a Hermite normal form. If a is 0, so is b.
type lattice struct{ a, b, c *big.Int }

// newLattice returns the lattice that the moves span, once another is taken off each.
func newLattice(moves []Move, less Move) lattice {
	l := lattice{new(big.Int), new(big.Int), new(big.Int)}
	for _, m := range moves {
		x, y := big.NewInt(int64(m.DX)-int64(less.DX)), big.NewInt(int64(m.DY)-int64(less.DY))
		for x.Sign() != 0 { // Euclid's algorithm on the first coordinates
			q := new(big.Int).Div(l.a, x)
			l.a.Sub(l.a, new(big.Int).Mul(q, x))
			l.b.Sub(l.b, q.Mul(q, y))
			l.a, l.b, x, y = x, y, l.a, l.b
		}
		if l.c.GCD(nil, nil, l.c, y).Sign() != 0 {
			l.b.Mod(l.b, l.c)
		}
	}
	return l
}

// class is the same for two points just when their difference lies in the lattice.
// The point is p after a move so many times.
func (l lattice) class(p Point, m Move, times int64) string {
	after := func(start, step int) *big.Int {
		n := big.NewInt(int64(step))
		return n.Add(n.Mul(n, big.NewInt(times)), big.NewInt(int64(start)))
	}
	x, y := after(p.X, m.DX), after(p.Y, m.DY)
	if l.a.Sign() != 0 {
		q, _ := new(big.Int).DivMod(x, l.a, x)
		y.Sub(y, q.Mul(q, l.b))
	}
	if l.c.Sign() != 0 {
		y.Mod(y, l.c)
	}
	return x.String() + "," + y.String()
}
