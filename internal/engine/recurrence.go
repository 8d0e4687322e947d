package engine

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/linrec"
)

// Recurrence is the shortest recurrence of the counts for all lengths, their generating function, and their growth per move.
type Recurrence struct {
	linrec.Recurrence
	Numerator, Denominator []*big.Int
	Growth                 float64
}

// FindRecurrence derives the recurrence of a request's counts over the integers. The request's lengths play no part.
func FindRecurrence(ctx context.Context, r Request) (Recurrence, error) {
	r.Length, r.Method, r.ExactOnly = AnyLength, Auto, true // none of them is a remedy
	return carryOut(ctx, r, planRecurrence)
}

func planRecurrence(r Request) (plan[Recurrence], error) {
	p, err := r.between(0, math.MaxInt64).frame()
	if err != nil {
		return plan[Recurrence]{}, err
	}
	// The whole sequence is the sum of the parts, interleaved, so its order is at most the sum of theirs.
	parts := r.splitOf(p)
	whole := split{stride: 1, mirrors: []graph.Symmetry{{}}, order: min(layerBound(p), parts.order*int(parts.stride)*len(parts.mirrors))}
	if p.To.All { // all points together look the same in a mirror, so only one part is not zero
		whole.order = min(whole.order, parts.order*int(parts.stride))
	}
	// The generating function takes half as many products as the proof of the recurrence.
	rest := r.findCost(p, whole, 1).Times(0.5).Then(linrec.GrowthCost(whole.order))
	found := then(r.planJumper(p, whole, false), rest, func(ctx context.Context, j *jumper) (found Recurrence, err error) {
		if len(j.parts[0]) > 0 {
			found.Recurrence = j.parts[0][0]
		}
		r.report(Work{Method: Jump, Amount: float64(whole.layersNeeded()), Unit: "terms", Detail: fmt.Sprintf("the order is at most %d, so they prove it", whole.order)})
		if found.Numerator, found.Denominator, err = found.GeneratingFunction(ctx); err != nil {
			return found, err
		}
		found.Growth, err = found.Recurrence.Growth(ctx, float64(max(1, len(p.Moves))))
		return found, err
	})
	found.why = fmt.Sprintf("the recurrence may have order %d", whole.order)
	return found, nil
}
