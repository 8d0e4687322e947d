package plan

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Limit is the most that a job may cost.
type Limit struct {
	Seconds, Bytes float64

	// Trial says that the job will not be run: it is planned only to see whether it fits.
	// That is how the root package finds the remedies for a refusal.
	Trial bool
	// TrialBytes, if not 0, bounds the memory of the work that is done to plan a trial. A trial of a higher limit
	// must itself keep within the one that the user has set.
	TrialBytes float64
}

// Fits reports whether a cost is within the limit.
func (l Limit) Fits(c cost.Cost) bool { return l.excess(c) <= 1 }

// excess is how many times the limit a cost is, in time or in memory, whichever is worse.
func (l Limit) excess(c cost.Cost) float64 { return math.Max(c.Seconds/l.Seconds, c.Bytes/l.Bytes) }

// Within returns the limit, lowered if need be to so many seconds.
func (l Limit) Within(seconds float64) Limit {
	l.Seconds = min(l.Seconds, seconds)
	return l
}

// A job that is too big must be refused at once. Some work may show that it is smaller than it seems, however,
// and these are the seconds for which such work may hold up the refusal.
const (
	refiningSeconds = 0.5 // to refine a plan
	searchSeconds   = 2   // to search the board

	// One refusal makes dozens of trials, so each gets only this share of those times.
	trialShare = 0.06
)

// ForSearch returns the limit of a search that is run only because it may avert a refusal.
func (l Limit) ForSearch() Limit { return l.beforeRefusing(searchSeconds) }

func (l Limit) forRefining() Limit { return l.beforeRefusing(refiningSeconds) }

func (l Limit) beforeRefusing(seconds float64) Limit {
	if l.Trial {
		seconds *= trialShare
		l.Bytes = min(l.Bytes, cmp.Or(l.TrialBytes, l.Bytes))
	}
	return l.Within(seconds)
}

// TooBig says that a plan passes the limit.
type TooBig struct {
	cost.Cost
	Why message.Text
}

func (*TooBig) Error() string { return "the job passes a limit" }

// Admit returns the plan, refined if need be, and a *TooBig unless it fits.
// It takes the error of making the plan too, and returns that if there is one.
func Admit[T any](ctx context.Context, l Limit, p Plan[T], err error) (Plan[T], error) {
	if err == nil && !l.Fits(p.Cost) && p.canRefine(l) {
		p, err = p.Refine(ctx)
	}
	if err != nil {
		return p, err
	}
	if !l.Fits(p.Cost) {
		return p, &TooBig{Cost: p.Cost, Why: p.Why}
	}
	return p, ctx.Err()
}

// ErrNotTried ends a trial that has come to a stage which fits the limit,
// but is too slow or too large to be run for a trial.
var ErrNotTried = errors.New("the later stages were not tried")

// RunStage admits and runs a plan whose result is needed to plan the rest of a job, such as a search for the lengths.
func RunStage[T any](ctx context.Context, l Limit, p Plan[T], err error) (T, error) {
	var none T
	p, err = Admit(ctx, l, p, err)
	if err != nil {
		return none, err
	}
	if l.Trial && !l.forRefining().Fits(p.Cost) {
		return none, ErrNotTried
	}
	return p.Run(ctx)
}
