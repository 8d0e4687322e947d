// Package judge tests someone's own program for a counting problem, and names its mistake.
//
// It joins the other parts of check. Package suite chooses the cases, and package run runs the program on them.
// If one fails, package diagnose looks for the cause. Package report holds the result.
package judge

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// Options say how to run a program, and what to forgive it.
type Options struct {
	run.Options
	Allow []mistake.Cause // a program with no other fault is accepted
}

// Check runs a program on a suite's cases, and on more if it fails. One suite may serve many checks at once.
func Check(ctx context.Context, s *suite.Suite, options Options) (*report.Report, error) {
	session := run.NewSession(s.Problem, options.Options)
	session.Progress(0)
	defer session.Progress(1)
	if err := session.Try(ctx, s.Cases); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(session.Runs, run.Run.Failed) {
		return report.New(s.Problem, s.Cases, session.Runs), nil
	}
	diagnosis, err := diagnose.Diagnose(ctx, s, session)
	if err != nil {
		return nil, err
	}
	r := report.New(s.Problem, s.Cases, session.Runs)
	r.Diagnosis, r.Form = *diagnosis, session.Form
	r.Allow(options.Allow)
	return r, nil
}
