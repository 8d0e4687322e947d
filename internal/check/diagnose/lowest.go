package diagnose

// Looking for a smaller failure where no model tells where to look.

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// sweepCases bounds the runs of a sweep. Each may need a fresh process of a language that starts slowly.
const sweepCases = 96

// bisect closes the gap that a long range leaves below the first failure. It keeps to that failure's input, but for
// its size, and to that size's parity.
func (e *examiner) bisect(ctx context.Context) error {
	for {
		failure, _ := e.First(run.Run.Failed)
		i := slices.Index(e.sizes, failure.Size)
		if i <= 0 || failure.WasStopped() {
			return nil
		}
		gap := failure.Size - e.sizes[i-1]
		if gap <= 2 {
			return nil
		}
		size := failure.Size - max(2, gap/2&^1)
		e.sizes = slices.Insert(e.sizes, i, size)
		if err := e.tryResized(ctx, failure, []int64{size}); err != nil {
			return err
		}
	}
}

// tryResized runs the inputs of some sizes that are most like that of a run.
func (e *examiner) tryResized(ctx context.Context, r run.Run, sizes []int64) error {
	var inputs []problem.Input
	for _, size := range sizes {
		in := e.Problem.WithSize(r.Input, size)
		if e.Problem.Allows(in) {
			inputs = append(inputs, in)
		}
	}
	cases, err := e.suite.CasesFor(ctx, inputs)
	if err != nil {
		return err
	}
	return e.Try(ctx, cases)
}

// sweep first shrinks the input that failed. Then it tries other inputs, downwards, until two sizes in a row show no
// fault, since a target may have walks at only every second size. It passes over a known failure with no move.
func (e *examiner) sweep(ctx context.Context) error {
	failed := func(r run.Run) bool { return r.Failed() && (!r.NoMove || !e.zeroMoves) }
	failure, found := e.First(failed)
	if !found || failure.WasStopped() {
		return nil
	}
	limit := len(e.Runs) + sweepCases
	if err := e.tryResized(ctx, failure, e.sizesBelow(failure.Size, sweepCases/2)); err != nil {
		return err
	}
	for len(e.Runs) < limit {
		failure, found = e.First(failed)
		if !found || e.isNearLimit(failure.Size-1) {
			break
		}
		before := len(e.Runs)
		if err := e.Try(ctx, e.justBelow(ctx, failure)); err != nil {
			return err
		}
		if len(e.Runs) == before {
			break
		}
	}
	return nil
}

// sizesBelow returns up to n of the sizes just below one.
func (e *examiner) sizesBelow(size int64, n int) []int64 {
	end, _ := slices.BinarySearch(e.sizes, size)
	return e.sizes[max(0, end-n):end]
}

// justBelow returns a few new cases at the two sizes below a failure. If the failure has a walk, it prefers cases that
// have one too, and if not, cases that have none.
func (e *examiner) justBelow(ctx context.Context, failure run.Run) []problem.Case {
	const perSize = 8
	var cases []problem.Case
	for _, hasWalk := range []bool{failure.HasWalk(), !failure.HasWalk()} {
		isAlike := func(c problem.Case) bool { return c.HasWalk() == hasWalk }
		for _, size := range e.sizesBelow(failure.Size, 2) {
			cases = append(cases, e.untried(ctx, size, perSize, isAlike)...)
		}
		if len(cases) > 0 {
			break
		}
	}
	return cases
}

// isNearLimit reports whether cases of a size are too slow to run by the dozen.
func (e *examiner) isNearLimit(size int64) bool {
	stopped, ok := e.First(run.Run.WasTooLarge)
	return ok && size >= stopped.Size-2
}
