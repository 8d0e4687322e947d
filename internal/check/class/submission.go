// Package class checks source files, one or a whole class's: it finds them, has package source compile each and
// package judge test its solutions, and writes the reports as a table.
package class

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Checker checks files.
type Checker struct {
	Suites   *suite.Suites
	Tools    source.Tools
	Runner   *process.Runner
	Function string        // if not empty, the one solution to check in each file
	Options  judge.Options // all but how to run a case; the workers are shared among the files
}

// Check gives each file's reports to emit, in the order of the files. Whatever is wrong with a file is in its report,
// so an error is the machine's, the context's or emit's.
func (c Checker) Check(ctx context.Context, paths []string, emit func([]*report.Report) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, c.Options.Workers))
	c.Options.Workers, c.Options.Machine = max(1, c.Options.Workers/len(paths)), new(sync.RWMutex)
	bar := &sharedProgress{show: c.Options.Progress, parts: make([]float64, len(paths))}
	if bar.show == nil {
		bar.show = func(float64) {}
	}
	bar.show(0)
	defer bar.show(1)

	var mu sync.Mutex
	done, emitted := make([][]*report.Report, len(paths)), 0
	for i, path := range paths {
		group.Go(func() error {
			reports, err := c.checkFile(ctx, path, func(part float64) { bar.set(i, part) })
			if err != nil {
				return err
			}
			bar.set(i, 1)
			mu.Lock()
			defer mu.Unlock()
			for done[i] = reports; err == nil && emitted < len(done) && done[emitted] != nil; emitted++ {
				err = emit(done[emitted])
			}
			return err
		})
	}
	return group.Wait()
}

// checkFile returns at least one report.
func (c Checker) checkFile(ctx context.Context, path string, progress func(float64)) (reports []*report.Report, err error) {
	name := displayName(path)
	unrun := func(verdict run.Verdict, stderr string, notes ...message.Text) ([]*report.Report, error) {
		s := c.Suites.Default
		r := &report.Report{Problem: s.Problem, Verdict: verdict, File: name, Cases: len(s.Cases), Compiler: stderr, Notes: notes}
		return []*report.Report{r}, ctx.Err()
	}
	text, err := read(path)
	if err != nil {
		return unrun(run.CompileError, "", message.New("%v", err))
	}
	c.Options.Machine.RLock()
	program, err := c.Tools.Compile(ctx, c.Runner, path, text, c.Function)
	c.Options.Machine.RUnlock()
	if failure, ok := errors.AsType[*source.CompileError](err); ok {
		return unrun(run.CompileError, failure.Output, failure.Notes...)
	} else if err != nil {
		return nil, err
	}
	defer program.Close()

	calls, err := c.solutions(ctx, program)
	if err != nil {
		return nil, err
	}
	if len(calls) == 0 {
		return unrun(run.NoSolution, "", c.noSolution(program))
	}
	for i, call := range calls {
		each := c
		each.Options.Progress = func(part float64) { progress((float64(i) + part) / float64(len(calls))) }
		if log := c.Options.Log; log != nil {
			each.Options.Log = func(line string) { log(report.Printable(name) + " " + call.function.Label() + " " + line) }
		}
		r, err := each.checkSolution(ctx, call)
		if err != nil {
			return nil, err
		}
		r.File, r.Function = name, call.function.Label()
		reports = append(reports, r)
	}
	return reports, nil
}

func (c Checker) checkSolution(ctx context.Context, call call) (*report.Report, error) {
	check := func() (*report.Report, error) {
		options, release := c.options(call)
		defer release()
		s := c.Suites.Default
		if options.Whole {
			var err error
			if s, err = judge.Recognize(ctx, c.Suites, options); err != nil {
				return nil, err
			}
		}
		return judge.Check(ctx, s, options)
	}
	r, err := check()
	if err == nil && !call.program.IsWhole() && !call.stepsFirst && slices.Contains(r.Causes(), mistake.InputOrder) {
		call.stepsFirst = true // a function may take k first, and another mistake has hidden that from the probe
		r, err = check()
	}
	if err != nil || r.Failed() == 0 {
		return r, err
	}
	if len(r.Findings) == 0 && call.program.CanPrepare() {
		r.Notes = append(r.Notes, message.New("The check called the function directly. If it relies on what main sets for one input, "+
			"such as a global target or the size of a table, make main read x y k from standard input."))
	}
	if call.stepsFirst {
		r.Notes = append(r.Notes, message.New("The inputs above are x y k. The function was called as %s(k, x, y).", call.function.Name))
	}
	if others := call.program.Candidates(); call.program.IsWhole() && len(others) > 1 && len(r.Findings) == 0 {
		r.Notes = append(r.Notes, message.New("The file reads standard input, so it was run as a whole. To test just a function, add %v.",
			message.Flag{Name: "function", Value: others[1]}))
	}
	return r, nil
}

// options returns the way to run a solution, and the function that ends its processes.
func (c Checker) options(call call) (_ judge.Options, release func()) {
	solution := call.program.Solution(call.function, call.stepsFirst)
	c.Options.Run, c.Options.Quick = solution.Run, solution.Quick
	c.Options.Whole = call.program.IsWhole()
	return c.Options, solution.Close
}

func (c Checker) noSolution(program *source.Program) message.Text {
	if labels := program.Candidates(); c.Function != "" && len(labels) > 0 {
		return message.New("The file has no solution named %s. --function can pick %v.", report.Printable(c.Function), message.Or(labels...))
	}
	return message.New("The file does not read standard input, and none of its functions takes three integers and returns a number. " +
		"Add one, such as ways(x, y, k), that returns the count; or read x y k, and print it.")
}

// sharedProgress adds up the progress of the files.
type sharedProgress struct {
	mu    sync.Mutex
	show  func(float64)
	parts []float64
	sum   float64
}

// set never lets the bar go back, or reach its end.
func (p *sharedProgress) set(file int, done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if done > p.parts[file] {
		p.sum, p.parts[file] = p.sum+done-p.parts[file], done
	}
	p.show(0.99 * p.sum / float64(len(p.parts)))
}
