package jump

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Recurrence is the shortest recurrence of the counts for all lengths, their generating function, and their growth per move.
type Recurrence struct {
	linrec.Recurrence
	Numerator, Denominator []*big.Int
	Growth                 float64
}

// PlanRecurrence plans the recurrence of a question's counts over the integers. Its lengths play no part.
func PlanRecurrence(q method.Question) (plan.Plan[Recurrence], error) {
	p, err := q.Between(0, math.MaxInt64).Frame()
	if err != nil {
		return plan.Plan[Recurrence]{}, err
	}
	// The whole sequence is the sum of the parts, interleaved, so its order is at most the sum of theirs.
	parts := splitFor(p, 0)
	whole := split{stride: 1, mirrors: []graph.Symmetry{{}}, order: min(layerBound(p), parts.order*int(parts.period())*len(parts.mirrors))}
	if p.To.All { // all points together look the same in a mirror, so only one part is not zero
		whole.order = min(whole.order, parts.order*int(parts.period()))
	}
	// The generating function takes half as many products as the proof of the recurrence.
	rest := findCost(q, p, whole, 1).Times(0.5).Then(linrec.GrowthCost(whole.order))
	found := plan.Then(planTargets(q, p, whole, false), rest, func(ctx context.Context, t *targets) (found Recurrence, err error) {
		if len(t.parts[0]) > 0 {
			found.Recurrence = t.parts[0][0]
		}
		q.Report(method.Work{Method: "jump", Amount: float64(whole.layersNeeded()), Unit: "terms", Detail: message.New("the order is at most %d, so they prove it", whole.order)})
		if found.Numerator, found.Denominator, err = found.GeneratingFunction(ctx); err != nil {
			return found, err
		}
		found.Growth, err = found.Recurrence.Growth(ctx, float64(max(1, len(p.Moves))))
		return found, err
	})
	found.Why = message.New("the recurrence may have order %d", whole.order)
	return found, nil
}
