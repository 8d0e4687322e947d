package scanline

// The part of the board that walks can pass.
//
// Take a direction along which no move goes backwards. Measured along it, each point of a walk lies between the
// rearmost start and the foremost target. The edges of the moves' cone give two such directions, and so a
// parallelogram, which the board's edges then cut. For Catalan's moves, (1,1) and (1,-1), that leaves a triangle:
//
//	y=2          #
//	y=1      #       #
//	y=0  S       #       T
//
// The corners need not be whole points, so they are held as exact fractions.

import (
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// region is a convex polygon, which may be flat or empty. It holds the same whole points as all its slabs together do.
type region struct {
	corners []corner // in order round it
	slabs   []slab
}

type corner struct{ x, y *big.Rat }

func (c corner) dot(v vector) *big.Rat {
	x, y := big.NewRat(v.x, 1), big.NewRat(v.y, 1)
	return x.Add(x.Mul(x, c.x), y.Mul(y, c.y))
}

func (c corner) rounded() (x, y float64) {
	x, _ = c.x.Float64()
	y, _ = c.y.Float64()
	return x, y
}

// slab is the points p for which normal·p is from lo to hi.
type slab struct {
	normal vector
	lo, hi int64
}

// newRegion returns the region of the walks between two sets that are not empty.
// It reports false if the region reaches past farthest.
func newRegion(bounds graph.Rect, c cone, from, to graph.Ends) (r region, ok bool) {
	x0, y0 := big.NewRat(bounds.X0, 1), big.NewRat(bounds.Y0, 1)
	x1, y1 := big.NewRat(bounds.X1, 1), big.NewRat(bounds.Y1, 1)
	r.corners = []corner{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}

	normals := []vector{{1, 0}, {0, 1}}
	for _, edge := range []vector{c.right, c.left} {
		if !slices.ContainsFunc(normals, func(n vector) bool { return n.dot(edge) == 0 }) {
			normals = append(normals, edge.turned())
		}
	}
	for _, normal := range normals {
		for _, forwards := range []vector{normal, normal.times(-1)} {
			if c.neverLoses(forwards) {
				r.cutBeyond(to, forwards)
				r.cutBeyond(from, forwards.times(-1))
			}
		}
	}

	for _, c := range r.corners {
		x, y := c.rounded()
		if max(math.Abs(x), math.Abs(y)) >= farthest {
			return region{}, false
		}
	}
	if len(r.corners) > 0 {
		for _, normal := range normals {
			r.slabs = append(r.slabs, r.slabAcross(normal))
		}
	}
	return r, true
}

// cutBeyond cuts off what lies further along a direction than all the ends do, by Sutherland and Hodgman's method.
func (r *region) cutBeyond(ends graph.Ends, direction vector) {
	if ends.All {
		return
	}
	limit := int64(math.MinInt64)
	for _, p := range ends.Points {
		limit = max(limit, direction.dot(vectorOf(p)))
	}
	beyond := make([]*big.Rat, len(r.corners))
	for i, c := range r.corners {
		beyond[i] = c.dot(direction)
		beyond[i].Sub(beyond[i], big.NewRat(limit, 1))
	}
	var kept []corner
	for i, c := range r.corners {
		if beyond[i].Sign() <= 0 {
			kept = append(kept, c)
		}
		next := (i + 1) % len(r.corners)
		if beyond[i].Sign()*beyond[next].Sign() < 0 { // this side crosses the limit
			share := new(big.Rat).Sub(beyond[i], beyond[next])
			share.Quo(beyond[i], share)
			kept = append(kept, corner{between(c.x, r.corners[next].x, share), between(c.y, r.corners[next].y, share)})
		}
	}
	r.corners = kept
}

// between returns the number that is some share of the way from a to b.
func between(a, b, share *big.Rat) *big.Rat {
	way := new(big.Rat).Sub(b, a)
	return way.Add(a, way.Mul(way, share))
}

// slabAcross returns the narrowest slab with a given normal that holds the region's whole points.
func (r *region) slabAcross(normal vector) slab {
	s := slab{normal: normal, lo: math.MaxInt64, hi: math.MinInt64}
	for _, c := range r.corners {
		value := c.dot(normal)
		floor := new(big.Int).Div(value.Num(), value.Denom()).Int64()
		s.hi = max(s.hi, floor)
		if value.IsInt() {
			s.lo = min(s.lo, floor)
		} else {
			s.lo = min(s.lo, floor+1)
		}
	}
	return s
}

func (r *region) isEmpty() bool { return len(r.corners) == 0 }

func (r *region) holds(p vector) bool {
	for _, s := range r.slabs {
		value := s.normal.dot(p)
		if value < s.lo || value > s.hi {
			return false
		}
	}
	return true
}

// keep returns those of the points that the region holds.
func (r *region) keep(points []graph.Point) []graph.Point {
	return slices.DeleteFunc(slices.Clone(points), func(p graph.Point) bool { return !r.holds(vectorOf(p)) })
}

// fits reports whether a step is short enough to join two of the region's points.
func (r *region) fits(step vector) bool {
	return !slices.ContainsFunc(r.slabs, func(s slab) bool { return abs(s.normal.dot(step)) > s.hi-s.lo })
}

// bounds returns a rectangle that holds the region. Its first two slabs are those of the axes.
func (r *region) bounds() graph.Rect {
	return graph.Rect{X0: r.slabs[0].lo, X1: r.slabs[0].hi, Y0: r.slabs[1].lo, Y1: r.slabs[1].hi}
}

// mostPoints bounds the number of the region's whole points, and is at least 1.
func (r *region) mostPoints() float64 {
	width, height := r.bounds().Size()
	return max(1, float64(width)*float64(height))
}

// area is by the shoelace formula, taken about the first corner.
func (r *region) area() float64 {
	x0, y0 := r.corners[0].rounded()
	var twice, lastX, lastY float64
	for _, c := range r.corners {
		x, y := c.rounded()
		x, y = x-x0, y-y0
		twice += lastX*y - lastY*x
		lastX, lastY = x, y
	}
	return math.Abs(twice) / 2
}
