package ask

import (
	"context"
	"fmt"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
	"github.com/horsewalk/horsewalk/internal/render"
)

// job is one question being answered.
type job struct {
	*parse.Problem
	name    string
	flags   parse.Flags
	env     Env
	format  string
	verbose bool

	out       *stream
	work      []horsewalk.Work
	zeroLabel string // if set, the answer is to be followed by this, and the reason why no walk was counted
}

// note writes a line beside the results, and after those that came before it.
func (j *job) note(format string, args ...any) {
	if j.env.Note != nil && j.out.Flush() == nil {
		j.env.Note(fmt.Sprintf(format, args...))
	}
}

func (j *job) write(p []byte) error {
	_, err := j.out.Write(p)
	return err
}

func (j *job) needTarget() error {
	if j.HasTarget() {
		return nil
	}
	return parse.Errorf("", "%s needs a target: add --to X,Y, or --to any for every point", j.name)
}

// needSteps takes the example to show if they are missing.
func (j *job) needSteps(example string) error {
	if j.HasSteps() {
		return nil
	}
	return parse.Errorf("", "%s needs the number of moves: add one, as in --steps %s", j.name, example)
}

// explainZero comes last, so that its work is not taken for that of the answer.
func (j *job) explainZero(ctx context.Context) error {
	if j.zeroLabel == "" {
		return nil
	}
	reason, err := WhyZero(ctx, j.Board, j.aside())
	if err == nil {
		j.note("%s: %s", j.zeroLabel, reason)
	}
	return err
}

// WhyZero returns the reason for a count of 0. If finding it passes a limit, it says that: the answer stands without it.
func WhyZero(ctx context.Context, board *horsewalk.Board, q horsewalk.Query) (string, error) {
	reason, err := board.ExplainZero(ctx, q)
	if isLimit(err) {
		return "finding the reason was refused: " + parse.Describe(err), nil
	}
	return reason, err
}

// aside returns the query for work that only serves a remark, and so is not reported.
func (j *job) aside() horsewalk.Query {
	q := j.Query
	q.Report, q.Progress = nil, nil
	return q
}

func (j *job) scene() *render.Scene { return render.NewScene(j.Board, j.Query.From, j.Query.To) }

func (j *job) screen() render.Screen {
	const usualWidth = 80
	if t := j.env.Terminal; t.Width > 0 {
		return render.Screen{Width: t.Width, Colour: t.Colour}
	}
	return render.Screen{Width: usualWidth}
}
