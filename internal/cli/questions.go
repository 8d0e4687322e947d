package cli

import (
	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask"
)

// answer runs the question that has the command's name. A count with neither a target nor steps reads queries.
func (a *app) answer(cmd *cobra.Command, args []string) error {
	flags, err := collectFlags(cmd, args)
	if err != nil {
		return err
	}
	question, _ := ask.Lookup(commandName(cmd))
	if question.Name == "count" && (flags.Has("input") || !flags.Has("to") && !flags.Has("steps")) {
		return a.countBatch(cmd.Context(), flags)
	}
	env := ask.Env{Out: a.out, Note: a.note, Printer: a.printer, Open: a.open, Progress: a.progress(), Terminal: a.screen()}
	return question.Run(cmd.Context(), flags, env)
}

// commandName returns a command's name. The root stands for count.
func commandName(cmd *cobra.Command) string {
	if !cmd.HasParent() {
		return "count"
	}
	return cmd.Name()
}
