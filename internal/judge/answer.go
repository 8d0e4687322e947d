package judge

import (
	"context"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/judge/mistake"
	"github.com/horsewalk/horsewalk/internal/parse"
)

// answerTime bounds the search for a pasted answer's cause, which is awaited at once. The likeliest models come first.
const answerTime = 3 * time.Second

// CheckAnswer judges one pasted number, the answer to the problem's one target and number of moves.
func CheckAnswer(ctx context.Context, p *parse.Problem, answer string) (*Report, error) {
	c, err := onlyCase(ctx, p)
	if err != nil {
		return nil, err
	}
	value, err := parse.Number(answer)
	if err != nil {
		return nil, parse.Errorf("answer", "%v", err)
	}
	report := &Report{Verdict: Accepted, Cases: 1, FirstSteps: c.Steps, LastSteps: c.Steps, pasted: true, Input: c.Input(), Expected: c.Expected()}
	if value.Cmp(c.Want) == 0 {
		if c.To.X == c.To.Y && p.Shape.Width != p.Shape.Height {
			report.note("A point with x = y can hide swapped axes. Check one off the diagonal too.")
		}
		return report, nil
	}
	report.Verdict, report.Failed, report.Got = WrongAnswer, 1, parse.Fold(answer)

	got := &mistake.Number{Value: value}
	if printed := mistake.ReadNumber(report.Got); printed != nil {
		got, printed.Float = printed, false // it may be rounded as a float is, but people write 1e6 too
	}
	hurried, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	models := mistake.Search(hurried, p, []mistake.Observation{{Goal: c.Goal, Want: c.Want, Got: got}}, mistake.Unusual)
	report.explain(diagnosis{models: models})
	report.Notes = append(report.Notes, "One number is thin evidence. To be sure, have the program read x y k, and run: horsewalk check -- PROGRAM")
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
