// Package fix looks for a small change to a learner's source that mends it.
//
// The method is that of AutoGrader (Singh, Gulwani and Solar-Lezama, 2013): make small changes, and test them. It has
// three stages, each slower and surer than the one before.
//
//  1. Package edit proposes some hundreds of changes, the most natural first.
//  2. They are built in batches, and each runs on the cases in order of size until it fails one (screen.go, trial.go).
//     Nearly all fail the first case that they are given, which is the first that the program itself fails.
//  3. One that fails none is built alone and checked as any file is, in fresh processes (verify.go).
//
// A program often has two faults. A change that mends one of them gets further through the cases than the program did,
// so the search goes on from the change that gets furthest.
//
// The search is bounded by a count of its work. Time matters only in giving up a change that does not end, and that
// is measured on the processor. So a busy machine finds the same fix, only later.
package fix

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/fix/edit"
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

const (
	// maxChanges is how many changes a fix may be made of. One that undoes a cause counts once, wherever it touches.
	maxChanges = 4
	// maxSource is the most bytes of source that are searched. No solution of these problems needs so many.
	maxSource = 32 << 10
)

// Task is a solution that has failed its check.
type Task struct {
	Suite    *suite.Suite
	Options  judge.Options // as it was checked with
	Program  *source.Program
	Solution *source.Solution
	Report   *report.Report
}

// Suggest looks for a fix, and adds it to the task's report if there is one. The verdict stays as it is.
func Suggest(ctx context.Context, task Task) error {
	_, failed := task.Report.Failure()
	if !failed || len(task.Program.Text()) > maxSource || isBeyondSmallChanges(task.Report.Causes()) {
		return nil
	}
	screen, err := newScreen(ctx, task)
	if err != nil {
		return err
	}
	s := newSearch(task, screen)
	s.progress(0)
	defer s.progress(1)
	original := &draft{program: task.Program, solution: task.Solution}
	if err := s.measure(ctx, original); err != nil || original.reach.isComplete {
		return err
	}
	s.hints.Endless = original.reach.isEndless()
	if err := s.mend(ctx, original); err != nil || s.fix == nil {
		return err
	}
	task.Report.SetFix(s.fix)
	return nil
}

// lasting are the causes that lie in a program's method or in how it talks to its user. No small change mends them,
// so a fix may leave them. The same goes for an overflow where the language has no wider type.
var lasting = []mistake.Cause{
	mistake.ExponentialTime, mistake.Int64Overflow, mistake.FloatRounding, mistake.ExtraOutput, mistake.InputFormat,
}

func isBeyondSmallChanges(causes []mistake.Cause) bool {
	return len(causes) > 0 && allAmong(causes, lasting)
}

func allAmong(causes, among []mistake.Cause) bool {
	return !slices.ContainsFunc(causes, func(c mistake.Cause) bool { return !slices.Contains(among, c) })
}

// search is the state of one search for a fix.
type search struct {
	Task
	hints    edit.Hints
	screen   screen
	work     work
	progress func(done float64)
	checks   int // how many drafts have had a real check

	fix *report.Fix // once it is found
}

// draft is the program with the changes that have been kept so far.
type draft struct {
	program  *source.Program
	solution *source.Solution
	changes  []edit.Change
	reach    reach
}

func (d *draft) undoes(cause mistake.Cause) bool {
	return slices.ContainsFunc(d.changes, func(change edit.Change) bool { return change.Undoes == cause })
}

// within leaves out of each change the parts that the solution never runs, and drops a change that has no other.
func (d *draft) within(changes []edit.Change) []edit.Change {
	var kept []edit.Change
	for _, change := range changes {
		change.Replacements = slices.DeleteFunc(slices.Clone(change.Replacements), func(r source.Replacement) bool {
			return !d.solution.MayRun(r.From)
		})
		if len(change.Replacements) > 0 {
			kept = append(kept, change)
		}
	}
	return kept
}

func newSearch(task Task, screen screen) *search {
	s := &search{Task: task, screen: screen, progress: task.Options.Progress}
	if s.progress == nil {
		s.progress = func(float64) {}
	}
	p := task.Suite.Problem
	s.hints.Modulus = int64(p.Mod)
	for i := range p.Params {
		var largest int64
		for _, c := range task.Suite.Cases {
			largest = max(largest, c.Input[i])
		}
		s.hints.Limits = append(s.hints.Limits, largest)
	}
	if p.Fixed != nil {
		layout := p.Fixed.Board.Layout()
		s.hints.Width, s.hints.Height = layout.Width, layout.Height
	}
	return s
}

// mend first undoes the causes that the check has named, since those changes are few. If none of them gets further than
// the draft, it tries all others. If no change is a fix, it goes on from the one that gets furthest. If that leads to
// none, the draft itself may still be a fix that leaves some causes.
func (s *search) mend(ctx context.Context, d *draft) error {
	text, syntax := d.program.Text(), d.program.Syntax()
	var called []edit.Change
	if causes := slices.DeleteFunc(s.Report.Causes(), d.undoes); len(causes) > 0 {
		called = edit.ForCauses(text, syntax, s.hints, causes...)
	}
	best, furthest, err := s.try(ctx, d, called)
	if err == nil && s.fix == nil && best == nil {
		best, furthest, err = s.try(ctx, d, edit.All(text, syntax, s.hints))
	}
	if err == nil && s.fix == nil && best != nil {
		err = s.goOn(ctx, d, *best, furthest, s.mend)
	}
	if err != nil || s.fix != nil || len(d.changes) == 0 {
		return err
	}
	return s.verify(ctx, d)
}

// undoCauses tries only the few changes that are made for a cause.
func (s *search) undoCauses(ctx context.Context, d *draft) error {
	_, _, err := s.try(ctx, d, edit.ForCauses(d.program.Text(), d.program.Syntax(), s.hints))
	return err
}

// try screens changes of a draft, a round at a time, until one leads to a fix or the work runs out. It returns the
// change that got furthest, or nil if none got further than the draft.
func (s *search) try(ctx context.Context, d *draft, changes []edit.Change) (*edit.Change, reach, error) {
	var best *edit.Change
	furthest := d.reach
	if len(d.changes) == maxChanges {
		return nil, furthest, nil
	}
	for _, round := range s.rounds(d, d.within(changes)) {
		if s.fix != nil || s.work >= maxWork {
			break
		}
		reaches, err := s.screenRound(ctx, d, round)
		if err != nil {
			return nil, furthest, err
		}
		before := best
		for i, r := range reaches {
			if r.slow && round[i].InMemoTest {
				continue // It has only switched the memo off, and so made a table into a brute force.
			}
			if r.isComplete && s.fix == nil {
				if err := s.goOn(ctx, d, round[i], r, s.verify); err != nil {
					return nil, furthest, err
				}
			}
			if !r.isComplete && r.passed > d.reach.passed && r.isBetter(furthest) {
				best, furthest = &round[i], r
			}
		}
		// The second fault is most often one of the named causes, so those are tried before the next round.
		if s.fix == nil && best != before && s.screen.isFar(furthest) {
			if err := s.goOn(ctx, d, *best, furthest, s.undoCauses); err != nil {
				return nil, furthest, err
			}
		}
	}
	return best, furthest, nil
}

// step is one of mend, undoCauses and verify.
type step func(context.Context, *draft) error

// goOn builds a draft with one more change, and takes the next step from there.
func (s *search) goOn(ctx context.Context, d *draft, change edit.Change, r reach, next step) error {
	s.spend(buildWork)
	s.Options.Machine.RLock()
	program, err := d.program.WithText(ctx, change.Apply(d.program.Text()))
	s.Options.Machine.RUnlock()
	if err != nil {
		return unlessCompileError(err)
	}
	defer program.Close()
	solution := d.solution.On(program)
	if solution == nil {
		return nil
	}
	defer solution.Close()
	return next(ctx, &draft{program, solution, append(slices.Clip(d.changes), change), r})
}
