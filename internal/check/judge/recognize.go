package judge

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// Recognize returns the suite of the problem that a whole program solves. That is the default problem, unless the user
// has not chosen it, the program fails it, and it passes the samples of exactly one other.
func Recognize(ctx context.Context, suites *suite.Suites, options Options) (*suite.Suite, error) {
	if suites.Chosen {
		return suites.Default, nil
	}
	// A small case tells as much as the sample does, and takes a program that tries every walk no time.
	cases, err := suites.Default.ProbeCases(ctx)
	if err != nil {
		return nil, err
	}
	r, err := run.NewSession(suites.Default.Problem, options.Options).RunCase(ctx, cases[0])
	if err != nil || !r.Failed() {
		return suites.Default, err
	}

	family := problem.Family()
	passes := make([]bool, len(family))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, options.Workers))
	for i, p := range family {
		group.Go(func() (err error) {
			passes[i], err = PassesSamples(groupCtx, p, options)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	first := slices.Index(passes, true)
	if first < 0 || slices.Contains(passes[first+1:], true) {
		return suites.Default, nil
	}
	return suites.For(ctx, family[first])
}

// PassesSamples reports whether a program gives the published answer to each sample of a problem of the family.
//
// A program that tries every walk is stopped on a large sample. If it has passed a smaller one, that is a fault in a
// solution to this problem, and no sign that it solves another, so it is not held against the program.
func PassesSamples(ctx context.Context, p *problem.Problem, options Options) (bool, error) {
	session := run.NewSession(p, options.Options)
	for i, sample := range p.Samples {
		r, err := session.RunCase(ctx, p.SampleCase(sample))
		if err != nil {
			return false, err
		}
		if r.Failed() {
			return i > 0 && r.WasStopped(), nil
		}
	}
	return true, nil
}
