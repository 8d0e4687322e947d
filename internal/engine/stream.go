package engine

import (
	"context"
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

// horizon returns the length that a stream reaches within the time limit, given what it costs to get as far as each.
func (r Request) horizon(upTo func(steps int64) cost.Cost) int64 {
	if upTo(r.Max).Seconds <= r.Limit.Seconds {
		return r.Max
	}
	return lastTrue(r.Min, r.Max, func(k int64) bool { return upTo(k).Seconds <= r.Limit.Seconds })
}

// planStream plans a stream, given what it costs to get as far as each length.
//
// A stream is not oversized for being long, since its reader can stop. So the limits apply to the time of its first
// item, and to the memory that it needs at its horizon. If it runs on, its memory is checked item by item.
func planStream[T any](r Request, horizon int64, upTo func(int64) cost.Cost, open func(context.Context) (source[T], error)) plan[source[T]] {
	p := newPlan(cost.Cost{Seconds: upTo(r.Min).Seconds, Bytes: upTo(horizon).Bytes}, func(ctx context.Context) (source[T], error) {
		items, err := open(ctx)
		return func(ctx context.Context, k int64) (item T, err error) {
			if k > horizon {
				if err := r.Check(cost.Cost{Bytes: upTo(k).Bytes}, "the counts have grown"); err != nil {
					return item, err
				}
			}
			return items(ctx, k)
		}, err
	})
	p.seconds = upTo(r.Max).Seconds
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
