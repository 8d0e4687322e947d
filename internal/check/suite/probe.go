package suite

import (
	"cmp"
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// ProbeCases returns a few small cases that tell quickly whether a program solves the problem, and reads it rightly.
// Their answers are too large to be hit by chance, and their values all differ, so that any other order of reading
// them shows. They are the two best at each of two sizes, whatever the suite has been narrowed to.
func (s *Suite) ProbeCases(ctx context.Context) ([]problem.Case, error) {
	p := s.Problem
	sizes, inputsAt := []int64{4, 5}, s.InputsAt
	switch {
	case p.Fixed != nil:
		points := s.boardPoints()
		inputsAt = func(size int64) []problem.Input { return s.inputsFor(points, size) }
	case !p.Has(problem.Steps):
		sizes = []int64{12, 15} // a board must be larger to hold as many walks, if they all go one way
	}
	merit := func(c problem.Case) int {
		values := slices.Sorted(slices.Values(c.Input[:len(p.Params)]))
		if values[0] < 0 || len(slices.Compact(values)) < len(p.Params) {
			return c.Want.Sign()
		}
		return 2 * c.Want.Sign()
	}
	var cases []problem.Case
	for _, size := range sizes {
		level, err := s.CasesFor(ctx, inputsAt(size))
		if err != nil {
			return nil, err
		}
		slices.SortStableFunc(level, func(a, b problem.Case) int {
			return cmp.Or(merit(b)-merit(a), b.Want.Cmp(a.Want))
		})
		cases = append(cases, level[:min(2, len(level))]...)
	}
	return cases, nil
}
