package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/judge"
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

The code runs with your own rights, in no sandbox.`,
	examples: []example{
		{"horsewalk check Horse.java", "each solution in one file"},
		{"horsewalk check horse.py --board 10x9", "with x and y the other way round"},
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
	return cmd
}

func (a *app) check(cmd *cobra.Command, words []string) error {
	args, err := splitCheckArguments(cmd, words)
	if err != nil {
		return err
	}
	flags, err := a.collectFlags(cmd, args.numbers)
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
	problem, err := parse.ReadProblem(flags, a.open)
	if err != nil {
		return err
	}
	for _, note := range problem.Notes {
		a.note(a.printer.Print(note))
	}

	var report *judge.Report
	switch ctx := cmd.Context(); {
	case flags.Has("write-tests"):
		return a.writeTests(ctx, problem, flags, format)
	case len(args.files) > 0:
		return a.checkFiles(ctx, problem, flags, args.files, format)
	case flags.Has("answer"):
		report, err = checkAnswer(ctx, problem, flags)
	default:
		report, err = a.checkProgram(ctx, problem, flags, args.program)
	}
	if err != nil {
		return err
	}
	return a.writeReport(report, format)
}

func checkAnswer(ctx context.Context, problem *parse.Problem, flags parse.Flags) (*judge.Report, error) {
	answer, err := flags.Text("answer")
	if err != nil {
		return nil, err
	}
	allowed, err := allowedCauses(flags)
	if err != nil {
		return nil, err
	}
	return judge.CheckAnswer(ctx, problem, answer, allowed)
}

func (a *app) writeReport(report *judge.Report, format string) error {
	if format == "json" {
		return withVerdict(report.WriteJSON(a.out), report)
	}
	return withVerdict(report.WriteText(a.out, a.reportStyle()), report)
}

func (a *app) reportStyle() judge.Style {
	return judge.Style{Printer: a.printer, Colour: a.screen().Colour}
}

// withVerdict gives exit code 1 to a check that found a fault, even if nobody read its report to the end.
func withVerdict(err error, reports ...*judge.Report) error {
	for _, r := range reports {
		if r.Verdict != judge.Accepted && (err == nil || isClosedPipe(err)) {
			return verdictError{message.From(message.New("the verdict is %s", r.Verdict))}
		}
	}
	return err
}

func (a *app) writeTests(ctx context.Context, problem *parse.Problem, flags parse.Flags, format string) error {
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
	suite, err := judge.NewSuite(ctx, problem, a.progress())
	if err == nil && cases > 0 {
		err = suite.Resize(ctx, int(cases))
	}
	if err != nil {
		return err
	}
	if err := suite.WriteTests(dir); err != nil {
		return err
	}
	if format == "json" {
		_, err = fmt.Fprintf(a.out, "{\"cases\":%d}\n", len(suite.Cases))
	} else {
		_, err = fmt.Fprintln(a.out, a.printer.Sprintf("Cases written to %s: %d", parse.QuotePath(dir), len(suite.Cases)))
	}
	return err
}
