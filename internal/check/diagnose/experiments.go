package diagnose

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// maxCostlyCounts bounds the right answers that a diagnosis works out where each is a job of its own.
const maxCostlyCounts = 1000

// experiments returns the cases on which the best model fails sooner than the program has so far,
// and for each rival model a case on which the two differ.
func (e *examiner) experiments(ctx context.Context) []problem.Case {
	best := e.models[0]
	cases := e.earlierFailures(ctx, best)
	for _, rival := range e.models[1:] {
		cases = append(cases, e.tellingApart(ctx, best, rival)...)
	}
	return cases
}

// earlierFailures returns the smallest cases that a model gets wrong, if they are below the program's first failure.
// It adds some on the way there for which the model is undefined, since the program may fail those too.
func (e *examiner) earlierFailures(ctx context.Context, m *mistake.Model) []problem.Case {
	const wrongPerSize, undefinedPerSize, most = 2, 12, 72
	isWrong := func(c problem.Case) bool {
		predicted := m.Predict(ctx, c)
		return predicted != nil && !e.Problem.Same(predicted, c.Want)
	}
	failure, _ := e.First(run.Run.Failed)
	var cases []problem.Case
	for _, size := range e.sizes {
		if size >= failure.Size || len(cases) >= most || !e.canPredict(m, size) {
			break
		}
		wrong := e.untried(ctx, size, wrongPerSize, isWrong)
		cases = slices.Concat(cases, wrong, e.untried(ctx, size, undefinedPerSize, m.IsUndefined))
		if len(wrong) > 0 {
			break
		}
	}
	return cases
}

// tellingApart returns the smallest new case on which two models differ, if there is one.
func (e *examiner) tellingApart(ctx context.Context, a, b *mistake.Model) []problem.Case {
	differ := func(c problem.Case) bool {
		x, y := a.Predict(ctx, c), b.Predict(ctx, c)
		return x != nil && y != nil && !e.Problem.Same(x, y)
	}
	for _, size := range e.sizes {
		if !e.canPredict(a, size) {
			break
		}
		telling := e.untried(ctx, size, 1, differ)
		if len(telling) > 0 {
			return telling
		}
	}
	return nil
}

// canPredict reports whether a model can be asked about every input of a size. Where each input has a board of its
// own, that takes a table for each, so only small sizes are worth it.
func (e *examiner) canPredict(m *mistake.Model, size int64) bool {
	const largest = 40
	return !m.OutOfWork() && (e.Problem.Fixed != nil || size <= largest)
}

// untried returns some new cases of one size that pass a test. It returns none from the size on at which the program
// was first stopped, where each would take as long.
func (e *examiner) untried(ctx context.Context, size int64, most int, test func(problem.Case) bool) []problem.Case {
	stopped, ok := e.First(run.Run.WasTooLarge)
	if ok && size >= stopped.Size && stopped.Size > e.sizes[0] {
		return nil
	}
	var cases []problem.Case
	for _, in := range e.suite.InputsAt(size) {
		if e.suite.IsCostly(size) {
			e.costlyCounts++
			if e.costlyCounts > maxCostlyCounts {
				break
			}
		}
		c, err := e.suite.Case(ctx, in)
		if err != nil || len(cases) == most {
			break
		}
		if !e.Tried(in) && test(c) {
			cases = append(cases, c)
		}
	}
	return cases
}
