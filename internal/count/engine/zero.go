package engine

// The proofs that a count is 0, which spare the counting. Some take no time, and are always tried. The others need
// a search, so they get a small share of the time that they might save.

import (
	"context"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// No search is run to spare a job of less than this many seconds.
	noticeableSeconds = 1e-3
	// A search may take this share of the time of the job that it might spare.
	searchShare = 1.0 / 20
	// A formula for the distance may have to build tables first, so it is tried only to spare a job this long.
	formulaWorthSeconds = 10
)

// outOfReach is the reason for counts that are 0 because there is no walk.
const outOfReach message.Format = "no target is in reach"

// chooseTotalsOrZero is chooseTotals, but spares the counting of the totals that it can prove to be 0.
// A method that is asked for by name is run even for the wrong parity, since the user may want to see its work.
func chooseTotalsOrZero(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	if reason, ok := plainlyZero(q); ok && q.Method == "" {
		return method.NoWalks(q, reason), nil
	}
	return chooseTrimmed(ctx, q, chooseTotals, padTotals)
}

// plainlyZero reports whether a question's counts are 0 for a reason that takes no work to see, and returns the reason.
func plainlyZero(q method.Question) (reason message.Format, ok bool) {
	switch {
	case q.Min == q.Max && q.Board.WrongParity(q.From, q.To, q.Max):
		return "parity settles it", true
	case q.Mod == 1:
		return "every number is 0 modulo 1", true
	}
	return "", false
}

// secondsAtStake returns the time that a proof would save, given a job's cost and the error of pricing it.
// If the job would fail or be refused, that is infinite.
func secondsAtStake(q method.Question, job cost.Cost, err error) float64 {
	if err != nil || !q.Limit.Fits(job) {
		return math.Inf(1)
	}
	return job.Seconds
}

// isOutOfReach reports whether it can show that no target is reached within q.Max moves, with an effort that is small
// beside the seconds at stake. It tries the moves alone, then a formula for the distance, and then a search.
func isOutOfReach(ctx context.Context, q method.Question, atStake float64) bool {
	if atStake < noticeableSeconds || q.To.All && len(q.From.Points) > 0 { // then every start is a target
		return false
	}
	if !q.Board.MayLink(q.From, q.To, q.Min, q.Max) {
		return true
	}
	if atStake > formulaWorthSeconds && isTooFar(ctx, q, q.Max) {
		return true
	}
	q.Limit = searchLimit(q, atStake)
	moves, err := Nearest(ctx, q)
	return err == nil && moves < 0
}

func searchLimit(q method.Question, atStake float64) plan.Limit {
	return q.Limit.ForSearch().Within(atStake * searchShare)
}

// longestBySearch bounds the length of the walks of up to q.Max moves. It returns -1 if there is none,
// and q.Max if it learns nothing with an effort that is small beside the seconds at stake.
//
// This finds what the moves alone do not show, such as a wall of holes, or a horse that is hobbled at its start.
func longestBySearch(ctx context.Context, q method.Question, atStake float64) int64 {
	if isOutOfReach(ctx, q, atStake) {
		return -1
	}
	if atStake < noticeableSeconds || canStepBack(q) {
		return q.Max
	}
	p, err := q.Frame()
	if err != nil {
		return q.Max
	}
	longest, err := plan.RunStage(ctx, searchLimit(q, atStake), PlanLongest(p), nil)
	if err != nil {
		return q.Max
	}
	return longest
}

// PlanLongest plans a topological sort, for the length of a problem's longest walk.
// Its result is at most p.Max, and is that if a walk can go round a cycle.
func PlanLongest(p graph.Problem) plan.Plan[int64] {
	return plan.New(method.SortCost(p.Graph), func(ctx context.Context) (int64, error) {
		levels, cycle, err := p.Topological(ctx)
		if err != nil || cycle != nil {
			return p.Max, err
		}
		return min(p.Max, int64(levels.Depth())), nil
	})
}

// canStepBack reports whether a walk can leave its start and come back with the next move, as most pieces can.
// Then it can do so for ever, and a search for the longest walk would be wasted. It tries only a few starts.
func canStepBack(q method.Question) bool {
	const startsTried = 8
	b := q.Board
	step := func(from graph.Point, m graph.Move) (to graph.Point, allowed bool) {
		to = graph.Point{X: from.X + m.DX, Y: from.Y + m.DY}
		_, hobbled := b.BlockOnLeg(from, m)
		return to, !hobbled && b.At(to) == graph.Free
	}
	starts := q.From.Points[:min(len(q.From.Points), startsTried)]
	if q.From.All {
		starts = b.OnlyFree([]graph.Point{{X: int(b.Bounds.X1 / 2), Y: int(b.Bounds.Y1 / 2)}})
	}
	for _, start := range starts {
		for _, out := range b.Moves {
			back := slices.IndexFunc(b.Moves, func(m graph.Move) bool { return m.DX == -out.DX && m.DY == -out.DY })
			away, allowed := step(start, out)
			if back < 0 || !allowed {
				continue
			}
			if _, ok := step(away, b.Moves[back]); ok {
				return true
			}
		}
	}
	return false
}
