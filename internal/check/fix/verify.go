package fix

import (
	"context"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// maxChecks is how many drafts may have a real check. One that fails it takes as long as the program's own check did.
const maxChecks = 3

// verify checks a draft as any file is checked, under the same limits, but with every case in a fresh process.
// It makes the draft the search's fix if that passes all, or fails only by causes that it may leave.
func (s *search) verify(ctx context.Context, d *draft) error {
	if s.checks == maxChecks {
		return nil
	}
	s.checks++
	options := s.Options
	options.Run, options.Quick = d.solution.Run, nil
	options.Allow, options.Progress, options.Log = nil, nil, nil
	// The failure that the learner is shown may be of a case that the diagnosis added to the suite's.
	failure, _ := s.Report.Failure()
	after, err := judge.Check(ctx, s.Suite.With(failure.Case), options)
	if err != nil {
		return unlessCompileError(err)
	}
	s.log("checked a change: %s %v", after.Verdict, after.Causes())
	if after.Verdict != run.Accepted && !s.mayLeave(after) {
		return nil
	}

	edits := changedLines(s.Program.Text(), d.program.Text())
	s.fix = &report.Fix{Edits: edits, Remaining: after.Causes(), Cases: len(s.Suite.Cases)}
	for _, change := range d.changes {
		if change.Undoes != "" {
			s.fix.Undone = append(s.fix.Undone, change.Undoes)
		}
	}
	return nil
}

// mayLeave reports whether the failures of a changed program are all explained, and by causes that the change has not
// brought in. Each must be one that the program had before, or one that a first fault can hide.
func (s *search) mayLeave(after *report.Report) bool {
	before, left := s.Report.Causes(), after.Causes()
	allowed := slices.Concat(before, lasting, []mistake.Cause{mistake.Int32Overflow, mistake.MissingModulus})
	mendsOne := len(before) == 0 || !allAmong(before, left)
	return len(left) > 0 && allAmong(left, allowed) && mendsOne
}

// changedLines compares two texts that have the same number of lines.
func changedLines(before, after string) []report.Edit {
	var edits []report.Edit
	changed := strings.Split(after, "\n")
	for i, line := range strings.Split(before, "\n") {
		if line != changed[i] {
			edits = append(edits, report.Edit{Line: i + 1, Old: line, New: changed[i]})
		}
	}
	return edits
}
