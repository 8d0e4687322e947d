package cli

import (
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// runFunc does the work of a command. It writes its results to the app's out.
type runFunc func(cmd *cobra.Command, args []string) error

// newCommand returns a command with the flags that package option has for it, and its help.
func (a *app) newCommand(page helpPage, run runFunc) *cobra.Command {
	cmd := &cobra.Command{Use: page.use, ValidArgsFunction: cobra.NoFileCompletions}
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.runWithOutput(cmd, args, run) }
	a.pages[cmd] = page
	cmd.Flags().SortFlags = false
	for _, f := range option.Of(cmd.Name()) {
		added := cmd.Flags().VarPF(&rawValues{Flag: f}, f.Name, f.Short, "")
		added.DefValue = f.Value // which the help and the man pages show after the name
		if f.Kind == option.Switch {
			added.DefValue, added.NoOptDefVal = "false", "true"
		}
	}
	return cmd
}

// rawValues is a [pflag.Value] that keeps every value given.
type rawValues struct {
	option.Flag
	values []string
}

func (v *rawValues) Set(text string) error {
	v.values = append(v.values, text)
	return nil
}

func (v *rawValues) String() string { return strings.Join(v.values, " ") }

// Type tells cobra whether to offer the flag again once it has been given.
func (v *rawValues) Type() string {
	if v.Kind == option.Repeated {
		return "stringArray"
	}
	return "value"
}

func givenFlags(cmd *cobra.Command) parse.Flags {
	flags := parse.Flags{}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if value, ok := f.Value.(*rawValues); ok {
			flags[f.Name] = value.values
		}
	})
	return flags
}

// collectFlags returns the flags that a command was given. The args are none, or X Y K for --to X,Y --steps K,
// or X Y if the command takes no steps.
func (a *app) collectFlags(cmd *cobra.Command, args []string) (parse.Flags, error) {
	flags := givenFlags(cmd)
	delete(flags, "version") // it is false, or the version would have been printed instead
	delete(flags, "output")  // runWithOutput has served it
	takesSteps := cmd.Flags().Lookup("steps") != nil
	switch {
	case len(args) == 0:
	case cmd.Flags().Lookup("to") == nil:
		return nil, parse.Errorf("", "%s takes only flags, but was given %s: see %s --help",
			cmd.Name(), parse.Quote(strings.Join(args, " ")), cmd.CommandPath())
	case !takesSteps && len(args) != 2:
		return nil, parse.Errorf("", "%s takes a target X Y and no number of moves: write it as in %s 7 7, or use --to",
			cmd.Name(), cmd.CommandPath())
	case takesSteps && len(args) != 3:
		return nil, parse.Errorf("", "%s is not the three numbers X Y K: "+
			"write them as in %s 7 7 10, or use --to and --steps",
			parse.Quote(strings.Join(args, " ")), cmd.CommandPath())
	default:
		flags["to"] = append(flags["to"], args[0]+","+args[1])
		if takesSteps {
			flags["steps"] = append(flags["steps"], args[2])
		}
	}
	if runtime.GOOS == "windows" {
		for _, warning := range caretWarnings(flags) {
			a.note(a.printer.Print(warning))
		}
	}
	if cmd.Flags().Lookup("max-memory") != nil {
		lowerDefaultMemory(flags)
	}
	return flags, limitGarbage(flags)
}
