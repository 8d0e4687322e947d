package diagnose

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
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
	plain := newReader(e.Problem, e.Runs)
	neverAnswered := !slices.ContainsFunc(e.Runs, func(r run.Run) bool { return plain.answer(r) != nil })

	for _, form := range run.OtherForms() {
		numbers := e.Problem.Fields(probes[0].Input)
		if form.Write(numbers) == run.Plain.Write(numbers) {
			continue
		}
		session := run.NewSession(e.Problem, e.Options)
		session.Form = form
		runs, err := runWhileAnswered(ctx, session, probes)
		if err != nil || runs[len(runs)-1].WasStopped() {
			return err // the other forms would only hang too
		}
		// A program that has another fault too gets no answer right. But if it answers only in this form, it expects it.
		reader := newReader(e.Problem, runs)
		right := run.Count(runs, func(r run.Run) bool { return isTelling(r) && reader.isRight(r) })
		answered := run.Count(runs, func(r run.Run) bool { return reader.answer(r) != nil })
		if 2*right >= len(probes) || neverAnswered && 2*answered > len(probes) {
			failure, _ := e.First(run.Run.Failed)
			e.evident = []Finding{{Mistake: mistake.OtherFormat(e.Problem, message.New(form.Phrase)), Example: &failure}}
			e.Session = session
			return e.Try(ctx, e.suite.Cases)
		}
	}
	return nil
}

// runWhileAnswered runs cases until one is stopped at a limit, or two have crashed.
func runWhileAnswered(ctx context.Context, session *run.Session, cases []problem.Case) ([]run.Run, error) {
	var runs []run.Run
	for _, c := range cases {
		r, err := session.RunFresh(ctx, c)
		if err != nil {
			return nil, err
		}
		runs = append(runs, r)
		if r.WasStopped() || run.Count(runs, run.Run.Crashed) == 2 {
			break
		}
	}
	return runs, nil
}

// isTelling reports whether a run's right answer is one that a program seldom gives by chance.
// For a chance, that is one well above the tolerance and below 1.
func isTelling(r run.Run) bool {
	return r.Want.BitLen() > 2 && !r.Accepts("0") && !r.Accepts("1")
}

// showsSkill reports whether the program has given some right answer that it could hardly give by chance.
func (e *examiner) showsSkill() bool {
	reader := newReader(e.Problem, e.Runs)
	return slices.ContainsFunc(e.Runs, func(r run.Run) bool {
		return isTelling(r) && reader.isRight(r)
	})
}
