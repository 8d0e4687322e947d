package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

var checkHelp = helpPage{
	use:     "check [X Y K] [flags] [FILE... | -- PROGRAM ARG...]",
	summary: "Test your own program, and name its mistake",
	about: `Test your own program, and name its mistake.

Give a source file as it is, in Java, C, C++, Python, Go or JavaScript. If it
reads "x y k" from standard input, it is run as a judge would run it. If not,
each function that takes three integers and returns a number is called.
Several files, or a folder, give a row for each solution and a tally of the
mistakes.

For any other program, give its command after --. It reads "x y k", and prints
the number of walks and nothing else.

A solution to a related problem, such as LeetCode 688 or Luogu P1002, is
recognised by its function's name or by its answers to the samples.

The code runs with your own rights, in no sandbox.`,
	examples: []example{
		{"horsewalk check Horse.java", "each solution in one file"},
		{"horsewalk check horse.py --board 10x9", "with x and y the other way round"},
		{"horsewalk check a.cpp --problem luogu-p1002", "a related problem"},
		{"horsewalk check homework --format csv", "a whole class"},
		{"horsewalk check -- ./a.out", "a command"},
		{"horsewalk check 6 8 10 --answer 405766", "one answer"},
		{"horsewalk check --write-tests t --cases 20", "test data for a judge"},
	},
}

// maxTests bounds --cases.
const maxTests = 10_000

func (a *app) checkCommand() *cobra.Command {
	cmd := a.newCommand(checkHelp, a.check)
	cmd.ValidArgsFunction = nil // the shell offers file names
	names := cobra.FixedCompletions(problem.Names(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("problem", names) // it fails only for a flag that the command lacks
	return cmd
}

func (a *app) check(cmd *cobra.Command, words []string) error {
	args, err := splitCheckArguments(cmd, words)
	if err != nil {
		return err
	}
	task, flags, err := a.readTask(cmd, args.numbers)
	if err != nil {
		return err
	}
	format, err := flags.Choice("format", option.Choices("check", "format")...)
	if err != nil {
		return err
	}
	if err := refuseMixedChecks(flags, args, format); err != nil {
		return err
	}
	if err := a.readHorse(&task, flags); err != nil {
		return err
	}

	var r *report.Report
	switch ctx := cmd.Context(); {
	case flags.Has("write-tests"):
		return a.writeTests(ctx, task, flags, format)
	case len(args.files) > 0:
		return a.checkFiles(ctx, task, flags, args.files, format)
	case flags.Has("answer"):
		r, err = checkAnswer(ctx, task, flags)
	default:
		r, err = a.checkProgram(ctx, task, flags, args.program)
	}
	if err != nil {
		return err
	}
	if format == "json" {
		return withVerdict(r.WriteJSON(a.out), r)
	}
	return withVerdict(r.WriteText(a.out, a.reportStyle()), r)
}

func checkAnswer(ctx context.Context, task checkTask, flags parse.Flags) (*report.Report, error) {
	answer, err := flags.Text("answer")
	if err != nil {
		return nil, err
	}
	allowed, err := allowedCauses(flags)
	if err != nil {
		return nil, err
	}
	in, err := task.onlyInput()
	if err != nil {
		return nil, err
	}
	return judge.CheckAnswer(ctx, task.problem, in, answer, allowed)
}

func (a *app) reportStyle() report.Style {
	return report.Style{Printer: a.printer, Colour: a.screen().Colour}
}

// withVerdict gives exit code 1 to a check that found a fault, even if nobody read its report to the end.
func withVerdict(err error, reports ...*report.Report) error {
	for _, r := range reports {
		if r.Verdict != run.Accepted && (err == nil || isClosedPipe(err)) {
			return verdictError{message.From(message.New("the verdict is %s", r.Verdict))}
		}
	}
	return err
}

func (a *app) writeTests(ctx context.Context, task checkTask, flags parse.Flags, format string) error {
	dir, err := flags.Text("write-tests")
	if err != nil {
		return err
	}
	if dir == "" {
		return parse.Errorf("write-tests", "the directory's name is empty: give one, such as test")
	}
	cases, err := flags.Int("cases", 0, 1, maxTests)
	if err != nil {
		return err
	}
	suites, err := task.suites(ctx, a.progress())
	if err != nil {
		return err
	}
	tests := suites.Default
	if cases > 0 {
		if err := tests.Resize(ctx, int(cases)); err != nil {
			return err
		}
	}
	if err := tests.WriteTests(dir); err != nil {
		return err
	}
	if format == "json" {
		_, err = fmt.Fprintf(a.out, "{\"cases\":%d}\n", len(tests.Cases))
	} else {
		_, err = fmt.Fprintln(a.out, a.printer.Sprintf("Cases written to %s: %d", parse.QuotePath(dir),
			len(tests.Cases)))
	}
	return err
}
