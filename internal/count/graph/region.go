package graph

// Region says where a problem's walks can be after each move: in an octagon that the starts have reached, and
// from which the targets are still in reach. A table that fills only the region is right at every point that a
// walk of the problem passes, since each such point is fed by such points alone.
type Region struct {
	steps int64
	sides [len(directions)]side
}

// directions are the octagon's outward normals.
var directions = [...]Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}

// side bounds how far out a walk can be in one direction.
type side struct {
	edge, from, to int64 // how far out the rectangle, the starts and the targets go
	outward        int64 // the most that a move gains; negative if every move loses
	inward         int64 // the most that a move loses, and at least 0, since a walk may end early
}

// Region returns the region of the problem's walks.
func (p Problem) Region() *Region {
	r := &Region{steps: p.Max}
	for i, d := range directions {
		s := side{edge: int64(max(d.X, 0)*(p.Width-1) + max(d.Y, 0)*(p.Height-1)), outward: -2 * MaxPoints}
		s.from, s.to = p.farthest(p.From, d, s.edge), p.farthest(p.To, d, s.edge)
		for _, m := range p.Moves {
			gain := int64(d.X*m.DX + d.Y*m.DY)
			s.outward, s.inward = max(s.outward, gain), max(s.inward, -gain)
		}
		r.sides[i] = s
	}
	return r
}

func (g *Graph) farthest(s Set, d Point, edge int64) int64 {
	if s.All {
		return edge
	}
	far := int64(-2 * MaxPoints)
	for _, index := range s.Indexes {
		x, y := g.XY(index)
		far = max(far, int64(d.X*x+d.Y*y))
	}
	return far
}

// At returns the region after the given number of moves, from 0 to the problem's Max.
func (r *Region) At(step int64) Octagon {
	// 2^30 moves cross any graph, so the cap changes nothing and the products cannot overflow.
	made, left := min(step, 1<<30), min(r.steps-step, 1<<30)
	var o Octagon
	for i, s := range r.sides {
		o[i] = int(max(-4*MaxPoints, min(s.edge, s.from+made*s.outward, s.to+left*s.inward)))
	}
	return o
}

// Octagon holds, for each of the directions, how far out its points go. It lies within the graph, and may be empty.
type Octagon [len(directions)]int

// Columns returns the least and the greatest x; lo > hi if there is none.
func (o Octagon) Columns() (lo, hi int) { return -o[1], o[0] }

// holds reports whether a point lies in the octagon. Its tests are in the order of directions.
func (o Octagon) holds(x, y int) bool {
	inRectangle := x <= o[0] && -x <= o[1] && y <= o[2] && -y <= o[3]
	return inRectangle && x+y <= o[4] && -x-y <= o[5] && y-x <= o[6] && x-y <= o[7]
}
