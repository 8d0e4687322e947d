package judge

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// CheckAnswer judges one pasted number, which a program gave for an input.
func CheckAnswer(
	ctx context.Context, p *problem.Problem, in problem.Input, answer string, allowed []mistake.Cause,
) (*report.Report, error) {
	got, err := readAnswer(p, answer)
	if err != nil {
		return nil, err
	}
	want, err := p.Solve(ctx, in)
	if err != nil {
		return nil, err
	}
	pasted := run.Run{Case: p.NewCase(in, want), Verdict: run.WrongAnswer}
	pasted.Stdout = parse.Fold(answer)
	if got.Equals(want) {
		pasted.Verdict = run.Accepted
	}
	r := report.New(p, []problem.Case{pasted.Case}, []run.Run{pasted})
	r.Pasted = true

	switch {
	case pasted.Failed():
		r.Diagnosis = *diagnose.Answer(ctx, p, mistake.Observation{Case: pasted.Case, Got: got})
		r.Note("One number is thin evidence. To test the whole program, run:\nhorsewalk check FILE")
		r.Allow(allowed)
	case hidesSwappedAxes(p, in):
		r.Note("A point with x = y hides swapped axes, and one number hides most other mistakes. " +
			"To test the whole program, run:\nhorsewalk check FILE")
	}
	return r, ctx.Err()
}

// readAnswer takes a number as a program prints it, or as a person types it.
func readAnswer(p *problem.Problem, answer string) (*mistake.Number, error) {
	printed := mistake.ReadNumber(p, parse.Fold(answer))
	if p.IsReal() {
		if printed == nil {
			return nil, parse.Errorf("answer", "%s is not a number such as 0.0625", parse.Quote(answer))
		}
		return printed, nil
	}
	value, err := parse.Number(answer)
	if err != nil {
		return nil, parse.Errorf("answer", "%v", err)
	}
	if printed == nil {
		return &mistake.Number{Value: value}, nil
	}
	// The number may have been rounded as a float is. But people write 1e6 too, so its form proves nothing.
	printed.Float = false
	return printed, nil
}

func hidesSwappedAxes(p *problem.Problem, in problem.Input) bool {
	if p.Fixed == nil {
		return false
	}
	to, layout := p.Target(in), p.Bind(in).Layout
	return to.X == to.Y && layout.Width != layout.Height
}
