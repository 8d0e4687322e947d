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
// has not chosen it, the program fails it, and it passes the samples of exactly one other.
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
	passed, err := passedAmong(ctx, longer, options)
	if err != nil {
		return nil, err
	}
	// Many contest programs read digit by digit, and spin for ever if a number is missing. One that hung on the probe,
	// and passes with more numbers, would hang again on each problem that has no more.
	if len(passed) == 0 || !probe.WasStopped() {
		more, err := passedAmong(ctx, others, options)
		if err != nil {
			return nil, err
		}
		passed = append(passed, more...)
	}
	if len(passed) != 1 {
		return usual, nil
	}
	return suites.For(ctx, passed[0])
}

// passedAmong returns the problems whose samples a program passes.
func passedAmong(ctx context.Context, problems []*problem.Problem, options Options) ([]*problem.Problem, error) {
	passed := make([]*problem.Problem, len(problems))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, options.Workers))
	for i, p := range problems {
		group.Go(func() error {
			ok, err := PassesSamples(ctx, p, options)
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
	return heedsLastNumber(ctx, first, session, sample)
}

// endsWithAnswer reports whether the last number that a run printed is the right one. A prompt or a label before it is
// a fault, but does not change which problem the program solves.
func endsWithAnswer(r run.Run) bool {
	return !r.Failed() || r.Verdict == run.WrongAnswer && r.Accepts(lastNumber(r))
}

// lastNumber returns "" for a run that printed no number.
func lastNumber(r run.Run) string {
	numbers := diagnose.Numbers(r.Stdout)
	if len(numbers) == 0 {
		return ""
	}
	return numbers[len(numbers)-1]
}

// heedsLastNumber reports whether a program's answer to a sample changes when the last number does. One that reads
// fewer numbers can pass a sample by chance: three problems of the family answer 6 to an input that begins 6 6.
func heedsLastNumber(ctx context.Context, s *suite.Suite, session *run.Session, sample run.Run) (bool, error) {
	last := len(s.Problem.Params) - 1
	for _, change := range []int64{1, -1, 2, -2} {
		in := sample.Input
		in[last] += change
		if !s.Problem.Allows(in) {
			continue
		}
		c, err := s.Case(ctx, in)
		if err != nil {
			return false, err
		}
		r, err := session.RunCase(ctx, c)
		if err != nil || lastNumber(r) != lastNumber(sample) {
			return err == nil, err
		}
	}
	return false, nil
}
