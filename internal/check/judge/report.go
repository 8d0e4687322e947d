package judge

import (
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Verdict is an online judge's word on a run, or on a file.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	CompileError Verdict = "CE"
	NoSolution   Verdict = "NONE"
)

// Outcome is what a program did on one case.
type Outcome struct {
	Input    string  `json:"input"`
	Expected string  `json:"expected"`
	Got      string  `json:"got"`
	verdict  Verdict // of this case alone
}

func (r run) outcome() Outcome { return Outcome{r.Input(), r.Expected(), r.Stdout, r.verdict} }

// Report is the result of a check.
type Report struct {
	Verdict        Verdict
	File, Function string // of a source file
	Command        string // of any other program

	Tried, Failed         int   // they take in the cases that the diagnosis added, and not those that were left out
	Cases, Passed         int   // of the suite, and so comparable from one program to the next
	FirstSteps, LastSteps int64 // the least and the greatest k tried

	// The failure with the lowest k, and the number of cases below it, which all passed.
	Outcome
	Status     message.Text // of a crash
	Stderr     string       // of a crash, or of the compiler
	RightCases int
	RightUpTo  int64

	Mistakes []*mistake.Mistake // together they explain every failure; each has a cause
	Notes    []message.Text

	examples     map[mistake.Cause]Outcome
	boards       *boardComparison // may be nil
	timeout      time.Duration
	passesSample bool
	pasted       bool // it judges a number, not a program
	unexplained  bool
}

func (s *session) report() *Report {
	r := &Report{
		Verdict: Accepted, Tried: len(s.runs), Failed: count(s.runs, run.failed), Cases: len(s.Cases),
		FirstSteps: s.runs[0].Steps, LastSteps: s.runs[len(s.runs)-1].Steps, timeout: s.Timeout,
	}
	passed := func(c Case) bool {
		return slices.ContainsFunc(s.runs, func(r run) bool { return r.Goal == c.Goal && !r.failed() })
	}
	r.Passed, r.passesSample = count(s.Cases, passed), passed(Case{Goal: sample()})
	failure, failed := s.first(run.failed)
	if !failed {
		return r
	}
	if r.Verdict, r.Outcome = failure.verdict, failure.outcome(); failure.crashed() {
		r.Status, r.Stderr = failure.Status, failure.Stderr
	}
	if r.RightCases = count(s.runs, func(r run) bool { return r.Steps < failure.Steps }); r.RightCases > 0 {
		r.RightUpTo = s.runs[r.RightCases-1].Steps
	}
	return r
}

// allow accepts the program if these causes explain all its failures.
func (r *Report) allow(allowed []mistake.Cause) {
	if len(r.Mistakes) > 0 && !slices.ContainsFunc(r.Causes(), func(c mistake.Cause) bool { return !slices.Contains(allowed, c) }) {
		r.Verdict = Accepted
	}
}

// Causes returns the names of the mistakes, each once. It is never nil.
func (r *Report) Causes() []mistake.Cause {
	causes := []mistake.Cause{}
	for _, m := range r.Mistakes {
		if !slices.Contains(causes, m.Cause) {
			causes = append(causes, m.Cause)
		}
	}
	return causes
}

// WriteJSON writes the report as one line of JSON. Its sentences are English in every locale.
func (r *Report) WriteJSON(w io.Writer) error {
	type source struct {
		File     string `json:"file"`
		Function string `json:"function"`
	}
	type failure struct {
		Outcome
		Causes       []mistake.Cause           `json:"causes"`
		Explanations []string                  `json:"explanations,omitempty"`
		Examples     map[mistake.Cause]Outcome `json:"examples,omitempty"`
		Status       string                    `json:"status,omitempty"`
		Stderr       string                    `json:"stderr,omitempty"`
	}
	object := struct {
		*source
		Verdict Verdict `json:"verdict"`
		Cases   int     `json:"cases"`
		Passed  int     `json:"passed"`
		*failure
		Notes   []string `json:"notes,omitempty"`
		Command string   `json:"command,omitempty"`
	}{Verdict: r.Verdict, Cases: r.Tried, Passed: r.Tried - r.Failed, Command: r.Command}
	if r.File != "" {
		object.source, object.Cases, object.Passed = &source{r.File, r.Function}, r.Cases, r.Passed
	}
	if r.Verdict != Accepted || r.Failed > 0 {
		object.failure = &failure{r.Outcome, r.Causes(), nil, r.examples, r.Status.String(), r.Stderr}
		for _, m := range r.Mistakes {
			object.Explanations = append(object.Explanations, mistake.Sentences(sentence(m), m.Fix).String())
		}
	}
	for _, note := range r.Notes {
		object.Notes = append(object.Notes, note.String())
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
