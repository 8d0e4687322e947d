package judge

import (
	"context"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// ProbeResult is how a program did on a few small cases. It tells which of several ways to call a function is meant.
type ProbeResult struct {
	Right, Of      int // the cases with a walk
	Numbers, Words int // the answers that were numbers, and those that were something else
	Positive       int // the numbers above 0
	Booleans       int // the words that were true or false
}

// Probe runs a program on a few small cases whose answers are too large to be hit by chance.
//
// A program that makes one move too many or too few often answers 0 to them all, as a function does that is no
// solution. So if it gets none right, it is also run on a case with one move more, where such a program has a count to
// show.
func Probe(ctx context.Context, s *suite.Suite, options Options) (ProbeResult, error) {
	session := run.NewSession(s.Problem, options.Options)
	cases, err := s.ProbeCases(ctx)
	if err != nil {
		return ProbeResult{}, err
	}
	result := ProbeResult{Of: len(cases)}
	for _, c := range cases {
		r, err := session.RunCase(ctx, c)
		if err != nil || r.WasStopped() {
			return result, err
		}
		result.addOutput(s.Problem, r)
		if !r.Failed() {
			result.Right++
		}
	}
	if result.Right > 0 {
		return result, nil
	}

	last := cases[len(cases)-1]
	in := s.Problem.WithSize(last.Input, last.Size+1)
	if !s.Problem.Allows(in) {
		return result, nil
	}
	longer, err := s.Case(ctx, in)
	if err != nil {
		return result, err
	}
	r, err := session.RunCase(ctx, longer)
	result.addOutput(s.Problem, r)
	return result, err
}

func (result *ProbeResult) addOutput(p *problem.Problem, r run.Run) {
	if r.Ending != process.Finished {
		return
	}
	n := mistake.ReadNumber(p, r.Stdout)
	if n != nil {
		result.Numbers++
		if n.Value.Sign() > 0 {
			result.Positive++
		}
		return
	}
	result.Words++
	if strings.EqualFold(r.Stdout, "true") || strings.EqualFold(r.Stdout, "false") {
		result.Booleans++
	}
}
