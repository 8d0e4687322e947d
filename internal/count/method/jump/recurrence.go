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

// Recurrence is the shortest recurrence of the counts for all lengths, their generating function,
// and their growth per move.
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
	whole := unsplit(p)
	// The generating function takes half as many products as the proof of the recurrence.
	rest := findCost(q, p, whole, 1).Times(0.5).Then(linrec.GrowthCost(whole.order))
	derive := planTargets(q, p, whole, false)
	derive.Why = message.New("the recurrence may have order %d", whole.order)
	return plan.Then(derive, rest, func(ctx context.Context, t *targets) (Recurrence, error) {
		detail := message.New("the order is at most %d, so they prove it", whole.order)
		q.Report(method.Work{Method: "jump", Amount: float64(whole.layersNeeded()), Unit: "terms", Detail: detail})
		var found Recurrence
		if len(t.parts[0]) > 0 { // if not, every count is 0
			found.Recurrence = t.parts[0][0]
		}
		var err error
		found.Numerator, found.Denominator, err = found.GeneratingFunction(ctx)
		if err != nil {
			return found, err
		}
		found.Growth, err = found.Recurrence.Growth(ctx, float64(max(1, len(p.Moves))))
		return found, err
	}), nil
}

// unsplit returns the split that has the whole sequence as its one part. The true split still bounds its order:
// the sequence is the sum of those parts, interleaved, so its order is at most the sum of theirs.
func unsplit(p graph.Problem) split {
	s := splitFor(p, 0)
	order := s.order * int(s.period())
	if !p.To.All { // all the points together look the same in a mirror, so then only one part is not zero
		order *= len(s.mirrors)
	}
	return split{stride: 1, mirrors: []graph.Symmetry{{}}, order: min(layerBound(p), order)}
}
