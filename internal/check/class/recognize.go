package class

// Which problem a file solves. The user's choice comes first, then the name of a function, and then the samples.

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/source"
)

// findSolutions sets the suite, and returns the solutions to judge on it.
func (s *submission) findSolutions(ctx context.Context) ([]call, error) {
	isKnown, err := s.recognizeByName(ctx)
	if err != nil {
		return nil, err
	}
	if s.file.ReadsInput() && (s.Function == "" || s.Function == source.Main) {
		return s.wholeProgram(ctx, isKnown)
	}
	calls, err := s.functions(ctx, s.wanted(s.suite.Problem))
	isConvincing := func(c call) bool { return c.isMostlyRight() || s.isMeant(c.function) && s.Function == "" }
	if err != nil || isKnown || slices.ContainsFunc(calls, isConvincing) {
		return calls, err
	}
	other, err := s.recognizeFunctions(ctx)
	if err != nil || other == nil {
		return calls, err
	}
	if s.suite, err = s.Suites.For(ctx, other); err != nil {
		return nil, err
	}
	s.passedOver, s.obstacles = nil, nil
	return s.functions(ctx, s.wanted(other))
}

// recognizeByName reports whether the problem is known without running the file. It is if the user chose it, or if a
// function has the name that the problem's judge gives to the solution.
func (s *submission) recognizeByName(ctx context.Context) (isKnown bool, err error) {
	if s.Suites.Chosen {
		return true, nil
	}
	var named *problem.Problem
	for _, p := range problem.Family() {
		if s.file.Defines(p.Function, len(p.Params)) && (named == nil || p.Function == s.Function) {
			named = p
		}
	}
	if named == nil {
		return false, nil
	}
	found, err := s.Suites.For(ctx, named)
	if err != nil {
		return false, err
	}
	s.suite = found
	return true, nil
}

// wholeProgram returns the solution of a file that reads its input.
//
// LeetCode prescribes a function and no input, so a main beside that function is its author's own harness, and may read
// anything. If the file as a whole fails the samples, the function is therefore judged in its place.
func (s *submission) wholeProgram(ctx context.Context, isKnown bool) ([]call, error) {
	p := s.suite.Problem
	w := s.wanted(p)
	program, err := s.build(ctx, w)
	if err != nil {
		return nil, err
	}
	whole := call{program: program, function: program.Solutions(nil)[0]}
	options, release := s.options(whole)
	defer release()

	if !isKnown {
		found, err := judge.Recognize(ctx, s.Suites, options)
		if err != nil {
			return nil, err
		}
		s.suite = found
	} else if s.Function == "" && s.file.Defines(p.Function, w.Arity) {
		passes, err := judge.PassesSamples(ctx, p, options)
		if err != nil && !isObstacle(err) {
			return nil, err
		}
		if !passes {
			w.Only = p.Function
			return s.functions(ctx, w)
		}
	}
	return []call{whole}, nil
}

// recognizeFunctions returns the problem whose samples some function passes, if there is exactly one.
func (s *submission) recognizeFunctions(ctx context.Context) (*problem.Problem, error) {
	var solved []*problem.Problem
	arities := s.file.Arities()
	for _, p := range problem.Family() {
		if !slices.Contains(arities, len(p.Params)) {
			continue
		}
		passes, err := s.someFunctionSolves(ctx, p)
		if err != nil {
			return nil, err
		}
		if passes {
			solved = append(solved, p)
		}
	}
	if len(solved) != 1 {
		return nil, nil
	}
	return solved[0], nil
}

func (s *submission) someFunctionSolves(ctx context.Context, p *problem.Problem) (bool, error) {
	// No function has the problem's name, so one build serves all the problems with so many integers.
	program, err := s.build(ctx, source.Wanted{Arity: len(p.Params), Only: s.Function})
	if err != nil {
		return false, err
	}
	for _, f := range program.Solutions(nil) {
		for _, order := range orders(p, f) {
			options, release := s.options(call{program: program, function: f, order: order})
			passes, err := judge.PassesSamples(ctx, p, options)
			release()
			if passes || err != nil && !isObstacle(err) {
				return passes, err
			}
		}
	}
	return false, nil
}
