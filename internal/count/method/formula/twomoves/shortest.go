package twomoves

// Which targets can be reached past the obstacles. A count cannot tell, since under a modulus it may be 0 by chance.
//
// Sweep the rows j upwards. In a row, the obstacles leave stretches of free points. A stretch is reached from its first
// point that is a start or lies above a reached point, to its end. In a row with no obstacle that is everything from
// the first reached point on, and further such rows change nothing, so only the rows with a node are visited.
//
// For example, from (0,0) with obstacles at (2,0) and (0,1), row 0 has 0 to 1. Row 1 is then reached from 1 on.

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sort"
)

// stretch is the points of a row from first to last.
type stretch struct{ first, last int64 }

type role uint8

const (
	start role = iota
	obstacle
	target
)

type event struct {
	node
	role role
}

// Shortest returns the fewest moves from a start to a target if the board had no edges, or -1 if there is no walk.
func (p *Paths) Shortest(ctx context.Context) (int64, error) {
	if p.anywhere && len(p.grids) > 0 {
		return 0, nil
	}
	shortest := int64(-1)
	for _, g := range p.grids {
		var events []event
		for r, nodes := range [][]node{start: g.starts, obstacle: g.obstacles, target: g.targets} {
			for _, n := range nodes {
				events = append(events, event{n, role(r)})
			}
		}
		slices.SortFunc(events, func(e, f event) int {
			return cmp.Or(cmp.Compare(e.j, f.j), cmp.Compare(e.i, f.i), cmp.Compare(e.role, f.role))
		})
		for _, starts := range levels(g.starts) {
			level := starts[0].level()
			if lowest, found := lowestTarget(events, level); found && (shortest < 0 || lowest-level < shortest) {
				shortest = lowest - level
			}
			if ctx.Err() != nil {
				return 0, ctx.Err()
			}
		}
	}
	return shortest, nil
}

// lowestTarget returns the least level of a target that the starts of one level reach.
func lowestTarget(events []event, startLevel int64) (lowest int64, found bool) {
	var reached, below []stretch
	for previous := int64(0); len(events) > 0; {
		j := events[0].j
		row := events[:sort.Search(len(events), func(i int) bool { return events[i].j > j })]
		if len(reached) > 0 && j > previous+1 {
			reached = append(reached[:0], stretch{reached[0].first, math.MaxInt64})
		}
		below, reached, previous, events = reached, below[:0], j, events[len(row):]

		// Within the stretch that begins at free, the points from first on are reached.
		free, first, rest := int64(math.MinInt64), int64(math.MaxInt64), below
		enterFromBelow := func() {
			for len(rest) > 0 && rest[0].last < free {
				rest = rest[1:]
			}
			if first = math.MaxInt64; len(rest) > 0 {
				first = max(free, rest[0].first)
			}
		}
		enterFromBelow()
		for _, e := range row {
			switch {
			case e.role == start && e.level() == startLevel:
				first = min(first, e.i)
			case e.role == target && first <= e.i && (!found || e.level() < lowest):
				lowest, found = e.level(), true
			case e.role == obstacle:
				if first < e.i {
					reached = append(reached, stretch{first, e.i - 1})
				}
				free = e.i + 1
				enterFromBelow()
			}
		}
		if first < math.MaxInt64 {
			reached = append(reached, stretch{first, math.MaxInt64})
		}
	}
	return lowest, found
}
