package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/shell"
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/message"
)

// commandTimeFactor gives a command the time of the slowest language, since its own is unknown.
const commandTimeFactor = 5

func (a *app) checkProgram(
	ctx context.Context, task checkTask, flags parse.Flags, words []string,
) (*report.Report, error) {
	options, err := a.runOptions(flags)
	if err != nil {
		return nil, err
	}
	suites, err := task.suites(ctx, a.progress())
	if err != nil {
		return nil, err
	}
	runner := process.Open()
	defer runner.Close()
	options.Whole, options.TimeFactor = true, commandTimeFactor
	options.Run = func(ctx context.Context, job process.Job) (process.Result, error) {
		return runner.Run(ctx, process.Command{Args: words}, job)
	}
	cases, err := judge.Recognize(ctx, suites, options)
	if err != nil {
		return nil, withStartAdvice(err)
	}
	r, err := judge.Check(ctx, cases, options)
	if err != nil {
		return nil, withStartAdvice(err)
	}

	r.Command = shell.Join(words)
	files := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !source.IsSource(word) })
	if len(files) > 1 {
		r.Note("That is one command, with one verdict, and it may have run only %s. To check each file, run:\n"+
			"horsewalk check %s", report.Printable(files[0]), report.Printable(shell.Join(files)))
	}
	return r, nil
}

// withStartAdvice adds the way out to the error of a command that could not be started.
func withStartAdvice(err error) error {
	if start, ok := errors.AsType[*process.StartError](err); ok {
		return parse.Errorf("", "cannot start %s (%v): %v", parse.QuotePath(start.Name), start.Err, startAdvice(start))
	}
	return err
}

func startAdvice(e *process.StartError) message.Text {
	info, err := os.Stat(e.Name)
	isFile := err == nil && !info.IsDir()
	switch {
	case isFile && source.IsSource(e.Name):
		return message.New("for a source file leave out the --, as in: horsewalk check %s",
			report.Printable(shell.Join([]string{e.Name})))
	case isFile && filepath.Ext(e.Name) == ".class":
		return message.New("give its source file instead, or the command that runs it, such as java Main")
	case isFile && filepath.Base(e.Name) == e.Name:
		return message.New("for a program in this directory, put .%c before its name", filepath.Separator)
	case isFile && errors.Is(e.Err, fs.ErrPermission):
		return message.New("make it executable, or name its interpreter before it")
	case !isFile && strings.Contains(e.Name, " "):
		return message.New("no shell reads the command, so give the program and each argument apart, " +
			"without quotes round them all")
	}
	return message.New("give the command that runs your program, such as ./a.out, java Main or python3 main.py")
}
