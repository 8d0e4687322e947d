package engine

// A Counter serves many goals on one board. It can answer each alone, or all those in hand by one sweep, or build
// a cache that also answers those to come: a stored table, or recurrences that all points share.
//
// It cannot know how many will come. That is the ski-rental problem: build the cache once as much has been spent
// without it as it costs, and the total is at most twice the best in hindsight.

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

const (
	goalsPerCall = 4096      // of Counts.At
	largeBytes   = 32 << 20  // work that needs more takes turns, so that its memory does not add up
	cacheBytes   = 256 << 20 // a larger cache is built only if it costs next to nothing beside what it saves
	manyGoals    = 1 << 16   // the demand for which caches are compared
	leastSaving  = 2e-4      // until this many seconds are at stake, nothing is even priced
)

// Counter is safe for concurrent use.
type Counter struct {
	question method.Question
	caches   atomic.Pointer[[]cache]
	spare    sync.Pool // of *[goalsPerCall]method.Number

	turn  *semaphore.Weighted // a mutex whose wait obeys a context; held to plan for several goals, and to do large work; it guards spent
	spent float64             // seconds, since the last cache was built
}

// cache answers any goal of some lengths.
type cache struct {
	At       method.PointCounts
	min, max int64
	decimal  bool
	bytes    float64
}

// NewCounter returns a counter for a question without targets and lengths. Its callbacks must be safe for concurrent use.
func NewCounter(q method.Question) *Counter {
	c := &Counter{question: q, turn: semaphore.NewWeighted(1)}
	c.caches.Store(new([]cache))
	c.spare.New = func() any { return new([goalsPerCall]method.Number) }
	return c
}

// Each passes the goals' counts to yield in order, some at a time and in a slice that it reuses, until that returns
// false. An error is that of the first goal whose count has not been passed.
func (c *Counter) Each(ctx context.Context, goals []method.Goal, decimal bool, yield func([]method.Number) bool) error {
	q := c.question
	q.Decimal = decimal && q.Mod == 0
	var counts []method.Number
	if len(goals) < goalsPerCall/64 {
		counts = make([]method.Number, len(goals))
	} else {
		room := c.spare.Get().(*[goalsPerCall]method.Number)
		defer c.spare.Put(room)
		counts = room[:]
	}
	// The progress of some work is that of the goals which it answers.
	all := float64(len(goals))
	forNext := func(n int) method.Question {
		part := q
		part.Progress = q.Progress.Part(1-float64(len(goals))/all, 1-float64(len(goals)-n)/all)
		return part
	}
	var swept sweep // the answers for the goals from here on, as far as they have been planned for
	for len(goals) > 0 {
		var err error
		n := 1
		switch from := c.cacheFor(goals[0].Steps, q.Decimal); {
		case swept.holdsNext():
			n = swept.take(counts)
		case from != nil:
			n = from.prefix(q, goals)
			err = from.At(ctx, goals[:n], counts[:n])
		case swept.planned == 0:
			n = answersThatFit(q, goals)
			if swept, err = c.planTogether(ctx, forNext(n), goals[:n]); err == nil {
				continue
			}
		default:
			counts[0], err = c.countAlone(ctx, forNext(1), goals[0])
		}
		if err != nil || !yield(counts[:n]) {
			return err
		}
		clear(counts[:n])
		goals, swept = goals[n:], swept.after(n)
	}
	return ctx.Err()
}

func (c *Counter) cacheFor(steps int64, decimal bool) *cache {
	caches := *c.caches.Load()
	for i := range caches {
		if caches[i].holds(steps, decimal) {
			return &caches[i]
		}
	}
	return nil
}

func (c *cache) holds(steps int64, decimal bool) bool {
	return c.min <= steps && steps <= c.max && (decimal || !c.decimal) // digits are slow to turn back into a number
}

// prefix returns how many of the first goals to look up in one call. Long exact counts go few at a time.
func (c *cache) prefix(q method.Question, goals []method.Goal) (n int) {
	const stepsPerCall = 1 << 16
	for steps := int64(0); n < min(len(goals), goalsPerCall) && steps < stepsPerCall && c.holds(goals[n].Steps, q.Decimal); n++ {
		if q.Mod == 0 {
			steps += min(goals[n].Steps, stepsPerCall)
		}
	}
	return n
}

func alone(q method.Question, g method.Goal) method.Question {
	q.To = graph.Ends{Points: []graph.Point{g.To}}
	return q.Between(g.Steps, g.Steps)
}

func (c *Counter) countAlone(ctx context.Context, q method.Question, g method.Goal) (method.Number, error) {
	p, err := Count(ctx, alone(q, g))
	if err == nil && p.Bytes > min(largeBytes, q.Limit.Bytes/32) {
		if err = c.turn.Acquire(ctx, 1); err == nil {
			defer c.turn.Release(1)
		}
	}
	if err != nil {
		return method.Number{}, err
	}
	return p.Run(ctx)
}

// planTogether plans for some goals. It builds a cache, or sweeps for some of them, or finds that each is best answered alone.
func (c *Counter) planTogether(ctx context.Context, q method.Question, goals []method.Goal) (sweep, error) {
	if err := c.turn.Acquire(ctx, 1); err != nil {
		return sweep{}, err
	}
	defer c.turn.Release(1)
	needed := func(g method.Goal) bool { return c.cacheFor(g.Steps, q.Decimal) == nil }
	if deadline, ok := ctx.Deadline(); ok {
		q.Limit.Seconds = min(q.Limit.Seconds, max(1e-9, time.Until(deadline).Seconds()/2)) // estimates can be out by 4 times
	}
	best := schedule(ctx, q, groupByLength(goals, needed), leastSaving-c.spent)
	if c.spent += best.seconds; c.spent >= leastSaving && best.all.count > 0 {
		if built, err := c.buildCache(ctx, q, cmp.Or(best.swept, best.all), best); built || err != nil {
			return sweep{planned: len(goals)}, err
		}
	}
	if best.swept.count == 0 {
		return sweep{planned: len(goals)}, ctx.Err()
	}
	return runSweep(ctx, best, goals, needed)
}

// buildCache builds a cache for the lengths of some goals and a little more, if that is now due.
func (c *Counter) buildCache(ctx context.Context, q method.Question, goals group, without scheduled) (built bool, err error) {
	q = goals.question(q, method.Lookups)
	// The limit on exact counts is checked as each is planned alone, so a cache must not reach much past those that were.
	if q.Max = roundUp(q.Max); q.Mod != 0 {
		q.Min = 0
	}
	caches := slices.Clone(*c.caches.Load())
	for _, old := range caches {
		if old.max < q.Max && q.Max/2 < old.max { // it is being outgrown: leave room to grow
			q.Max = max(q.Max, old.max+min(old.max, 1<<63-1-old.max))
		}
	}
	caches = slices.DeleteFunc(caches, func(old cache) bool { return q.Min <= old.min && old.max <= q.Max && old.decimal == q.Decimal })
	q.Limit = plan.Limit{Seconds: max(q.Limit.Seconds/2, without.sweep.Seconds), Bytes: q.Limit.Bytes / 2}
	for _, old := range caches {
		q.Limit.Bytes = max(1, q.Limit.Bytes-old.bytes)
	}
	p, _, err := choosePoints(ctx, q)
	if err != nil || !c.isDue(q, p) {
		return false, ctx.Err()
	}
	if stored, isBest := storedTableFor(ctx, q); isBest {
		if p = stored; !c.isDue(q, p) {
			return false, ctx.Err()
		}
	}
	counts, err := p.Run(ctx)
	if err != nil {
		return false, err
	}
	caches = append(caches, cache{counts, q.Min, q.Max, q.Decimal, p.Bytes})
	c.caches.Store(&caches)
	c.spent = 0
	return true, nil
}

func (c *Counter) isDue(q method.Question, cache method.PointsPlan) bool {
	return q.Limit.Fits(cache.Cost) && cache.Seconds <= c.spent+cost.PlanningSeconds && (cache.Bytes <= cacheBytes || cache.Seconds <= c.spent/8)
}

// storedTableFor plans a stored table, and reports whether it is the best cache for many goals. Then it is worth
// waiting for: another may be quicker to build, but every later goal would pay for its slower look-ups.
func storedTableFor(ctx context.Context, q method.Question) (_ method.PointsPlan, isBest bool) {
	stored, err := table.Method{}.PlanPoints(ctx, q)
	if err != nil || q.Method != "" || !q.Limit.Fits(stored.Cost) || stored.Bytes > cacheBytes {
		return stored, false
	}
	q.Reads = max(q.Reads, manyGoals)
	forMany, _ := table.Method{}.PlanPoints(ctx, q) // it did not fail for few
	best, _, err := choosePoints(ctx, q)
	return stored, err == nil && forMany.Seconds <= best.Seconds
}
