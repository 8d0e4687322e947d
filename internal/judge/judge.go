// Package judge tests someone's own program for the counting problem, and names its mistake.
//
// A check has three stages. It runs the program on a [Suite] of cases. If one fails, it looks for the models in
// package mistake that reproduce all the output, and runs the further cases that tell them apart or should fail sooner.
// Then it writes a [Report] on the failure with the lowest k.
package judge

import (
	"context"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/judge/process"
)

// Options say how to run a program.
type Options struct {
	Run      func(context.Context, process.Job) (process.Result, error) // must be safe for concurrent use
	Timeout  time.Duration                                              // for each case
	Workers  int                                                        // how many cases may run at once
	Progress func(done float64)                                         // may be nil
	Log      func(line string)                                          // if not nil, is told of each run that counts
}

// Check runs a program on the suite's cases, and on more if it fails.
func (s *Suite) Check(ctx context.Context, options Options) (*Report, error) {
	if options.Progress != nil {
		options.Progress(0)
		defer options.Progress(1)
	}
	session := &session{Suite: *s, Options: options, tried: map[horsewalk.Goal]bool{}}
	if err := session.try(ctx, s.Cases); err != nil {
		return nil, err
	}
	if _, failed := session.first(run.failed); !failed {
		return session.report(), nil
	}
	d, err := session.diagnose(ctx)
	if err != nil {
		return nil, err
	}
	report := session.report()
	report.explain(d)
	report.Notes = append(session.remarks(d), report.Notes...)
	return report, ctx.Err()
}
