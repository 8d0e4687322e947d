package ask

import (
	"cmp"
	"context"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (j *job) recurrence(ctx context.Context) error {
	r, err := j.Board.Recurrence(ctx, j.Query)
	if isLimit(err) {
		return err
	}
	if err != nil { // if the target is missing, our message names the flag that gives it
		return cmp.Or(j.needTarget(), err)
	}
	if j.format == formatJSON {
		return j.write(render.RecurrenceJSON(r))
	}
	subject := message.New("walks of n moves from %v to %v on the %v board", j.starts(), j.targets(), j.Shape)
	return j.write(render.RecurrenceText(r, subject, j.env.Printer))
}
