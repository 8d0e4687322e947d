package cli

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/shell"
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/message"
)

const defaultTimeout = 2 * time.Second

// checkArguments is what check is given beside its flags: [X Y K] [FILE...] [-- PROGRAM ARG...].
type checkArguments struct{ numbers, files, program []string }

// splitCheckArguments tells numbers from files by what is on the disk, since a student's number may name a folder.
func splitCheckArguments(cmd *cobra.Command, args []string) (c checkArguments, err error) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, c.program = args[:dash], args[dash:]
	}
	exists := func(name string) bool {
		_, err := os.Lstat(name)
		return err == nil
	}
	takesFiles := len(c.program) == 0 && !cmd.Flags().Changed("answer") && !cmd.Flags().Changed("write-tests")
	for _, arg := range args {
		if strings.IndexAny(parse.Fold(arg), "-+0123456789([") == 0 && !source.IsSource(arg) && (!takesFiles || !exists(arg)) {
			c.numbers = append(c.numbers, arg)
		} else {
			c.files = append(c.files, arg)
		}
	}
	if len(c.files) == 0 || source.IsSource(c.files[0]) || exists(c.files[0]) {
		return c, nil
	}
	if _, err := exec.LookPath(c.files[0]); err == nil || len(c.files) > 1 && !strings.ContainsAny(c.files[0], `*?/\`) {
		return c, parse.Errorf("", "put -- before the program, as in: horsewalk check -- %s", report.Printable(shell.Join(c.files)))
	}
	return c, nil
}

// refuseMixedChecks makes sure that just one of the four jobs is asked for, with the flags that suit it.
func refuseMixedChecks(flags parse.Flags, args checkArguments, format string) error {
	var jobs []any
	if len(args.files) > 0 {
		jobs = append(jobs, message.New("a source file"))
	}
	if len(args.program) > 0 {
		jobs = append(jobs, message.New("a program"))
	}
	runs := len(jobs) > 0
	for _, name := range []string{"answer", "write-tests"} {
		if flags.Has(name) {
			jobs = append(jobs, message.Flag{Name: name})
		}
	}
	switch {
	case len(jobs) == 0:
		return parse.Errorf("", "check needs a program: a source file, as in horsewalk check Horse.java, or a command, as in horsewalk check -- ./a.out; "+
			"or else X Y K with --answer N, or --write-tests DIR")
	case len(jobs) > 1:
		return parse.Errorf("", "%v and %v are two checks, and cannot be used together: give one of them", jobs[0], jobs[1])
	case format == "csv" && len(args.files) == 0:
		return parse.Errorf("format", "csv has a row for each solution in source files, and none is given: use text or json")
	}
	for _, flag := range []struct {
		name  string
		suits bool
	}{
		{"timeout", runs}, {"verbose", runs}, {"function", len(args.files) > 0}, {"suggest", len(args.files) > 0},
		{"cases", flags.Has("write-tests")}, {"allow", !flags.Has("write-tests")},
	} {
		if flags.Has(flag.name) && !flag.suits {
			return parse.Errorf(flag.name, "it has no use with %v: drop it", jobs[0])
		}
	}
	return nil
}

// allowedCauses reads --allow. One value may hold several names, with commas or spaces between them.
func allowedCauses(flags parse.Flags) (causes []mistake.Cause, err error) {
	list := strings.ToLower(parse.Fold(strings.Join(flags["allow"], " ")))
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if causes = append(causes, mistake.Cause(name)); !slices.Contains(mistake.Causes(), mistake.Cause(name)) {
			return nil, parse.Errorf("allow", "%s is not the name of a cause: give %v", parse.Quote(name), message.Or(mistake.Causes()...))
		}
	}
	return causes, nil
}

// runOptions reads the flags that say how to run and judge a program.
func (a *app) runOptions(flags parse.Flags) (options judge.Options, err error) {
	options.Workers, options.Progress = runtime.GOMAXPROCS(0), a.progress()
	options.ExtraTime = !flags.Has("timeout")
	if options.Timeout, err = parse.Value(flags, "timeout", defaultTimeout, parse.Duration); err != nil {
		return options, err
	}
	if options.Allow, err = allowedCauses(flags); err != nil {
		return options, err
	}
	verbose, err := flags.Bool("verbose")
	if verbose {
		options.Log = a.note
	}
	return options, err
}
