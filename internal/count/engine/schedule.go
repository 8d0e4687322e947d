package engine

// Which of the goals in hand to answer together. One sweep as far as the longest would serve them all, but a few long
// goals are cheaper alone. So the goals are grouped by length, and the shortest groups are swept: as many of them as
// make the whole cheapest.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// group is some goals whose lengths are from min to max.
type group struct {
	count    int
	min, max int64
	samples  [3]method.Goal // the longest, and the first two
}

// groupByLength returns the groups of those goals that are needed, by rising length.
// The groups start at 0, 32, 128, 512 moves and so on, each at 4 times the last.
func groupByLength(goals []method.Goal, needed func(method.Goal) bool) []group {
	var groups [32]group
	for _, goal := range goals {
		if !needed(goal) {
			continue
		}
		i := bits.Len64(uint64(goal.Steps)>>4) / 2
		g := &groups[i]
		g.count++
		if g.count < len(g.samples) {
			g.samples[g.count] = goal
		}
		if g.count == 1 || goal.Steps > g.max {
			g.samples[0], g.max = goal, goal.Steps
		}
		if i > 0 {
			g.min = 8 << (2 * i)
		}
	}
	return slices.DeleteFunc(groups[:], func(g group) bool { return g.count == 0 })
}

// question returns the question of a group's goals, read together.
func (g group) question(q method.Question, reading method.Reading) method.Question {
	q.To = graph.Ends{All: true}
	q.Reading, q.Reads = reading, float64(g.count)
	return q.Between(g.min, g.max)
}

// secondsAlone estimates a group's goals answered one by one, from the slowest of its samples.
// It is infinite if one of those would be refused.
func (g group) secondsAlone(ctx context.Context, q method.Question) float64 {
	slowest := 0.0
	for _, goal := range g.samples[:min(g.count, len(g.samples))] {
		one := alone(q, goal)
		one.Reading, one.Reads = method.Sum, 1
		p, err := chooseTotals(ctx, one)
		if err == nil && q.Limit.Fits(p.Cost) {
			slowest = max(slowest, p.Seconds)
			continue
		}
		if _, ok := plainlyZero(one); !ok {
			return math.Inf(1)
		}
	}
	return (slowest + cost.PlanningSeconds) * float64(g.count)
}

// schedule is a way to answer some goals without a new cache.
type schedule struct {
	all     group // the goals that it answers
	swept   group // those of them that the sweep answers; the rest are answered alone
	sweep   method.PointsPlan
	seconds float64 // for all
	refused bool    // there are longer goals too, which fit the limit neither alone nor together
}

// cheapestSchedule returns the cheapest schedule. It prices no sweep while at most worthPricing seconds are at stake.
func cheapestSchedule(ctx context.Context, q method.Question, groups []group, worthPricing float64) schedule {
	var best schedule // for the groups so far
	for _, g := range groups {
		// Either this group's goals are answered alone, or one sweep answers them and all the shorter ones.
		all := group{count: best.all.count + g.count, min: groups[0].min, max: g.max}
		withAlone := best.seconds + g.secondsAlone(ctx, q)
		if all.count > 1 && withAlone > worthPricing {
			if sweep, ok := planSweep(ctx, q, all, withAlone); ok {
				best = schedule{all: all, swept: all, sweep: sweep, seconds: sweep.Seconds}
				continue
			}
		}
		if math.IsInf(withAlone, 1) {
			best.refused = true
			break
		}
		best.all, best.seconds = all, withAlone
	}
	return best
}

// planSweep plans one sweep for a group, if there is one that fits and takes less than the seconds to beat.
func planSweep(ctx context.Context, q method.Question, g group, toBeat float64) (method.PointsPlan, bool) {
	q = g.question(q, method.Cells)
	q.Limit.Bytes /= 2 // the rest is for the caches and the answers
	if !math.IsInf(toBeat, 1) {
		// The limit on time is for each goal, and each fits it. A sweep that is quicker than they are may take longer.
		q.Limit.Seconds = max(q.Limit.Seconds, toBeat)
	}
	p, _, err := choosePoints(ctx, q)
	return p, err == nil && q.Limit.Fits(p.Cost) && p.Seconds < toBeat
}
