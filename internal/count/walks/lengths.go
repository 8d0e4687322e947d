package walks

// Narrowing the range of lengths before any table is filled.

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// narrowLengths returns the question for a range of lengths that starts no lower than the nearest target's distance,
// and that ends with the longest walk if there is one. It also returns that distance, or -1 if there is plainly no walk.
func narrowLengths(ctx context.Context, q method.Question) (_ method.Question, nearest int64, err error) {
	q, linked, err := engine.WithLengths(ctx, q)
	if err != nil || !linked || !q.Board.MayLink(q.From, q.To, q.Min, q.Max) {
		return q, -1, err
	}
	if err := admitBeforeSearching(ctx, q); err != nil {
		return q, -1, err
	}
	frame, err := q.Frame()
	if err != nil {
		return q, -1, err
	}
	nearest, err = engine.Nearest(ctx, q)
	if err != nil || nearest < 0 {
		return q, -1, err
	}
	q = q.Between(max(q.Min, nearest), frame.Trimmed().Max)

	// A walk with more moves than there are points needs a cycle. If there is none, the range ends with the longest walk.
	if q.Max >= int64(frame.Size()) {
		sort := engine.PlanLongest(frame.Trimmed())
		longest, err := plan.RunStage(ctx, q.Limit, sort, nil)
		if err == nil {
			q.Max = longest
		} else if !engine.IsRefusal(err) {
			return q, -1, err
		}
	}
	if q.Min > q.Max {
		return q, -1, nil
	}
	return q, nearest, nil
}

// admitBeforeSearching refuses walks that are surely too long for a table, if the board is so large that to search it
// first would hold up the refusal. A small board is searched first, since that may show that there is no walk.
func admitBeforeSearching(ctx context.Context, q method.Question) error {
	const passes = 16 // the searches that may follow, with a margin, since they are not even sure to avert a refusal
	p, err := q.Frame()
	if err != nil {
		return err
	}
	if q.Min > p.Trimmed().Max || q.Limit.ForSearch().Fits(method.SearchCost(p.Graph, passes, 0)) {
		return nil
	}
	return admitSets(ctx, q, q.Max)
}

// admitSets refuses a question whose shortest walks need too large a table even without counts.
func admitSets(ctx context.Context, q method.Question, nearest int64) error {
	table, _, err := planSets(q, q.Min, nearest)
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
		shorter, err = plan.RunStage(ctx, q.Limit, count, planErr)
		if err != nil || shorter.Int().Cmp(skip) > 0 {
			return false
		}
		skipped = shorter.Int()
		return true
	}
	// Look ahead by steps that double, and then by bisection, so that no count is much longer than skip.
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
