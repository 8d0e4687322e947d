package run

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
)

// Once maxStopped runs have been stopped at a limit, larger cases are not tried.
const maxStopped = 2

// Session is the record of one program's runs. Its methods must be called from one goroutine at a time.
type Session struct {
	Options
	Problem *problem.Problem
	Form    Form  // in which the program gets its input
	Runs    []Run // in order of size

	tried         map[problem.Input]bool
	trust         trust
	falseTimeouts int // timeouts that did not happen again when the program had the machine to itself
	planned, done int // runs, for the progress bar
}

// NewSession returns a session that has run nothing yet.
func NewSession(p *problem.Problem, options Options) *Session {
	if options.Machine == nil {
		options.Machine = new(sync.RWMutex)
	}
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	return &Session{Options: options, Problem: p, Form: Plain, tried: map[problem.Input]bool{}}
}

// Try runs and records those of the cases that are new and have a chance to finish.
func (s *Session) Try(ctx context.Context, cases []problem.Case) error {
	return s.try(ctx, cases, false)
}

// TryUntilFailure is Try, but it starts no more runs once one has failed.
func (s *Session) TryUntilFailure(ctx context.Context, cases []problem.Case) error {
	return s.try(ctx, cases, true)
}

func (s *Session) try(ctx context.Context, cases []problem.Case, untilFailure bool) error {
	stopsBatch := Run.WasStopped
	if untilFailure {
		stopsBatch = Run.Failed
	}
	s.planned += len(cases)
	for {
		cases = s.worthRunning(cases)
		if len(cases) == 0 || untilFailure && slices.ContainsFunc(s.Runs, Run.Failed) {
			return s.confirmFirstFailure(ctx)
		}
		runs, err := s.runParallel(ctx, cases, stopsBatch)
		if err != nil {
			return err
		}
		for _, r := range runs {
			if err := s.record(ctx, r); err != nil {
				return err
			}
		}
	}
}

// worthRunning returns the cases that are new and have a chance to finish, each once.
func (s *Session) worthRunning(cases []problem.Case) []problem.Case {
	var kept []problem.Case
	seen := map[problem.Input]bool{}
	for _, c := range cases {
		if !seen[c.Input] && !s.tried[c.Input] && !s.wouldBeStopped(c) {
			kept = append(kept, c)
		}
		seen[c.Input] = true
	}
	return kept
}

// wouldBeStopped reports whether smaller cases have passed a limit already.
//
// Cases with a walk and cases with none are told apart. A test of parity speeds up only the second kind, and a memo
// that takes 0 for an empty entry speeds up only the first.
func (s *Session) wouldBeStopped(c problem.Case) bool {
	stopped, alike := 0, false
	for _, r := range s.Runs {
		if r.WasStopped() && r.NoMove == c.NoMove {
			stopped++
			alike = alike || r.Size <= c.Size && r.HasWalk() == c.HasWalk()
		}
	}
	neverFinished := len(s.Runs) >= maxStopped && Count(s.Runs, Run.WasStopped) == len(s.Runs)
	return stopped >= maxStopped && alike || stopped > 0 && neverFinished
}

// runParallel runs the cases in order, several at a time, and starts no more once a run passes the test.
// The very first case runs alone, since it may have to wait for a compiler, or to fill caches.
func (s *Session) runParallel(ctx context.Context, cases []problem.Case, isLast func(Run) bool) ([]Run, error) {
	if len(s.Runs) == 0 {
		cases = cases[:1]
	}
	var mu sync.Mutex // guards runs, started, stop and the progress
	runs := make([]Run, len(cases))
	started, stop := 0, false
	claim := func() (i int, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if stop || started == len(cases) {
			return 0, false
		}
		started++
		return started - 1, true
	}
	finish := func(i int, r Run) {
		mu.Lock()
		defer mu.Unlock()
		runs[i] = r
		stop = stop || isLast(r)
		s.done++
		// The bar stops short of its end, since a failure calls for more runs.
		s.Progress(0.99 * float64(s.done) / float64(s.planned))
	}

	// If runs time out only while others run beside them, the machine has fewer cores to spare than it seems.
	workers := max(1, s.Workers>>(s.falseTimeouts/2))
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			for i, ok := claim(); ok; i, ok = claim() {
				r, err := s.RunCase(ctx, cases[i])
				if err != nil {
					return err
				}
				finish(i, r)
			}
			return nil
		})
	}
	err := group.Wait()
	return runs[:started], err
}

// RunCase runs a case in the quickest way that can be believed, and does not record it. It is safe for concurrent use.
func (s *Session) RunCase(ctx context.Context, c problem.Case) (Run, error) {
	s.Machine.RLock()
	defer s.Machine.RUnlock()
	if s.Quick == nil || s.Form != Plain {
		return s.runFresh(ctx, c)
	}
	job := s.job(c)
	result, ok := s.Quick(ctx, job)
	if !ok {
		return s.runFresh(ctx, c)
	}
	shared := newRun(c, job, result)
	shared.Shared = true
	if !shared.Failed() || s.trust.believes(shared) {
		return shared, nil
	}
	fresh, err := s.runFresh(ctx, c)
	s.trust.compare(shared, fresh)
	return fresh, err
}

// RunFresh runs a case in a fresh process, and does not record it.
func (s *Session) RunFresh(ctx context.Context, c problem.Case) (Run, error) {
	s.Machine.RLock()
	defer s.Machine.RUnlock()
	return s.runFresh(ctx, c)
}

func (s *Session) runAlone(ctx context.Context, c problem.Case) (Run, error) {
	s.Machine.Lock()
	defer s.Machine.Unlock()
	return s.runFresh(ctx, c)
}

func (s *Session) runFresh(ctx context.Context, c problem.Case) (Run, error) {
	job := s.job(c)
	result, err := s.Run(ctx, job)
	return newRun(c, job, result), err
}

func (s *Session) job(c problem.Case) process.Job {
	return process.Job{
		Input:     s.Form.Write(s.Problem.Fields(c.Input)),
		Timeout:   s.Limit(s.Problem, c),
		MaxOutput: len(c.Expected()) + spareOutput,
	}
}

// record keeps a run. If it is a timeout that the machine's load could explain, the case is run again first.
func (s *Session) record(ctx context.Context, r Run) (err error) {
	if s.isDoubtfulTimeout(r) {
		r, err = s.runAlone(ctx, r.Case)
		if err != nil {
			return err
		}
		if !r.TimedOut() {
			s.falseTimeouts++
		}
	}
	if s.Log != nil {
		s.Log(fmt.Sprintf("%-3s %-12s %v", r.Verdict, r.Line(), r.Wall.Round(time.Millisecond)))
	}
	s.tried[r.Input] = true
	s.Runs = append(s.Runs, r)
	slices.SortStableFunc(s.Runs, func(a, b Run) int { return cmp.Compare(a.Size, b.Size) })
	return nil
}

// isDoubtfulTimeout reports whether a timeout could become the verdict, and may not be the program's fault.
// It is the program's fault if the run had a processor all the time, and was not the first, which finds cold caches.
// It cannot become the verdict if a case that is no larger has timed out.
func (s *Session) isDoubtfulTimeout(r Run) bool {
	hadAProcessor := len(s.Runs) > 0 && r.CPU >= r.Limit*9/10
	comesFirst := func(before Run) bool {
		return before.TimedOut() && before.Size <= r.Size && before.NoMove == r.NoMove
	}
	return r.TimedOut() && !hadAProcessor && !slices.ContainsFunc(s.Runs, comesFirst)
}

// Tried reports whether an input has a recorded run.
func (s *Session) Tried(in problem.Input) bool { return s.tried[in] }

// First returns the smallest recorded run that passes a test.
func (s *Session) First(test func(Run) bool) (Run, bool) {
	i := slices.IndexFunc(s.Runs, test)
	if i < 0 {
		return Run{}, false
	}
	return s.Runs[i], true
}

// Always reports whether there are several runs, and all pass a test.
func (s *Session) Always(test func(Run) bool) bool {
	return len(s.Runs) > 1 && Count(s.Runs, test) == len(s.Runs)
}
