// Package onepass counts the walks of any length, where they have no cycle. It serves what package scanline cannot:
// moves that could make a cycle, on a board whose obstacles or edges break every one.
//
// A search has put the points into levels, so that every move of such a walk leads to a higher level. The table then
// needs no dimension for the number of moves: visit the points by level, and add each one's count to the points that
// it leads to. With moves right and up, that is Pascal's triangle. It takes O(M·n) additions for n points and M moves.
package onepass

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the table without its dimension for k.
type Method struct{}

// Name returns "table", of which users see it as a form.
func (Method) Name() string { return "table" }

// PlanTotals prices a pass over the question's search.
func (Method) PlanTotals(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	if q.Search == nil || q.Reading != method.Sum {
		return method.TotalsPlan{}, method.ErrUnsupported
	}
	p := pass{q.Search, q.Progress}
	count, c := p.exact, passCost(p.Graph, len(p.Order))
	if q.Mod != 0 {
		count = func(ctx context.Context) (method.Number, error) { return p.modulo(ctx, modular.New(q.Mod)) }
	} else {
		mostOpen, bits, err := pass{SearchResult: q.Search}.measure(ctx)
		if err != nil {
			return method.TotalsPlan{}, err
		}
		c = c.Then(q.DecimalCost(bits)).Then(cost.Cost{
			Seconds: float64(len(p.Order)) * float64(len(p.Moves)+4) * cost.AddSeconds(bits/2),
			Bytes:   cost.WithGarbage(float64(mostOpen)*cost.IntBytes(bits) + c.Bytes),
		})
	}
	return plan.New(c, func(context.Context) (method.Totals, error) {
		detail := message.New("one pass, with each point once")
		q.Report(method.Work{Method: "table", Amount: float64(len(p.Order)), Unit: "cells", Detail: detail})
		return method.Totals(func(ctx context.Context, _, _ int64) (method.Number, error) { return count(ctx) }), nil
	}), nil
}

// passCost is the cost of a pass over some of a graph's points, apart from the length of their counts.
func passCost(g *graph.Graph, points int) cost.Cost {
	const bytesPerPoint = graph.TopologicalBytes + 1 + 2 + 8 // the levels, the cell, measure's terms, and the count
	bytes := float64(g.Size()) * bytesPerPoint
	visiting := float64(points) * cost.SortedSeconds(len(g.Moves))
	return cost.Cost{Seconds: visiting + bytes*cost.ClearSeconds, Bytes: bytes}
}

type pass struct {
	*method.SearchResult
	progress cost.Progress
}

// visit takes the points in order. It says which begin a walk, along which moves to pass on each one's count,
// and when that count is needed no more.
func (p pass) visit(
	ctx context.Context, begin func(start int), passOn func(from, to int), finish func(point int),
) error {
	for i, point := range p.Order {
		if i%1024 == 0 {
			if p.progress.Report(float64(i) / float64(len(p.Order))); ctx.Err() != nil {
				return ctx.Err()
			}
		}
		if p.From.Has(int(point)) {
			begin(int(point))
		}
		for next := range p.Next(int(point)) {
			if p.Level[next] > p.Level[point] {
				passOn(int(point), next)
			}
		}
		finish(int(point))
	}
	return nil
}

func (p pass) modulo(ctx context.Context, m modular.Modulus) (method.Number, error) {
	ways := make([]uint64, p.Size())
	begin := func(start int) { ways[start] = m.Add(ways[start], m.Reduce(1)) }
	var total uint64
	err := p.visit(ctx, begin, func(from, to int) { ways[to] = m.Add(ways[to], ways[from]) }, func(point int) {
		if p.To.Has(point) {
			total = m.Add(total, ways[point])
		}
	})
	return method.Word(total), err
}

// exact lets go of each count once it has been passed on.
func (p pass) exact(ctx context.Context) (method.Number, error) {
	ways := make([]*big.Int, p.Size())
	add := func(point int, n *big.Int) {
		if ways[point] == nil {
			ways[point] = new(big.Int)
		}
		ways[point].Add(ways[point], n)
	}
	one, total := big.NewInt(1), new(big.Int)
	begin := func(start int) { add(start, one) }
	passOn := func(from, to int) { add(to, ways[from]) }
	err := p.visit(ctx, begin, passOn, func(point int) {
		if p.To.Has(point) {
			total.Add(total, ways[point])
		}
		ways[point] = nil
	})
	return method.Big(total), err
}

// measure makes the pass without the counts, to learn how many exact holds at once, and a bound on their size.
// The greatest count of a level is at most the greatest before it, times the most terms that one of its points adds up.
func (p pass) measure(ctx context.Context) (mostOpen int, bits float64, err error) {
	terms, mostTerms, open := make([]uint16, p.Size()), make([]uint16, p.Depth()+2), 0
	addTerm := func(point int) {
		if terms[point]++; terms[point] == 1 {
			open++
			mostOpen = max(mostOpen, open)
		}
	}
	err = p.visit(ctx, addTerm, func(_, to int) { addTerm(to) }, func(point int) {
		mostTerms[p.Level[point]] = max(mostTerms[p.Level[point]], terms[point])
		open--
	})
	bits = math.Log2(float64(len(p.Order)))
	for _, most := range mostTerms[1:] {
		bits += math.Log2(float64(most))
	}
	return mostOpen, bits, err
}
