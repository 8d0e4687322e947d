package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

var completionHelp = helpPage{
	use:     "completion bash|zsh|fish|powershell",
	summary: "Print a script that lets your shell complete commands and flags",
	about: `Print a script that lets your shell complete commands, flags and their values when you press Tab.

The examples load it into the running bash, zsh, fish and PowerShell. To have it in every session, put the line
into the shell's start-up file. Bash needs the bash-completion package, and zsh needs compinit to have run.`,
	examples: []example{
		{line: "source <(horsewalk completion bash)"},
		{line: "source <(horsewalk completion zsh)"},
		{line: "horsewalk completion fish | source"},
		{line: "horsewalk completion powershell | Out-String | Invoke-Expression"},
	},
}

// completionCommand stands in for cobra's own, whose help and errors are English.
func (a *app) completionCommand() *cobra.Command {
	cmd := a.newCommand(completionHelp, a.completion)
	cmd.ValidArgs, cmd.ValidArgsFunction = []string{"bash", "zsh", "fish", "powershell"}, nil
	return cmd
}

func (a *app) completion(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	bare, err := givenFlags(cmd).Bool("no-descriptions")
	root, shell := cmd.Root(), strings.Join(args, " ")
	switch {
	case err != nil:
		return err
	case shell == "bash":
		return root.GenBashCompletionV2(a.out, !bare)
	case shell == "fish":
		return root.GenFishCompletion(a.out, !bare)
	case shell == "zsh" && bare:
		return root.GenZshCompletionNoDesc(a.out)
	case shell == "zsh":
		return root.GenZshCompletion(a.out)
	case shell == "powershell" && bare:
		return root.GenPowerShellCompletion(a.out)
	case shell == "powershell":
		return root.GenPowerShellCompletionWithDesc(a.out)
	default:
		return parse.Errorf("", "there is no completion for %s: name bash, zsh, fish or powershell", parse.Quote(shell))
	}
}

// completeFlags tells cobra what the shell should offer as the values of flags, in a command and those under it.
func completeFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if value, ok := f.Value.(*rawValues); ok && value.Kind != option.Path {
			choices := cobra.FixedCompletions(value.Choices, cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(f.Name, choices) // it fails only for an unknown or repeated flag
		}
	})
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}
