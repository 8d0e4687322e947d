package source

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

// After so many failures of a server, it is no longer worth starting another.
const maxServerFailures = 3

// Solution runs cases on one function of a program, or on the whole program. It is safe for concurrent use.
type Solution struct {
	program  *Program
	function *Function
	order    []int
	launch   launch

	recursesForever atomic.Bool // it has overflowed a large stack

	mu       sync.Mutex // guards the rest
	server   *process.Server
	started  bool // the server has answered, and so has paid for its start
	failures int
}

// Solution returns the way to run one of the program's solutions. It must be closed. The function's i-th argument is
// the integer of the input at place order[i]. A nil order leaves the integers as they are.
func (p *Program) Solution(f *Function, order []int) *Solution {
	s := &Solution{program: p, function: f, order: order, launch: p.language.launch(p, f)}
	// A server has one folder for all its cases, so it does not suit a program that opens files.
	if s.launch.server != nil && !s.opensFiles() {
		s.server = p.runner.Server(p.command(s.launch.server))
	}
	return s
}

// On returns the way to run the same solution in a build from [Program.WithText], or nil if the change has removed it.
func (s *Solution) On(p *Program) *Solution {
	if p.whole {
		return p.Solution(s.function, nil)
	}
	f := counterpart(s.function, p.called)
	if f == nil {
		return nil
	}
	return p.Solution(f, s.order)
}

func (s *Solution) opensFiles() bool { return s.program.whole && s.program.inputFiles != nil }

// request returns the line that asks a driver to run an input.
func (s *Solution) request(input string) string {
	if s.program.whole {
		return strings.ReplaceAll(input, "\n", "|") + "\n"
	}
	integers := strings.Fields(input)
	arguments := integers
	if s.order != nil {
		arguments = make([]string, len(s.order))
		for i, place := range s.order {
			arguments[i] = integers[place]
		}
	}
	return s.launch.prefix + strings.Join(arguments, " ") + "\n"
}

// Run runs a case in a fresh process. For a function, the result's Stdout is what it returned: a whole number in full,
// and any other in decimal, perhaps with an exponent. The error is a [*CompileError] if the run shows that the file
// cannot run on this machine.
func (s *Solution) Run(ctx context.Context, job process.Job) (process.Result, error) {
	p := s.program
	command := p.command(s.launch.fresh)
	if s.opensFiles() {
		command.InputFiles = p.inputFiles
	}
	if !p.whole {
		job.Input = s.request(job.Input)
	}
	result, err := s.runWithEnoughStack(ctx, command, job)
	if failure, ok := errors.AsType[*process.StartError](err); ok {
		note := message.New("The file compiles, but the system would not start it: %v.", failure.Err)
		return result, &CompileError{Notes: []message.Text{note}}
	}
	if !p.whole {
		reply, _ := process.Reply(result.Stdout)
		result.Stdout = strings.TrimPrefix(reply, crashReply)
	}
	if err != nil || result.Ending != process.Crashed {
		return result, err
	}

	result.Stderr = p.asLearners(result.Stderr, p.folder)
	if token.Regexp(p.language.outOfMemory).MatchString(result.Stderr) {
		result.Ending, result.Status = process.OutOfMemory, message.Text{}
	}
	note := p.obstacleIn(result.Stderr)
	if !note.IsEmpty() {
		return result, &CompileError{Output: result.Stderr, Notes: []message.Text{note}}
	}
	return result, nil
}

// runWithEnoughStack runs a case with a small stack, and again with a large one if that overflows.
//
// An endless recursion, which is a common mistake, takes Java or Node.js a second or two to fill a large stack. That
// would make every case slow, and the verdict would be RE on one machine and TLE on another. So the run with the large
// stack may take longer to crash than it may to answer. And once it has overflowed too, it is not tried again.
func (s *Solution) runWithEnoughStack(ctx context.Context, c process.Command, job process.Job) (process.Result, error) {
	const timeToOverflow = 10 * time.Second
	p := s.program
	overflowed := func(result process.Result) bool {
		return result.Ending == process.Crashed && token.Regexp(p.language.outOfStack).MatchString(result.Stderr)
	}
	result, err := p.runner.Run(ctx, c, job)
	if err != nil || p.language.largeStack == nil || !overflowed(result) || s.recursesForever.Load() {
		return result, err
	}

	c.Args = slices.Concat(c.Args[:1], p.language.largeStack(p), c.Args[1:])
	longer := job
	longer.Timeout += timeToOverflow
	result, err = p.runner.Run(ctx, c, longer)
	if overflowed(result) {
		s.recursesForever.Store(true)
	} else if result.Wall > job.Timeout && result.Ending == process.Finished {
		result.Ending = process.TimedOut
	}
	return result, err
}

// Quick runs a case in a process that serves many, and reports whether that gave an answer or threw an exception.
// A case that needs more than a small part of its time is given up. It gains little from the server, and only a fresh
// process can time it fairly.
func (s *Solution) Quick(ctx context.Context, job process.Job) (process.Result, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.server == nil || s.failures >= maxServerFailures {
		return process.Result{}, false
	}
	if s.started {
		job.Timeout /= 8
	} else {
		job.Timeout /= 2
	}
	job.Input = s.request(job.Input)
	began := time.Now()
	reply, ok := s.server.Ask(ctx, job)
	s.started = ok
	if !ok {
		s.failures++
		return process.Result{}, false
	}
	if reply == crashReply {
		return process.Result{Ending: process.Crashed, Wall: time.Since(began)}, true
	}
	return process.Result{Stdout: reply, Wall: time.Since(began)}, true
}

// Close ends the process that serves many cases.
func (s *Solution) Close() {
	if s.server != nil {
		s.server.Close()
	}
}
