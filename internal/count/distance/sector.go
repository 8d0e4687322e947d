package distance

// The distance on the open plane, for any moves: an integer programme with two equations.
//
// Take the convex hull of the moves and the origin. Each of its edges that misses the origin joins two moves u and v,
// and the points a·u + b·v with real a, b ≥ 0 are that edge's sector. No walk ends outside the sectors.
//
// Within a sector, write every point in these coordinates, and call a+b its height. The moves u and v gain a height of
// 1, and no move gains more, since the edge is on the hull. What a move gains less than 1 is its waste. A walk's length
// is then its target's height plus its total waste, so the shortest walk is the one that wastes least.
//
// Since u and v waste nothing, a walk to p can be extended at no cost to each p + i·u + j·v, for whole i, j ≥ 0. Say
// that p covers those points. The search is Dijkstra's, by waste, and it drops every point that an earlier one covers:
// whatever could follow it can follow the earlier one too. The least waste of a target is that of the first point
// that covers it, and if none does there is no walk.
//
// It remains to make the search finite. By Steinitz's lemma (plane.go) a shortest walk to a point of the sector can be
// ordered so that a is never below twice the least a of a move, and likewise b. So when the search steps below one of
// those floors it adds u or v until it is back; the new point still covers all that such a walk can visit. Above the
// floors, the points that differ by whole moves u and v are finitely many copies of the grid of pairs of natural
// numbers. By Dickson's lemma, any endless list of such pairs has one that an earlier one covers. So the search ends.
//
// For example, take the moves 5, 3 and -1 along a line, with u = 5. They waste 0, 2/5 and 6/5. The search keeps 0, 3,
// 6, -1, 2 and so on, with wastes 0, 2/5, 4/5, 6/5 and 8/5. The first to cover 1001 is 6, so its distance is
// 1001/5 + 4/5 = 201. But 6 does not cover 1, which needs 3 - 1 - 1. Such targets, near the side of their sector,
// are why it is not enough to know the least waste of each remainder (Gomory's group relaxation).
//
// To stay in whole numbers, coordinates and wastes are held multiplied by the area u×v.

import (
	"cmp"
	"container/heap"
	"context"
	"slices"
	"sort"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	// Moves with parts up to shortPart are always searched to the end. Longer ones are given up after maxQueued
	// points, and three or more with a part above longPart are not tried: that keeps every sum far below 2^63.
	shortPart = 10
	longPart  = 10_000
	maxQueued = 1 << 17

	pointsPerPoll = 1 << 10
)

type vector struct{ x, y int64 }

func between(from, to graph.Point) vector {
	return vector{int64(to.X) - int64(from.X), int64(to.Y) - int64(from.Y)}
}

func cross(p, q vector) int64 { return p.x*q.y - p.y*q.x }

// fan is all the sectors of some moves.
type fan []*sector

type sector struct {
	u, v   vector // v is anticlockwise from u
	area   int64
	isLine bool // all the moves are parallel to u, and v is no move but just an axis
	// The points that the search kept, by their remainders modulo u and v, in order of waste.
	kept map[place][]arrival
}

// place is a point's coordinates a and b, times the area.
type place struct{ a, b int64 }

type arrival struct {
	place
	waste int64
}

func (s *sector) placeOf(p vector) place { return place{cross(p, s.v), cross(s.u, p)} }

func (s *sector) remainder(p place) place { return place{mod(p.a, s.area), mod(p.b, s.area)} }

func (f fan) distance(from, to graph.Point) int64 {
	if from == to {
		return 0
	}
	for _, s := range f {
		// Each coordinate is at most 4·10^18, so their sum fits.
		t := s.placeOf(between(from, to))
		if t.a < 0 || t.b < 0 || s.isLine && t.b > 0 {
			continue
		}
		for _, p := range s.kept[s.remainder(t)] {
			if p.a <= t.a && p.b <= t.b {
				return (t.a + t.b + p.waste) / s.area
			}
		}
		break
	}
	return -1
}

// newFan searches every sector. It returns nil if the moves are too long for that.
func newFan(ctx context.Context, list []graph.Move) (fan, error) {
	var moves []vector
	var longest int
	for _, m := range list {
		if m.DX != 0 || m.DY != 0 {
			moves, longest = append(moves, vector{int64(m.DX), int64(m.DY)}), max(longest, abs(m.DX), abs(m.DY))
		}
	}
	f := sectorsOf(moves)
	if isBasis := len(moves) == 2 && cross(moves[0], moves[1]) != 0; longest > longPart && !isBasis {
		return nil, nil
	}
	queued := 0
	goOn := func() bool {
		queued++
		return (longest <= shortPart || queued <= maxQueued) && (queued%pointsPerPoll != 1 || ctx.Err() == nil)
	}
	for _, s := range f {
		if !s.search(moves, goOn) {
			return nil, ctx.Err()
		}
	}
	return f, nil
}

func turnsLeft(p, q, r vector) bool { return cross(p, q)+cross(q, r)+cross(r, p) > 0 }

// sectorsOf finds the edges of the hull, by Andrew's monotone chain.
func sectorsOf(moves []vector) fan {
	points := append([]vector{{}}, moves...)
	slices.SortFunc(points, func(p, q vector) int { return cmp.Or(cmp.Compare(p.x, q.x), cmp.Compare(p.y, q.y)) })
	isLine := !slices.ContainsFunc(moves, func(m vector) bool { return cross(moves[0], m) != 0 })
	f := fan{}
	for range 2 { // the lower chain, and then the upper
		var chain []vector
		for _, p := range points {
			for len(chain) >= 2 && !turnsLeft(chain[len(chain)-2], chain[len(chain)-1], p) {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, p)
		}
		for i := 1; i < len(chain); i++ {
			u, v := chain[i-1], chain[i]
			if isLine {
				v = vector{-u.y, u.x}
			}
			if area := cross(u, v); area > 0 {
				f = append(f, &sector{u: u, v: v, area: area, isLine: isLine})
			}
		}
		slices.Reverse(points)
	}
	return f
}

// search fills s.kept. It asks goOn before it queues a point, and reports whether it got to the end.
func (s *sector) search(moves []vector, goOn func() bool) bool {
	var steps []arrival
	var floor place
	for _, m := range moves {
		if p := s.placeOf(m); m != s.u && m != s.v {
			steps = append(steps, arrival{p, s.area - p.a - p.b})
			floor = place{min(floor.a, 2*p.a), min(floor.b, 2*p.b)}
		}
	}
	lift := func(x, floor int64) int64 { return max(x, floor+mod(x-floor, s.area)) }

	s.kept = map[place][]arrival{}
	covered, coveredInSector := map[place]staircase{}, map[place]staircase{}
	leastQueued := map[place]int64{}
	for queue := (byWaste{{}}); len(queue) > 0; {
		p := heap.Pop(&queue).(arrival)
		r := s.remainder(p.place)
		if covered[r].covers(p.place) {
			continue
		}
		covered[r] = covered[r].with(p.place)
		// Targets have a, b ≥ 0, and few of the points are the first to cover one.
		if first := (place{lift(p.a, 0), lift(p.b, 0)}); !coveredInSector[r].covers(first) {
			coveredInSector[r] = coveredInSector[r].with(first)
			s.kept[r] = append(s.kept[r], p)
		}
		for _, step := range steps {
			next := arrival{place{lift(p.a+step.a, floor.a), lift(p.b+step.b, floor.b)}, p.waste + step.waste}
			if waste, seen := leastQueued[next.place]; seen && waste <= next.waste {
				continue
			}
			if !goOn() {
				return false
			}
			leastQueued[next.place] = next.waste
			heap.Push(&queue, next)
		}
	}
	return true
}

// staircase is points with one remainder, of which none covers another. They are sorted by rising a, and so falling b.
type staircase []place

func (s staircase) covers(p place) bool {
	after := sort.Search(len(s), func(i int) bool { return s[i].a > p.a })
	return after > 0 && s[after-1].b <= p.b
}

// with adds a point that is not covered, and drops those that it covers.
func (s staircase) with(p place) staircase {
	first := sort.Search(len(s), func(i int) bool { return s[i].a >= p.a })
	end := sort.Search(len(s), func(i int) bool { return s[i].b < p.b })
	return slices.Replace(s, first, end, p)
}

// byWaste is a heap. Of equal wastes the lowest point comes first, since it may cover the others.
type byWaste []arrival

func (h byWaste) Len() int      { return len(h) }
func (h byWaste) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h byWaste) Less(i, j int) bool {
	return h[i].waste < h[j].waste || h[i].waste == h[j].waste && h[i].a+h[i].b < h[j].a+h[j].b
}
func (h *byWaste) Push(p any) { *h = append(*h, p.(arrival)) }
func (h *byWaste) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
