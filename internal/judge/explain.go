package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/judge/mistake"
)

// explain names the mistakes if they account for everything. Whatever is less sure becomes a note.
func (r *Report) explain(d diagnosis) {
	var named []*mistake.Mistake
	complete := !d.unexplained && (len(d.models) > 0 || d.exponential)
	switch {
	case d.partial != nil:
		r.note("Below k=%d, the output is just that of a program that %s. From there on something else goes wrong too.", d.partialStop, advise(d.partial))
	case len(d.models) == 0:
		r.unexplained = d.unexplained || r.pasted
	case mistake.Undecided(d.models):
		complete = false
		r.note("The output cannot tell these apart: a program that %s.", strings.Join(alternatives(d.models, nil), "; or one that "))
	case d.models[0].Causes() == nil:
		complete = false
		r.note("The output is just that of a program that %s.", advise(d.models[0]))
	default:
		named = d.models[0].Mistakes
		if i := slices.Index(d.models[0].Causes(), mistake.Int64Overflow); i >= 0 && d.fits64 {
			named = slices.Delete(slices.Clone(named), i, i+1)
			r.note("Some of the wrong counts also overflow 64 bits. The right ones fit, so that needs no change.")
		}
		if others := alternatives(d.models[1:], d.models[0]); len(others) > 0 {
			r.note("Less likely, the same output could come from a program that %s.", strings.Join(others, "; or one that "))
		}
	}
	if d.exponential {
		named = append(slices.Clip(named), mistake.Exponential())
	}
	if complete {
		r.Mistakes = named
	} else if d.exponential {
		r.note("The program also %s.", mistake.Exponential().Does)
	}
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func describe(m *mistake.Model) string {
	var parts []string
	for _, one := range m.Mistakes {
		parts = append(parts, one.Does)
	}
	return strings.Join(parts, ", and ")
}

// advise describes a model and what to change, without the last full stop.
func advise(m *mistake.Model) string {
	text := describe(m) + "."
	for _, one := range m.Mistakes {
		text += " " + one.Fix
	}
	return strings.TrimSuffix(text, ".")
}

// alternatives describes a few of the models. It passes over those that only put the named one in other words.
func alternatives(models []*mistake.Model, named *mistake.Model) []string {
	const most = 3
	var texts []string
	for _, m := range models {
		if text := describe(m); len(texts) < most && !slices.Contains(texts, text) && (named == nil || m.DiffersFrom(named)) {
			texts = append(texts, text)
		}
	}
	return texts
}
