package engine

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// layers is the table method seen a layer at a time: a table, or a wordTable.
type layers interface {
	advance(context.Context) error
	at(target int) *big.Int // never changed afterwards, by anyone
	total() *big.Int        // over the targets; the caller's to keep
}

// cursor is layers that know how far they have come.
type cursor struct {
	layers
	step     int64
	last     int64
	progress cost.Progress
	detail   string
}

// seek advances to a layer.
func (c *cursor) seek(ctx context.Context, step int64) error {
	for c.step < step {
		if err := c.advance(ctx); err != nil {
			return err
		}
		c.step++
		c.progress.Report(float64(c.step) / float64(c.last))
	}
	return ctx.Err()
}

func (r Request) tableCursor(p graph.Problem) *cursor {
	return &cursor{layers: newTable(p), last: p.Max, progress: r.Progress, detail: "in big integers"}
}

func (r Request) wordCursor(p graph.Problem) *cursor {
	l := r.lanesFor(p)
	return &cursor{layers: newWordTable(p, l), last: p.Max, progress: r.Progress, detail: l.detail()}
}

// planLayers plans the layers up to p.Max, of which so many counts will be read.
func (r Request) planLayers(p graph.Problem, reads float64) plan[*cursor] {
	words := newPlan(wordTableCost(p, r.lanesFor(p), reads), func(context.Context) (*cursor, error) { return r.wordCursor(p), nil })
	if r.Mod != 0 {
		return words
	}
	return cheapest(r, words, newPlan(tableCost(p, p.Max), func(context.Context) (*cursor, error) { return r.tableCursor(p), nil }))
}

// planTableCount plans a count by the table method.
func (r Request) planTableCount(p graph.Problem) plan[*big.Int] {
	if r.Mod != 0 {
		return r.planWordCount(p)
	}
	return cheapest(r, r.planWordCount(p), newPlan(tableCost(p, p.Max), func(ctx context.Context) (*big.Int, error) {
		c, sum := r.tableCursor(p), new(big.Int)
		for step := range steps(p.Min, p.Max, 1) {
			if err := c.seek(ctx, step); err != nil {
				return nil, err
			}
			sum.Add(sum, c.total())
		}
		r.reportTable(p, c.detail)
		return sum, nil
	}))
}

// reportTable reports the size of the table, of which the stencil fills only the cells that can matter.
func (r Request) reportTable(p graph.Problem, detail string) {
	r.report(Work{Method: Table, Amount: float64(p.Size()) * float64(p.Max), Unit: "cells", Detail: detail})
}
