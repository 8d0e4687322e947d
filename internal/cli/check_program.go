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
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (a *app) checkProgram(ctx context.Context, problem *parse.Problem, flags parse.Flags, program []string) (*judge.Report, error) {
	options, err := a.runOptions(flags)
	if err != nil {
		return nil, err
	}
	suite, err := judge.NewSuite(ctx, problem, a.progress())
	if err != nil {
		return nil, err
	}
	runner := process.Open()
	defer runner.Close()
	options.Run = func(ctx context.Context, job process.Job) (process.Result, error) {
		return runner.Run(ctx, process.Command{Args: program}, job)
	}
	report, err := suite.Check(ctx, options)
	if start, ok := errors.AsType[*process.StartError](err); ok {
		return nil, parse.Errorf("", "cannot start %s (%v): %v", parse.QuotePath(start.Name), start.Err, startAdvice(start))
	} else if err != nil {
		return nil, err
	}
	report.Command = shell.Join(program)
	if files := slices.DeleteFunc(slices.Clone(program), func(word string) bool { return !source.IsSource(word) }); len(files) > 1 {
		report.Notes = append(report.Notes, message.New("That is one command, with one verdict, and it may have run only %s. To check each file, run:\nhorsewalk check %s",
			judge.Printable(files[0]), judge.Printable(shell.Join(files))))
	}
	return report, nil
}

func startAdvice(e *process.StartError) message.Text {
	info, err := os.Stat(e.Name)
	isFile := err == nil && !info.IsDir()
	switch {
	case isFile && source.IsSource(e.Name):
		return message.New("for a source file leave out the --, as in: horsewalk check %s", judge.Printable(shell.Join([]string{e.Name})))
	case isFile && filepath.Ext(e.Name) == ".class":
		return message.New("give its source file instead, or the command that runs it, such as java Main")
	case isFile && filepath.Base(e.Name) == e.Name:
		return message.New("for a program in this directory, put .%c before its name", filepath.Separator)
	case isFile && errors.Is(e.Err, fs.ErrPermission):
		return message.New("make it executable, or name its interpreter before it")
	case !isFile && strings.Contains(e.Name, " "):
		return message.New("no shell reads the command, so give the program and each argument apart, without quotes round them all")
	}
	return message.New("give the command that runs your program, such as ./a.out, java Main or python3 main.py")
}
