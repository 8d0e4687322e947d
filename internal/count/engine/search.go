package engine

// The searches that settle a question's lengths: breadth first for the shortest, and a topological sort for any.

import (
	"cmp"
	"context"
	"errors"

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
	var found *method.SearchResult
	switch q.Lengths {
	case method.InRange:
		return q, true, nil
	case method.AnyLength:
		if found, err = sortTopologically(ctx, q); err != nil {
			return q, false, err
		}
		q = q.Between(0, int64(found.Depth()))
	case method.Shortest:
		if found, err = searchShortest(ctx, q); err != nil {
			return q, false, err
		}
		q = q.Between(int64(found.Depth()), int64(found.Depth()))
		if found.Linked && q.Board.Bounds == graph.Plane() { // the first frame may miss some shortest walks, so search one that holds all
			if found, err = Search(ctx, q); err != nil {
				return q, false, err
			}
		}
	}
	q.Search = found
	return q, found.Linked, nil
}

// Search runs a breadth-first search on a question's frame, as far as the nearest target.
func Search(ctx context.Context, q method.Question) (*method.SearchResult, error) {
	p, err := q.Frame()
	return search(ctx, q, p, err)
}

func search(ctx context.Context, q method.Question, p graph.Problem, frameErr error) (*method.SearchResult, error) {
	if frameErr != nil {
		return nil, frameErr
	}
	return plan.RunStage(ctx, q.Limit, planSearch(p), nil)
}

func planSearch(p graph.Problem) plan.Plan[*method.SearchResult] {
	return plan.New(method.SearchCost(p.Graph, 1, graph.LevelsBytes), func(ctx context.Context) (*method.SearchResult, error) {
		levels, linked, err := p.Search(ctx, p.From, p.To)
		return &method.SearchResult{Problem: p, Levels: levels, Linked: linked}, err
	})
}

func searchShortest(ctx context.Context, q method.Question) (*method.SearchResult, error) {
	p, err := q.Board.FrameShortest(q.From, q.To)
	found, err := search(ctx, q, p, err)
	if !IsRefusal(err) {
		return found, err
	}
	// A target may be near though the search for any is too big. A frame holds every walk of up to its length.
	q.Limit = q.Limit.ForSearch()
	for length := int64(1); length <= graph.MaxPoints; length *= 2 {
		near, nearErr := Search(ctx, q.Between(0, length))
		if IsRefusal(nearErr) || errors.Is(nearErr, plan.ErrNotTried) {
			break
		}
		if nearErr != nil || near.Linked && int64(near.Depth()) <= length {
			return near, nearErr
		}
	}
	return nil, err
}

func sortTopologically(ctx context.Context, q method.Question) (*method.SearchResult, error) {
	if err := nearCycle(ctx, q); err != nil { // that spares a large board its search
		return nil, err
	}
	p, err := q.Board.FrameAnyLength(q.From, q.To)
	if err != nil {
		return nil, cmp.Or(cycleBeforeFarTarget(ctx, q), err)
	}
	return plan.RunStage(ctx, q.Limit, plan.New(method.SearchCost(p.Graph, 3, graph.TopologicalBytes), func(ctx context.Context) (*method.SearchResult, error) {
		levels, err := sortWithoutCycle(ctx, p)
		if err != nil {
			return nil, err
		}
		if point, found := q.Board.PastObstacles(q.From, q.To, p.Graph, levels); found {
			return nil, &InfiniteError{PastObstacles: point}
		}
		return &method.SearchResult{Problem: p, Levels: levels, Linked: len(levels.Order) > 0}, nil
	}), nil)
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
	if moves, known, err := byFormula(ctx, q); !known || moves < 0 {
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
