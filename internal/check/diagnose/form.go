package diagnose

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

// adoptForm finds out whether the program expects its input in another form. If so, it runs the suite again in that
// form, in a session of its own, and the rest of the diagnosis is about those runs.
func (e *examiner) adoptForm(ctx context.Context) error {
	if !e.Whole || e.showsSkill() {
		return nil
	}
	probes, err := e.suite.ProbeCases(ctx)
	if err != nil {
		return err
	}
	// A narrow suite may hold no case that the program gets right, so each form is compared with the plain one.
	plain, err := e.probe(ctx, run.Plain, probes)
	if err != nil || plain.right > 0 {
		return err
	}
	neverAnswered := plain.answered == 0 && !slices.ContainsFunc(e.Runs, newReader(e.Problem, e.Runs).hasAnswer)
	numbers := e.Problem.Fields(probes[0].Input)
	for _, form := range run.OtherForms() {
		if form.Write(numbers) == run.Plain.Write(numbers) {
			continue
		}
		// A program that answers in the plain form can show another only by right answers, and one run tells that.
		if !neverAnswered {
			first, err := e.probe(ctx, form, probes[:1])
			if err != nil || first.stopped {
				return err
			}
			if first.right == 0 {
				continue
			}
		}
		other, err := e.probe(ctx, form, probes)
		if err != nil || other.stopped {
			return err // the other forms would only hang too
		}
		expectsForm := 2*other.right >= len(probes)
		if !expectsForm && neverAnswered && 2*other.answered > len(probes) {
			// A program that has a second fault gets no answer right, and yet answers only in this form. But so does
			// one that crashes on every real input, if this form makes it stop reading, and leaves its numbers at 0.
			expectsForm, err = HeedsLastNumber(ctx, e.suite, e.sessionIn(form), probes[0])
			if err != nil {
				return err
			}
		}
		if expectsForm {
			failure, _ := e.First(run.Run.Failed)
			format := mistake.OtherFormat(e.Problem, message.New(form.Phrase))
			e.evident = []Finding{{Mistake: format, Example: &failure}}
			e.Session = e.sessionIn(form)
			return e.Try(ctx, e.suite.Cases)
		}
	}
	return nil
}

// sessionIn returns a new session that writes the input in some form.
func (e *examiner) sessionIn(form run.Form) *run.Session {
	session := run.NewSession(e.Problem, e.Options)
	session.Form = form
	return session
}

// formScore is how a program did on a few cases in one form.
type formScore struct {
	right, answered int
	stopped         bool // a run was stopped at a limit
}

// probe runs cases in a form, until one is stopped at a limit or two have crashed. It does not record them.
func (e *examiner) probe(ctx context.Context, form run.Form, cases []problem.Case) (formScore, error) {
	session := e.sessionIn(form)
	var runs []run.Run
	for _, c := range cases {
		r, err := session.RunCase(ctx, c)
		if err != nil {
			return formScore{}, err
		}
		runs = append(runs, r)
		if r.WasStopped() || run.Count(runs, run.Run.Crashed) == 2 {
			break
		}
	}
	reader := newReader(e.Problem, runs)
	return formScore{
		right:    run.Count(runs, func(r run.Run) bool { return IsTelling(r) && reader.isRight(r) }),
		answered: run.Count(runs, reader.hasAnswer),
		stopped:  slices.ContainsFunc(runs, run.Run.WasStopped),
	}, nil
}

// IsTelling reports whether a run's right answer is one that a program seldom gives by chance.
// For a chance, that is one well above the tolerance and below 1.
func IsTelling(r run.Run) bool {
	return r.Want.BitLen() > 2 && !r.Accepts("0") && !r.Accepts("1")
}

// showsSkill reports whether the program has given a right answer that it could hardly give by chance, or more small
// ones than chance would give.
func (e *examiner) showsSkill() bool {
	const byChance = 3
	reader := newReader(e.Problem, e.Runs)
	isRight := func(r run.Run) bool { return r.HasWalk() && !r.NoMove && reader.isRight(r) }
	return run.Count(e.Runs, isRight) > byChance ||
		slices.ContainsFunc(e.Runs, func(r run.Run) bool { return IsTelling(r) && isRight(r) })
}

// HeedsLastNumber reports whether a program's answer changes when the last number of an input does. One that
// reads fewer numbers can be right by chance: three problems of the family answer 6 to an input that begins 6 6.
func HeedsLastNumber(ctx context.Context, s *suite.Suite, session *run.Session, from problem.Case) (bool, error) {
	before, err := session.RunCase(ctx, from)
	if err != nil {
		return false, err
	}
	last := len(s.Problem.Params) - 1
	for _, change := range []int64{1, -1, 2, -2} {
		in := from.Input
		in[last] += change
		if !s.Problem.Allows(in) {
			continue
		}
		c, err := s.Case(ctx, in)
		if err != nil {
			return false, err
		}
		r, err := session.RunCase(ctx, c)
		if err != nil || LastNumber(r) != LastNumber(before) {
			return err == nil, err
		}
	}
	return false, nil
}
