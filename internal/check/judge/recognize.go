package judge

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// Recognize returns the suite of the problem that a whole program solves. That is the default problem, unless the user
// has not chosen it, the program fails it, and it passes the samples of exactly one other. A wrong program may pass no
// problem's samples, and then it is enough that it resembles a solution to exactly one.
func Recognize(ctx context.Context, suites *suite.Suites, options Options) (*suite.Suite, error) {
	usual := suites.Default
	if suites.Chosen {
		return usual, nil
	}
	// A small case tells as much as the sample does, and takes a program that tries every walk no time.
	cases, err := usual.ProbeCases(ctx)
	if err != nil {
		return nil, err
	}
	probe, err := run.NewSession(usual.Problem, options.Options).RunCase(ctx, cases[0])
	if err != nil || endsWithAnswer(probe) {
		return usual, err
	}

	var longer, others []*problem.Problem
	for _, p := range problem.Family() {
		if len(p.Params) > len(usual.Problem.Params) {
			longer = append(longer, p)
		} else {
			others = append(others, p)
		}
	}
	passed, err := passedAmong(ctx, longer, PassesSamples, options)
	if err != nil {
		return nil, err
	}
	// Many contest programs read digit by digit, and spin for ever if a number is missing. One that hung on the probe,
	// and passes with more numbers, would hang again on each problem that has no more.
	if len(passed) == 0 || !probe.WasStopped() {
		more, err := passedAmong(ctx, others, PassesSamples, options)
		if err != nil {
			return nil, err
		}
		passed = append(passed, more...)
	}
	if len(passed) == 0 {
		if probe.WasStopped() {
			others = nil
		}
		passed, err = passedAmong(ctx, slices.Concat(longer, others), resemblesSolution, options)
		if err != nil {
			return nil, err
		}
	}
	if len(passed) != 1 {
		return usual, nil
	}
	return suites.For(ctx, passed[0])
}

// criterion reports whether a program seems to solve a problem.
type criterion func(context.Context, *problem.Problem, Options) (bool, error)

// passedAmong returns the problems for which a program meets a criterion.
func passedAmong(
	ctx context.Context, problems []*problem.Problem, passes criterion, options Options,
) ([]*problem.Problem, error) {
	passed := make([]*problem.Problem, len(problems))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, options.Workers))
	for i, p := range problems {
		group.Go(func() error {
			ok, err := passes(ctx, p, options)
			if ok {
				passed[i] = p
			}
			return err
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(passed, func(p *problem.Problem) bool { return p == nil }), err
}

// PassesSamples reports whether a program gives the published answers to the samples of a problem of the family.
//
// A solution that lacks the modulus, or tries every walk, fails a large sample. It is still a solution to this problem,
// and its author wants to know what is wrong with it. So after the first sample, a few small cases may stand for the
// rest.
func PassesSamples(ctx context.Context, p *problem.Problem, options Options) (bool, error) {
	session := run.NewSession(p, options.Options)
	sample, err := session.RunCase(ctx, p.SampleCase(p.Samples[0]))
	if err != nil || !endsWithAnswer(sample) {
		return false, err
	}
	first, err := suite.Single(ctx, p, sample.Input)
	if err != nil {
		return false, err
	}
	small, err := first.ProbeCases(ctx)
	if err != nil {
		return false, err
	}
	right := 0
	for _, c := range small {
		r, err := session.RunCase(ctx, c)
		if err != nil || r.WasStopped() {
			return false, err
		}
		if endsWithAnswer(r) {
			right++
		}
	}
	if right == len(small) {
		return true, nil
	}

	for _, later := range p.Samples[1:] {
		c := p.SampleCase(later)
		if 2*right <= len(small) && first.IsCostly(c.Size) {
			return false, nil // it solves another problem, and would only run into a limit
		}
		r, err := session.RunCase(ctx, c)
		if err != nil || !endsWithAnswer(r) {
			return false, err
		}
	}
	return diagnose.HeedsLastNumber(ctx, first, session, sample.Case)
}

// resemblesSolution reports whether a program is right on two small cases of a problem, whose answers are too large to
// be hit by chance. It gives up once the program has failed two more than it has passed.
func resemblesSolution(ctx context.Context, p *problem.Problem, options Options) (bool, error) {
	const enough = 2
	s, err := suite.Single(ctx, p, p.Samples[0].Input)
	if err != nil {
		return false, err
	}
	small, err := s.ProbeCases(ctx)
	if err != nil {
		return false, err
	}
	session := run.NewSession(p, options.Options)
	right := 0
	for tried, c := range small {
		if wrong := tried - right; right == enough || wrong == right+enough {
			break
		}
		r, err := session.RunCase(ctx, c)
		if err != nil || r.WasStopped() || r.Crashed() {
			return false, err
		}
		if endsWithAnswer(r) && diagnose.IsTelling(r) {
			right++
		}
	}
	if right < enough {
		return false, nil
	}
	return diagnose.HeedsLastNumber(ctx, s, session, s.Cases[0])
}

// endsWithAnswer reports whether the last number that a run printed is the right one. A prompt or a label before it is
// a fault, but does not change which problem the program solves.
func endsWithAnswer(r run.Run) bool {
	return !r.Failed() || r.Verdict == run.WrongAnswer && r.Accepts(diagnose.LastNumber(r))
}
