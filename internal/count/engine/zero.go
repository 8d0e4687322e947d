package engine

// The proofs that a count is 0, which spare the counting. Some take no time, and are always tried. The others need
// a search, so they get a small share of the time that they might save.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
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

// chooseTotalsOrZero is chooseTotals, but returns a plan that costs nothing if it can prove that every total is 0.
// A method that is asked for by name is run in any case, since the user may want to watch it work.
func chooseTotalsOrZero(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	if q.Method != "" {
		return chooseTotals(ctx, q)
	}
	if reason, ok := plainlyZero(q); ok {
		return method.NoWalks(q, reason), nil
	}
	p, err := chooseTotals(ctx, q)
	if isOutOfReach(ctx, q, secondsAtStake(q, p.Cost, err)) {
		return outOfReach(q), nil
	}
	return p, err
}

// outOfReach returns the plan for a question that has been shown to have no walk.
func outOfReach(q method.Question) method.TotalsPlan {
	return method.NoWalks(q, "no target is in reach")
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
	if atStake < noticeableSeconds {
		return false
	}
	if !q.Board.MayLink(q.From, q.To, q.Min, q.Max) {
		return true
	}
	if atStake > formulaWorthSeconds && isTooFar(ctx, q, q.Max) {
		return true
	}
	p, err := q.Frame()
	if err != nil {
		// On the unbounded board, a search for a walk of any length may need less room.
		p, err = q.Board.FrameShortest(q.From, q.To)
	}
	q.Limit = q.Limit.ForSearch().Within(atStake * searchShare)
	found, err := search(ctx, q, p, err)
	return err == nil && !found.Linked
}
