// Package report holds the result of a check, and writes it for a person or as JSON.
package report

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Report is the result of checking one solution, or of failing to find one in a file.
type Report struct {
	Problem        *problem.Problem
	Verdict        run.Verdict
	File, Function string // of a source file
	Command        string // of any other program
	Pasted         bool   // it judges a number, and not a program

	// Runs are all that were judged, in order of size. They take in the cases that the diagnosis added.
	Runs []run.Run
	// Cases and Passed count the suite's cases alone, and so can be compared from one program to the next.
	Cases, Passed int
	// Compiler is what the compiler said of a file that it refused.
	Compiler string

	// Form is how the program was given its input.
	Form run.Form

	diagnose.Diagnosis
	Fix   *Fix           // nil unless one was looked for and found
	Notes []message.Text // on how the program was found and run
}

// New returns the report on some runs, which are in order of size. It has no diagnosis yet.
func New(p *problem.Problem, suite []problem.Case, runs []run.Run) *Report {
	r := &Report{Problem: p, Verdict: run.Accepted, Runs: runs, Cases: len(suite), Form: run.Plain}
	r.Passed = run.Count(suite, func(c problem.Case) bool { return r.passes(c.Input) })
	if failure, ok := r.Failure(); ok {
		r.Verdict = failure.Verdict
	}
	return r
}

func (r *Report) passes(in problem.Input) bool {
	return slices.ContainsFunc(r.Runs, func(one run.Run) bool { return one.Input == in && !one.Failed() })
}

// Failure returns the smallest run that failed, if any did.
func (r *Report) Failure() (run.Run, bool) {
	i := slices.IndexFunc(r.Runs, run.Run.Failed)
	if i < 0 {
		return run.Run{}, false
	}
	return r.Runs[i], true
}

// Failed returns how many runs failed.
func (r *Report) Failed() int { return run.Count(r.Runs, run.Run.Failed) }

// Causes returns the causes that were found, each once. It is never nil. If it is not empty, they explain every
// failure.
func (r *Report) Causes() []mistake.Cause {
	causes := []mistake.Cause{}
	for _, f := range r.Findings {
		if !slices.Contains(causes, f.Cause) {
			causes = append(causes, f.Cause)
		}
	}
	return causes
}

// Allow accepts the program if these causes explain all its failures. Of two alternatives, one is enough.
func (r *Report) Allow(allowed []mistake.Cause) {
	for i, f := range r.Findings {
		hasAlternative := i+1 < len(r.Findings) && r.Findings[i+1].Alternative
		alternativeAllowed := hasAlternative && slices.Contains(allowed, r.Findings[i+1].Cause)
		if !f.Alternative && !slices.Contains(allowed, f.Cause) && !alternativeAllowed {
			return
		}
	}
	if len(r.Findings) > 0 {
		r.Verdict = run.Accepted
	}
}

// Drop takes out the findings that have a cause. One that was their alternative then stands by itself.
func (r *Report) Drop(cause mistake.Cause) {
	var kept []diagnose.Finding
	for i, f := range r.Findings {
		if f.Cause == cause {
			continue
		}
		f.Alternative = f.Alternative && r.Findings[i-1].Cause != cause
		kept = append(kept, f)
	}
	r.Findings = kept
}

// Note adds a note.
func (r *Report) Note(format message.Format, args ...any) {
	r.Notes = append(r.Notes, message.New(format, args...))
}

// Guess adds a note on what may be wrong. It is dropped if a fix shows what is.
func (r *Report) Guess(format message.Format, args ...any) {
	r.Guesses = append(r.Guesses, message.New(format, args...))
}

// allNotes returns what was seen, what is guessed, and how the program was run.
func (r *Report) allNotes() []message.Text { return slices.Concat(r.Remarks, r.Guesses, r.Notes) }
