package mistake

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// rules say which walks a program counts on one board. The target and the number of moves play no part in them.
type rules struct {
	problem.Walks
	exits      bool // it counts the walks that leave the board
	mod        uint64
	enemyReach []horsewalk.Point

	// The library counts no walks like the following, so they need a plain table.
	moves          []horsewalk.Point // if not nil, in the place of the piece's; one may come twice
	first          horsewalk.Point   // the least coordinates on which a move may land; a start may lie before them
	wrapsX, wrapsY bool              // a coordinate below 0 is counted from the far edge
	legAtLanding   bool
	backward       bool                                 // the table is filled from the target
	stopEarly      bool                                 // no walk goes on from its goal
	mayLeave       func(p, target horsewalk.Point) bool // if set, the points from which a move may be made
	leadsOn        func(move horsewalk.Point) bool      // if set, the moves that may be made after the table's first
	stale          staleness
	marks          marking
	skipNegative   bool           // only the entries above 0 are passed on
	afterLayer     func(*big.Int) // if set, it is applied to each entry in the place of the modulus
	finish         func(*big.Int) // if set, it is applied to the answer in the place of the modulus
}

func (r *rules) needsPlainTable() bool {
	changesBoard := r.first != horsewalk.Point{} || r.wrapsX || r.wrapsY || r.legAtLanding || r.mayLeave != nil
	changesWalks := r.moves != nil || r.stopEarly || r.leadsOn != nil || r.stale != cleared || r.marks != marksNothing
	return changesBoard || changesWalks || r.afterLayer != nil || r.finish != nil
}

// holds reports whether a point lies within the edges of the program's board.
func (r *rules) holds(p horsewalk.Point) bool {
	l := r.Layout
	return l.Unbounded || r.first.X <= p.X && p.X < l.Width && r.first.Y <= p.Y && p.Y < l.Height
}

// makesSense reports whether the board has points, and the starts are among them.
func (r *rules) makesSense() bool {
	l := r.Layout
	if !l.Unbounded && (l.Width <= 0 || l.Height <= 0) {
		return false
	}
	return !slices.ContainsFunc(r.From, func(start horsewalk.Point) bool { return !problem.Holds(l, start) })
}

func (r *rules) isFree(p horsewalk.Point) bool {
	return r.holds(p) && !Among(r.Layout.Blocks, p) && !Among(r.Layout.Holes, p)
}

// reduce takes n modulo the modulus, if there is one.
func (r *rules) reduce(n *big.Int) {
	if r.mod != 0 {
		residue(n, r.mod)
	}
}

// Among searches points that are sorted by X and then Y, as a board's layout has them.
func Among(sorted []horsewalk.Point, p horsewalk.Point) bool {
	_, found := slices.BinarySearchFunc(sorted, p, func(a, b horsewalk.Point) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	return found
}
