// Package engine lists the methods of counting, picks the cheapest for a question, and reads its counts.
//
// Each question is a function that returns a plan which fits the limit, or else a [*plan.TooBig] or a [*graph.SizeError].
// To make the plan, it may run a search.
package engine

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula"
	"github.com/horsewalk/horsewalk/internal/count/method/jump"
	"github.com/horsewalk/horsewalk/internal/count/method/onepass"
	"github.com/horsewalk/horsewalk/internal/count/method/recursion"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// methods returns every method. Those that are quick to price come first, so that the others know the time to beat.
func methods() []method.Method {
	return []method.Method{formula.Method{}, recursion.Method{}, onepass.Method{}, table.Method{}, jump.Method{}}
}

// Names returns the names by which a method can be asked for.
func Names() (names []string) {
	for _, m := range methods() {
		if !slices.Contains(names, m.Name()) {
			names = append(names, m.Name())
		}
	}
	return names
}

// choose returns the cheapest plan of the methods that the question allows, whether or not it fits.
// If there is none, the error says why: a board that is too large to hold, or else that no method applies.
func choose(ctx context.Context, q method.Question) (method.Plan, error) {
	var plans []method.Plan
	var whyNot error
	q.ToBeat = math.Inf(1)
	for _, m := range methods() {
		if q.Method != "" && q.Method != m.Name() {
			continue
		}
		p, err := m.Plan(ctx, q)
		switch {
		case err == nil:
			if plans = append(plans, p); q.Limit.Fits(p.Cost) {
				q.ToBeat = min(q.ToBeat, p.Seconds)
			}
		case isTooWide(err), errors.Is(err, method.ErrUnsupported):
			if !isTooWide(whyNot) {
				whyNot = err
			}
		default:
			return p, err
		}
	}
	if plans == nil {
		return method.Plan{}, whyNot
	}
	return plan.Cheapest(q.Limit, plans...), nil
}

func isTooWide(err error) bool {
	_, is := errors.AsType[*graph.SizeError](err)
	return is
}

// IsRefusal reports whether an error says that a job is too big.
func IsRefusal(err error) bool {
	_, is := errors.AsType[*plan.TooBig](err)
	return is || isTooWide(err)
}

// ErrNotTried ends a trial that has come to a stage which fits, but is too slow to run for it.
var ErrNotTried = errors.New("the later stages were not tried")

// RunStage runs a plan whose result is needed to plan the rest of a job.
func RunStage[T any](ctx context.Context, q method.Question, p plan.Plan[T], err error) (result T, _ error) {
	if p, err = plan.Admit(ctx, q.Limit, p, err); err != nil {
		return result, err
	}
	if q.Trial && p.Seconds > q.SecondsBeforeRefusing() {
		return result, ErrNotTried
	}
	return p.Run(ctx)
}

// Recurrence plans the shortest recurrence of the counts for all lengths.
func Recurrence(ctx context.Context, q method.Question) (plan.Plan[jump.Recurrence], error) {
	p, err := jump.PlanRecurrence(q)
	if p, err = plan.Admit(ctx, q.Limit, p, err); !IsRefusal(err) || !isOutOfReach(ctx, q.Between(0, math.MaxInt64), 4*q.SecondsBeforeRefusing()) {
		return p, err
	}
	// Every count is 0, as it is on a board of one point with no target.
	q.Board, q.From, q.To = &graph.Board{Moves: q.Board.Moves}, graph.Ends{All: true}, graph.Ends{}
	return jump.PlanRecurrence(q)
}
