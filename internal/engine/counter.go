package engine

// A Counter serves many questions that differ only in their target and length. It can answer each alone, or pay once
// for something shared: a stored table, or a family of recurrences. It cannot know how many questions will come, so
// it buys when it has spent as much on single answers as the purchase costs, which is at most twice the best in hindsight.

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"sync"
	"sync/atomic"
	"time"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

const (
	largeBytes      = 32 << 20
	planningSeconds = 3e-5 // what answering alone costs before its plan runs
	leastPurchase   = 2e-4 // until this many seconds are spent, nothing is even priced
)

// Counter is safe for concurrent use.
type Counter struct {
	request Request
	table   atomic.Pointer[[]Layer]
	family  atomic.Pointer[family]
	buying  atomic.Bool
	spare   sync.Pool     // of *farGoals
	large   chan struct{} // held by a large single answer: they take turns, so that their memory does not add up

	mu          sync.Mutex // guards the rest
	spent       float64
	tableOffers map[int64]*plan[*[]Layer] // by last layer; nil if it cannot be had
	familyOffer func() *plan[*family]     // likewise
}

// NewCounter returns a counter for a request without targets and lengths. Its callbacks must be safe for concurrent use.
func NewCounter(r Request) *Counter {
	c := &Counter{request: r, large: make(chan struct{}, 1), tableOffers: map[int64]*plan[*[]Layer]{}}
	c.table.Store(new([]Layer))
	c.familyOffer = sync.OnceValue(c.priceFamily)
	return c
}

// Goal is one question for a Counter.
type Goal struct {
	To    graph.Point
	Steps int64
}

// Count answers one question.
func (c *Counter) Count(ctx context.Context, g Goal, decimal bool) (Number, error) {
	return c.count(ctx, g, decimal, 1)
}

func (c *Counter) count(ctx context.Context, g Goal, decimal bool, alike int) (Number, error) {
	r := c.request.between(g.Steps, g.Steps)
	r.To, r.Decimal = graph.Ends{Points: []graph.Point{g.To}}, decimal
	if table := *c.table.Load(); g.Steps < int64(len(table)) {
		r.report(Work{Method: Table, Unit: "cells", Detail: "looked up in a stored table"})
		return r.number(new(big.Int).Set(table[g.Steps].At(g.To))), ctx.Err()
	}
	if r.Method == Recursion || r.Method == Auto && r.hasWrongParity() {
		return Count(ctx, r)
	}
	p, err := c.planOne(ctx, r, g)
	if err != nil {
		return Number{}, err
	}
	if bought, err := c.spend(ctx, (p.seconds+planningSeconds)*float64(alike), g.Steps); err != nil {
		return Number{}, err
	} else if bought {
		return c.count(ctx, g, decimal, 0)
	}
	if p.cost.Bytes > largeBytes {
		select {
		case c.large <- struct{}{}:
			defer func() { <-c.large }()
		case <-ctx.Done():
			return Number{}, ctx.Err()
		}
	}
	return p.run(ctx)
}

// planOne plans a question that the stored table does not reach.
func (c *Counter) planOne(ctx context.Context, r Request, g Goal) (plan[Number], error) {
	if f := c.family.Load(); f != nil {
		point, inFrame := f.Locate(g.To)
		leap := r.leapCost(graph.Problem{Graph: f.Graph, From: graph.Set{All: true}}, f.split, g.Steps)
		if inFrame && r.fits(leap) {
			return newPlan(leap, func(ctx context.Context) (Number, error) { return f.count(ctx, r, point, g.Steps) }), nil
		}
	}
	return admit(ctx, r, planCount)
}

// spend notes the price of answering a question alone, and buys something that would answer it, if that is now due.
func (c *Counter) spend(ctx context.Context, seconds float64, steps int64) (bought bool, err error) {
	buy := c.due(ctx, seconds, steps)
	if buy == nil {
		return false, nil
	}
	defer c.buying.Store(false)
	err = buy()
	return err == nil, err
}

// due returns the purchase to make, if any. Nobody waits for another's purchase: they go on answering alone.
func (c *Counter) due(ctx context.Context, seconds float64, steps int64) (buy func() error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.buying.Load() {
		return nil
	}
	if c.spent += seconds; c.spent < leastPurchase || steps < int64(len(*c.table.Load())) {
		return nil
	}
	budget := c.spent
	if deadline, ok := ctx.Deadline(); ok {
		budget = min(budget, time.Until(deadline).Seconds()/4) // estimates can be out by that much
	}
	if offer := c.tableOffer(steps); offer != nil && offer.seconds <= budget {
		buy = func() error { return store(ctx, *offer, &c.table) }
	} else if offer := c.familyOffer(); offer != nil && offer.seconds <= budget && c.family.Load() == nil {
		buy = func() error { return store(ctx, *offer, &c.family) }
	} else {
		return nil
	}
	c.spent = 0
	c.buying.Store(true)
	return buy
}

func store[T any](ctx context.Context, offer plan[*T], shared *atomic.Pointer[T]) error {
	goods, err := offer.run(ctx)
	if err == nil {
		shared.Store(goods)
	}
	return err
}

// tableOffer prices a stored table that reaches the given length. Its length is a power of two, so few are ever built.
func (c *Counter) tableOffer(steps int64) *plan[*[]Layer] {
	last := int64(uint64(1)<<bits.Len64(uint64(steps|15)) - 1)
	offer, priced := c.tableOffers[last]
	if !priced {
		offer = c.priceTable(last)
		c.tableOffers[last] = offer
	}
	return offer
}

func (c *Counter) priceTable(last int64) *plan[*[]Layer] {
	r := c.request.between(0, last)
	r.To = graph.Ends{All: true}
	p, err := r.frame()
	if err != nil || !r.allows(Table) {
		return nil
	}
	counts, meanBits := float64(p.Size())*(float64(last)+1), r.countBits(p, last/2)
	stored := counts * intBytes(meanBits)
	offer := then(r.planLayers(p, counts), cost.Cost{Seconds: counts * copySeconds(meanBits), Bytes: withGarbage(1.5 * stored)},
		func(ctx context.Context, c *cursor) (*[]Layer, error) {
			r.reportTable(p, "stored, for the questions to come")
			layers, err := c.snapshots(ctx, p.Graph)
			return &layers, err
		})
	if !r.fits(offer.cost.Then(offer.cost)) { // half of the limits is left for single answers
		return nil
	}
	if family := c.familyOffer(); stored > largeBytes && family != nil && family.cost.Bytes < stored {
		return nil
	}
	return &offer
}

func (c *Counter) priceFamily() *plan[*family] {
	r := c.request.between(0, math.MaxInt64)
	r.To = graph.Ends{All: true}
	p, err := r.frame()
	if err != nil || !r.allows(Jump) {
		return nil
	}
	if offer := r.planFamily(p); r.fits(offer.cost.Then(offer.cost)) {
		return &offer
	}
	return nil
}
