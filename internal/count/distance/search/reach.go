package search

// Where a search can get to, for its estimates. Only leastMoves must be right.
//
// Take any direction. A walk of k moves gains at most k times as much ground in it as the best move does, so its end
// lies in a half-plane. The half-planes of many directions cut a polygon from the window, and the search visits about
// as many points as the lattice of the moves has in that polygon. The same half-planes say how far the targets are at
// least.

import (
	"cmp"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

type vector struct{ x, y float64 }

func (v vector) dot(w vector) float64 { return v.x*w.x + v.y*w.y }

// direction is a unit vector, with how much ground there is along it.
type direction struct {
	vector
	leastGain, mostGain float64 // of a move
	firstStart          float64 // the starts lie from here
	lastStart           float64 // to here
}

// reach says where a search can be after some moves, if nothing is in its way.
type reach struct {
	origin     graph.Point // of the vectors
	window     []vector    // its corners, which lie half a point outside it
	directions []direction
	starts     float64
	sparseness float64 // the area for each point that a walk can end on
	kinds      int     // of move, if a move and its opposite are one kind
	opposites  int     // the kinds that have both
}

func newReach(q Question) *reach {
	moves := fittingMoves(q.Board.Moves, q.Window)
	// The origin is the first start, so that the numbers are small, and so precise, where the search is.
	var origin graph.Point
	if len(q.From) > 0 {
		origin = q.From[0]
	}
	r := &reach{origin: origin, window: corners(q.Window, origin, 0.5), starts: float64(len(q.From))}
	r.sparseness = max(1, latticeIndex(moves)/max(1, r.starts))
	for _, m := range moves {
		isOpposite := func(n graph.Move) bool { return n.DX == -m.DX && n.DY == -m.DY }
		if cmp.Or(m.DX, m.DY) > 0 && slices.ContainsFunc(moves, isOpposite) {
			r.opposites++
		}
	}
	r.kinds = len(moves) - r.opposites

	const evenlySpread = 32
	var units []vector
	for i := range evenlySpread {
		y, x := math.Sincos(2 * math.Pi * float64(i) / evenlySpread)
		units = append(units, vector{x, y})
	}
	steps := make([]vector, len(moves))
	for i, m := range moves {
		steps[i] = vector{float64(m.DX), float64(m.DY)}
		// If the moves lie in a cone, then its edges run along moves.
		length := math.Hypot(steps[i].x, steps[i].y)
		if length > 0 {
			across := vector{-steps[i].y / length, steps[i].x / length}
			units = append(units, across, vector{-across.x, -across.y})
		}
	}
	starts := corners(graph.Around(q.From...), origin, 0)
	for _, u := range units {
		d := direction{vector: u}
		d.leastGain, d.mostGain = extent(steps, u)
		if d.mostGain < 1e-6 { // a move that runs across the direction gains only a rounding error
			d.mostGain = 0
		}
		d.firstStart, d.lastStart = extent(starts, u)
		r.directions = append(r.directions, d)
	}
	return r
}

// corners returns those of a rectangle that has been widened by a margin, in order round it.
func corners(r graph.Rect, origin graph.Point, margin float64) []vector {
	x0, x1 := float64(r.X0-int64(origin.X))-margin, float64(r.X1-int64(origin.X))+margin
	y0, y1 := float64(r.Y0-int64(origin.Y))-margin, float64(r.Y1-int64(origin.Y))+margin
	return []vector{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}
}

// extent returns how far some points lie along a direction, at least and at most.
func extent(points []vector, along vector) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, p := range points {
		least, most = min(least, p.dot(along)), max(most, p.dot(along))
	}
	return least, most
}

// latticeIndex returns the area for each point of the lattice that the moves span. It is the greatest common divisor of
// their cross products, and is 0 if they lie on a line.
func latticeIndex(moves []graph.Move) float64 {
	var index int64
	for i, m := range moves {
		for _, n := range moves[:i] {
			rest := int64(m.DX)*int64(n.DY) - int64(m.DY)*int64(n.DX)
			for rest != 0 {
				index, rest = rest, index%rest
			}
		}
	}
	return math.Abs(float64(index))
}

// leastMoves returns a lower bound on the moves from one rectangle to another. One that was too high would give a wrong
// answer, so it allows for a thousand times the rounding errors.
func (r *reach) leastMoves(from, to graph.Rect) float64 {
	const gainError = 1e-3 // for a move of up to 10^9
	starts, targets := corners(from, r.origin, 0), corners(to, r.origin, 0)
	groundError := 0.0
	for _, p := range slices.Concat(starts, targets) {
		groundError = max(groundError, 1e-12*math.Hypot(p.x, p.y))
	}
	least := 0.0
	for _, d := range r.directions {
		_, lastStart := extent(starts, d.vector)
		firstTarget, _ := extent(targets, d.vector)
		least = max(least, (firstTarget-lastStart-groundError)/(d.mostGain+gainError))
	}
	return least
}

// mostMoves returns an upper bound on the levels of a search: it ends when it has crossed the window in a direction in
// which every move gains, and in any case when it has visited every point.
func (r *reach) mostMoves() float64 {
	most := polygonArea(r.window)
	for _, d := range r.directions {
		if d.leastGain > 0 {
			_, edge := extent(r.window, d.vector)
			most = min(most, (edge-d.firstStart)/d.leastGain)
		}
	}
	return most
}

// movesToCross returns about how many moves it takes to get to the far side of the window, in the slowest direction of
// those in which the piece gains much at all.
func (r *reach) movesToCross() float64 {
	fastest := 0.0
	for _, d := range r.directions {
		fastest = max(fastest, d.mostGain)
	}
	most := 1.0
	for _, d := range r.directions {
		if d.mostGain > fastest/4 {
			_, edge := extent(r.window, d.vector)
			most = max(most, (edge-d.lastStart)/d.mostGain)
		}
	}
	return most
}

// points returns about how many points are within so many moves of a start, and whether they fill their lattice.
// If they do not, the number may be far too high.
func (r *reach) points(moves float64) (points float64, fillLattice bool) {
	polygon := r.window
	for _, d := range r.directions {
		polygon = clip(polygon, d.vector, d.lastStart+moves*d.mostGain+0.5)
	}
	// Long moves leave most of the lattice out. A walk's end depends only on how often it makes each kind of move,
	// which leaves C(moves+kinds, kinds) choices, and on a sign for each kind that has opposites.
	choices := math.Ldexp(r.starts, r.opposites)
	for i := 1.0; i <= float64(r.kinds); i++ {
		choices *= (moves + i) / i
	}
	inLattice := polygonArea(polygon)/r.sparseness + r.starts
	return min(inLattice, choices), inLattice < choices
}

// clip returns the part of a convex polygon that goes at most so far along a direction (Sutherland and Hodgman).
func clip(polygon []vector, along vector, furthest float64) []vector {
	var kept []vector
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		pBeyond, qBeyond := p.dot(along)-furthest, q.dot(along)-furthest
		if pBeyond <= 0 {
			kept = append(kept, p)
		}
		if (pBeyond <= 0) != (qBeyond <= 0) {
			share := pBeyond / (pBeyond - qBeyond)
			kept = append(kept, vector{p.x + share*(q.x-p.x), p.y + share*(q.y-p.y)})
		}
	}
	return kept
}

// polygonArea is the shoelace formula.
func polygonArea(polygon []vector) float64 {
	twice := 0.0
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		twice += p.x*q.y - p.y*q.x
	}
	return math.Abs(twice) / 2
}
