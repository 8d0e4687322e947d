package scanline

// How the region is cut into lines.
//
// The moves and the steps between the starts span a lattice, and no walk leaves it. With the moves (1,1) and (1,-1) it
// has half of the board's points. Any two steps that span the lattice give each of its points a line and a position:
//
//	point = origin + line·across + position·along
//
// They will do if no move goes to an earlier line. It is best if every move goes to a later one, since the points of a
// line are then independent. But in a narrow strip such lines may be only a point or two long, and it is then quicker
// to let an edge of the moves' cone lie along the lines.

import (
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// cut is one way to cut the region into lines.
type cut struct {
	origin        vector
	across, along vector
	normal        vector  // at right angles to the lines, and facing the later ones
	cellArea      int64   // normal·across: the board has so many points for each of the lattice's
	first, last   int64   // the lines that meet the region
	longest       int64   // no line has more of the region's points
	steps         []place // how many lines and positions each move goes on
}

// place is a point of the lattice, or a step between two.
type place struct{ line, position int64 }

// cuts returns the ways worth pricing.
func (p *problem) cuts() []*cut {
	origin, first, second := p.lattice()
	right, left := p.cone.right, p.cone.left
	directions := []vector{{0, 1}, {1, 0}, {1, 1}, {1, -1}, right, left}
	for _, edges := range [][2]vector{{right, left}, {left, right}} {
		if direction, ok := justOutside(edges[0], edges[1], first, second); ok {
			directions = append(directions, direction)
		}
	}
	var cuts []*cut
	for i, direction := range directions {
		if slices.ContainsFunc(directions[:i], func(tried vector) bool { return tried.cross(direction) == 0 }) {
			continue
		}
		across, along := basisAlong(direction, first, second)
		c, ok := p.newCut(origin, across, along)
		if ok && c.spans(first) && c.spans(second) { // it does, unless the new steps overflowed
			cuts = append(cuts, c)
		}
	}
	return cuts
}

// lattice returns a point of the region's lattice, and two steps that span it.
func (p *problem) lattice() (origin, first, second vector) {
	if p.from.All {
		bounds := p.region.bounds()
		return vector{bounds.X0, bounds.Y0}, vector{1, 0}, vector{0, 1}
	}
	steps := make([]graph.Move, 0, len(p.moves)+len(p.from.Points))
	for _, m := range p.moves {
		steps = append(steps, graph.Move{DX: int(m.x), DY: int(m.y)})
	}
	start := p.from.Points[0]
	for _, other := range p.from.Points[1:] {
		steps = append(steps, graph.Move{DX: other.X - start.X, DY: other.Y - start.Y})
	}
	a, b := graph.Basis(steps)
	return vectorOf(start), vectorOf(a), vectorOf(b)
}

// basisAlong returns two steps that span the same lattice as the given two, of which the second lies along a direction.
// It is Euclid's algorithm, on how far each step leads across that direction.
func basisAlong(direction, first, second vector) (across, along vector) {
	across, along = first, second
	a, b := direction.cross(across), direction.cross(along)
	for b != 0 {
		quotient := a / b
		across, along = along, across.minus(along.times(quotient))
		a, b = b, a-quotient*b
	}
	return across, along
}

// justOutside returns a direction for lines that every move crosses, however nearly the cone fills a half-plane.
//
// Take the row of lattice points through 0 along one edge of the cone, and the next row on the cone's side. The steps
// to that row are across + n·along. For a great n they lie within the cone, and this is the first that lies outside.
func justOutside(edge, otherEdge, first, second vector) (direction vector, ok bool) {
	across, along := basisAlong(edge, first, second)
	if edge.cross(otherEdge) == 0 || !across.isNear() || !along.isNear() {
		return vector{}, false
	}
	if along.dot(edge) < 0 {
		along = along.times(-1)
	}
	if (along.cross(across) > 0) != (along.cross(otherEdge) > 0) {
		across = across.times(-1)
	}
	// A step is within the cone if its depth is not negative.
	depth := otherEdge.turned()
	if depth.dot(along) < 0 {
		depth = depth.times(-1)
	}
	n, _ := floorDiv(-depth.dot(across)-1, depth.dot(along))
	direction = across.plus(along.times(n))
	return direction, abs(n) <= farthest && direction.isNear()
}

// newCut returns the cut into lines along a step, whichever way round suits the moves.
// It reports false if some moves would cross the lines each way, or if the numbers are too large.
func (p *problem) newCut(origin, across, along vector) (*cut, bool) {
	normal := along.turned()
	if !p.cone.neverLoses(normal) {
		normal = normal.times(-1)
	}
	if !across.isNear() || !along.isNear() || !p.cone.neverLoses(normal) {
		return nil, false
	}
	if normal.dot(across) < 0 {
		across = across.times(-1)
	}
	for _, edge := range []vector{p.cone.right, p.cone.left} {
		if normal.dot(edge) == 0 && along.dot(edge) < 0 { // a move within a line must lead to a later position
			along = along.times(-1)
		}
	}
	c := &cut{origin: origin, across: across, along: along, normal: normal, cellArea: normal.dot(across)}
	for _, m := range p.moves {
		step, _ := c.placeOfStep(m)
		c.steps = append(c.steps, step)
	}

	extent := p.region.slabAcross(normal)
	linesBehind, _ := floorDiv(normal.dot(origin)-extent.lo, c.cellArea)
	c.first = -linesBehind
	c.last, _ = floorDiv(extent.hi-normal.dot(origin), c.cellArea)
	c.longest = math.MaxInt64
	for _, s := range p.region.slabs {
		// This keeps the numbers of a border within 64 bits.
		if float64(abs(s.normal.dot(across)))*float64(max(abs(c.first), abs(c.last))+1) > 1<<60 {
			return nil, false
		}
		perPosition := abs(s.normal.dot(along))
		if perPosition != 0 {
			c.longest = min(c.longest, max(0, s.hi-s.lo)/perPosition+1)
		}
	}
	return c, true
}

func (c *cut) lines() int64 { return max(0, c.last-c.first+1) }

// placeOfStep solves step = line·across + position·along by Cramer's rule. It reports whether the solution is whole.
func (c *cut) placeOfStep(step vector) (_ place, onLattice bool) {
	determinant := c.across.cross(c.along)
	line, position := step.cross(c.along), c.across.cross(step)
	return place{line / determinant, position / determinant}, line%determinant == 0 && position%determinant == 0
}

func (c *cut) spans(step vector) bool {
	_, onLattice := c.placeOfStep(step)
	return onLattice
}

// border follows ⌊(a + b·line) / divisor⌋ from line to line without dividing, as Bresenham's algorithm does.
type border struct {
	value, rest    int64
	step, stepRest int64
	divisor        int64
}

func newBorder(a, b, divisor, line int64) border {
	value, rest := floorDiv(a+b*line, divisor)
	step, stepRest := floorDiv(b, divisor)
	return border{value, rest, step, stepRest, divisor}
}

// next returns the value for this line, and goes on to the following one.
func (b *border) next() int64 {
	value := b.value
	b.rest += b.stepRest - b.divisor
	borrow := b.rest >> 63 // -1 if the rest is negative, and else 0
	b.rest += b.divisor & borrow
	b.value += b.step + 1 + borrow
	return value
}

// outline gives the positions that the region holds, for each line in turn.
// For each slab that the lines cross, it has a border above the position, and one above minus the position.
type outline [][2]border

func (c *cut) newOutline(r region) outline {
	var o outline
	for _, s := range r.slabs {
		// The slab says that s.lo ≤ atOrigin + perLine·line + perPosition·position ≤ s.hi.
		if s.normal.dot(c.along) < 0 {
			s = slab{s.normal.times(-1), -s.hi, -s.lo}
		}
		atOrigin, perLine, perPosition := s.normal.dot(c.origin), s.normal.dot(c.across), s.normal.dot(c.along)
		if perPosition != 0 {
			o = append(o, [2]border{
				newBorder(s.hi-atOrigin, -perLine, perPosition, c.first),
				newBorder(atOrigin-s.lo, perLine, perPosition, c.first),
			})
		}
	}
	return o
}

// next returns the positions of a line, from lo up to but not including hi, and goes on to the following line.
func (o outline) next() (lo, hi int64) {
	lo, hi = math.MinInt64, math.MaxInt64
	for i := range o {
		hi = min(hi, o[i][0].next()+1)
		lo = max(lo, -o[i][1].next())
	}
	return lo, max(lo, hi)
}
