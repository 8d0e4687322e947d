package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/horsewalk/horsewalk/internal/parse"
)

// flag declares a flag. Its values are kept as typed, for package parse to read.
type flag struct {
	name, short string
	usage       string   // a `WORD` in it stands for the value; a flag without one is a switch
	choices     []string // what the shell offers for the value
	file        bool     // the shell offers file names
}

// sharedFlags returns those of the problem flags and --verbose that are named. Other names are passed over.
func sharedFlags(names ...string) []flag {
	all := []flag{
		{name: "board", usage: "board `B`: WxH, xiangqi (9x10, the default), chess or unbounded", choices: append(parse.BoardNames(), "10x9")},
		{name: "from", usage: "start `P`: x,y, a name such as b0, or any; repeatable (default 0,0)", choices: []string{"any"}},
		{name: "to", usage: "target `P`: x,y, a name such as h7, or any; repeatable", choices: []string{"any"}},
		{name: "steps", short: "k", usage: "number of moves `S`: K, a range A..B, shortest or any", choices: []string{"shortest", "any"}},
		{name: "mod", usage: "count modulo `M`, any number from 1 to 2^63", choices: []string{"1000000007", "998244353"}},
		{name: "piece", usage: "piece `NAME`: horse (the default), knight, king, camel, zebra, giraffe, or M,N for any leaper", choices: parse.PieceNames()},
		{name: "moves", usage: "a piece with just the moves in `LIST`, such as \"1,2 2,-1\""},
		{name: "block", usage: "a piece stands on `P`, and hobbles the horse; repeatable"},
		{name: "hole", usage: "nothing lands on `P`, but it hobbles nothing; repeatable"},
		{name: "map", usage: "read the board from `FILE`: . free, # hole, x block, S start, T target", file: true},
		{name: "fen", usage: "the Xiangqi position `FEN`; all other pieces are blocks", choices: []string{"startpos"}},
		{name: "method", usage: "method `NAME`: auto (the default), recursion, table or jump", choices: parse.MethodNames()},
		{name: "max-memory", usage: "refuse a job that needs more than `SIZE` (default 4GiB)"},
		{name: "max-time", usage: "refuse a job that needs more than `TIME` (default 10m)"},
		{name: "verbose", short: "v", usage: "tell how the answer was reached, on standard error"},
	}
	return slices.DeleteFunc(all, func(f flag) bool { return !slices.Contains(names, f.name) })
}

// formatFlag returns --format with a command's formats, the default first.
func formatFlag(formats ...string) flag {
	return flag{name: "format", choices: formats,
		usage: fmt.Sprintf("output format `F`: %s (the default), %s", formats[0], strings.Join(formats[1:], ", "))}
}

// addFlags gives a command flags. Its help lists them in the order in which they were added.
func addFlags(cmd *cobra.Command, flags ...flag) {
	cmd.Flags().SortFlags = false
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	for _, f := range flags {
		value := &typedValues{declared: f}
		added := cmd.Flags().VarPF(value, f.name, f.short, f.usage)
		if value.IsBoolFlag() {
			added.NoOptDefVal = "true"
		}
	}
}

// completeFlags tells cobra what the shell should offer as the values of flags, in a command and those under it.
func completeFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if value, ok := f.Value.(*typedValues); ok && !value.declared.file {
			// It fails only for a flag that does not exist or was registered before.
			_ = cmd.RegisterFlagCompletionFunc(f.Name, cobra.FixedCompletions(value.declared.choices, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}

// typedValues is a [pflag.Value] that keeps every value given.
type typedValues struct {
	declared flag
	values   []string
}

func (v *typedValues) Set(text string) error {
	v.values = append(v.values, text)
	return nil
}

func (v *typedValues) String() string   { return strings.Join(v.values, " ") }
func (v *typedValues) IsBoolFlag() bool { return !strings.Contains(v.declared.usage, "`") }

// Type tells cobra how to show the flag, and whether to offer it again once it has been given.
func (v *typedValues) Type() string {
	switch {
	case v.IsBoolFlag():
		return "bool"
	case strings.Contains(v.declared.usage, "repeatable"):
		return "stringArray"
	}
	return "value"
}

// collectFlags returns the flags that a command was given. The args are none, or X Y K for --to X,Y --steps K.
func collectFlags(cmd *cobra.Command, args []string) (parse.Flags, error) {
	flags := parse.Flags{}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if value, ok := f.Value.(*typedValues); ok {
			flags[f.Name] = value.values
		}
	})
	switch {
	case len(args) == 0:
	case cmd.Flags().Lookup("to") == nil || cmd.Flags().Lookup("steps") == nil:
		return nil, parse.Errorf("", "%s takes only flags, but was given %s: see %s --help",
			cmd.Name(), parse.Quote(strings.Join(args, " ")), cmd.CommandPath())
	case len(args) != 3:
		return nil, parse.Errorf("", "%s is not the three numbers X Y K: write them as in %s 7 7 10, or use --to and --steps",
			parse.Quote(strings.Join(args, " ")), cmd.CommandPath())
	default:
		flags["to"] = append(flags["to"], args[0]+","+args[1])
		flags["steps"] = append(flags["steps"], args[2])
	}
	if cmd.Flags().Lookup("max-memory") != nil {
		lowerDefaultMemory(flags)
	}
	return flags, limitGarbage(flags)
}
