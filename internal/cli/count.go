package cli

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/horsewalk/horsewalk/internal/ask/batch"
	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

var countHelp = helpPage{
	use:     "count [X Y K]",
	summary: "Count the walks (the default command)",
	about: `Count the walks from the start to the target.

X Y K is short for --to X,Y --steps K. With neither a target nor steps, count
reads "x y k" queries from standard input or --input, as plain text or CSV, and
prints an answer for each as it comes.`,
	examples: []example{
		{line: "horsewalk count 7 7 10"},
		{line: "horsewalk count --to any --steps 0..6 --board chess"},
		{line: "horsewalk count --to 7,7 --steps shortest"},
		{line: "horsewalk count --fen startpos --from b0 --to e4 -k 5"},
		{line: "horsewalk count --board 3x3 --to any -k 2 --probability"},
		{line: "horsewalk count --input queries.csv --mod 1e9+7"},
	},
}

// countBatch answers the queries in --input, or on standard input.
func (a *app) countBatch(ctx context.Context, flags parse.Flags) error {
	format, formatErr := flags.Choice("format", option.Choices("count", "format")...)
	probability, probabilityErr := flags.Bool("probability")
	verbose, verboseErr := flags.Bool("verbose")
	name, nameErr := flags.Text("input")
	if err := cmp.Or(formatErr, probabilityErr, verboseErr, nameErr); err != nil {
		return err
	}
	fromFile := flags.Has("input") && name != "-"
	if !fromFile && slices.Contains(flags["map"], "-") {
		return parse.Errorf("map", "standard input cannot hold both the map and the queries: add --steps, or --input FILE")
	}
	problem, err := parse.ReadProblem(flags, a.open)
	if err != nil {
		return err
	}
	for _, note := range problem.Notes {
		a.note(a.printer.Print(note))
	}
	if problem.HasTarget() {
		a.note(a.printer.Sprintf("with no --steps, queries are read, and their targets replace the map's"))
	}

	in := a.in
	if fromFile {
		if in, err = openFile(name); err != nil {
			return err
		}
		defer in.Close()
	}
	options := batch.Options{
		JSON: format == "json", Probability: probability, Verbose: verbose, Interactive: isTerminal(in),
		Out: a.out, Printer: a.printer, Note: a.note, Progress: a.progress(),
	}
	if options.Interactive {
		a.note(a.printer.Sprintf("Type x y k, such as 7 7 10, and press Enter. %s ends; --help tells more.", endOfInput()))
	} else if info, err := in.Stat(); err == nil && info.Mode().IsRegular() {
		options.Size = info.Size()
	}
	return batch.Run(ctx, problem, in, options)
}

func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z"
	}
	return "Ctrl-D"
}
