package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Refusal is the body of every error.
type Refusal struct {
	Error     string `json:"error"`
	Parameter string `json:"parameter,omitempty"` // the one at fault, if one is

	// The rest is for the page alone.
	Values   []string `json:"values,omitempty"`   // those of the parameter that are at fault, if not all need be
	Wordings wordings `json:"wordings,omitempty"` // its user may switch language while the error is on show
}

// blamed is an error with the parameter to change, for when it names none itself, as a limit does not.
// The page leaves that parameter out of a link that it cannot show whole, or just the values, if there are any.
type blamed struct {
	error
	parameter string
	values    []string
}

func (b blamed) Unwrap() error { return b.error }

// Refuse returns the reply that tells of an error, in the request's language.
func (r *Request) Refuse(err error) []byte {
	var refusal Refusal
	if b, ok := errors.AsType[blamed](err); ok {
		refusal.Parameter, refusal.Values, err = b.parameter, b.values, b.error
	}
	if input, ok := errors.AsType[*horsewalk.InputError](err); ok && refusal.Values == nil {
		refusal.Parameter = parse.FlagFor(input.Field)
	}
	if r.ForPage {
		if errors.As(err, new(*horsewalk.LimitError)) {
			refusal.Parameter = cmp.Or(refusal.Parameter, "steps") // the work of a page's problem lies in its k
		}
		refusal.Wordings = wordForPage(err)
		refusal.Error = refusal.Wordings[r.language]
	} else {
		refusal.Error = parse.Printer(r.language).Print(r.limits.withinReach(err))
	}
	line, _ := json.Marshal(refusal) // strings cannot fail
	return append(line, '\n')
}

// withinReach takes out of an error the advice to raise a limit further than a request can, and points to the command.
func (l Limits) withinReach(err error) any {
	limit, ok := errors.AsType[*horsewalk.LimitError](err)
	if !ok {
		return err
	}
	shortened := *limit
	shortened.Remedies = slices.DeleteFunc(slices.Clone(limit.Remedies), func(r horsewalk.Remedy) bool {
		return r.Field == "MaxTime" && limit.Estimate.Time > l.Time || r.Field == "MaxMemory" && limit.Estimate.Memory > l.Memory
	})
	if len(shortened.Remedies) == len(limit.Remedies) {
		return err
	}
	return message.New("%v; the server's limits are fixed, but the horsewalk command goes further", &shortened)
}
