package engine

// A sequence is not too big for being long, since its reader can stop. If the whole of it does not fit the limit, it
// is made in stages, each with a plan of its own. A stage may take 8 times as long as the one before, so that if each
// starts its table afresh, that wastes a seventh of the time. The limit then applies to the time of the first term,
// and to the memory of each stage and its time for a term.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const firstStageSeconds, stageGrowth = 2, 8

// Stream passes items to yield, each with its length, until that returns false.
type Stream[T any] func(ctx context.Context, yield func(steps int64, item T) bool) error

// CutShort is the refusal of a stream that has yielded its items up to the length Last, and cannot make those of Next.
type CutShort struct {
	Last, Next int64
	Refusal    error
}

func (e *CutShort) Error() string { return e.Refusal.Error() }
func (e *CutShort) Unwrap() error { return e.Refusal }

// Sequence plans the count for every q.Stride'th length.
func Sequence(ctx context.Context, q method.Question) (plan.Plan[Stream[method.Number]], error) {
	q.Max -= (q.Max - q.Min) % q.Stride
	q.Reading, q.Held = method.Terms, 1
	stage, last, err := planTerms(ctx, q, q.Max)
	if IsRefusal(err) {
		if stage, _, err = planTerms(ctx, q, q.Min); err == nil && !q.Limit.Trial {
			stage, last, err = planStage(ctx, q, max(min(firstStageSeconds, q.Limit.Seconds), 2*stage.Seconds))
		}
	}
	return plan.Done[Stream[method.Number]](func(ctx context.Context, yield func(int64, method.Number) bool) error {
		for {
			counts, err := stage.Run(ctx)
			if err != nil {
				return err
			}
			for k := q.Min; ; k += q.Stride {
				count, err := counts(ctx, k, k)
				if err != nil || !yield(k, count) || k == q.Max {
					return err
				}
				if k == last {
					break
				}
			}
			done := last
			q.Min = done + q.Stride
			if stage, last, err = planStage(ctx, q, stageGrowth*stage.Seconds); err != nil {
				return &CutShort{done, q.Min, err}
			}
		}
	}), err
}

// planTerms plans the terms up to the given one, which it returns.
func planTerms(ctx context.Context, q method.Question, last int64) (method.TotalsPlan, int64, error) {
	q.Max, q.Reads = last, float64((last-q.Min)/q.Stride)+1
	p, err := chooseTotalsOrZero(ctx, q)
	p, err = plan.Admit(ctx, q.Limit, p, err)
	return p, last, err
}

// planStage plans as many terms as fit in about so many seconds, and at least one. It returns the last one's length.
func planStage(ctx context.Context, q method.Question, seconds float64) (method.TotalsPlan, int64, error) {
	limit := q.Limit
	q.Limit.Seconds = math.MaxFloat64
	stage, last, err := planTerms(ctx, q, q.Min)
	q.Limit.Seconds = max(seconds, 2*stage.Seconds)
	for err == nil && last < q.Max { // twice as many
		longer, end, tooBig := planTerms(ctx, q, last+min(q.Max-last-q.Stride, last-q.Min)+q.Stride)
		if tooBig != nil {
			break
		}
		stage, last = longer, end
	}
	if term := stage.Times(1 / (float64((last-q.Min)/q.Stride) + 1)); !limit.Fits(term) {
		err = &plan.TooBig{Cost: term, Why: message.New("the next term is for %d moves", q.Min)}
	}
	return stage, last, err
}
