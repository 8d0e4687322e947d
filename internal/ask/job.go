package ask

import (
	"cmp"
	"context"
	"errors"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/ask/verbose"
	"github.com/horsewalk/horsewalk/internal/message"
)

// job is one question being answered.
type job struct {
	*parse.Problem
	name    string
	flags   parse.Flags
	env     Env
	scene   func() *render.Scene // made on first use, since it copies the obstacles
	format  string
	verbose bool

	hasInput bool   // the job answers a file of queries, and not one question
	input    string // the name of that file

	out  *timedBuffer
	work []horsewalk.Work

	// zeroNote, if it is set, follows the answer. Its argument is the reason why no walk was counted.
	zeroNote message.Format
}

// note writes a line for people. It first flushes the results, so that on a terminal the two stay in order.
func (j *job) note(format message.Format, args ...any) {
	if j.env.Note != nil && j.out.Flush() == nil {
		j.env.Note(j.env.Printer.Sprintf(format, args...))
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
	return parse.Errorf("", "%s needs a target: add %v, or %v for every point",
		j.name, flagWith("to", "X,Y"), flagWith("to", "any"))
}

// needSteps returns an error, which shows the examples, if no steps were given.
func (j *job) needSteps(examples ...string) error {
	if j.HasSteps() {
		return nil
	}
	var flags []message.Flag
	for _, example := range examples {
		flags = append(flags, flagWith("steps", example))
	}
	return parse.Errorf("", "%s needs the number of moves: add one, as in %v",
		j.name, message.Join("%v, or %v", flags...))
}

// unreportedQuery returns the query for work that is not the answer itself, and so shows in neither --verbose nor the
// progress bar.
func (j *job) unreportedQuery() horsewalk.Query {
	q := j.Query
	q.Report, q.Progress = nil, nil
	return q
}

// explainZero writes why no walk was counted, if the answer asked for that. It runs after --verbose has reported
// the time, which is that of the answer alone.
func (j *job) explainZero(ctx context.Context) error {
	if j.zeroNote == "" {
		return nil
	}
	reason, err := verbose.WhyZero(message.WithPrinter(ctx, j.env.Printer), j.Board, j.unreportedQuery())
	if err != nil {
		return err
	}
	j.note(j.zeroNote, reason)
	return nil
}

func (j *job) screen() render.Screen {
	const usualWidth = 80
	return cmp.Or(j.env.Terminal, render.Screen{Width: usualWidth})
}

func isLimit(err error) bool {
	_, is := errors.AsType[*horsewalk.LimitError](err)
	return is
}
