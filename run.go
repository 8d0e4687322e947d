package horsewalk

// The one path of every question: check it, plan it, run it, and put its error into words.

import (
	"context"
	"errors"
	"iter"
	"strings"

	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// planner checks a query, and plans its question.
type planner[T any] struct {
	board *Board
	needs needs
	plan  planFunc[T]
}

// planFunc plans one kind of question, or refuses it.
type planFunc[T any] func(context.Context, method.Question) (plan.Plan[T], error)

func newPlanner[T any](b *Board, n needs, f planFunc[T]) planner[T] { return planner[T]{b, n, f} }

func (p planner[T]) planFor(ctx context.Context, q Query) (plan.Plan[T], error) {
	r, err := p.board.question(q, p.needs)
	if err != nil {
		return plan.Plan[T]{}, err
	}
	return p.plan(ctx, r)
}

// trialOf returns the trial for changed copies of a query. Whatever their limits, it keeps within that query's memory.
func (p planner[T]) trialOf(ctx context.Context, original Query) trial {
	return func(changed Query) error {
		r, err := p.board.question(changed, p.needs)
		if err != nil {
			return err
		}
		r.Limit.Trial, r.Limit.TrialBytes = true, original.limit().Bytes
		_, err = p.plan(ctx, r.Quiet())
		return err
	}
}

// run answers a query. No result comes with an error.
func (p planner[T]) run(ctx context.Context, q Query) (none T, _ error) {
	planned, err := p.planFor(ctx, q)
	if err != nil {
		return none, p.publicError(ctx, q, err)
	}
	result, err := planned.Run(ctx)
	if err != nil {
		return none, p.publicError(ctx, q, err)
	}
	return result, nil
}

// stream answers a query whose result is a stream, which read passes on to yield. An error comes last.
func stream[S, T any](
	ctx context.Context, p planner[S], q Query, read func(source S, yield func(T) bool) error,
) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		wanted := true
		source, err := p.run(ctx, q)
		if err == nil {
			err = p.publicError(ctx, q, read(source, func(item T) bool {
				wanted = yield(item, nil)
				return wanted
			}))
		}
		if err != nil && wanted {
			var none T
			yield(none, err)
		}
	}
}

// publicError turns the engine's errors into the package's own.
func (p planner[T]) publicError(ctx context.Context, q Query, err error) error {
	if isTooBig(err) {
		return refusal(err, q, p.trialOf(ctx, q))
	}
	if errors.Is(err, method.ErrUnsupported) {
		return p.wrongMethod(ctx, q, message.SourceOf(err))
	}
	if infinite, ok := errors.AsType[*engine.InfiniteError](err); ok {
		wayOut := message.New("give a number of moves, a range, or shortest")
		if infinite.Cycle == nil {
			return inputErrorf("Steps",
				"there are infinitely many walks, since one that reaches %v can go on for ever: %v",
				Point(infinite.PastObstacles), wayOut)
		}
		return inputErrorf("Steps",
			"there are infinitely many walks, since one can go round the cycle %s again and again: %v",
			listPoints(publicPoints(infinite.Cycle), " -> "), wayOut)
	}
	if cut, ok := errors.AsType[*engine.CutShort](err); ok {
		return cut.Refusal
	}
	return err
}

// wrongMethod says that the method which a query names does not apply. If auto would fail too, it says why.
func (p planner[T]) wrongMethod(ctx context.Context, q Query, reason message.Text) error {
	fault := message.New("the method %s does not apply here", q.Method)
	if !reason.IsEmpty() {
		fault = message.New("%v, since %v", fault, reason)
	}
	q.Method = MethodAuto
	err := p.trialOf(ctx, q)(q)
	if err == nil || errors.Is(err, plan.ErrNotTried) || errors.Is(err, method.ErrUnsupported) {
		return inputErrorf("Method", "%v: use auto", fault)
	}
	return inputErrorf("Method", "%v: use auto with one more change, since %v", fault, p.publicError(ctx, q, err))
}

// listPoints joins points for a message, leaving out the middle of a long list.
func listPoints(points []Point, separator string) string {
	const shown = 8
	var words []string
	for i, p := range points {
		switch {
		case i < shown || i == len(points)-1:
			words = append(words, p.String())
		case i == shown:
			words = append(words, "...")
		}
	}
	return strings.Join(words, separator)
}
