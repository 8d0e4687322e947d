package class

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/fix"
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

// submission is the check of one file.
type submission struct {
	Checker
	path     string
	name     string // as a report shows it
	progress func(done float64)

	file   *source.File
	suite  *suite.Suite // of the problem that the file is taken to solve
	builds map[source.Wanted]*source.Program
	opened []*source.Program       // all that must be closed
	calls  map[*report.Report]call // how the solution of each report was run

	passedOver []message.Text // why each function that was tried is no solution
	obstacles  []error        // why some functions cannot run on this machine
}

func (c Checker) newSubmission(path string, progress func(float64)) *submission {
	return &submission{
		Checker: c, path: path, name: displayName(path), progress: progress, suite: c.Suites.Default,
		builds: map[source.Wanted]*source.Program{}, calls: map[*report.Report]call{},
	}
}

// close removes the file's builds.
func (s *submission) close() {
	for _, program := range s.opened {
		program.Close()
	}
	s.opened = nil
}

// results checks the file, and returns at least one result.
func (s *submission) results(ctx context.Context) ([]Result, error) {
	reports, err := s.check(ctx)
	if failure, ok := errors.AsType[*source.CompileError](err); ok {
		r := s.unrun(run.CompileError, failure.Notes...)
		r.Compiler = failure.Output
		reports, err = []*report.Report{r}, ctx.Err()
	}
	var results []Result
	for _, r := range reports {
		results = append(results, Result{r, func(ctx context.Context) error { return s.suggest(ctx, r) }})
	}
	return results, err
}

// suggest looks for a fix, if a report is on a solution that has failed.
func (s *submission) suggest(ctx context.Context, r *report.Report) error {
	c, wasRun := s.calls[r]
	if !wasRun || r.Verdict == run.Accepted {
		return nil
	}
	options, release := s.options(c)
	defer release()
	solution := c.program.Solution(c.function, c.order)
	defer solution.Close()
	task := fix.Task{Suite: s.suite, Options: options, Program: c.program, Solution: solution, Report: r}
	return fix.Suggest(ctx, task)
}

// unrun returns the report on a file that has no solution to judge.
func (s *submission) unrun(verdict run.Verdict, notes ...message.Text) *report.Report {
	return &report.Report{
		Problem: s.suite.Problem, Verdict: verdict, File: s.name, Cases: len(s.suite.Cases), Notes: notes,
	}
}

// check returns a [*source.CompileError] if the file cannot be read, compiled or run.
func (s *submission) check(ctx context.Context) ([]*report.Report, error) {
	text, err := read(s.path)
	if err != nil {
		return nil, &source.CompileError{Notes: []message.Text{message.New("%v", err)}}
	}
	s.Options.Machine.RLock()
	s.file, err = s.Tools.Scan(ctx, s.Runner, s.path, text)
	s.Options.Machine.RUnlock()
	if err != nil {
		return nil, err
	}
	calls, err := s.findSolutions(ctx)
	if err != nil {
		return nil, err
	}

	var reports []*report.Report
	for i, c := range calls {
		r, err := s.checkSolution(ctx, c, func(part float64) { s.progress((float64(i) + part) / float64(len(calls))) })
		switch {
		case isObstacle(err):
			s.obstacles = append(s.obstacles, err)
		case err != nil:
			return nil, err
		case s.deservesVerdict(c, r):
			reports = append(reports, r)
		default:
			s.passOver(c)
		}
	}
	switch {
	case len(reports) > 0:
		s.noteObstacles(reports[0])
		return reports, nil
	case len(s.obstacles) > 0:
		return nil, s.obstacles[0]
	}
	return []*report.Report{s.unrun(run.NoSolution, s.noSolution()...)}, nil
}

// isObstacle reports whether an error says that the learner's code does not compile, or cannot run here.
func isObstacle(err error) bool {
	var failure *source.CompileError
	return errors.As(err, &failure)
}

// noteObstacles tells that another function of the file could not be judged.
func (s *submission) noteObstacles(r *report.Report) {
	if len(s.obstacles) > 0 {
		r.Note("Another function of the file cannot run on this machine, and was not judged. " +
			"To see why, pick it with --function.")
	}
}

// wanted says which functions could solve a problem.
func (s *submission) wanted(p *problem.Problem) source.Wanted {
	return source.Wanted{Arity: len(p.Params), Name: p.Function, Only: s.Function}
}

// build compiles the file, unless that was done before.
func (s *submission) build(ctx context.Context, w source.Wanted) (*source.Program, error) {
	if program, ok := s.builds[w]; ok {
		return program, nil
	}
	program, err := s.open(func() (*source.Program, error) { return s.file.Build(ctx, w) })
	if err == nil {
		s.builds[w] = program
	}
	return program, err
}

// open makes a build, and keeps it to be closed. A compiler does not run beside a case that needs the machine alone.
func (s *submission) open(build func() (*source.Program, error)) (*source.Program, error) {
	s.Options.Machine.RLock()
	defer s.Options.Machine.RUnlock()
	program, err := build()
	if err == nil {
		s.opened = append(s.opened, program)
	}
	return program, err
}

// options returns the way to run a solution, and the function that ends its processes.
func (s *submission) options(c call) (options judge.Options, release func()) {
	solution := c.program.Solution(c.function, c.order)
	options = s.Options
	options.Run, options.Quick = solution.Run, solution.Quick
	options.Whole = c.program.IsWhole()
	options.TimeFactor = s.file.TimeFactor()
	if s.Options.Log != nil {
		options.Log = func(line string) {
			s.Options.Log(report.Printable(s.name) + " " + c.function.Label() + " " + line)
		}
	}
	return options, solution.Close
}

// checkSolution judges one solution.
func (s *submission) checkSolution(ctx context.Context, c call, progress func(float64)) (*report.Report, error) {
	check := func() (*report.Report, error) {
		options, release := s.options(c)
		defer release()
		options.Progress = progress
		return judge.Check(ctx, s.suite, options)
	}
	r, err := check()
	if err != nil {
		return nil, err
	}
	// A function is free to take its parameters in another order. A second mistake has hidden that from the probe.
	orders := s.suite.Problem.Orders
	if !c.program.IsWhole() && c.order == nil && len(orders) > 0 && slices.Contains(r.Causes(), mistake.InputOrder) {
		c.order = orders[0]
		if r, err = check(); err != nil {
			return nil, err
		}
	}
	r.File, r.Function = s.name, c.function.Label()
	s.calls[r] = c
	s.addNotes(c, r)
	return r, nil
}

// addNotes says what the compiler warned of, and how a solution that failed was run.
func (s *submission) addNotes(c call, r *report.Report) {
	p := s.suite.Problem
	line := strings.Join(p.Names(), " ")
	unexplained := r.Failed() > 0 && len(r.Findings) == 0
	r.Notes = append(r.Notes, c.program.Warnings(unexplained)...)
	// A function that is right on small cases has all that it needs, and so has one that its judge calls directly.
	mayNeedMain := c.program.CanPrepare() && !c.isMostlyRight() && c.function.Name != p.Function
	if unexplained && mayNeedMain && s.file.MainCalls(c.function) {
		r.Guess("The check called the function directly. If it needs values that main sets before the call, "+
			"such as a global target or the size of a table, make main read %s from standard input.", line)
	}
	if r.Failed() > 0 && c.order != nil {
		var names []string
		for _, place := range c.order {
			names = append(names, p.Params[place].Name)
		}
		r.Note("The inputs above are %s. The function was called as %s(%s).",
			line, c.function.Name, strings.Join(names, ", "))
	}
	choices := s.file.Choices(s.wanted(p))
	if unexplained && c.program.IsWhole() && len(choices) > 1 {
		r.Guess("The file reads standard input, so it was run as a whole. To test just a function, add %v.",
			message.Flag{Name: "function", Value: choices[1]})
	}
}
