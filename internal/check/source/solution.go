package source

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/horsewalk/horsewalk/internal/check/process"
)

// After so many failures of a server, it is no longer worth starting another.
const maxServerFailures = 3

// Solution runs one function of a program, or the whole program, on lines "x y k". It is safe for concurrent use.
type Solution struct {
	program    *Program
	launch     launch
	stepsFirst bool

	mu       sync.Mutex // guards the rest
	server   *process.Server
	started  bool
	failures int
}

// Solution returns the way to run a function, whose parameters are (k, x, y) if stepsFirst is set. It must be closed.
func (p *Program) Solution(f *Function, stepsFirst bool) *Solution {
	s := &Solution{program: p, launch: p.language.launch(p, f), stepsFirst: stepsFirst}
	if s.launch.server != nil {
		s.server = p.runner.Server(p.command(s.launch.server...))
	}
	return s
}

func (s *Solution) request(job process.Job) process.Job {
	if xyk := strings.Fields(job.Input); s.stepsFirst {
		job.Input = xyk[2] + " " + xyk[0] + " " + xyk[1] + "\n"
	}
	job.Input = s.launch.prefix + job.Input
	return job
}

// Run runs a case in a fresh process. For a function, the result's Stdout is what it returned.
func (s *Solution) Run(ctx context.Context, job process.Job) (process.Result, error) {
	p := s.program
	result, err := p.runner.Run(ctx, p.command(s.launch.fresh...), s.request(job))
	if !p.whole {
		result.Stdout, _ = process.Reply(result.Stdout)
	}
	if result.Ending == process.Crashed {
		result.Stderr = p.asLearners(result.Stderr)
	}
	return result, err
}

// Quick runs a case in a process that serves many, and reports whether that gave an answer. A case that needs more than
// a small part of its time is given up: it gains little here, and only a fresh process can time it fairly.
func (s *Solution) Quick(ctx context.Context, job process.Job) (result process.Result, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.server == nil || s.failures >= maxServerFailures {
		return result, false
	}
	if s.started {
		job.Timeout /= 8
	} else {
		job.Timeout /= 2
	}
	began := time.Now()
	if result.Stdout, s.started = s.server.Ask(ctx, s.request(job)); !s.started {
		s.failures++
	}
	result.Wall = time.Since(began)
	return result, s.started
}

// Close ends the process that serves many cases.
func (s *Solution) Close() {
	if s.server != nil {
		s.server.Close()
	}
}
