package judge

import (
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk/internal/judge/mistake"
)

// Verdict is an online judge's word on a run.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
)

// Report is the outcome of a check.
type Report struct {
	Verdict               Verdict
	Cases, Failed         int
	FirstSteps, LastSteps int64 // the least and the greatest k tried

	// The failure with the lowest k, and the number of cases below it, which all passed.
	Input, Expected, Got string
	Status, Stderr       string // of a crash
	RightCases           int
	RightUpTo            int64

	Mistakes []*mistake.Mistake // together they explain every failure; each has a cause
	Notes    []string

	timeout     time.Duration
	pasted      bool // it judges a number, not a program
	unexplained bool
}

func (s *session) report() *Report {
	r := &Report{
		Verdict: Accepted, Cases: len(s.runs), Failed: count(s.runs, run.failed),
		FirstSteps: s.runs[0].Steps, LastSteps: s.runs[len(s.runs)-1].Steps, timeout: s.Timeout,
	}
	failure, failed := s.first(run.failed)
	if !failed {
		return r
	}
	r.Verdict, r.Input, r.Expected, r.Got = failure.verdict, failure.Input(), failure.Expected(), failure.Stdout
	if failure.verdict == RuntimeError {
		r.Status, r.Stderr = failure.Status, strings.TrimSpace(failure.Stderr)
	}
	if r.RightCases = count(s.runs, func(r run) bool { return r.Steps < failure.Steps }); r.RightCases > 0 {
		r.RightUpTo = s.runs[r.RightCases-1].Steps
	}
	return r
}

// Causes returns the names of the mistakes. It is never nil.
func (r *Report) Causes() []mistake.Cause {
	causes := []mistake.Cause{}
	for _, m := range r.Mistakes {
		causes = append(causes, m.Cause)
	}
	return causes
}

// WriteJSON writes the report as one line of JSON.
func (r *Report) WriteJSON(w io.Writer) error {
	type failure struct {
		Input        string          `json:"input"`
		Expected     string          `json:"expected"`
		Got          string          `json:"got"`
		Causes       []mistake.Cause `json:"causes"`
		Explanations []string        `json:"explanations,omitempty"`
		Notes        []string        `json:"notes,omitempty"`
		Status       string          `json:"status,omitempty"`
		Stderr       string          `json:"stderr,omitempty"`
	}
	object := struct {
		Verdict Verdict `json:"verdict"`
		Cases   int     `json:"cases"`
		*failure
	}{Verdict: r.Verdict, Cases: r.Cases}
	if r.Verdict != Accepted {
		object.failure = &failure{r.Input, r.Expected, r.Got, r.Causes(), nil, r.Notes, r.Status, r.Stderr}
		for _, m := range r.Mistakes {
			object.Explanations = append(object.Explanations, "The program "+m.Does+". "+m.Fix)
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
