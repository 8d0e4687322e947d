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
type Visit func(g *graph.Graph, walk []int) bool

// Stream visits some walks.
type Stream func(context.Context, Visit) error

func noWalks() plan.Plan[Stream] {
	return plan.Done[Stream](func(context.Context, Visit) error { return nil })
}

// List plans the walks in order, after skipping some.
func List(ctx context.Context, q method.Question, skip *big.Int) (plan.Plan[Stream], error) {
	skip = new(big.Int).Set(skip)
	if !outgrowsFrame(q, skip) {
		return planInFrame(ctx, q, skip)
	}
	// A few lengths at a time, each time in a frame that holds just those.
	const leastLengths = 16
	nearest, err := engine.Distance(ctx, q.Quiet())
	if err != nil || nearest < 0 || nearest > q.Max {
		return noWalks(), err
	}
	stageFrom := func(first int64) method.Question {
		return q.Between(first, first+min(q.Max-first, max(leastLengths, first/2)))
	}
	stage := stageFrom(max(q.Min, nearest))
	p, err := planInFrame(ctx, stage, skip)
	return plan.Done[Stream](func(ctx context.Context, visit Visit) error {
		for wanted := true; ; {
			stream, err := p.Run(ctx)
			if err == nil {
				err = stream(ctx, func(g *graph.Graph, walk []int) bool { wanted = visit(g, walk); return wanted })
			}
			if err != nil || !wanted || stage.Max == q.Max {
				return err
			}
			stage = stageFrom(stage.Max + 1)
			if p, err = planInFrame(ctx, stage, skip); err != nil {
				return &engine.CutShort{Last: stage.Min - 1, Next: stage.Min, Refusal: err}
			}
		}
	}), err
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
	q, nearest, err := narrowLengths(ctx, q)
	if err != nil || nearest < 0 {
		return noWalks(), err
	}
	if q.Min, err = skipLengths(ctx, q, skip, nearest); err != nil {
		return noWalks(), err
	}
	var ceiling *big.Int
	if skip.Sign() > 0 {
		ceiling = new(big.Int).Add(skip, big.NewInt(1)) // to know that a count is above skip is enough
	}
	table, err := planBackwardTable(q, q.Min, nearest, ceiling != nil, ceiling)
	return plan.Admit(ctx, q.Limit, plan.Then(table, cost.Cost{}, func(_ context.Context, t *backwardTable) (Stream, error) {
		return func(ctx context.Context, visit Visit) error { return t.listAll(ctx, q.Limit, skip, visit) }, nil
	}), err)
}

// listAll lists the walks of each length in turn. Only those of the first can be skipped.
func (t *backwardTable) listAll(ctx context.Context, limit plan.Limit, skip *big.Int, visit Visit) error {
	var walk []int
	for length := t.Min; ; length++ {
		if ok, err := t.extend(ctx, length, nil); !ok || err != nil {
			return err
		}
		walk = append(walk[:0], make([]int, length+1)...)
		if more, err := t.list(ctx, walk, skip, visit); !more || err != nil || length == t.Max {
			return err
		}
		t.counting, t.progress = false, nil
		if held := (cost.Cost{Bytes: setsCost(t.Problem, length+1).Bytes}); !limit.Fits(held) {
			return &engine.CutShort{Last: length, Next: length + 1, Refusal: &plan.TooBig{Cost: held, Why: message.New("the walks have grown long")}}
		}
	}
}
