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
		r.note("Below k=%d, the output is just that of a program that %s. From there on something else goes wrong too.", d.partialStop, advise(d.blamed(d.partial)))
	case len(d.models) == 0:
		r.unexplained = d.unexplained || r.pasted
	case mistake.Undecided(d.models):
		complete = false
		r.note("The output cannot tell these apart: a program that %s.", strings.Join(alternatives(d.models, nil), "; or one that "))
	case d.models[0].Causes() == nil:
		complete = false
		r.note("The output is just that of a program that %s.", advise(d.blamed(d.models[0])))
	default:
		if named = d.blamed(d.models[0]); len(named) < len(d.models[0].Mistakes) {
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

// blamed returns a model's mistakes, less an overflow of 64 bits that only the others bring about.
func (d diagnosis) blamed(m *mistake.Model) []*mistake.Mistake {
	return slices.DeleteFunc(slices.Clone(m.Mistakes), func(one *mistake.Mistake) bool { return d.fits64 && one.Cause == mistake.Int64Overflow })
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func describe(mistakes []*mistake.Mistake) string {
	var parts []string
	for _, one := range mistakes {
		parts = append(parts, one.Does)
	}
	return strings.Join(parts, ", and ")
}

// advise describes mistakes and what to change, without the last full stop.
func advise(mistakes []*mistake.Mistake) string {
	text := describe(mistakes) + "."
	for _, one := range mistakes {
		text += " " + one.Fix
	}
	return strings.TrimSuffix(text, ".")
}

// alternatives describes a few of the models. It passes over those that only put the named one in other words.
func alternatives(models []*mistake.Model, named *mistake.Model) []string {
	const most = 3
	var texts []string
	for _, m := range models {
		if text := describe(m.Mistakes); len(texts) < most && !slices.Contains(texts, text) && (named == nil || m.DiffersFrom(named)) {
			texts = append(texts, text)
		}
	}
	return texts
}
