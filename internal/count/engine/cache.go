package engine

// The caches of a Counter: which one to build, and when.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// A cache of more bytes than this is built only when largeCacheFactor times its price has been spent without it.
	cacheBytes       = 256 << 20
	largeCacheFactor = 8
	// The kinds of cache are compared by what they would take for this many goals.
	manyGoals = 1 << 16
)

// cache answers any goal whose length is from min to max.
type cache struct {
	at       method.PointCounts
	min, max int64
	decimal  bool // it gives its counts as digits
	bytes    float64
}

// cacheFor returns a cache that answers goals of a length, or nil.
func (c *Counter) cacheFor(steps int64, decimal bool) *cache {
	caches := *c.caches.Load()
	for i := range caches {
		if caches[i].holds(steps, decimal) {
			return &caches[i]
		}
	}
	return nil
}

// holds reports whether the cache answers goals of a length. One that gives digits serves only those who want digits,
// since they are slow to turn back into a number.
func (c *cache) holds(steps int64, decimal bool) bool {
	return c.min <= steps && steps <= c.max && (decimal || !c.decimal)
}

// prefix returns how many of the first goals to look up in one call.
// An exact count grows with its number of moves, so long ones go few at a time, to bound the memory of the answers.
func (c *cache) prefix(q method.Question, goals []method.Goal) int {
	const stepsPerCall = 1 << 16
	goals = goals[:min(len(goals), method.GoalsPerCall)]
	var steps int64
	for n, g := range goals {
		if steps >= stepsPerCall || !c.holds(g.Steps, q.Decimal) {
			return n
		}
		if q.Mod == 0 {
			steps += min(g.Steps, stepsPerCall)
		}
	}
	return len(goals)
}

// endWalksAt records that no walk has more than longest moves, and reports whether that is news.
// The longer goals are from then on answered by a cache that gives only zeros.
func (c *Counter) endWalksAt(longest int64) bool {
	if longest >= c.longest.Load() {
		return false
	}
	c.longest.Store(longest)
	zeros := func(ctx context.Context, _ []method.Goal, counts []method.Number) error {
		c.question.Report(method.Work{Method: "table", Unit: "cells", Detail: message.New(outOfReach)})
		clear(counts)
		return ctx.Err()
	}
	caches := slices.Concat([]cache{{at: zeros, min: longest + 1, max: math.MaxInt64}}, *c.caches.Load())
	c.caches.Store(&caches)
	return true
}

// buildCache builds a cache for the goals of a schedule, if one is now due, and reports whether it did.
func (c *Counter) buildCache(ctx context.Context, q method.Question, without schedule) (built bool, err error) {
	// The long goals that a sweep leaves out are cheaper alone, and they would be too costly for a cache as well.
	goals := without.swept
	if goals.count == 0 {
		goals = without.all
	}
	q = c.widened(goals.question(q, method.Lookups))
	isReplaced := func(old cache) bool { return q.Min <= old.min && old.max <= q.Max && old.decimal == q.Decimal }
	kept := slices.DeleteFunc(slices.Clone(*c.caches.Load()), isReplaced)

	// The caches together get half of the memory. One gets half of the time, or as much as the sweep that it replaces.
	q.Limit.Seconds = max(q.Limit.Seconds/2, without.sweep.Seconds)
	q.Limit.Bytes /= 2
	for _, old := range kept {
		q.Limit.Bytes = max(1, q.Limit.Bytes-old.bytes)
	}
	p, due := c.dueCache(ctx, q)
	if !due {
		return false, ctx.Err()
	}
	at, err := p.Run(ctx)
	if err != nil {
		return false, err
	}
	kept = append(kept, cache{at, q.Min, q.Max, q.Decimal, p.Bytes})
	c.caches.Store(&kept)
	c.rental = cost.Rental{}
	return true, nil
}

// widened returns the question of a new cache, for the lengths of the goals in hand and those that are likely to
// follow.
func (c *Counter) widened(q method.Question) method.Question {
	// A cache answers without looking at the limits. An exact count costs more the longer its walks are, so a cache
	// that reached far past the goals that were priced would answer some that should be refused.
	q.Max = roundUp(q.Max)
	if q.Mod != 0 {
		q.Min = 0
	}
	// If the goals have just outgrown a cache, their lengths may keep rising. Doubling it keeps the rebuilds few.
	for _, old := range *c.caches.Load() {
		if q.Max/2 < old.max && old.max < q.Max {
			q.Max = max(q.Max, old.max+min(old.max, math.MaxInt64-old.max))
		}
	}
	q.Max = min(q.Max, c.longest.Load())
	return q
}

// roundUp raises a length by at most 15, or by at most an eighth, so that its low bits are all 1.
func roundUp(steps int64) int64 {
	lowBits := max(4, bits.Len64(uint64(steps)>>4))
	return steps | (1<<lowBits - 1)
}

// dueCache returns the plan of the cache to build, and whether the time for it has come.
//
// The cache that is cheapest for the goals in hand may have slow look-ups, for which every later goal would pay.
// So if another method is the best for many goals, it waits until that one's cache is due.
func (c *Counter) dueCache(ctx context.Context, q method.Question) (method.PointsPlan, bool) {
	cheapest, name, err := choosePoints(ctx, q)
	if err != nil || !c.isDue(q, cheapest) {
		return cheapest, false
	}
	many := q
	many.Reads = max(q.Reads, manyGoals)
	many.Limit.Seconds = math.MaxFloat64
	_, q.Method, err = choosePoints(ctx, many)
	if err != nil || q.Method == name {
		return cheapest, true
	}
	lasting, _, err := choosePoints(ctx, q)
	if err != nil || !q.Limit.Fits(lasting.Cost) || lasting.Bytes > cacheBytes {
		return cheapest, true
	}
	return lasting, c.isDue(q, lasting)
}

func (c *Counter) isDue(q method.Question, p method.PointsPlan) bool {
	price := p.Seconds - cost.PlanningSeconds // a cache also saves the planning of the next goal
	if p.Bytes > cacheBytes {
		price = largeCacheFactor * p.Seconds
	}
	return q.Limit.Fits(p.Cost) && c.rental.IsDue(price)
}
