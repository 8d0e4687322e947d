package horsewalk

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"sync"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// Counter answers many questions that differ only in their target and their number of moves. As they come, it builds
// tables that they share, in bounded memory. It is safe for concurrent use. Make one with [Board.Counter].
type Counter struct {
	board   *Board
	query   *Query // a pointer, so that Counter stays comparable
	counter *engine.Counter
}

// Goal is one question for a [Counter]: the walks that end at To after exactly Steps moves.
type Goal struct {
	To    Point
	Steps int64
}

// Counter returns a counter for the query, whose To and Steps play no part. Its limits apply to each question,
// and half of them to each shared table. Its callbacks must not call the counter.
func (b *Board) Counter(q Query) (*Counter, error) {
	mu := new(sync.Mutex)
	q.Progress, q.Report = oneAtATime(mu, q.Progress), oneAtATime(mu, q.Report)
	r, err := b.question(q, 0)
	if err != nil {
		return nil, err
	}
	return &Counter{b, &q, engine.NewCounter(r)}, nil
}

func oneAtATime[T any](mu *sync.Mutex, callback func(T)) func(T) {
	if callback == nil {
		return nil
	}
	return func(value T) {
		mu.Lock()
		defer mu.Unlock()
		callback(value)
	}
}

// Count is [Board.Count] for one target and one number of moves.
func (c *Counter) Count(ctx context.Context, to Point, steps int64) (*big.Int, error) {
	return asInt(c.count(ctx, Goal{to, steps}, false))
}

// CountDecimal is [Board.CountDecimal] for one target and one number of moves.
func (c *Counter) CountDecimal(ctx context.Context, to Point, steps int64) (string, error) {
	return asDecimal(c.count(ctx, Goal{to, steps}, true))
}

func (c *Counter) count(ctx context.Context, g Goal, decimal bool) (n method.Number, err error) {
	err = c.each(ctx, []Goal{g}, decimal, func(counts []method.Number) bool {
		n = counts[0]
		return true
	})
	return n, err
}

// Decimals yields the count for each goal in decimal, in a slice that is reused for the next. Goals that are given
// together are planned together: they cost no more than one table as far as the longest, so give it all that are known.
// An error is that of the first goal whose count was not yielded.
func (c *Counter) Decimals(ctx context.Context, goals []Goal) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		var digits []byte
		wanted := true
		err := c.each(ctx, goals, true, func(counts []method.Number) bool {
			for i := 0; i < len(counts) && wanted; i++ {
				digits = counts[i].AppendDecimal(digits[:0])
				wanted = yield(digits, nil)
			}
			return wanted
		})
		if err != nil && wanted {
			yield(nil, err)
		}
	}
}

// Residues appends to dst the count for each goal, modulo the query's Mod, which it needs. It plans them together, as
// [Counter.Decimals] does. Call it from several goroutines to use more cores. With an error come the answers to the
// goals before the one at fault.
func (c *Counter) Residues(ctx context.Context, dst []uint64, goals []Goal) ([]uint64, error) {
	if c.counter != nil && c.query.Mod == 0 {
		return dst, inputErrorf("Mod", "residues need a modulus")
	}
	err := c.each(ctx, goals, false, func(counts []method.Number) bool {
		for _, n := range counts {
			dst = append(dst, n.Residue())
		}
		return true
	})
	return dst, err
}

// each passes on the counts of the goals, as far as the first that is wrong or is refused.
func (c *Counter) each(ctx context.Context, goals []Goal, decimal bool, yield func([]method.Number) bool) error {
	if c.counter == nil {
		return inputErrorf("Counter", "the counter was not made by Board.Counter")
	}
	var invalid error
	checked := make([]method.Goal, 0, len(goals))
	for _, g := range goals {
		invalid = c.check(g)
		if invalid != nil {
			break
		}
		checked = append(checked, method.Goal{To: graph.Point(g.To), Steps: g.Steps})
	}
	answered := 0
	err := c.counter.Each(ctx, checked, decimal, func(counts []method.Number) bool {
		answered += len(counts)
		return yield(counts)
	})
	if err == nil || answered == len(checked) {
		return cmp.Or(err, invalid)
	}
	q := *c.query
	q.To, q.Steps = At(goals[answered].To), Exactly(goals[answered].Steps)
	return c.board.counting(decimal).publicError(ctx, q, err)
}

func (c *Counter) check(g Goal) error {
	err := c.board.checkPoint("To", "the target %v", g.To)
	if err == nil && g.Steps < 0 {
		err = Exactly(g.Steps).check()
	}
	return err
}
