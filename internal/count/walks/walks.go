// Package walks lists and samples the walks themselves.
//
// They are sorted by length and then point by point, so those that share a beginning stand together, and a table
// filled backwards from the targets says how many they are. That finds the nth walk without listing the others.
package walks

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Visit is shown a walk, as indexes of the graph in a slice that will be reused, and says whether to go on.
// So many of the walk's first points are known to be the same as in the walk before it.
type Visit func(g *graph.Graph, walk []int, same int) bool

// Stream visits some walks.
type Stream func(context.Context, Visit) error

func noWalks() plan.Plan[Stream] {
	return plan.Done[Stream](func(context.Context, Visit) error { return nil })
}

// List plans the walks in order, after skipping some.
func List(ctx context.Context, q method.Question, skip *big.Int) (plan.Plan[Stream], error) {
	skip = new(big.Int).Set(skip)
	if outgrowsFrame(q, skip) {
		return planInStages(ctx, q, skip)
	}
	return planInFrame(ctx, q, skip)
}

// planInStages plans the walks a few lengths at a time, each time in a frame that holds just those.
func planInStages(ctx context.Context, q method.Question, skip *big.Int) (plan.Plan[Stream], error) {
	const leastLengths = 16
	nearest, err := engine.Distance(ctx, q.Quiet())
	if err != nil || nearest < 0 || nearest > q.Max {
		return noWalks(), err
	}
	if q.Limit.Trial {
		// A trial fits only if the whole stream does, and the last stage would have no frame.
		_, err := q.Frame()
		return noWalks(), err
	}
	stageFrom := func(first int64) method.Question {
		more := min(q.Max-first, max(leastLengths, first/2))
		return q.Between(first, first+more)
	}
	stage := stageFrom(max(q.Min, nearest))
	p, err := planInFrame(ctx, stage, skip)
	return plan.Done[Stream](func(ctx context.Context, visit Visit) error {
		for {
			more, err := runStage(ctx, p, visit)
			if !more || stage.Max == q.Max {
				return err
			}
			stage = stageFrom(stage.Max + 1)
			p, err = planInFrame(ctx, stage, skip)
			if err != nil {
				return &engine.CutShort{Last: stage.Min - 1, Refusal: err}
			}
		}
	}), err
}

// runStage visits the walks of a plan, and reports whether they were all made and wanted.
func runStage(ctx context.Context, p plan.Plan[Stream], visit Visit) (more bool, err error) {
	stream, err := p.Run(ctx)
	if err != nil {
		return false, err
	}
	more = true
	err = stream(ctx, func(g *graph.Graph, walk []int, same int) bool {
		more = visit(g, walk, same)
		return more
	})
	return more && err == nil, err
}

// outgrowsFrame reports whether no frame holds the longest walks, though one may hold the first that is not skipped.
func outgrowsFrame(q method.Question, skip *big.Int) bool {
	isFramed := func(longest int64) bool {
		_, err := q.Between(q.Min, longest).Frame()
		return err == nil
	}
	if q.Lengths != method.InRange || isFramed(q.Max) {
		return false
	}
	longest := plan.LastTrue(q.Min, q.Max, isFramed)
	p, err := q.Between(q.Min, longest).Frame()
	return err == nil && float64(skip.BitLen()) <= method.ExactBits(p, longest)
}

// planInFrame plans the walks of one frame. Planning and running take those that they skip off skip.
func planInFrame(ctx context.Context, q method.Question, skip *big.Int) (plan.Plan[Stream], error) {
	q, found, err := narrowLengths(ctx, q)
	if err != nil || found.nearest < 0 {
		return noWalks(), err
	}
	q.Min, err = skipLengths(ctx, q, skip, found)
	if err != nil {
		return noWalks(), err
	}
	table, shape, err := planSets(q, q.Min, found)
	if skip.Sign() > 0 {
		ceiling := new(big.Int).Add(skip, big.NewInt(1)) // to know that a count is above skip is enough
		table, err = planCounts(ctx, q, q.Min, found, ceiling)
	}
	list, err := plan.Admit(ctx, q.Limit, plan.Map(table, func(t *backwardTable) Stream {
		return func(ctx context.Context, visit Visit) error { return t.listAll(ctx, q.Limit, skip, visit) }
	}), err)
	if err == nil && q.Limit.Trial {
		// A trial fits only if the whole stream does, so that a remedy is not followed by a second refusal.
		err = shape.admitLength(q.Limit, q.Max)
	}
	return list, err
}

// admitLength refuses to go on to walks whose table would pass the limit on memory.
func (s tableShape) admitLength(limit plan.Limit, length int64) error {
	held := cost.Cost{Bytes: s.setsCost(length).Bytes}
	if !limit.Fits(held) {
		return &plan.TooBig{Cost: held, Why: message.New("the walks have grown long")}
	}
	return nil
}

// listAll lists the walks of each length in turn. Only those of the first can be skipped.
func (t *backwardTable) listAll(ctx context.Context, limit plan.Limit, skip *big.Int, visit Visit) error {
	if skip.Sign() > 0 {
		if err := t.extendWithCounts(ctx, t.Min, nil); err != nil {
			return err
		}
	}
	var walk []int
	for length := t.Min; ; length++ {
		if ok, err := t.extend(ctx, length, t.progress); !ok || err != nil {
			return err
		}
		walk = append(walk[:0], make([]int, length+1)...)
		more, err := t.list(ctx, walk, skip, visit)
		if !more || err != nil || length == t.Max {
			return err
		}
		t.progress = nil // it is that of the first walk
		if err := t.admitLength(limit, length+1); err != nil {
			return &engine.CutShort{Last: length, Refusal: err}
		}
	}
}
