package diagnose

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/message"
)

// explain names the mistakes if they account for everything. Whatever is less sure becomes a guess.
// The function returns the findings for one of the best model's mistakes.
func (e *evidence) explain(findings func(*mistake.Mistake) []Finding) *Diagnosis {
	d := new(Diagnosis)
	complete := !e.unexplained
	switch {
	case e.partial != nil:
		does, fix := advise(e.blamed(e.partial))
		d.guess("Below %s=%d, the output is just that of a program that %v. "+
			"%v From there on something else goes wrong too.",
			e.sizeName, e.partialStop, does, fix)
	case len(e.models) == 0:
		d.Unexplained = e.unexplained
	case mistake.Undecided(e.models):
		complete = false
		d.guess("The output cannot tell these apart: a program that %v.", alternatives(e.models, nil))
	case e.models[0].Causes() == nil:
		complete = false
		does, fix := advise(e.blamed(e.models[0]))
		d.guess("The output is just that of a program that %v. %v", does, fix)
	default:
		e.nameBest(d, findings)
	}
	if e.unexplained && e.outOfWork {
		d.guess("The search reached its limit before it had tried every known mistake.")
	}
	if complete {
		d.Findings = append(d.Findings, e.evident...)
		return d
	}
	for _, f := range e.evident {
		d.Remarks = append(d.Remarks, message.New("The program also %v. %v", f.Does, f.Fix))
	}
	return d
}

func (e *evidence) nameBest(d *Diagnosis, findings func(*mistake.Mistake) []Finding) {
	best := e.models[0]
	blamed := e.blamed(best)
	for _, one := range blamed {
		d.Findings = append(d.Findings, findings(one)...)
	}
	if len(blamed) < len(best.Mistakes) {
		d.guess("Some of the wrong counts also overflow 64 bits. The right ones fit, so that needs no change.")
	}
	others := alternatives(e.models[1:], best)
	if !others.IsEmpty() {
		d.guess("Less likely, the same output could come from a program that %v.", others)
	}
}

// blamed returns a model's mistakes. It leaves out an overflow of 64 bits that only the others bring about.
func (e *evidence) blamed(m *mistake.Model) []*mistake.Mistake {
	isHarmless := func(one *mistake.Mistake) bool { return e.fits64 && one.Cause == mistake.Int64Overflow }
	return slices.DeleteFunc(slices.Clone(m.Mistakes), isHarmless)
}

func (d *Diagnosis) guess(format message.Format, args ...any) {
	d.Guesses = append(d.Guesses, message.New(format, args...))
}

// advise describes mistakes, and what to change.
func advise(mistakes []*mistake.Mistake) (does, fix message.Text) {
	var phrases, fixes []message.Text
	for _, one := range mistakes {
		phrases = append(phrases, one.Does)
		fixes = append(fixes, one.Fix)
	}
	return mistake.Together(phrases...), mistake.Sentences(fixes...)
}

// alternatives describes a few of the models. It passes over those that only put the named one in other words.
func alternatives(models []*mistake.Model, named *mistake.Model) message.Text {
	const most = 3
	var texts []message.Text
	for _, m := range models {
		does, _ := advise(m.Mistakes)
		if len(texts) < most && !slices.Contains(texts, does) && (named == nil || m.DiffersFrom(named)) {
			texts = append(texts, does)
		}
	}
	return message.Join("%v; or one that %v", texts...)
}
