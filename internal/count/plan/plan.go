// Package plan holds estimates against limits, and picks the cheapest way to do a job.
// A plan that is too big says only that, with its cost: the root package finds the remedies.
package plan

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Plan is one way to get a T, priced and not yet begun.
type Plan[T any] struct {
	cost.Cost
	Run func(context.Context) (T, error)
	Why message.Text // if not empty, what makes it costly

	// Refine, if set, does a part of the job to learn more about the rest, and returns a plan with a closer estimate.
	// That costs RefineCost. [Admit] calls it only if the plan would otherwise be refused, and only if it is quick.
	Refine     func(context.Context) (Plan[T], error)
	RefineCost cost.Cost
}

// New returns a plan.
func New[T any](c cost.Cost, run func(context.Context) (T, error)) Plan[T] {
	return Plan[T]{Cost: c, Run: run}
}

// Done returns the plan for a result that is already known.
func Done[T any](result T) Plan[T] {
	return New(cost.Cost{}, func(ctx context.Context) (T, error) { return result, ctx.Err() })
}

// Then returns the plan to run p and to pass its result to next, which costs extra.
func Then[T, U any](p Plan[T], extra cost.Cost, next func(context.Context, T) (U, error)) Plan[U] {
	both := Plan[U]{Cost: p.Then(extra), Why: p.Why, RefineCost: p.RefineCost}
	both.Run = func(ctx context.Context) (U, error) {
		first, err := p.Run(ctx)
		if err != nil {
			var none U
			return none, err
		}
		return next(ctx, first)
	}
	if p.Refine != nil {
		both.Refine = func(ctx context.Context) (Plan[U], error) {
			closer, err := p.Refine(ctx)
			return Then(closer, extra, next), err
		}
	}
	return both
}

// Map is Then for a step that costs nothing and cannot fail.
func Map[T, U any](p Plan[T], convert func(T) U) Plan[U] {
	return Then(p, cost.Cost{}, func(_ context.Context, result T) (U, error) { return convert(result), nil })
}

// Cheapest returns the best of some plans, by [IsBetter]. Of equals it returns the first.
func Cheapest[T any](l Limit, plans ...Plan[T]) Plan[T] {
	best := plans[0]
	for _, p := range plans[1:] {
		if IsBetter(l, p, best) {
			best = p
		}
	}
	return best
}

// IsBetter reports whether p is to be preferred to another plan.
//
// A plan that fits the limit beats one that does not, and of two that fit the faster wins. If neither fits, one that
// can be refined may yet turn out to. Otherwise the job will be refused, with the estimate that is nearest the limit.
func IsBetter[T any](l Limit, p, other Plan[T]) bool {
	fits, otherFits := l.Fits(p.Cost), l.Fits(other.Cost)
	switch {
	case fits && otherFits:
		return p.Seconds < other.Seconds
	case fits || otherFits:
		return fits
	case p.canRefine(l) != other.canRefine(l):
		return p.canRefine(l)
	}
	return l.excess(p.Cost) < l.excess(other.Cost)
}

func (p Plan[T]) canRefine(l Limit) bool {
	return p.Refine != nil && l.forRefining().Fits(p.RefineCost)
}

// LastTrue returns the greatest n from lo to hi for which holds is true, given that it is true up to some n and
// false after it. It does not call holds for lo, and returns lo if holds is false for every greater n.
func LastTrue(lo, hi int64, holds func(int64) bool) int64 {
	for lo < hi {
		mid := hi - (hi-lo)/2
		if holds(mid) {
			lo = mid
		} else {
			hi = mid - 1
		}
	}
	return lo
}
