package cli

import (
	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask"
)

// answer runs the question that has the command's name.
func (a *app) answer(cmd *cobra.Command, args []string) error {
	flags, err := a.collectFlags(cmd, args)
	if err != nil {
		return err
	}
	question, _ := ask.Lookup(commandName(cmd))
	return question.Run(cmd.Context(), flags, ask.Env{
		Out:      a.out,
		Note:     a.note,
		Printer:  a.printer,
		Open:     a.openFile,
		Progress: a.progress(),
		Terminal: a.screen(),
	})
}

// commandName returns a command's name. The root stands for count.
func commandName(cmd *cobra.Command) string {
	if !cmd.HasParent() {
		return "count"
	}
	return cmd.Name()
}
