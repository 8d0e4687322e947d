// Package ask answers the six questions, from flags to output: count, table, sequence, recurrence, distance
// and walks. The command and the server both go through it, so they take the same input and give the same answers.
package ask

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/ask/verbose"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Command is one of the questions.
type Command struct {
	Name   string
	answer func(*job, context.Context) error
}

// The values of --format.
const (
	formatText = "text"
	formatJSON = "json"
	formatCSV  = "csv"
	formatSVG  = "svg"
)

// Commands lists the questions.
func Commands() []Command {
	return []Command{
		{"count", (*job).count}, {"table", (*job).table}, {"sequence", (*job).sequence},
		{"recurrence", (*job).recurrence}, {"distance", (*job).distance}, {"walks", (*job).walks},
	}
}

// flags names the flags that Run takes. --output is not among them, since the caller decides where results go.
func (c Command) flags() (names []string) {
	for _, f := range option.Of(c.Name) {
		if f.Name != "output" {
			names = append(names, f.Name)
		}
	}
	return names
}

// Lookup returns the question of that name.
func Lookup(name string) (Command, bool) {
	for _, c := range Commands() {
		if c.Name == name {
			return c, true
		}
	}
	return Command{}, false
}

// Env is where a question is asked. Only Out is required.
type Env struct {
	// Out gets the results, in large writes, and within a moment of each being ready. It needs no buffer of its own.
	// It may be written from another goroutine, but never from two at once, and not after Run returns.
	Out io.Writer
	// Note gets each warning and each line of --verbose, with no final newline.
	Note func(string)
	// Printer shows text for people, in their language.
	Printer message.Printer
	// Open opens the files of --map and --input. The name - is standard input.
	// If it is nil, those flags are refused, and a count must have its target and steps.
	Open func(name string) (File, error)
	// Terminal describes Out, and is zero if that is no terminal.
	Terminal render.Screen
	// Progress is told from time to time what fraction of the work is done.
	Progress func(done float64)
}

// Run answers the question. Its error is a [*horsewalk.InputError], a [*horsewalk.LimitError], the context's,
// or that of reading or writing. A question that is refused at the outset writes nothing to env.Out.
func (c Command) Run(ctx context.Context, flags parse.Flags, env Env) error {
	j, err := c.newJob(flags, env)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	j.out = &timedBuffer{out: env.Out, ctx: ctx, stop: stop}
	for _, note := range j.Notes {
		j.note("%v", note)
	}

	began := time.Now()
	err = c.answer(j, ctx)
	if writeErr := j.out.Flush(); writeErr != nil {
		return writeErr // it is the cause of any other
	}
	if err != nil {
		return err
	}
	if j.verbose && !j.hasInput { // each line of a file has already reported its own work
		for _, line := range verbose.WorkLines(j.work, time.Since(began)) {
			j.note("%v", line)
		}
	}
	return j.explainZero(ctx)
}

func (c Command) newJob(flags parse.Flags, env Env) (j *job, err error) {
	if err := c.checkFlags(flags); err != nil {
		return nil, err
	}
	j = &job{name: c.Name, flags: flags, env: env}
	if j.format, err = flags.Choice("format", option.Choices(c.Name, "format")...); err != nil {
		return nil, err
	}
	if j.verbose, err = flags.Bool("verbose"); err != nil {
		return nil, err
	}
	if err := j.findInput(); err != nil {
		return nil, err
	}
	if j.Problem, err = parse.ReadProblem(flags, env.mapOpener()); err != nil {
		return nil, err
	}
	j.scene = sync.OnceValue(func() *render.Scene {
		return render.NewScene(j.Board, j.Query.From, j.Query.To, env.Printer)
	})
	j.Query.Progress = env.Progress
	if j.verbose {
		j.Query.Report = func(w horsewalk.Work) { j.work = append(j.work, w) }
	}
	return j, nil
}

// checkFlags refuses a flag that the command does not take, and names the commands that do.
func (c Command) checkFlags(flags parse.Flags) error {
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		if !flags.Has(name) || slices.Contains(c.flags(), name) {
			continue
		}
		var others []string
		for _, other := range Commands() {
			if slices.Contains(other.flags(), name) {
				others = append(others, other.Name)
			}
		}
		if others == nil {
			return parse.Errorf("", "%s has no flag %s; it takes %s",
				c.Name, parse.Quote(name), strings.Join(c.flags(), ", "))
		}
		return parse.Errorf(name, "it makes no sense for %s: drop it, or use it with %v", c.Name, message.Or(others...))
	}
	return nil
}
