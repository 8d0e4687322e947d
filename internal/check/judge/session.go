package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/process"
)

const (
	// spareOutput is how many bytes beyond its answer a program may print, and keptOutput how many of those are kept.
	spareOutput, keptOutput = 1 << 20, 2 << 10
	// After maxTimeouts timeouts, longer walks are not tried.
	maxTimeouts = 2
)

// run is what the program did on a case. Its Stdout is trimmed, and cut short if it is long.
type run struct {
	Case
	process.Result
	verdict Verdict
	quick   bool // it shared its process, so its time leaves out the start
}

func (r run) failed() bool   { return r.verdict != Accepted }
func (r run) crashed() bool  { return r.verdict == RuntimeError }
func (r run) timedOut() bool { return r.verdict == TimeLimit }

// tooSlow leaves out a timeout at k=0, which tells nothing of longer walks: a loop that counts down to 1 has missed its end.
func (r run) tooSlow() bool { return r.timedOut() && r.Steps > 0 }

// session is the record of one check.
type session struct {
	Suite
	Options
	runs          []run // in order of k
	tried         map[horsewalk.Goal]bool
	falseTimeouts int // timeouts that did not happen again when the program had the machine to itself
	costlyCounts  int

	planned, done int // for the progress bar
}

// runCase takes a pass from the process that serves many cases, and anything else only from a fresh one.
func (s *session) runCase(ctx context.Context, c Case) (run, error) {
	s.Machine.RLock()
	defer s.Machine.RUnlock()
	if s.Quick != nil {
		if result, ok := s.Quick(ctx, s.job(c)); ok && result.Stdout == c.Expected() {
			return run{Case: c, Result: result, verdict: Accepted, quick: true}, nil
		}
	}
	return s.runFresh(ctx, c)
}

func (s *session) job(c Case) process.Job {
	return process.Job{Input: c.Input() + "\n", Timeout: s.Timeout, MaxOutput: len(c.Expected()) + spareOutput}
}

// rerun runs a case in a fresh process, and if asked, with no other run beside it.
func (s *session) rerun(ctx context.Context, c Case, alone bool) (run, error) {
	lock := s.Machine.RLocker()
	if alone {
		lock = s.Machine
	}
	lock.Lock()
	defer lock.Unlock()
	return s.runFresh(ctx, c)
}

func (s *session) runFresh(ctx context.Context, c Case) (run, error) {
	expected := c.Expected()
	result, err := s.Run(ctx, s.job(c))
	r := run{Case: c, Result: result, verdict: WrongAnswer}
	// The answer is one token, so to compare by tokens is to trim.
	output := strings.TrimSpace(parse.DecodeText([]byte(result.Stdout)))
	switch {
	case result.Ending == process.TimedOut:
		r.verdict = TimeLimit
	case result.Ending == process.Crashed:
		r.verdict = RuntimeError
	case result.Ending == process.Finished && output == expected:
		r.verdict = Accepted
	}
	r.Stdout = strings.Clone(shorten(output, len(expected)+keptOutput))
	r.Stderr = strings.TrimSpace(parse.DecodeText([]byte(result.Stderr)))
	return r, err
}

// try runs those of the cases that are new and have a chance to finish.
func (s *session) try(ctx context.Context, cases []Case) error {
	s.planned += len(cases)
	for {
		cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return s.tried[c.Goal] || s.wouldTimeOut(c) })
		if len(cases) == 0 {
			return nil
		}
		runs, err := s.runParallel(ctx, cases)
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

// runParallel runs the cases in order, several at a time, and starts no more once one has timed out.
// The very first runs alone: it may have a compiler to wait for, or caches to fill.
func (s *session) runParallel(ctx context.Context, cases []Case) ([]run, error) {
	if len(s.runs) == 0 {
		cases = cases[:1]
	}
	var mu sync.Mutex
	runs, started, stop := make([]run, len(cases)), 0, false
	claim := func() (i int, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if stop || started == len(cases) {
			return 0, false
		}
		started++
		return started - 1, true
	}
	finish := func(i int, r run) {
		mu.Lock()
		defer mu.Unlock()
		runs[i], stop = r, stop || r.timedOut()
		s.done++
		s.Progress(0.99 * float64(s.done) / float64(s.planned)) // the bar stops short of its end, since a failure calls for more runs
	}
	group, ctx := errgroup.WithContext(ctx)
	for range max(1, s.Workers>>(s.falseTimeouts/2)) {
		group.Go(func() error {
			for i, ok := claim(); ok; i, ok = claim() {
				r, err := s.runCase(ctx, cases[i])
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

// record keeps a run. A timeout that could become the verdict must happen twice, the second time with no other run
// beside it, unless it was clearly not for want of a processor or of a warm cache.
func (s *session) record(ctx context.Context, r run) (err error) {
	hadACore := len(s.runs) > 0 && r.CPU >= s.Timeout*9/10
	if r.timedOut() && !hadACore && !slices.ContainsFunc(s.runs, func(before run) bool {
		return before.timedOut() && before.Steps <= r.Steps && before.tooSlow() == r.tooSlow()
	}) {
		if r, err = s.rerun(ctx, r.Case, true); err != nil {
			return err
		}
		if !r.timedOut() {
			s.falseTimeouts++
		}
	}
	if s.Log != nil {
		s.Log(fmt.Sprintf("%-3s %-12s %v", r.verdict, r.Input(), r.Wall.Round(time.Millisecond)))
	}
	s.tried[r.Goal] = true
	s.runs = append(s.runs, r)
	slices.SortStableFunc(s.runs, func(a, b run) int { return cmp.Compare(a.Steps, b.Steps) })
	return nil
}

// wouldTimeOut reports whether shorter walks have timed out already. Cases with a walk and cases with none are told apart:
// a test of parity speeds up only the second kind, and a memo that takes 0 for an empty entry only the first.
func (s *session) wouldTimeOut(c Case) bool {
	timeouts, alike := 0, false
	for _, r := range s.runs {
		if r.timedOut() && (r.Steps == 0) == (c.Steps == 0) {
			timeouts++
			alike = alike || r.Steps <= c.Steps && r.Want.Sign() == c.Want.Sign()
		}
	}
	return timeouts >= maxTimeouts && alike || timeouts > 0 && len(s.runs) >= maxTimeouts && count(s.runs, run.timedOut) == len(s.runs)
}

// nearTimeout reports whether cases at k are too slow to run by the dozen.
func (s *session) nearTimeout(k int64) bool {
	timeout, ok := s.first(run.tooSlow)
	return ok && k >= timeout.Steps-2
}

// first returns the run with the lowest k among those that pass a test.
func (s *session) first(test func(run) bool) (run, bool) {
	if i := slices.IndexFunc(s.runs, test); i >= 0 {
		return s.runs[i], true
	}
	return run{}, false
}
