package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk/internal/judge"
	"github.com/horsewalk/horsewalk/internal/judge/process"
	"github.com/horsewalk/horsewalk/internal/parse"
)

const defaultTimeout = 2 * time.Second

func (a *app) checkProgram(ctx context.Context, problem *parse.Problem, flags parse.Flags, program []string) (*judge.Report, error) {
	timeout, err := parse.Value(flags, "timeout", defaultTimeout, parse.Duration)
	if err != nil {
		return nil, err
	}
	options := judge.Options{Timeout: timeout, Workers: runtime.GOMAXPROCS(0), Progress: a.progress()}
	if verbose, err := flags.Bool("verbose"); err != nil {
		return nil, err
	} else if verbose {
		options.Log = a.note
	}
	suite, err := judge.NewSuite(ctx, problem, a.progress())
	if err != nil {
		return nil, err
	}

	runner := process.Open(program[0], program[1:]...)
	defer runner.Close()
	options.Run = runner.Run
	report, err := suite.Check(ctx, options)
	if start, ok := errors.AsType[*process.StartError](err); ok {
		return nil, parse.Errorf("", "cannot start %s (%v): %s", parse.QuotePath(start.Name), start.Err, startAdvice(start))
	}
	return report, err
}

func startAdvice(e *process.StartError) string {
	info, err := os.Stat(e.Name)
	isFile := err == nil && !info.IsDir()
	switch ext := filepath.Ext(e.Name); {
	case isFile && ext == ".py":
		return "name the interpreter too, as in horsewalk check -- python3 main.py"
	case isFile && slices.Contains([]string{".c", ".cc", ".cpp", ".java", ".class", ".go"}, ext):
		return "compile it first, and give the command that runs it, such as ./a.out or java Main"
	case isFile && filepath.Base(e.Name) == e.Name:
		return "for a program in this directory, put ." + string(filepath.Separator) + " before its name"
	case isFile && errors.Is(e.Err, fs.ErrPermission):
		return "make it executable, or name its interpreter before it"
	case !isFile && strings.Contains(e.Name, " "):
		return "no shell reads the command, so give the program and each argument apart, without quotes round them all"
	}
	return "give the command that runs your program, such as ./a.out, java Main or python3 main.py"
}
