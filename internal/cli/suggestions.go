package cli

import (
	"errors"
	"os"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// refuseUnknownCommand tells a misspelt command from the X of X Y K, which both reach the root.
func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if len(args) == 1 && isFile(args[0]) {
		return parse.Errorf("", "%s is a file, not a command: to answer the queries in it, put --input before it",
			parse.QuotePath(args[0]))
	}
	first, _ := utf8.DecodeRuneInString(args[0])
	if !unicode.IsLetter(first) {
		return nil
	}
	advice := message.New("give X Y K, as in horsewalk 7 7 10, or see horsewalk --help")
	similar := similarCommands(root, args[0])
	if len(similar) > 0 {
		advice = message.New("did you mean %v?", message.Or(similar...))
	} else if root.Flags().Lookup(args[0]) != nil {
		advice = message.New("did you mean the flag --%s?", args[0])
	}
	return parse.Errorf("", "%s is not a command: %v", parse.Quote(args[0]), advice)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

func similarCommands(parent *cobra.Command, word string) []string {
	if word == "" || len(word) > 40 {
		return nil
	}
	parent.SuggestionsMinimumDistance = min(2, len(word)/2)
	return parent.SuggestionsFor(word)
}

// similarFlags finds a command's flags that are spelt nearly as name is, by showing them to cobra as commands.
func similarFlags(cmd *cobra.Command, name string) []string {
	flags := new(cobra.Command)
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		flags.AddCommand(&cobra.Command{Use: f.Name, Run: func(*cobra.Command, []string) {}})
	})
	similar := similarCommands(flags, name)
	for i := range similar {
		similar[i] = "--" + similar[i]
	}
	return similar
}

// explainFlagError rewords an error of the flag parser.
func explainFlagError(cmd *cobra.Command, err error) error {
	if !cmd.HasParent() {
		if err := refuseUnknownCommand(cmd, cmd.Flags().Args()); err != nil {
			return err
		}
	}
	help := message.New("see %s --help", cmd.CommandPath())
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		flag := missing.GetFlag().Value.(*rawValues) // the only other flag, --help, takes no value
		return parse.Errorf("", "--%s needs a value after it (%v)", flag.Name, flag.Help)
	}
	if bad, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return parse.Errorf("", "%s is not a flag: %v", parse.Quote(bad.GetSpecifiedFlag()), help)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok { // the error is about a value, and only that of --help is read by the parser
		return parse.Errorf("", "--help takes no value: %v", help)
	}
	name, typed := unknown.GetSpecifiedName(), "--"+unknown.GetSpecifiedName()
	shorthands := unknown.GetSpecifiedShortnames()
	if shorthands != "" {
		name, typed = shorthands, "-"+shorthands
	}
	similar := similarFlags(cmd, name)
	if len(similar) > 0 {
		help = message.New("did you mean %v?", message.Or(similar...))
	}
	return parse.Errorf("", "%s takes no flag %s: %v", commandName(cmd), parse.Quote(typed), help)
}
