// Package twomoves counts the walks of a piece with two moves u and v that are not parallel.
//
// Every point is i·u + j·v for just one pair of real numbers i and j. In those coordinates the moves go one step right
// and one step up, so the walks are lattice paths. One point can reach another only if their i differ by a whole number
// a ≥ 0 and their j by a whole number b ≥ 0. Each such walk has a+b moves, and on an open plane there are C(a+b,a).
//
// Obstacles are taken out by the first one that a walk meets. Give each start the weight 1, and each obstacle the
// weight of minus the walks that reach it before any other. Then the walks to a point that meet no obstacle before it
// are the sum, over the starts and the obstacles, of the weight times the open plane's count from there. Taken in order
// of i+j, the obstacles get their own weights from the same sum. So n obstacles cost n²/2 binomials, at any distance.
//
// For example, from (0,0) to (2,2) there are 6 paths. An obstacle at (1,1) is reached by 2, and leads on by 2,
// so 6 - 2·2 = 2 paths avoid it.
//
// The walks between two points fill the parallelogram that has them at opposite corners. A board is convex, so its
// edges play no part if it holds the other two corners, as it does whenever both moves lead into one quadrant.
// Otherwise this package does not apply.
package twomoves

import (
	"cmp"
	"slices"
	"sort"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Beyond these numbers of obstacles, and of pairs of a start and another point, even to price the work is slow.
const maxObstacles, maxPairs = 1 << 18, 1 << 24

// Paths is the starts, targets and obstacles of a question, in the coordinates of its two moves.
type Paths struct {
	bounds   graph.Rect
	u, v     graph.Move // v is anticlockwise from u
	anywhere bool       // every point is a target
	grids    []*grid
}

// grid is those of the points that differ from each other by whole moves. Each list is sorted by level.
type grid struct{ starts, targets, obstacles []node }

type node struct {
	i, j  int64 // rounded down; each is within ±2·10^18, so no difference of levels overflows
	point graph.Point
}

func (n node) level() int64 { return n.i + n.j }

func (n node) leadsTo(m node) bool { return n.i <= m.i && n.j <= m.j }

func byLevel(n, m node) int { return cmp.Compare(n.level(), m.level()) }

// New returns the paths of a question, or false unless the board has two moves that are not parallel, and the starts
// are listed. Such moves have no legs, so a block is as a hole.
func New(b *graph.Board, from, to graph.Ends) (*Paths, bool) {
	obstacles := len(b.Blocks) + len(b.Holes)
	pairs := int64(len(from.Points)) * int64(obstacles+len(to.Points))
	if len(b.Moves) != 2 || from.All || obstacles > maxObstacles || pairs > maxPairs {
		return nil, false
	}
	p := &Paths{bounds: b.Bounds, u: b.Moves[0], v: b.Moves[1], anywhere: to.All}
	area := cross(p.u.DX, p.u.DY, p.v.DX, p.v.DY)
	if area == 0 {
		return nil, false
	} else if area < 0 {
		p.u, p.v, area = p.v, p.u, -area
	}
	grids := map[[2]int64]*grid{}
	locate := func(point graph.Point) (node, [2]int64) {
		i, iRest := divide(cross(point.X, point.Y, p.v.DX, p.v.DY), area)
		j, jRest := divide(cross(p.u.DX, p.u.DY, point.X, point.Y), area)
		return node{i, j, point}, [2]int64{iRest, jRest}
	}
	for _, point := range from.Points {
		if n, rest := locate(point); b.At(point) == graph.Free {
			if grids[rest] == nil {
				grids[rest] = &grid{}
				p.grids = append(p.grids, grids[rest])
			}
			grids[rest].starts = append(grids[rest].starts, n)
		}
	}
	for _, point := range to.Points {
		if n, rest := locate(point); grids[rest] != nil && b.At(point) == graph.Free {
			grids[rest].targets = append(grids[rest].targets, n)
		}
	}
	taken := slices.Concat(b.Blocks, b.Holes)
	slices.SortFunc(taken, graph.Compare)
	for _, point := range slices.Compact(taken) {
		if n, rest := locate(point); grids[rest] != nil {
			grids[rest].obstacles = append(grids[rest].obstacles, n)
		}
	}
	for _, g := range p.grids {
		for _, nodes := range [][]node{g.starts, g.targets, g.obstacles} {
			slices.SortFunc(nodes, byLevel)
		}
	}
	return p, true
}

func cross(x1, y1, x2, y2 int) int64 { return int64(x1)*int64(y2) - int64(y1)*int64(x2) }

// divide rounds down.
func divide(x, y int64) (quotient, rest int64) {
	quotient = x/y + (x%y)>>63
	return quotient, x - quotient*y
}

// StayOnBoard reports whether no walk of minSteps to maxSteps moves from a start to a target can cross an edge.
func (p *Paths) StayOnBoard(minSteps, maxSteps int64) bool {
	if p.bounds == graph.Plane() {
		return true
	}
	holds := func(start node, m graph.Move, times int64) bool {
		times = min(times, 1<<31) // that many of any move leave any board
		x, y := int64(start.point.X)+times*int64(m.DX), int64(start.point.Y)+times*int64(m.DY)
		return p.bounds.X0 <= x && x <= p.bounds.X1 && p.bounds.Y0 <= y && y <= p.bounds.Y1
	}
	for _, g := range p.grids {
		for _, s := range g.starts {
			if p.anywhere && (!holds(s, p.u, maxSteps) || !holds(s, p.v, maxSteps)) {
				return false
			}
			for _, t := range within(g.targets, s, minSteps, maxSteps) {
				if s.leadsTo(t) && (!holds(s, p.u, t.i-s.i) || !holds(s, p.v, t.j-s.j)) {
					return false
				}
			}
		}
	}
	return true
}

// within returns those of the nodes whose level is from minSteps to maxSteps above a start's.
func within(nodes []node, start node, minSteps, maxSteps int64) []node {
	first := sort.Search(len(nodes), func(i int) bool { return nodes[i].level()-start.level() >= minSteps })
	end := sort.Search(len(nodes), func(i int) bool { return nodes[i].level()-start.level() > maxSteps })
	return nodes[first:end]
}

// levels splits sorted nodes into those of each level.
func levels(nodes []node) (parts [][]node) {
	for len(nodes) > 0 {
		part := within(nodes, nodes[0], 0, 0)
		parts, nodes = append(parts, part), nodes[len(part):]
	}
	return parts
}
