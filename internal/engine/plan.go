package engine

import (
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// plan is one way to get a T, priced and not yet begun.
type plan[T any] struct {
	cost    cost.Cost // what the limits apply to
	seconds float64   // the whole job's time, by which plans are compared; for a stream it is more than cost's
	why     string    // if not empty, what makes it big, for a refusal
	run     func(context.Context) (T, error)

	// refine, if set, does a quick first part of the work, and returns a plan for the rest with a closer estimate.
	refine func(context.Context) (plan[T], error)
}

// planner returns the best plan for a request, whether or not it fits the limits.
type planner[T any] func(Request) (plan[T], error)

func (planFor planner[T]) fits(r Request) bool {
	p, err := planFor(r)
	return err == nil && r.fits(p.cost)
}

func newPlan[T any](c cost.Cost, run func(context.Context) (T, error)) plan[T] {
	return plan[T]{cost: c, seconds: c.Seconds, run: run}
}

// then returns the plan to run p and then next, which costs extra.
func then[T, U any](p plan[T], extra cost.Cost, next func(context.Context, T) (U, error)) plan[U] {
	return newPlan(p.cost.Then(extra), func(ctx context.Context) (result U, err error) {
		first, err := p.run(ctx)
		if err != nil {
			return result, err
		}
		return next(ctx, first)
	})
}

// excess is how many times the request's limits a cost is: above 1, it does not fit.
func (r Request) excess(c cost.Cost) float64 {
	return math.Max(c.Seconds/r.Limit.Seconds, c.Bytes/r.Limit.Bytes)
}

func (r Request) fits(c cost.Cost) bool { return r.excess(c) <= 1 }

// cheapest returns the fastest plan that fits. If none does, it returns one that can be refined, or else the nearest.
func cheapest[T any](r Request, plans ...plan[T]) plan[T] {
	best := plans[0]
	for _, p := range plans[1:] {
		var better bool
		switch {
		case r.fits(p.cost) && r.fits(best.cost):
			better = p.seconds < best.seconds
		case r.fits(p.cost) || r.fits(best.cost):
			better = r.fits(p.cost)
		default:
			better = p.refine != nil || best.refine == nil && r.excess(p.cost) < r.excess(best.cost)
		}
		if better {
			best = p
		}
	}
	return best
}

// admit returns the plan for a request if it fits the limits, and otherwise a *Refusal.
func admit[T any](ctx context.Context, r Request, planFor planner[T]) (plan[T], error) {
	p, err := planFor(r)
	if err == nil && !r.fits(p.cost) && p.refine != nil {
		p, err = p.refine(ctx)
	}
	if err == nil && r.fits(p.cost) {
		return p, ctx.Err()
	}
	if size, ok := errors.AsType[*graph.SizeError](err); ok {
		return p, (&Refusal{Reason: size.Error(), Remedies: r.otherQuestions(planFor.fits)}).orAdvise("closer points or shorter moves")
	}
	if err != nil {
		return p, err
	}
	refusal := r.refusal(p.cost, p.why)
	refusal.Remedies = append(r.otherQuestions(planFor.fits), refusal.Remedies...)
	if r.Length != InRange {
		return p, refusal.orAdvise("a smaller board")
	}
	return p, refusal.orAdvise("a smaller board or shorter walks")
}

// carryOut plans a request and, if the plan fits, runs it.
func carryOut[T any](ctx context.Context, r Request, planFor planner[T]) (result T, err error) {
	p, err := admit(ctx, r, planFor)
	if err != nil {
		return result, err
	}
	return p.run(ctx)
}

// lastTrue returns the greatest n from lo to hi for which holds is true, given that it is true up to there and
// false after. It takes lo on trust.
func lastTrue(lo, hi int64, holds func(int64) bool) int64 {
	for lo < hi {
		if mid := hi - (hi-lo)/2; holds(mid) {
			lo = mid
		} else {
			hi = mid - 1
		}
	}
	return lo
}
