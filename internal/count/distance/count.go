package distance

// The number of the shortest walks.

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/distance/search"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Count is the number of the shortest walks, with the work that it took.
type Count struct {
	Walks   *big.Int
	Visited int64 // points
}

// PricingSeconds bounds the time that PlanCount takes, if the ends are listed. The count itself takes no less.
func (f *Finder) PricingSeconds(q Question) float64 {
	s, ok := f.searchFor(q, math.MaxInt64)
	if !ok {
		return 0
	}
	return min(search.New(s).Cost().Seconds, longSearchSeconds)
}

// PlanCount prices the number of the shortest walks between listed ends, exactly if mod is 0, whether or not that fits
// the limit. The price is that of the likely case. If the walks turn out far longer, the plan may yet refuse as it
// runs.
func (f *Finder) PlanCount(ctx context.Context, q Question, mod uint64) (plan.Plan[Count], error) {
	p, err := f.planCount(ctx, q, mod)
	if refusal, ok := errors.AsType[*plan.TooBig](err); ok {
		return plan.New(refusal.Cost, func(context.Context) (Count, error) { return Count{}, refusal }), nil
	}
	return p, err
}

func (f *Finder) planCount(ctx context.Context, q Question, mod uint64) (plan.Plan[Count], error) {
	noWalks := plan.Done(Count{Walks: new(big.Int)})
	s, ok := f.searchFor(q, math.MaxInt64)
	if !ok {
		return noWalks, nil
	}
	if f.board.Bounds == graph.Plane() {
		// That window holds some shortest walk. It takes their length to say which window holds them all.
		nearest, err := f.Distance(ctx, Question{From: q.From, To: q.To, Limit: q.Limit})
		if err != nil || nearest.Moves < 0 {
			return noWalks, err
		}
		s.MaxMoves = nearest.Moves
		s.Window = f.board.Window(q.From, q.To, nearest.Moves)
	}
	s.Want, s.Mod = search.WantCount, mod
	running := search.New(s)
	count := func(ctx context.Context) (Count, error) {
		answer, walks, err := f.finish(ctx, q, s, running, formulaPastEnds)
		return Count{walks, answer.Visited}, err
	}
	likely := running.Cost()
	if q.Limit.Fits(likely) && (q.Limit.Fits(running.WorstCost()) || likely.Seconds > longSearchSeconds) {
		return plan.New(likely, count), nil
	}
	// Only the search can tell whether it fits, and it will soon have either the answer or the reason to refuse.
	result, err := count(ctx)
	return plan.Done(result), err
}
