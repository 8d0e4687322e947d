package engine

// The searches that settle a question's lengths: breadth first for the shortest, and a topological sort for any.

import (
	"cmp"
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// InfiniteError says that there are infinitely many walks.
type InfiniteError struct {
	Cycle         []graph.Point // one that a walk can go round, with its first point again last
	PastObstacles graph.Point   // if there is no Cycle, a point past every obstacle of an unbounded board
}

func (*InfiniteError) Error() string { return "there are infinitely many walks" }

// WithLengths returns a question for the same walks by a range of lengths, or false if a search found no walk.
func WithLengths(ctx context.Context, q method.Question) (_ method.Question, linked bool, err error) {
	switch q.Lengths {
	case method.AnyLength:
		found, err := sortTopologically(ctx, q)
		if err != nil {
			return q, false, err
		}
		q = q.Between(0, int64(found.Depth()))
		q.Search = found
		return q, found.Linked, nil
	case method.Shortest:
		moves, err := Distance(ctx, q.Quiet())
		length := max(0, moves)
		return q.Between(length, length), err == nil && moves >= 0, err
	}
	return q, true, nil
}

func sortTopologically(ctx context.Context, q method.Question) (*method.SearchResult, error) {
	if err := nearCycle(ctx, q); err != nil { // that spares a large board its search
		return nil, err
	}
	p, err := q.Board.FrameAnyLength(q.From, q.To)
	if err != nil {
		return nil, cmp.Or(cycleBeforeFarTarget(ctx, q), err)
	}
	sort := plan.New(method.SortCost(p.Graph), func(ctx context.Context) (*method.SearchResult, error) {
		levels, err := sortWithoutCycle(ctx, p)
		if err != nil {
			return nil, err
		}
		if point, found := q.Board.PastObstacles(q.From, q.To, p.Graph, levels); found {
			return nil, &InfiniteError{PastObstacles: point}
		}
		return &method.SearchResult{Problem: p, Levels: levels, Linked: len(levels.Order) > 0}, nil
	})
	return plan.RunStage(ctx, q.Limit, sort, nil)
}

// nearCycle returns an InfiniteError if a quick search finds a cycle on some short walk.
func nearCycle(ctx context.Context, q method.Question) error {
	const nearMoves, nearPoints = 100, 1 << 18
	for moves := int64(nearMoves); moves > 1; moves /= 4 {
		if near, err := q.Between(0, moves).Frame(); err == nil && near.Size() <= nearPoints {
			_, err = sortWithoutCycle(ctx, near)
			return err
		}
	}
	return nil
}

// cycleBeforeFarTarget returns an InfiniteError if the first start is on a short cycle, and a formula shows that it
// reaches a target.
func cycleBeforeFarTarget(ctx context.Context, q method.Question) error {
	if len(q.From.Points) == 0 {
		return nil
	}
	q.From.Points = q.From.Points[:1]
	if moves, known, err := q.Distances.AtLeast(ctx, q.ForDistance()); !known || moves < 0 {
		return err
	}
	q.To = q.From
	return nearCycle(ctx, q)
}

func sortWithoutCycle(ctx context.Context, p graph.Problem) (*graph.Levels, error) {
	levels, cycle, err := p.Topological(ctx)
	if cycle == nil {
		return levels, err
	}
	infinite := &InfiniteError{}
	for _, index := range cycle {
		infinite.Cycle = append(infinite.Cycle, p.Point(index))
	}
	return nil, infinite
}
