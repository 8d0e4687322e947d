package engine

// A Counter serves many goals on one board. It has three ways to answer one:
//
//   - alone, as Count would;
//   - with the other goals in hand, by one sweep that is then thrown away (schedule.go, swept.go);
//   - from a cache that also serves the goals to come: a stored table, or recurrences that all points share (cache.go).
//
// It cannot know how many goals will come, so it builds a cache by the rule of [cost.Rental].

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

const (
	// Goals that need more memory than this take turns, so that their memory does not add up.
	largeBytes = 32 << 20
	// Until this many seconds have been spent or are at stake, no sweep and no cache is even priced.
	leastSaving = 2e-4
)

// Counter is safe for concurrent use.
type Counter struct {
	question method.Question
	caches   atomic.Pointer[[]cache] // a list is replaced, and never changed
	longest  atomic.Int64            // no walk has more moves
	spare    sync.Pool               // of *[method.GoalsPerCall]method.Number

	// turn is a mutex whose wait obeys a context. It is held to plan for several goals, and to do large work.
	// It guards the fields below.
	turn     *semaphore.Weighted
	rental   cost.Rental // the seconds spent since the last cache was built
	searched float64     // the seconds that were at stake when the board was last searched for the longest walk
}

// NewCounter returns a counter for a question without targets and lengths.
// Its callbacks must be safe for concurrent use.
func NewCounter(q method.Question) *Counter {
	c := &Counter{question: q, turn: semaphore.NewWeighted(1)}
	c.longest.Store(math.MaxInt64)
	c.caches.Store(new([]cache))
	c.spare.New = func() any { return new([method.GoalsPerCall]method.Number) }
	if mayTrim(q) {
		c.endWalksAt(q.Board.Longest(q.From, graph.Ends{All: true}))
	}
	return c
}

// Each passes the goals' counts to yield in order, some at a time and in a slice that it reuses, until that returns
// false. An error is that of the first goal whose count has not been passed.
func (c *Counter) Each(ctx context.Context, goals []method.Goal, decimal bool, yield func([]method.Number) bool) error {
	q := c.question
	q.Decimal = decimal && q.Mod == 0
	var counts []method.Number
	if len(goals) < method.GoalsPerCall/64 {
		counts = make([]method.Number, len(goals))
	} else {
		room := c.spare.Get().(*[method.GoalsPerCall]method.Number)
		defer c.spare.Put(room)
		counts = room[:]
	}
	// forNext returns the question for work on the next n goals, whose progress is their share of all the goals.
	all := float64(len(goals))
	forNext := func(n int) method.Question {
		part := q
		part.Progress = q.Progress.Part(1-float64(len(goals))/all, 1-float64(len(goals)-n)/all)
		return part
	}

	var ahead swept
	for len(goals) > 0 {
		var n int // the number of goals that this round answers
		var err error
		cached := c.cacheFor(goals[0].Steps, q.Decimal)
		switch {
		case ahead.holdsNext():
			n = ahead.take(counts)
		case cached != nil:
			n = cached.prefix(q, goals)
			err = cached.at(ctx, goals[:n], counts[:n])
		case ahead.planned > 0:
			// The goal was planned for with others, and was left out of their sweep.
			n = 1
			counts[0], err = c.countAlone(ctx, forNext(1), goals[0])
		default:
			together := answersThatFit(q, goals, c.longest.Load())
			ahead, err = c.planTogether(ctx, forNext(together), goals[:together])
		}
		if err != nil {
			return err
		}
		if n > 0 && !yield(counts[:n]) {
			return nil
		}
		clear(counts[:n])
		goals, ahead = goals[n:], ahead.after(n)
	}
	return ctx.Err()
}

// alone returns the question of one goal.
func alone(q method.Question, g method.Goal) method.Question {
	q.To = graph.Ends{Points: []graph.Point{g.To}}
	return q.Between(g.Steps, g.Steps)
}

func (c *Counter) countAlone(ctx context.Context, q method.Question, g method.Goal) (method.Number, error) {
	p, err := Count(ctx, alone(q, g))
	if err != nil {
		return method.Number{}, err
	}
	if p.Bytes > min(largeBytes, q.Limit.Bytes/32) {
		if err := c.turn.Acquire(ctx, 1); err != nil {
			return method.Number{}, err
		}
		defer c.turn.Release(1)
	}
	return p.Run(ctx)
}

// planTogether plans for some goals. It builds a cache, or sweeps for some of them,
// or finds that each is best answered alone.
func (c *Counter) planTogether(ctx context.Context, q method.Question, goals []method.Goal) (swept, error) {
	if err := c.turn.Acquire(ctx, 1); err != nil {
		return swept{}, err
	}
	defer c.turn.Release(1)
	if deadline, ok := ctx.Deadline(); ok {
		// Shared work that is cut short answers nothing, and an estimate may be too low, so plan for half of the time.
		q.Limit = q.Limit.Within(max(1e-9, time.Until(deadline).Seconds()/2))
	}
	needed := func(g method.Goal) bool { return c.cacheFor(g.Steps, q.Decimal) == nil }
	worthPricing := leastSaving - c.rental.Paid()
	best := cheapestSchedule(ctx, q, groupByLength(goals, needed), worthPricing)
	if c.findEndOfWalks(ctx, q, best) {
		best = cheapestSchedule(ctx, q, groupByLength(goals, needed), worthPricing)
	}

	c.rental.Pay(best.seconds)
	if c.rental.IsDue(leastSaving) && best.all.count > 0 {
		built, err := c.buildCache(ctx, q, best)
		if built || err != nil {
			return swept{planned: len(goals)}, err
		}
	}
	if best.swept.count == 0 {
		return swept{planned: len(goals)}, ctx.Err()
	}
	return runSweep(ctx, best, goals, needed)
}

// findEndOfWalks searches the board for the longest walk, if a schedule is slow enough for that to be worth while,
// and reports whether it has found the walks to be shorter than was known.
func (c *Counter) findEndOfWalks(ctx context.Context, q method.Question, s schedule) bool {
	atStake := s.seconds
	if s.refused {
		atStake = math.Inf(1)
	}
	// A search that was too slow for the last stake is tried again only for a far higher one.
	if !mayTrim(q) || atStake <= 4*c.searched {
		return false
	}
	c.searched = atStake
	q.To = graph.Ends{All: true}
	return c.endWalksAt(longestBySearch(ctx, q.Between(0, c.longest.Load()), atStake))
}
