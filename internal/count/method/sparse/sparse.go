// Package sparse is the table for walks that touch few points, far apart. It holds only the points that walks reach,
// so it needs no rectangle around them: three moves of a piece that jumps a million points are as quick as a knight's.
//
// A layer is a sorted list of points with their counts. A move shifts the whole list, which leaves it sorted. So the
// next layer is a merge of the shifted lists, in which the counts of equal points are added (sweep.go, merge.go).
// With M moves and n points in a layer, a step takes O(n·M·log M) time. The size of the layers is bounded in spread.go.
package sparse

import (
	"context"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the sparse table.
type Method struct{}

// Name returns "table", of which users see it as a form.
func (Method) Name() string { return "table" }

// PricingSeconds is about the time that it takes to bound the sizes of the layers.
func (Method) PricingSeconds(method.Question) float64 { return 1e-4 }

// PlanTotals prices one sweep through the layers, however many totals are read on the way.
func (Method) PlanTotals(_ context.Context, q method.Question) (method.TotalsPlan, error) {
	if q.From.All {
		// A list of every point would not be sparse, but the same walks can be followed back from their targets.
		q.Board, q.From, q.To = q.Board.Reversed(), q.To, q.From
	}
	everyLength := q.Lengths == method.AnyLength && q.Board.LengthsWithin(q.From, q.To, 0, math.MaxInt64)
	if everyLength {
		// The moves all lead one way, so the walks of any length are those of a range.
		q = q.Between(0, q.Board.Longest(q.From, q.To))
	}
	w, err := newWalks(q)
	if err != nil && everyLength {
		err = method.ErrUnsupported // a search may yet find that the walks are few
	}
	if err != nil {
		return method.TotalsPlan{}, err
	}
	return plan.Map(w.planSweep(w.readingCost(q.Output)), func(s *sweep) method.Totals {
		if !everyLength {
			return s.total
		}
		return func(ctx context.Context, _, _ int64) (method.Number, error) { return s.total(ctx, q.Min, q.Max) }
	}), nil
}

// PlanPoints prices one sweep through the layers. For Lookups, each layer is copied as the sweep passes it.
func (Method) PlanPoints(_ context.Context, q method.Question) (method.PointsPlan, error) {
	w, err := newWalks(q)
	if err != nil {
		return method.PointsPlan{}, err
	}
	if q.Reading == method.Lookups {
		return w.planStored(), nil
	}
	return plan.Map(w.planSweep(w.readingCost(q.Output)), func(s *sweep) method.PointCounts { return s.at }), nil
}

// PlanLayers prices one sweep, with a copy of each layer that is read.
func (Method) PlanLayers(_ context.Context, q method.Question) (method.LayersPlan, error) {
	w, err := newWalks(q)
	if err != nil {
		return method.LayersPlan{}, err
	}
	// The counts become Numbers one at a time, as they are read, so only the copies of the layers are held.
	reader := q.Output
	reader.Reads, reader.Held = w.sumOverSteps(q.Min, q.Max, w.pointsAt), 1
	copies := cost.Cost{Bytes: cost.WithGarbage(q.ForLayers(w.mostPoints()).Held * w.pointBytes(q.Max))}
	return plan.Map(w.planSweep(w.readingCost(reader).Then(copies)), func(s *sweep) method.Layers {
		return func(ctx context.Context, steps int64) (method.Layer, error) {
			if err := s.seek(ctx, steps); err != nil {
				return nil, err
			}
			return s.current.clone(), nil
		}
	}), nil
}

// planSweep plans a sweep whose reader adds a cost of its own.
func (w *walks) planSweep(reading cost.Cost) plan.Plan[*sweep] {
	p := plan.New(w.sweepCost().Then(reading), func(context.Context) (*sweep, error) {
		cells := w.sumOverSteps(0, w.Max, w.pointsAt)
		detail := message.New("only at the points that walks reach")
		w.Report(method.Work{Method: "table", Amount: cells, Unit: "cells", Detail: detail})
		return newSweep(w), nil
	})
	p.Why = method.DigitsUpTo(w.bitsAt(w.Max))
	return p
}

// planStored plans a table that keeps each layer from Min on.
func (w *walks) planStored() method.PointsPlan {
	const listBytes = 128 // of a list itself, with the rounding of its two allocations
	// Go rounds a large allocation up by as much as a quarter.
	layerBytes := func(step int64) float64 { return listBytes + 1.25*w.spreadAt(step)*w.pointBytes(step) }
	bytes := w.sumOverSteps(w.Min, w.Max, layerBytes)
	copies := cost.Cost{Seconds: bytes * cost.StencilByte, Bytes: bytes}
	swept := w.planSweep(w.readingCost(w.Output))
	return plan.Then(swept, copies, func(ctx context.Context, s *sweep) (method.PointCounts, error) {
		layers := slices.Grow([]*list(nil), int(w.Max-w.Min+1))
		for step := w.Min; step <= w.Max; step++ {
			if err := s.seek(ctx, step); err != nil {
				return nil, err
			}
			layers = append(layers, s.current.clone())
		}
		return func(ctx context.Context, goals []method.Goal, counts []method.Number) error {
			w.Report(method.Work{Method: "table", Unit: "cells", Detail: message.New("looked up in a stored table")})
			for i, g := range goals {
				counts[i] = layers[g.Steps-w.Min].At(g.To)
			}
			return ctx.Err()
		}, nil
	})
}
