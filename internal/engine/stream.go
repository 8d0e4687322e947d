package engine

import (
	"context"
	"fmt"
	"iter"

	"github.com/horsewalk/horsewalk/internal/cost"
)

// source returns the item for a length. Lengths are asked for in rising order.
type source[T any] func(ctx context.Context, steps int64) (T, error)

func (s source[T]) each(ctx context.Context, lengths iter.Seq[int64], yield func(int64, T) bool) error {
	for k := range lengths {
		item, err := s(ctx, k)
		if err != nil || !yield(k, item) {
			return err
		}
	}
	return nil
}

// streamCost prices a stream.
type streamCost struct {
	upTo func(steps int64) cost.Cost       // all the items as far as a length
	item func(last, steps int64) cost.Cost // one item, after the one for the last length
}

// passCost prices a stream whose items all come of one pass.
func passCost(upTo func(steps int64) cost.Cost) streamCost {
	return streamCost{upTo, func(last, steps int64) cost.Cost {
		c := upTo(steps)
		c.Seconds -= upTo(last).Seconds
		return c
	}}
}

// horizon returns the length that a stream reaches within the time limit.
func (r Request) horizon(c streamCost) int64 {
	if c.upTo(r.Max).Seconds <= r.Limit.Seconds {
		return r.Max
	}
	return lastTrue(r.Min, r.Max, func(k int64) bool { return c.upTo(k).Seconds <= r.Limit.Seconds })
}

// planStream plans a stream.
//
// A stream is not oversized for being long, since its reader can stop. So the limits apply to the time of its first
// item, and to the memory that it needs at its horizon. If it runs on, they apply to each item by itself.
func planStream[T any](r Request, horizon int64, c streamCost, open func(context.Context) (source[T], error)) plan[source[T]] {
	p := newPlan(cost.Cost{Seconds: c.upTo(r.Min).Seconds, Bytes: c.upTo(horizon).Bytes}, func(ctx context.Context) (source[T], error) {
		items, err := open(ctx)
		last := r.Min
		return func(ctx context.Context, k int64) (item T, err error) {
			if k > horizon {
				if next := c.item(last, k); !r.fits(next) {
					refusal := r.refusal(next, fmt.Sprintf("the next term is for %d moves", k))
					refusal.Remedies = append(refusal.Remedies, r.between(r.Min, last).stepsRemedy())
					return item, refusal
				}
			}
			last = k
			return items(ctx, k)
		}, err
	})
	p.seconds = c.upTo(r.Max).Seconds
	return p
}

// steps yields first, first+stride and so on up to last, which may be the largest int64.
func steps(first, last, stride int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for step := first; step <= last && yield(step) && last-step >= stride; {
			step += stride
		}
	}
}
