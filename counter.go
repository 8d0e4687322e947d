package horsewalk

import (
	"context"
	"math/big"
	"sync"

	"github.com/horsewalk/horsewalk/internal/engine"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Counter answers many questions that differ only in their target and their number of moves. As they come, it builds
// tables that they share, in bounded memory. It is safe for concurrent use. Make one with [Board.Counter].
type Counter struct {
	board   *Board
	modular bool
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
	r, err := b.request(q, 0)
	if err != nil {
		return nil, err
	}
	return &Counter{b, q.Mod != 0, engine.NewCounter(r)}, nil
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
	n, err := c.count(ctx, Goal{to, steps}, false)
	return n.Int, err
}

// CountDecimal is [Board.CountDecimal] for one target and one number of moves.
func (c *Counter) CountDecimal(ctx context.Context, to Point, steps int64) (string, error) {
	n, err := c.count(ctx, Goal{to, steps}, true)
	return n.Text, err
}

func (c *Counter) count(ctx context.Context, g Goal, decimal bool) (engine.Number, error) {
	if err := c.check(g); err != nil {
		return engine.Number{}, err
	}
	return publicNumber(c.counter.Count(ctx, g.internal(), decimal))
}

// Residues appends to dst the count for each goal, modulo the query's Mod, which it needs. It is the fastest way to
// answer many: give it some thousands at a time. It works on the caller's goroutine, so call it from several to use
// more cores. With an error come the answers to the goals before the one at fault.
func (c *Counter) Residues(ctx context.Context, dst []uint64, goals []Goal) ([]uint64, error) {
	if !c.modular {
		return dst, inputErrorf("Mod", "residues need a modulus")
	}
	var invalid error
	for i, g := range goals {
		if invalid = c.check(g); invalid != nil {
			goals = goals[:i]
			break
		}
	}
	dst, err := c.counter.Residues(ctx, dst, len(goals), func(i int) engine.Goal { return goals[i].internal() })
	if err != nil {
		return dst, publicError(err)
	}
	return dst, invalid
}

func (c *Counter) check(g Goal) error {
	err := c.board.checkPoint("To", "target", g.To)
	if err == nil && g.Steps < 0 {
		_, err = Exactly(g.Steps).length()
	}
	return err
}

func (g Goal) internal() engine.Goal { return engine.Goal{To: graph.Point(g.To), Steps: g.Steps} }
