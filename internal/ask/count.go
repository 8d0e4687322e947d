package ask

import (
	"cmp"
	"context"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

func (j *job) count(ctx context.Context) error {
	probability, err := j.flags.Bool("probability")
	if err != nil {
		return err
	}
	if j.hasInput {
		return j.countInput(ctx, probability)
	}
	if err := cmp.Or(j.needTarget(), j.needSteps("10")); err != nil {
		return err
	}
	answer := render.Count{Steps: j.Query.Steps.String()}
	if probability {
		chance, count, err := j.Board.Probability(ctx, j.Query)
		if err != nil {
			return err
		}
		answer.Chance, answer.Digits = chance, string(horsewalk.AppendDecimal(nil, count))
	} else if answer.Digits, err = j.Board.CountDecimal(ctx, j.Query); err != nil {
		return err
	}

	line := answer.AppendText
	if j.format == formatJSON {
		line = answer.AppendJSON
	}
	if err := j.write(line(nil)); err != nil || !j.verbose {
		return err
	}
	if probability {
		j.note("probability: %s", render.Decimal(answer.Chance))
	}
	if answer.Digits == "0" {
		j.zeroNote = "why 0: %s"
	}
	return nil
}
