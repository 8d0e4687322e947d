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

// searched is what the searches for the lengths leave to the planning of the table.
type searched struct {
	nearest int64 // the fewest moves to a target, or -1 if there is plainly no walk
	sorted  bool  // the points were sorted topologically, and that memory may not have been collected yet
}

// narrowLengths returns the question for a range of lengths that starts no lower than the nearest target's distance,
// and that ends with the longest walk if there is one.
func narrowLengths(ctx context.Context, q method.Question) (method.Question, searched, error) {
	noWalk := searched{nearest: -1}
	lengths := q.Lengths
	q, linked, err := engine.WithLengths(ctx, q)
	if err != nil || !linked || !q.Board.MayLink(q.From, q.To, q.Min, q.Max) {
		return q, noWalk, err
	}
	if lengths == method.Shortest {
		return q, searched{nearest: q.Min}, nil
	}
	frame, err := q.Frame()
	if err != nil {
		return q, noWalk, err
	}
	if err := admitBeforeSearching(ctx, q, frame); err != nil {
		return q, noWalk, err
	}
	nearest, err := engine.Nearest(ctx, q)
	if err != nil || nearest < 0 {
		return q, noWalk, err
	}
	found := searched{nearest: nearest, sorted: lengths == method.AnyLength}
	q = q.Between(max(q.Min, nearest), frame.Trimmed().Max)

	// A walk with as many moves as there are points has a cycle. If no walk has one, the range ends with the longest.
	if q.Max >= int64(frame.Size()) {
		longest, err := plan.RunStage(ctx, q.Limit, engine.PlanLongest(frame.Trimmed()), nil)
		if err == nil {
			q.Max, found.sorted = longest, true
		} else if !engine.IsRefusal(err) {
			return q, noWalk, err
		}
	}
	if q.Min > q.Max {
		return q, noWalk, nil
	}
	return q, found, nil
}

// admitBeforeSearching refuses walks that are surely too long for a table, if the board is so large that to search it
// first would hold up the refusal. A small board is searched first, since that may show that there is no walk.
func admitBeforeSearching(ctx context.Context, q method.Question, p graph.Problem) error {
	const passes = 16 // those of the searches that may follow, with a wide margin, since they seldom avert a refusal
	if q.Min > p.Trimmed().Max || q.Limit.ForSearch().Fits(method.SearchCost(p.Graph, passes, 0)) {
		return nil
	}
	return admitSets(ctx, q, searched{nearest: q.Max}) // the table is smallest if no move can be spared
}

// admitSets refuses a question whose shortest walks need too large a table even without counts.
func admitSets(ctx context.Context, q method.Question, found searched) error {
	table, _, err := planSets(q, q.Min, found)
	_, err = plan.Admit(ctx, q.Limit, table, err)
	return err
}

// skipLengths returns the length of the walk after the skipped ones, or else Max, and takes the shorter walks off skip.
func skipLengths(ctx context.Context, q method.Question, skip *big.Int, found searched) (length int64, err error) {
	if skip.Sign() == 0 || q.Min == q.Max {
		return q.Min, nil
	}
	if err := admitSets(ctx, q, found); err != nil { // before counting, which may be slow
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
