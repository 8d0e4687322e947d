// Package judge tests someone's own program for the counting problem, and names its mistake.
//
// A check has three stages. It runs the program on a [Suite] of cases. If one fails, it looks for the models in
// package mistake that reproduce all the output, and runs the further cases that tell them apart or should fail sooner.
// Then it writes a [Report] on the failure with the lowest k.
//
// Only the program's own time limit reads a clock. All else is bounded by work, so a busy machine changes no report.
package judge

import (
	"context"
	"sync"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/process"
)

// Options say how to run a program. The functions must be safe for concurrent use, and all but Run may be nil.
type Options struct {
	// Run runs a case in a fresh process.
	Run func(context.Context, process.Job) (process.Result, error)
	// Quick asks a process that serves many cases. It can only pass a case: one that it does not pass is given to Run.
	Quick func(context.Context, process.Job) (result process.Result, ok bool)

	Timeout  time.Duration   // for each case
	Workers  int             // how many cases may run at once
	Allow    []mistake.Cause // a program with no other fault is accepted
	Progress func(done float64)
	Log      func(line string) // is told of each run that counts

	// Machine is shared by the checks that go on at once, if there are several. Each run holds it for reading,
	// and one that must have the machine to itself holds it for writing.
	Machine *sync.RWMutex
}

func (s *Suite) newSession(options Options) *session {
	if options.Machine == nil {
		options.Machine = new(sync.RWMutex)
	}
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	return &session{Suite: *s, Options: options, tried: map[horsewalk.Goal]bool{}}
}

// Check runs a program on the suite's cases, and on more if it fails. It is safe for concurrent use.
func (s *Suite) Check(ctx context.Context, options Options) (*Report, error) {
	session := s.newSession(options)
	session.Progress(0)
	defer session.Progress(1)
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
	boards, err := session.compareBoards(ctx, d)
	if err != nil {
		return nil, err
	}
	report := session.report()
	if note := session.behaviour(d); !note.IsEmpty() {
		report.Notes = append(report.Notes, note)
	}
	report.explain(d)
	report.boards, report.examples = boards, session.examples(ctx, d, report.Mistakes)
	report.allow(options.Allow)
	return report, ctx.Err()
}
