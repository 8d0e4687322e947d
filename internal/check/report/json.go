package report

import (
	"encoding/json"
	"io"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// The fields of an embedded pointer are left out while it is nil.
type jsonReport struct {
	*jsonSource
	Verdict run.Verdict `json:"verdict"`
	Cases   int         `json:"cases"`
	Passed  int         `json:"passed"`
	*jsonFailure
	Notes   []string `json:"notes,omitempty"`
	Command string   `json:"command,omitempty"`
	Problem string   `json:"problem"`
}

type jsonSource struct {
	File     string `json:"file"`
	Function string `json:"function"`
}

type jsonFailure struct {
	jsonRun
	Causes       []mistake.Cause           `json:"causes"`
	Explanations []string                  `json:"explanations,omitempty"`
	Examples     map[mistake.Cause]jsonRun `json:"examples,omitempty"`
	Fix          *Fix                      `json:"fix,omitempty"`
	Status       string                    `json:"status,omitempty"`
	Stderr       string                    `json:"stderr,omitempty"`
}

type jsonRun struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

func runAsJSON(r run.Run) jsonRun { return jsonRun{r.Line(), r.Expected(), r.Stdout} }

// WriteJSON writes the report as one line of JSON. Its sentences are English in every locale.
func (r *Report) WriteJSON(w io.Writer) error {
	object := jsonReport{Verdict: r.Verdict, Command: r.Command, Problem: r.Problem.Name}
	object.Cases, object.Passed = len(r.Runs), len(r.Runs)-r.Failed()
	if r.File != "" {
		object.jsonSource = &jsonSource{r.File, r.Function}
		object.Cases, object.Passed = r.Cases, r.Passed
	}
	if r.Verdict != run.Accepted || r.Failed() > 0 {
		object.jsonFailure = r.failureAsJSON()
	}
	for _, note := range r.allNotes() {
		object.Notes = append(object.Notes, note.String())
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func (r *Report) failureAsJSON() *jsonFailure {
	object := &jsonFailure{Causes: r.Causes(), Examples: map[mistake.Cause]jsonRun{}, Stderr: r.Compiler, Fix: r.Fix}
	if failure, ok := r.Failure(); ok {
		object.jsonRun = runAsJSON(failure)
		if failure.Crashed() {
			object.Status, object.Stderr = failure.Status.String(), failure.Stderr
		}
	}
	for _, f := range r.Findings {
		object.Explanations = append(object.Explanations, mistake.Sentences(sentence(f), f.Fix).String())
		_, taken := object.Examples[f.Cause]
		if f.Example != nil && !taken {
			object.Examples[f.Cause] = runAsJSON(*f.Example)
		}
	}
	return object
}
