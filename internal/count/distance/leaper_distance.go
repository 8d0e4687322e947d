package distance

// The fewest moves that take the leaper (m,n), 0 < m < n, by (a,b).
//
// Let j moves be (±m,±n), and let their signs add up to p in x and to r in y. Let l moves be (±n,±m), with sums q in x
// and s in y. Then
//
//	m·p + n·q = a    and    n·r + m·s = b.
//
// Any j signs have a sum of j's parity from -j to j, and each such sum occurs. So p and r must share a parity, as must
// q and s, and the fewest moves that give them are max(|p|,|r|) + max(|q|,|s|). The first equation fixes p modulo n,
// and the second fixes s modulo n. It remains to choose those two.
//
// Given p and q, the total is convex in s. It does not rise while s moves from 0 towards b/m within ±|q|, since |r|
// falls. Beyond, it rises, since a unit of s takes only m/n from r. So it is least at the real number min(|q|, b/m),
// and the best whole s is the nearest one with the right parities on one side or the other.
//
// That real minimum is max(|p|+|q|, |q| + (b - m·|q|)/n), which is a lower bound on the total, and convex in p. It is
// least at the p of the best walk in fractions of moves. So the search goes outwards from there, and ends on each side
// when the bound reaches the best total so far. That takes a few steps for short moves, and a few thousand at most.
//
// For the knight and (a,b) = (7,0), the best walk in fractions has p = 0. Here p must be odd. With p = -1 and q = 4,
// s = 0 and s = 4 give an even r, so s = 2 and r = -1: that is 1 + 4 moves. With p = 1 and q = 3, s would have to be
// odd, and it cannot be. Then p = 3 and q = 2 have the bound 5, as has everything beyond. The distance is 5.

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// distance returns the fewest moves between two points of the open plane, or -1 if there is no walk.
func (l Leaper) distance(from, to graph.Point) int64 {
	o, ok := l.OffsetOf(from, to)
	if !ok {
		return -1
	}
	return l.Moves(o)
}

// Moves returns the fewest moves that make an offset.
func (l Leaper) Moves(o Offset) int64 {
	m, n, a, b := l.M, l.N, o.A, o.B
	switch m {
	case 0:
		return a + b
	case n:
		return a
	}
	// No product below passes 4·10^18: m and n are at most 10^9, and a and b twice that.
	fractional := max(0, (n*b-m*a)/(n*n-m*m))
	below := fractional - mod(fractional-a*l.Inverse, n)
	belowQ := (a - m*below) / n
	best := int64(math.MaxInt64)
	for _, side := range [...]struct{ p, q, step int64 }{{below, belowQ, -1}, {below + n, belowQ - m, +1}} {
		for p, q := side.p, side.q; ; p, q = p+side.step*n, q-side.step*m {
			ideal := min(abs(q), b/m)
			if abs(q)+max(abs(p), (b-m*ideal)/n) >= best {
				break
			}
			s := ideal - mod(ideal-b*l.Inverse, n)
			r := (b - m*s) / n
			for i := int64(-1); i <= 2; i++ { // the parities repeat with period 2
				if r, s := r-i*m, s+i*n; (p^r)&1 == 0 && (q^s)&1 == 0 {
					best = min(best, max(abs(p), abs(r))+max(abs(q), abs(s)))
				}
			}
		}
	}
	return best
}
