package ask

import (
	"context"
	"fmt"

	"github.com/horsewalk/horsewalk/internal/render"
)

func (j *job) recurrence(ctx context.Context) error {
	if err := j.needTarget(); err != nil {
		return err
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
