package cli

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

var rootHelp = helpPage{
	use:     "horsewalk [X Y K]",
	summary: "Count the walks of a Xiangqi horse",
	about: `Count the walks of a Xiangqi horse, exactly, on any board and for any number
of moves. A walk stays on the board, and may visit a point more than once.

X Y K asks for the walks of K moves from 0,0 to X,Y. The board is 9x10: x is
the file, 0 to 8, and y is the rank, 0 to 9. Most published solutions swap the
two; --board 10x9 gives their answers.

The default command is count. With no X Y K it reads "x y k" lines from
standard input, and prints an answer for each.`,
	examples: []example{
		{"horsewalk 7 7 10", "515813 walks of 10 moves end on 7,7"},
		{"echo 7 7 10 | horsewalk", "the same, as an online judge asks it"},
		{"horsewalk 7 7 1e18 --mod 1e9+7", "any number of moves, under a modulus"},
		{"horsewalk table -k 4", "the count at every point, drawn"},
		{"horsewalk walks 7 7 6 --limit 3", "the walks themselves"},
		{"horsewalk check Horse.java", "test your own program"},
		{"horsewalk serve", "all of it on a local web page"},
	},
}

var helpHelp = helpPage{
	use:     "help [COMMAND]",
	summary: "Show the help of a command",
	about:   "Show the help of a command",
}

// Root returns the tree of commands with its English help, for the generator of the man pages.
func Root() *cobra.Command {
	a := newApp("")
	root := a.rootCommand()
	a.describe(root)
	return root
}

func (a *app) rootCommand() *cobra.Command {
	root := a.newCommand(rootHelp, a.versionOrCount)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.Args = refuseUnknownCommand
	root.SetFlagErrorFunc(explainFlagError)
	root.SetHelpFunc(a.writeHelp)
	root.SetHelpCommand(a.helpCommand())
	root.AddCommand(a.checkCommand(), a.newCommand(serveHelp, a.serve), a.completionCommand())
	for _, page := range []helpPage{countHelp, tableHelp, sequenceHelp, recurrenceHelp, distanceHelp, walksHelp} {
		root.AddCommand(a.newCommand(page, a.answer))
	}
	root.InitDefaultHelpCmd()
	return root
}

// execute runs one command line.
func (a *app) execute(ctx context.Context, args []string) error {
	root := a.rootCommand()
	args, languages := scanArguments(args)
	err := a.chooseLanguage(languages)
	if slices.Contains(args, cobra.ShellCompRequestCmd) || slices.Contains(args, cobra.ShellCompNoDescRequestCmd) {
		a.describe(root) // the value of --lang may be half typed, so its error is dropped
		completeFlags(root)
	} else if err != nil {
		return err
	}
	if runtime.GOOS == "windows" && len(args) == 0 { // cobra shows this if the program was started by a double click
		advice := a.printer.Sprintf("horsewalk is a command: open a terminal, and run horsewalk --help there.")
		cobra.MousetrapHelpText = advice + "\n"
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.errs)
	root.SetArgs(args)
	started := false
	root.PersistentPreRun = func(_ *cobra.Command, args []string) {
		unmaskNegatives(args)
		started = true
	}
	if err = root.ExecuteContext(ctx); err != nil && !started { // whatever cobra refuses is a fault of usage
		return parse.Errorf("", "%v", err)
	}
	return err
}

// helpCommand stands in for cobra's own, whose text is English.
func (a *app) helpCommand() *cobra.Command {
	cmd := a.newCommand(helpHelp, func(help *cobra.Command, args []string) error {
		topic, _, err := help.Root().Find(args)
		if err != nil {
			return err
		}
		return topic.Help()
	})
	cmd.ValidArgsFunction = func(help *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		var names []string
		for _, topic := range help.Root().Commands() {
			if topic.IsAvailableCommand() && strings.HasPrefix(topic.Name(), typed) {
				names = append(names, cobra.CompletionWithDesc(topic.Name(), topic.Short))
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

// versionOrCount serves --version. Cobra's own flag would have every run look the version up.
func (a *app) versionOrCount(cmd *cobra.Command, args []string) error {
	wanted, err := givenFlags(cmd).Bool("version")
	if err != nil {
		return err
	}
	if !wanted {
		return a.answer(cmd, args)
	}
	version := a.version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	_, err = fmt.Fprintln(a.out, "horsewalk", version)
	return err
}
