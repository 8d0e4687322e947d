package leaper

// The walks between some starts and targets, and whether the board is as good as the open plane for them.
//
// Let N(p) be the fewest moves that make the step p if moves may be taken in fractions. The moves' hull is an octagon,
// so N(x,y) is the greater of max(|x|,|y|)/n and (|x|+|y|)/(m+n). A walk of at most k moves from s to t visits only
// points p with N(p-s) + N(t-p) ≤ k. The horse's leg is half a move's worth from a point of the walk, so it has at most
// k+1.
//
// Those points form a convex region that holds s. So a walk can leave the board only if the region meets one of the
// four lines just outside it. Along such a line the sum is convex and made of straight pieces, and so is least at one
// of its bends: where p-s or t-p is parallel to a move.
//
// For example, the knight's walks of 4 moves from (0,0) to (6,6) stay in the first quadrant: on the line x = -1 the sum
// is least at (-1,1/2), where it is 1/2 + 25/6.

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Beyond so many pairs of a start and a target, or of those and the obstacles, even to price the work is slow.
const maxPairs, maxChecks = 1 << 18, 1 << 24

// Walks is those of a leaper from some starts to some targets.
type Walks struct {
	piece
	board    *graph.Board
	from, to []graph.Point // those that are free
}

// New returns the walks of a question, or false unless the piece is a leaper and the starts and targets are listed.
func New(b *graph.Board, from, to graph.Ends) (*Walks, bool) {
	l, ok := distance.LeaperOf(b.Moves)
	pairs := int64(len(from.Points)) * int64(len(to.Points))
	if !ok || from.All || to.All || pairs > maxPairs || pairs*int64(len(b.Blocks)+len(b.Holes)) > maxChecks {
		return nil, false
	}
	return &Walks{piece{l}, b, b.OnlyFree(from.Points), b.OnlyFree(to.Points)}, true
}

// pair is a start and a target that a walk joins on the open plane.
type pair struct {
	from, to graph.Point
	distance.Offset
	distance int64
}

// pairs yields those that are at most maxSteps moves apart.
func (w *Walks) pairs(maxSteps int64) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		for _, from := range w.from {
			for _, to := range w.to {
				if o, ok := w.OffsetOf(from, to); ok {
					if p := (pair{from, to, o, w.Moves(o)}); p.distance <= maxSteps && !yield(p) {
						return
					}
				}
			}
		}
	}
}

// Shortest returns the fewest moves from a start to a target on the open plane, or -1 if there is no walk.
func (w *Walks) Shortest(context.Context) (int64, error) {
	shortest := int64(-1)
	for p := range w.pairs(math.MaxInt64) {
		if shortest < 0 || p.distance < shortest {
			shortest = p.distance
		}
	}
	return shortest, nil
}

// StayOnBoard reports whether no walk of up to maxSteps moves from a start to a target can meet an edge or an obstacle.
func (w *Walks) StayOnBoard(_, maxSteps int64) bool {
	b, k := w.board, float64(maxSteps)
	leg := 0.0
	if b.Moves[0].HasLeg {
		leg = 1
	}
	for p := range w.pairs(maxSteps) {
		sx, sy, tx, ty := float64(p.from.X), float64(p.from.Y), float64(p.to.X), float64(p.to.Y)
		if r := b.Bounds; r != graph.Plane() {
			nearest := min(w.viaLine(float64(r.X0-1), sx, sy, tx, ty), w.viaLine(float64(r.X1+1), sx, sy, tx, ty),
				w.viaLine(float64(r.Y0-1), sy, sx, ty, tx), w.viaLine(float64(r.Y1+1), sy, sx, ty, tx))
			if mayBeAtMost(nearest, k) {
				return false
			}
		}
		within := func(moves float64) func(graph.Point) bool {
			return func(o graph.Point) bool { return mayBeAtMost(w.via(float64(o.X), float64(o.Y), sx, sy, tx, ty), moves) }
		}
		if slices.ContainsFunc(b.Holes, within(k)) || slices.ContainsFunc(b.Blocks, within(k+leg)) {
			return false
		}
	}
	return true
}

// mayBeAtMost allows far more than the rounding errors, so that they can only make the formula give way.
func mayBeAtMost(sum, moves float64) bool { return sum <= moves+1e-13*moves+1e-5 }

// via returns N(p-s) + N(t-p) for the point p = (x,y).
func (l piece) via(x, y, sx, sy, tx, ty float64) float64 {
	long, both := float64(l.Scale*l.N), float64(l.Scale*(l.M+l.N))
	norm := func(x, y float64) float64 {
		x, y = math.Abs(x), math.Abs(y)
		return max(max(x, y)/long, (x+y)/both)
	}
	return norm(x-sx, y-sy) + norm(tx-x, ty-y)
}

// viaLine returns the least of via over the points with a given x.
func (l piece) viaLine(x, sx, sy, tx, ty float64) float64 {
	least, flat := math.Inf(1), float64(l.M)/float64(l.N)
	for _, slope := range [...]float64{flat, -flat, 1 / flat, -1 / flat} {
		if !math.IsInf(slope, 0) {
			least = min(least, l.via(x, sy+slope*(x-sx), sx, sy, tx, ty), l.via(x, ty+slope*(x-tx), sx, sy, tx, ty))
		}
	}
	return least
}

// goal is an offset that some of the pairs have.
type goal struct {
	distance.Offset
	distance int64
	pairs    uint64
}

// Plan prices a Sum or Terms over the question's range, for which the walks must stay on the board.
func (w *Walks) Plan(q method.Question) method.TotalsPlan {
	pairs := map[goal]uint64{}
	for p := range w.pairs(q.Max) {
		pairs[goal{Offset: p.Offset, distance: p.distance}]++
	}
	goals := slices.SortedFunc(maps.Keys(pairs), func(g, h goal) int { return cmp.Or(cmp.Compare(g.A, h.A), cmp.Compare(g.B, h.B)) })
	for i, g := range goals {
		goals[i].pairs = pairs[g]
	}
	plans := []method.TotalsPlan{w.planSums(q, goals)}
	if !w.HasFourMoves() && w.N <= q.Max && len(goals) > 0 {
		plans = append(plans, w.planRecurrence(q, goals))
	}
	return plan.Cheapest(q.Limit, plans...)
}
