package walks

// Narrowing the range of lengths before any table is filled.

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// narrowLengths returns the question for a range of lengths that starts no lower than the nearest target's distance.
// It also returns that distance, or -1 if there is plainly no walk.
func narrowLengths(ctx context.Context, q method.Question) (_ method.Question, nearest int64, err error) {
	q, linked, err := engine.WithLengths(ctx, q)
	if err != nil || !linked || !q.Board.MayLink(q.From, q.To, q.Min, q.Max) {
		return q, -1, err
	}
	// Walks that are surely too long for a table are refused without first searching a large board for them.
	if p, err := q.Frame(); err == nil && q.Min <= p.Trimmed().Max && !q.Limit.ForSearch().Fits(method.SearchCost(p.Graph, 16, 0)) {
		if err := admitSets(ctx, q, q.Max); err != nil {
			return q, -1, err
		}
	}
	found, err := engine.Search(ctx, q)
	if err != nil || !found.Linked {
		return q, -1, err
	}
	nearest = int64(found.Depth())
	q = q.Between(max(q.Min, nearest), found.Trimmed().Max)
	// A walk with more moves than there are points needs a cycle. Without one, the range ends with the longest walk.
	if q.Max >= int64(found.Size()) && q.Limit.Fits(method.SearchCost(found.Graph, 3, graph.TopologicalBytes+graph.LevelsBytes)) {
		sorted, cycle, err := found.Topological(ctx)
		if err != nil {
			return q, -1, err
		}
		if cycle == nil {
			q.Max = int64(sorted.Depth())
		}
	}
	if q.Min > q.Max {
		return q, -1, nil
	}
	return q, nearest, nil
}

// admitSets refuses a question whose shortest walks need too large a table even without counts.
func admitSets(ctx context.Context, q method.Question, nearest int64) error {
	table, err := planBackwardTable(q, q.Min, nearest, false, nil)
	_, err = plan.Admit(ctx, q.Limit, table, err)
	return err
}

// skipLengths returns the length of the walk after the skipped ones, or else Max, and takes the shorter walks off skip.
func skipLengths(ctx context.Context, q method.Question, skip *big.Int, nearest int64) (length int64, err error) {
	if skip.Sign() == 0 || q.Min == q.Max {
		return q.Min, nil
	}
	if err := admitSets(ctx, q, nearest); err != nil { // before counting, which may be slow
		return 0, err
	}
	skipped := new(big.Int)
	skipsAllBelow := func(length int64) bool {
		if err != nil {
			return false
		}
		var shorter method.Number
		count, planErr := engine.Count(ctx, q.Quiet().Between(q.Min, length-1))
		if shorter, err = plan.RunStage(ctx, q.Limit, count, planErr); err != nil || shorter.Int().Cmp(skip) > 0 {
			return false
		}
		skipped = shorter.Int()
		return true
	}
	// The step doubles, so that no count is much longer than skip.
	length = q.Min
	ahead := int64(1)
	for ahead <= q.Max-length && skipsAllBelow(length+ahead) {
		length += ahead
		ahead = min(ahead, 1<<61) * 2
	}
	length = plan.LastTrue(length, length+min(ahead-1, q.Max-length), skipsAllBelow)
	skip.Sub(skip, skipped)
	return length, err
}
