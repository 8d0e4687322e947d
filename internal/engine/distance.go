package engine

import (
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Layered is a problem with the levels that a search put its points in.
type Layered struct {
	graph.Problem
	*graph.Layering
	linked bool // whether there is a walk at all
}

// searchCost is the cost of some passes over the graph, holding so many bytes for each point.
func searchCost(g *graph.Graph, passes, bytesPerPoint float64) cost.Cost {
	points := float64(g.Size())
	return cost.Cost{Seconds: passes * points * float64(len(g.Moves)+1) * edgeSeconds, Bytes: points * (bytesPerPoint + 1)}
}

// search runs a breadth-first search on a framed problem, as far as the nearest target.
func (r Request) search(ctx context.Context, frame func() (graph.Problem, error)) (Layered, error) {
	r.Length, r.Method, r.ExactOnly = Shortest, Auto, true // none of them is a remedy
	return carryOut(ctx, r, func(Request) (plan[Layered], error) {
		p, err := frame()
		if err != nil {
			return plan[Layered]{}, err
		}
		return planSearch(p), nil
	})
}

func planSearch(p graph.Problem) plan[Layered] {
	return newPlan(searchCost(p.Graph, 1, graph.LayeringBytes), func(ctx context.Context) (Layered, error) {
		l, linked, err := p.Search(ctx, p.From, p.To)
		return Layered{p, l, linked}, err
	})
}

func (r Request) searchShortest(ctx context.Context) (Layered, error) {
	l, err := r.search(ctx, func() (graph.Problem, error) { return r.Board.FrameShortest(r.From, r.To) })
	if _, refused := errors.AsType[*Refusal](err); !refused {
		return l, err
	}
	// A target may be near though the search for any is too big. A frame holds every walk of up to its length.
	for length := int64(1); length <= graph.MaxPoints; length *= 2 {
		p, tooBig := r.between(0, length).frame()
		if tooBig != nil {
			break
		}
		nearby := planSearch(p)
		if nearby.seconds > quickSeconds/4 || !r.fits(nearby.cost) {
			break
		}
		if near, err := nearby.run(ctx); err != nil || near.linked && int64(near.Depth()) <= length {
			return near, err
		}
	}
	return l, err
}

// Distance returns the fewest moves from a start to a target, or -1 if there is no walk.
func Distance(ctx context.Context, r Request) (int, error) {
	l, err := r.searchShortest(ctx)
	if err != nil {
		return 0, err
	}
	r.reportSearch(l, "a breadth-first search")
	if !l.linked {
		return -1, nil
	}
	return l.Depth(), nil
}

// Distances returns levels that are one more than each point's distance from the starts.
func Distances(ctx context.Context, r Request) (Layered, error) {
	l, err := r.search(ctx, func() (graph.Problem, error) {
		p, err := r.Board.Frame(r.From, graph.Ends{All: true}, 0, math.MaxInt64)
		p.To = graph.Set{}
		return p, err
	})
	if err == nil {
		r.reportSearch(l, "a breadth-first search")
	}
	return l, err
}

func (r Request) reportSearch(l Layered, detail string) {
	r.report(Work{Method: Table, Amount: float64(len(l.Order)), Unit: "cells", Detail: detail})
}
