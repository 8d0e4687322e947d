package engine

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/jump"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Recurrence plans the shortest recurrence of the counts for all lengths.
func Recurrence(ctx context.Context, q method.Question) (plan.Plan[jump.Recurrence], error) {
	q = q.Between(0, math.MaxInt64)
	p, err := jump.PlanRecurrence(q)
	if isOutOfReach(ctx, q, secondsAtStake(q, p.Cost, err)) {
		// Every count is 0. So it is on a board of one point with no target, whose recurrence takes no time to find.
		q.Board = &graph.Board{Moves: q.Board.Moves}
		q.From, q.To = graph.Ends{All: true}, graph.Ends{}
		return jump.PlanRecurrence(q)
	}
	return plan.Admit(ctx, q.Limit, p, err)
}
