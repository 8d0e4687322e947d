package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/parse"
)

const countHelp = `Count the walks from the start to the target.

X Y K is short for --to X,Y --steps K. With neither a target nor steps, count
reads "x y k" queries from standard input or --input, as plain text or CSV, and
prints an answer for each as it comes.`

const countExamples = `  horsewalk count 7 7 10
  horsewalk count --to any --steps 0..6 --board chess
  horsewalk count --to 7,7 --steps shortest
  horsewalk count --fen startpos --from b0 --to e4 -k 5
  horsewalk count --board 3x3 --to any -k 2 --probability
  horsewalk count --input queries.csv --mod 1e9+7`

func (a *app) countCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "count [X Y K]",
		Short:   "Count the walks (the default command)",
		Long:    countHelp,
		Example: countExamples,
		RunE:    a.count,
	}
	addFlags(cmd, sharedFlags(append(parse.ProblemFlags(), "verbose")...)...)
	addFlags(cmd,
		flag{name: "probability", usage: "print the chance that random moves end on the target"},
		flag{name: "input", usage: "read the queries from `FILE`, not standard input", file: true},
		formatFlag("text", "json"))
	return cmd
}

func (a *app) count(cmd *cobra.Command, args []string) error {
	flags, err := collectFlags(cmd, args)
	if err != nil {
		return err
	}
	if _, err := parse.ReadProblem(flags, a.open); err != nil {
		return err
	}
	return fmt.Errorf("count is not connected yet")
}
