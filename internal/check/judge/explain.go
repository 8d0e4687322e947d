package judge

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/message"
)

// explain names the mistakes if they account for everything. Whatever is less sure becomes a note.
func (r *Report) explain(d diagnosis) {
	var named []*mistake.Mistake
	complete := !d.unexplained
	switch {
	case d.partial != nil:
		does, fix := advise(d.blamed(d.partial))
		r.note("Below k=%d, the output is just that of a program that %v. %v From there on something else goes wrong too.", d.partialStop, does, fix)
	case len(d.models) == 0:
		r.unexplained = d.unexplained
	case mistake.Undecided(d.models):
		complete = false
		r.note("The output cannot tell these apart: a program that %v.", alternatives(d.models, nil))
	case d.models[0].Causes() == nil:
		complete = false
		does, fix := advise(d.blamed(d.models[0]))
		r.note("The output is just that of a program that %v. %v", does, fix)
	default:
		if named = d.blamed(d.models[0]); len(named) < len(d.models[0].Mistakes) {
			r.note("Some of the wrong counts also overflow 64 bits. The right ones fit, so that needs no change.")
		}
		if others := alternatives(d.models[1:], d.models[0]); !others.IsEmpty() {
			r.note("Less likely, the same output could come from a program that %v.", others)
		}
	}
	if d.unexplained && d.outOfWork {
		r.note("The search reached its limit before it had tried every known mistake. If the board or k is large, a smaller one may tell more.")
	}
	if complete {
		r.Mistakes = slices.Concat(named, d.evident())
		return
	}
	for _, one := range d.evident() {
		r.note("The program also %v. %v", one.Does, one.Fix)
	}
}

// evident returns the mistakes that can be seen without a model of the answers.
func (d diagnosis) evident() (mistakes []*mistake.Mistake) {
	if d.zeroMoves {
		mistakes = append(mistakes, mistake.WrongAtZero())
	}
	if d.exponential {
		mistakes = append(mistakes, mistake.Exponential())
	}
	if d.labelled != nil {
		mistakes = append(mistakes, mistake.Labels())
	}
	return mistakes
}

// examples returns, for each mistake, a failure that shows it apart from the others.
func (s *session) examples(ctx context.Context, d diagnosis, mistakes []*mistake.Mistake) map[mistake.Cause]Outcome {
	examples := map[mistake.Cause]Outcome{}
	for _, one := range mistakes {
		var shown run
		var found bool
		switch one.Cause {
		case mistake.ExponentialTime:
			shown, found = s.first(run.tooSlow)
		case mistake.ExtraOutput:
			shown, found = *d.labelled, true
		default:
			o, ok := d.models[0].Example(ctx, one, s.observations(d.exponential))
			shown, found = s.first(func(r run) bool { return ok && r.Goal == o.Goal })
		}
		if !found {
			shown, _ = s.first(run.failed)
		}
		if _, taken := examples[one.Cause]; !taken {
			examples[one.Cause] = shown.outcome()
		}
	}
	return examples
}

// blamed returns a model's mistakes, less an overflow of 64 bits that only the others bring about.
func (d diagnosis) blamed(m *mistake.Model) []*mistake.Mistake {
	return slices.DeleteFunc(slices.Clone(m.Mistakes), func(one *mistake.Mistake) bool { return d.fits64 && one.Cause == mistake.Int64Overflow })
}

func (r *Report) note(format message.Format, args ...any) {
	r.Notes = append(r.Notes, message.New(format, args...))
}

// advise describes mistakes, and what to change.
func advise(mistakes []*mistake.Mistake) (does, fix message.Text) {
	var phrases, fixes []message.Text
	for _, one := range mistakes {
		phrases, fixes = append(phrases, one.Does), append(fixes, one.Fix)
	}
	return mistake.Together(phrases...), mistake.Sentences(fixes...)
}

// alternatives describes a few of the models. It passes over those that only put the named one in other words.
func alternatives(models []*mistake.Model, named *mistake.Model) message.Text {
	const most = 3
	var texts []message.Text
	for _, m := range models {
		if does, _ := advise(m.Mistakes); len(texts) < most && !slices.Contains(texts, does) && (named == nil || m.DiffersFrom(named)) {
			texts = append(texts, does)
		}
	}
	return message.Join("%v; or one that %v", texts...)
}
