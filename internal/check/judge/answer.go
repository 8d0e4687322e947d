package judge

import (
	"context"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
)

// CheckAnswer judges one pasted number, the answer to the problem's one target and number of moves.
func CheckAnswer(ctx context.Context, p *parse.Problem, answer string, allowed []mistake.Cause) (*Report, error) {
	c, err := onlyCase(ctx, p)
	if err != nil {
		return nil, err
	}
	value, err := parse.Number(answer)
	if err != nil {
		return nil, parse.Errorf("answer", "%v", err)
	}
	report := &Report{Verdict: Accepted, Tried: 1, FirstSteps: c.Steps, LastSteps: c.Steps, pasted: true, Outcome: Outcome{Input: c.Input(), Expected: c.Expected()}}
	if value.Cmp(c.Want) == 0 {
		if c.To.X == c.To.Y && p.Shape.Width != p.Shape.Height {
			report.note("A point with x = y hides swapped axes, and one number hides most other mistakes. To test the whole program, run:\nhorsewalk check FILE")
		}
		return report, nil
	}
	report.Verdict, report.Failed, report.Got = WrongAnswer, 1, parse.Fold(answer)

	got := &mistake.Number{Value: value}
	if printed := mistake.ReadNumber(report.Got); printed != nil {
		got, printed.Float = printed, false // it may be rounded as a float is, but people write 1e6 too
	}
	models, complete := mistake.Search(ctx, p, []mistake.Observation{{Goal: c.Goal, Want: c.Want, Got: got}}, mistake.Unusual)
	report.explain(diagnosis{models: models, unexplained: len(models) == 0, outOfWork: !complete})
	report.note("One number is thin evidence. To test the whole program, run:\nhorsewalk check FILE")
	report.allow(allowed)
	return report, ctx.Err()
}

func onlyCase(ctx context.Context, p *parse.Problem) (Case, error) {
	to := p.Query.To.List()
	first, last, isRange := p.Query.Steps.Range()
	if len(to) != 1 || !isRange || first != last {
		return Case{}, parse.Errorf("answer", "an answer belongs to one target and one number of moves: give them as in horsewalk check 6 8 10 --answer 405766")
	}
	want, err := p.Board.Count(ctx, p.Query)
	return Case{horsewalk.Goal{To: to[0], Steps: first}, want}, err
}
