package engine

// Which of the goals in hand to answer together. One sweep as far as the longest serves them all, but a few long ones
// are cheaper alone. So the goals are grouped by length, and the shortest groups are swept: as many as make the whole cheapest.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// group is some goals of like lengths.
type group struct {
	count    int
	min, max int64
	samples  [3]method.Goal // the longest, and the first two
}

// groupByLength returns the groups of those goals that are needed, by rising length. Each spans a factor of 4.
func groupByLength(goals []method.Goal, needed func(method.Goal) bool) []group {
	var groups [32]group
	for _, goal := range goals {
		if !needed(goal) {
			continue
		}
		i := bits.Len64(uint64(goal.Steps)>>4) / 2 // 0 up to 31, then from 32, 128, 512 and so on
		g := &groups[i]
		if g.count++; g.count < len(g.samples) {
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
	q.To, q.Reading, q.Reads = graph.Ends{All: true}, reading, float64(g.count)
	return q.Between(g.min, g.max)
}

// secondsAlone estimates a group's goals answered one by one, from the slowest of its samples. It is infinite if one is refused.
func (g group) secondsAlone(ctx context.Context, q method.Question) (seconds float64) {
	for _, goal := range g.samples[:min(g.count, len(g.samples))] {
		one := alone(q, goal)
		one.Reads = 1
		if p, err := chooseTotals(ctx, one); err == nil && q.Limit.Fits(p.Cost) {
			seconds = max(seconds, p.Seconds)
		} else if _, isZero := plainlyZero(one); !isZero {
			return math.Inf(1)
		}
	}
	return (seconds + cost.PlanningSeconds) * float64(g.count)
}

// scheduled is the cheapest way to answer some goals without a new cache.
type scheduled struct {
	all, swept group // the goals that are not refused, and those of them that the sweep answers
	sweep      method.PointsPlan
	seconds    float64
}

// schedule finds the cheapest way. It prices no sweep while fewer seconds than worthPricing are at stake.
func schedule(ctx context.Context, q method.Question, groups []group, worthPricing float64) (best scheduled) {
	for _, g := range groups {
		all := group{count: best.all.count + g.count, min: groups[0].min, max: g.max}
		seconds := best.seconds + g.secondsAlone(ctx, q)
		if all.count > 1 && seconds > worthPricing {
			together := all.question(q, method.Cells)
			together.Limit = plan.Limit{Seconds: q.Limit.Seconds, Bytes: q.Limit.Bytes / 2}
			if seconds < math.Inf(1) { // each goal fits the limit, and together they are quicker
				together.Limit.Seconds = max(seconds, q.Limit.Seconds)
			}
			if p, _, err := choosePoints(ctx, together); err == nil && together.Limit.Fits(p.Cost) && p.Seconds < seconds {
				best = scheduled{all, all, p, p.Seconds}
				continue
			}
		}
		if seconds == math.Inf(1) {
			break
		}
		best.all, best.seconds = all, seconds
	}
	return best
}

// answersThatFit returns how many of the first goals a sweep may hold the answers of. It is at least 1.
func answersThatFit(q method.Question, goals []method.Goal) int {
	room, bitsPerMove := min(q.Limit.Bytes/8, cacheBytes/4), method.BitsPerMove(q.Board.Moves)
	if q.Mod != 0 {
		return min(len(goals), max(1, int(room/(8+q.NumberBytes(64)))))
	}
	for n, g := range goals {
		if room -= 8 + q.NumberBytes(float64(g.Steps)*bitsPerMove+32); room < 0 {
			return max(1, n)
		}
	}
	return len(goals)
}

// roundUp raises a length by at most an eighth, so that its low bits are all 1.
func roundUp(steps int64) int64 { return steps | 15 | (1<<bits.Len64(uint64(steps)>>4) - 1) }

// sweep is the answers to those of the next goals that were swept.
type sweep struct {
	planned int // how many of the next goals were planned for
	swept   []bool
	counts  []method.Number
}

// runSweep reads the needed goals that are short enough in order of length.
func runSweep(ctx context.Context, s scheduled, goals []method.Goal, needed func(method.Goal) bool) (sweep, error) {
	result := sweep{len(goals), make([]bool, len(goals)), make([]method.Number, len(goals))}
	order := make([]int32, 0, s.swept.count) // answersThatFit keeps the goals far fewer than 2^31
	for i, g := range goals {
		if result.swept[i] = g.Steps <= s.swept.max && needed(g); result.swept[i] {
			order = append(order, int32(i))
		}
	}
	order = sortByLength(order, goals, s.swept.max)
	counts, err := s.sweep.Run(ctx)
	if err != nil {
		return sweep{}, err
	}
	sorted, answers := make([]method.Goal, min(len(order), goalsPerCall)), make([]method.Number, min(len(order), goalsPerCall))
	for places := range slices.Chunk(order, goalsPerCall) {
		for i, place := range places {
			sorted[i] = goals[place]
		}
		if err := counts(ctx, sorted[:len(places)], answers[:len(places)]); err != nil {
			return sweep{}, err
		}
		for i, place := range places {
			result.counts[place] = answers[i]
		}
	}
	return result, nil
}

// sortByLength sorts places by their goals' lengths. It is a radix sort, since to sort by comparing would take longer
// than all the rest that a goal needs.
func sortByLength(places []int32, goals []method.Goal, longest int64) []int32 {
	const digitBits, digits = 11, 1 << 11
	sorted := make([]int32, len(places))
	for shift := 0; longest>>shift > 0; shift += digitBits {
		var next [digits + 1]int32 // by digit: where its next place goes
		for _, place := range places {
			next[goals[place].Steps>>shift&(digits-1)+1]++
		}
		for digit := range digits {
			next[digit+1] += next[digit]
		}
		for _, place := range places {
			digit := goals[place].Steps >> shift & (digits - 1)
			sorted[next[digit]] = place
			next[digit]++
		}
		places, sorted = sorted, places
	}
	return places
}

func (s sweep) holdsNext() bool { return len(s.swept) > 0 && s.swept[0] }

// take moves the next answers into counts, as far as a goal that was not swept, and returns their number.
func (s sweep) take(counts []method.Number) (n int) {
	for n < min(len(s.swept), len(counts)) && s.swept[n] {
		n++
	}
	defer clear(s.counts[:n])
	return copy(counts, s.counts[:n])
}

// after drops the next n goals.
func (s sweep) after(n int) sweep {
	dropped := min(n, len(s.swept))
	return sweep{max(0, s.planned-n), s.swept[dropped:], s.counts[dropped:]}
}
