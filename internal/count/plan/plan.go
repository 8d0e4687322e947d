// Package plan holds estimates against limits, and picks the cheapest way to do a job.
// A plan that is too big says only that, with its cost: the root package finds the remedies.
package plan

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Plan is one way to get a T, priced and not yet begun.
type Plan[T any] struct {
	cost.Cost
	Run func(context.Context) (T, error)
	Why message.Text // if not empty, what makes it costly

	// Refine, if set, does some quick work to learn more about the job, and returns a plan with a closer estimate.
	Refine func(context.Context) (Plan[T], error)
}

// New returns a plan.
func New[T any](c cost.Cost, run func(context.Context) (T, error)) Plan[T] {
	return Plan[T]{Cost: c, Run: run}
}

// Done returns the plan for a result that is already known.
func Done[T any](result T) Plan[T] {
	return New(cost.Cost{}, func(ctx context.Context) (T, error) { return result, ctx.Err() })
}

// Then returns the plan to run p and then next, which costs extra.
func Then[T, U any](p Plan[T], extra cost.Cost, next func(context.Context, T) (U, error)) Plan[U] {
	both := Plan[U]{Cost: p.Then(extra), Why: p.Why, Run: func(ctx context.Context) (result U, err error) {
		first, err := p.Run(ctx)
		if err != nil {
			return result, err
		}
		return next(ctx, first)
	}}
	if p.Refine != nil {
		both.Refine = func(ctx context.Context) (Plan[U], error) {
			closer, err := p.Refine(ctx)
			return Then(closer, extra, next), err
		}
	}
	return both
}

// Limit is the most that a job may cost.
type Limit cost.Cost

// excess is how many times the limit a cost is.
func (l Limit) excess(c cost.Cost) float64 { return math.Max(c.Seconds/l.Seconds, c.Bytes/l.Bytes) }

// Fits reports whether a cost is within the limit.
func (l Limit) Fits(c cost.Cost) bool { return l.excess(c) <= 1 }

// Cheapest returns the fastest plan that fits. If none does, it returns one that can be refined, or else the nearest.
func Cheapest[T any](l Limit, plans ...Plan[T]) Plan[T] {
	best := plans[0]
	for _, p := range plans[1:] {
		var better bool
		switch {
		case l.Fits(p.Cost) && l.Fits(best.Cost):
			better = p.Seconds < best.Seconds
		case l.Fits(p.Cost) || l.Fits(best.Cost):
			better = l.Fits(p.Cost)
		default:
			better = p.Refine != nil || best.Refine == nil && l.excess(p.Cost) < l.excess(best.Cost)
		}
		if better {
			best = p
		}
	}
	return best
}

// Admit returns the plan, refined if need be, and a *TooBig unless it fits. It passes on the error of making the plan.
func Admit[T any](ctx context.Context, l Limit, p Plan[T], err error) (Plan[T], error) {
	if err == nil && !l.Fits(p.Cost) && p.Refine != nil {
		p, err = p.Refine(ctx)
	}
	if err != nil {
		return p, err
	}
	if !l.Fits(p.Cost) {
		return p, &TooBig{Cost: p.Cost, Why: p.Why}
	}
	return p, ctx.Err()
}

// TooBig says that a plan passes the limit.
type TooBig struct {
	cost.Cost
	Why message.Text
}

func (*TooBig) Error() string { return "the job passes a limit" }

// LastTrue returns the greatest n from lo to hi for which holds is true, given that it is true up to there and
// false after. It takes lo on trust.
func LastTrue(lo, hi int64, holds func(int64) bool) int64 {
	for lo < hi {
		if mid := hi - (hi-lo)/2; holds(mid) {
			lo = mid
		} else {
			hi = mid - 1
		}
	}
	return lo
}
