// Package table counts by dynamic programming, a layer of counts for each move:
//
//	ways[k][p] = the sum of ways[k-1][s] over the points s from which a move leads to p
//
// On n points, k moves of a piece with M moves take O(k·M·n) additions, and two layers of memory.
// Package stencil does the additions, in machine words or in long decimal numbers.
package table

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the method "table".
type Method struct{}

// Name returns "table".
func (Method) Name() string { return "table" }

// PlanTotals prices one sweep through the layers, however many totals are read on the way.
func (Method) PlanTotals(_ context.Context, q method.Question) (method.TotalsPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return method.TotalsPlan{}, err
	}
	totals := func(s *Sweep) method.Totals { return s.Total }
	if q.Reading == method.Terms {
		return plan.Map(planReading(q, p), totals), nil
	}
	p = p.Trimmed()
	if p.IsVoid() {
		return method.NoWalks(q, "no target is in reach"), nil
	}
	if mod, ok := wordModulus(q, p); ok {
		return planSumInWords(q, p, mod), nil
	}
	best := plan.Cheapest(q.Limit, plan.Map(planReading(q, p), totals), planSumUnderPrimes(q, p))
	best.Why = method.DigitsUpTo(q.Bits(p, p.Max))
	return best, nil
}

// PlanPoints prices one sweep through the layers. For Lookups, each layer is copied as the sweep passes it.
func (Method) PlanPoints(_ context.Context, q method.Question) (method.PointsPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return method.PointsPlan{}, err
	}
	if q.Reading == method.Lookups {
		return planStored(q, p), nil
	}
	return plan.Map(planReading(q, p), func(s *Sweep) method.PointCounts { return s.At }), nil
}

// PlanLayers prices one sweep through the layers, with a copy of each that is read.
func (Method) PlanLayers(_ context.Context, q method.Question) (method.LayersPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return method.LayersPlan{}, err
	}
	// The counts become Numbers one at a time, as they are read, so only the copies of the layers are held.
	q = q.ForLayers(float64(p.Size()))
	layersRead, layersHeld := q.Reads/float64(p.Size()), q.Held/float64(p.Size())
	q.Held = 1
	one := snapshotCost(q, p, p.Max)
	copies := cost.Cost{Seconds: layersRead*one.Seconds + q.Reads*cost.StencilLookup, Bytes: layersHeld * one.Bytes}
	if layersRead > layersHeld {
		copies.Bytes = cost.WithGarbage(copies.Bytes + one.Bytes)
	}
	return plan.Then(planReading(q, p), copies, func(_ context.Context, s *Sweep) (method.Layers, error) {
		return func(ctx context.Context, steps int64) (method.Layer, error) {
			if err := s.seek(ctx, steps); err != nil {
				return nil, err
			}
			return method.FramedLayer(p.Graph, s.snapshot()), nil
		}, nil
	}), nil
}

// planReading plans a sweep whose counts are read as the question says.
func planReading(q method.Question, p graph.Problem) plan.Plan[*Sweep] {
	bits := q.Bits(p, p.Max)
	sweep := PlanSweep(q, p, q.Reads)
	sweep.Why = method.DigitsUpTo(bits)
	return plan.Then(sweep, q.HoldingCost(bits), func(_ context.Context, s *Sweep) (*Sweep, error) {
		report(q, p, s.detail)
		return s, nil
	})
}

// report gives the size of the whole table, of which only the cells that can matter are filled.
func report(q method.Question, p graph.Problem, detail message.Text) {
	q.Report(method.Work{Method: "table", Amount: float64(p.Size()) * float64(p.Max), Unit: "cells", Detail: detail})
}

// planStored plans a table that keeps each layer from p.Min on.
func planStored(q method.Question, p graph.Problem) method.PointsPlan {
	stored := PlanSnapshots(q, p)
	stored.Cost = stored.Then(readingCost(q, p, q.Reads))
	return plan.Map(stored, func(layers []Snapshot) method.PointCounts {
		report(q, p, message.New("stored, for the questions to come"))
		return func(ctx context.Context, goals []method.Goal, counts []method.Number) error {
			q.Report(method.Work{Method: "table", Unit: "cells", Detail: message.New("looked up in a stored table")})
			for i, g := range goals {
				counts[i] = method.Number{}
				if point, ok := p.Locate(g.To); ok && p.IsFree(point) {
					counts[i] = layers[g.Steps-p.Min](point)
				}
			}
			return ctx.Err()
		}
	})
}
