package ask

import (
	"cmp"
	"context"
	"fmt"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/render"
)

func (j *job) recurrence(ctx context.Context) error {
	if err := j.needTarget(); err != nil {
		return cmp.Or(j.refuseBoard(ctx), err)
	}
	r, err := j.Board.Recurrence(ctx, j.Query)
	if err != nil {
		return err
	}
	if j.format == formatJSON {
		return j.write(render.RecurrenceJSON(r))
	}
	subject := fmt.Sprintf("walks of n moves from %s to %s on the %v board", j.starts(), j.targets(), j.Shape)
	return j.write(render.RecurrenceText(r, subject))
}

// refuseBoard returns the refusal of a board too large for a recurrence, which adding a target would not mend.
// Under a context that has already ended, the job is priced and not run.
func (j *job) refuseBoard(ctx context.Context) error {
	ended, end := context.WithCancel(ctx)
	end()
	q := j.aside()
	q.To = horsewalk.Anywhere()
	if _, err := j.Board.Recurrence(ended, q); isLimit(err) {
		return err
	}
	return nil
}
