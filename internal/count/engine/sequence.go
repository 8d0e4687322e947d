package engine

// A sequence is not too big for being long, since its reader can stop. If the whole of it does not fit the limit, it is
// made in stages, each with a plan of its own. The limit on memory then applies to each stage, and the limit on time to
// each term: to the first by itself, and to the others by their share of their stage.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	firstStageSeconds = 2
	// A stage may take this many times as long as the one before.
	// If each starts its table afresh, the work that is done again is then at most a seventh of the whole.
	stageGrowth = 8
)

// Stream passes items to yield, each with its length, until that returns false.
type Stream[T any] func(ctx context.Context, yield func(steps int64, item T) bool) error

// CutShort is the refusal of a stream that has yielded its items up to the length Last, and cannot make the next.
type CutShort struct {
	Last    int64
	Refusal error
}

func (e *CutShort) Error() string { return e.Refusal.Error() }
func (e *CutShort) Unwrap() error { return e.Refusal }

// stage is the plan for the terms whose lengths are from first to last.
type stage struct {
	method.TotalsPlan
	first, last int64
}

// Sequence plans the count for every q.Stride'th length.
// A trial fits only if every term would, so that a remedy is not followed by a second refusal.
func Sequence(ctx context.Context, q method.Question) (plan.Plan[Stream[method.Number]], error) {
	q.Max -= (q.Max - q.Min) % q.Stride
	q.Reading, q.Held = method.Terms, 1
	first, err := planTerms(ctx, q, q.Min, q.Max)
	if IsRefusal(err) {
		first, err = planFirstStage(ctx, q)
	}
	return plan.Done[Stream[method.Number]](func(ctx context.Context, yield func(int64, method.Number) bool) error {
		return runStages(ctx, q, first, yield)
	}), err
}

// runStages yields the terms of a stage, and then plans and runs the next, until the sequence ends.
func runStages(ctx context.Context, q method.Question, s stage, yield func(int64, method.Number) bool) error {
	for {
		more, err := s.run(ctx, q.Stride, yield)
		if !more || s.last == q.Max {
			return err
		}
		next, err := planStage(ctx, q, s.last+q.Stride, stageGrowth*s.Seconds)
		if err != nil {
			return &CutShort{Last: s.last, Refusal: err}
		}
		s = next
	}
}

// run yields the stage's terms, and reports whether they were all made and wanted.
func (s stage) run(ctx context.Context, stride int64, yield func(int64, method.Number) bool) (more bool, err error) {
	totals, err := s.Run(ctx)
	if err != nil {
		return false, err
	}
	for k := s.first; ; k += stride {
		count, err := totals(ctx, k, k)
		if err != nil || !yield(k, count) {
			return false, err
		}
		if k == s.last {
			return true, nil
		}
	}
}

// planTerms plans the terms whose lengths are from first to last, or refuses them.
func planTerms(ctx context.Context, q method.Question, first, last int64) (stage, error) {
	q = q.Between(first, last)
	q.Reads = float64((last-first)/q.Stride) + 1
	p, err := chooseTotalsOrZero(ctx, q)
	p, err = plan.Admit(ctx, q.Limit, p, err)
	return stage{p, first, last}, err
}

// planFirstStage begins a sequence that does not fit the limit as a whole.
func planFirstStage(ctx context.Context, q method.Question) (stage, error) {
	firstTerm, err := planTerms(ctx, q, q.Min, q.Min)
	if err != nil {
		return firstTerm, err
	}
	if q.Limit.Trial {
		return firstTerm, admitHardestTerms(ctx, q)
	}
	return planStage(ctx, q, q.Min, min(firstStageSeconds, q.Limit.Seconds))
}

// admitHardestTerms refuses a sequence that would be cut short. Terms cost more as they go, as far as the longest walk,
// so it prices the last ones there. One of them may be quick only because it is 0, as every second term is for a horse.
// So it tries no proof of that, and prices two, since a formula also sees the parity for itself.
func admitHardestTerms(ctx context.Context, q method.Question) error {
	last := q.Max
	if mayTrim(q) {
		longest := max(q.Min, q.Board.Longest(q.From, q.To))
		last = shortened(q, min(q.Max, longest)).Max
	}
	q.Reads = 1
	for _, k := range []int64{last, max(q.Min, last-q.Stride)} {
		p, err := chooseTotals(ctx, q.Between(k, k))
		if _, err := plan.Admit(ctx, q.Limit, p, err); err != nil {
			return err
		}
	}
	return nil
}

// planStage plans the terms from first on: as many as take about so many seconds, and at least one.
func planStage(ctx context.Context, q method.Question, first int64, seconds float64) (stage, error) {
	limit := q.Limit
	perTerm := func(s stage) cost.Cost { return s.Times(1 / float64((s.last-s.first)/q.Stride+1)) }

	q.Limit.Seconds = math.MaxFloat64
	s, err := planTerms(ctx, q, first, first)
	if err != nil {
		return s, err
	}
	// The later terms of a sweep cost little more than its first, so there is always time for twice that.
	q.Limit.Seconds = max(seconds, 2*s.Seconds)
	for s.last < q.Max {
		// Try twice as many terms, or all that are left.
		last := s.last + q.Stride + min(s.last-first, q.Max-s.last-q.Stride)
		longer, err := planTerms(ctx, q, first, last)
		if err != nil || limit.Fits(perTerm(s)) && !limit.Fits(perTerm(longer)) {
			break
		}
		s = longer
	}
	if !limit.Fits(perTerm(s)) {
		return s, &plan.TooBig{Cost: perTerm(s), Why: message.New("the next term is for %d moves", first)}
	}
	return s, nil
}
