package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

const helpWidth = 80

// helpPage is what the help says of a command. It is put into the reader's language only when it is shown.
type helpPage struct {
	use      string // the name, and then the arguments
	summary  message.Format
	about    message.Format // paragraphs with a blank line between them, which are wrapped anew
	examples []example
}

type example struct {
	line   string
	remark message.Format // may be empty
}

// describe puts the help, in the reader's language, into a command and those under it. There the shell's completion
// and the man pages find it too.
func (a *app) describe(cmd *cobra.Command) {
	page := a.pages[cmd]
	var paragraphs []string
	for paragraph := range strings.SplitSeq(a.printer.Print(page.about), "\n\n") {
		paragraphs = append(paragraphs, render.Hang("", paragraph, helpWidth))
	}
	var examples [][2]string
	for _, e := range page.examples {
		examples = append(examples, [2]string{e.line, a.printer.Print(e.remark)})
	}
	cmd.Short = a.printer.Print(page.summary)
	cmd.Long = strings.Join(paragraphs, "\n\n")
	cmd.Example = twoColumns(examples)

	cmd.InitDefaultHelpFlag()
	cmd.Flags().Lookup("help").Usage = a.printer.Sprintf("show this help")
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if value, ok := f.Value.(*rawValues); ok {
			f.Usage = a.printer.Print(value.Help)
		}
	})
	for _, sub := range cmd.Commands() {
		a.describe(sub)
	}
}

// writeHelp shows a command's help. Cobra takes no error from it, so [app.report] asks the output for one afterwards.
func (a *app) writeHelp(cmd *cobra.Command, _ []string) {
	a.describe(cmd)
	var commands, flags [][2]string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		name := "    --" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", --" + f.Name
		}
		if f.NoOptDefVal == "" {
			name += " " + f.DefValue
		}
		flags = append(flags, [2]string{name, f.Usage})
	})

	usage := "  " + strings.Replace(cmd.UseLine(), "[flags]", a.printer.Sprintf("[flags]"), 1)
	if commands != nil {
		usage += "\n  " + a.printer.Sprintf("horsewalk COMMAND [flags]")
	}
	parts := []string{cmd.Long}
	add := func(heading message.Format, body string) {
		if body != "" {
			parts = append(parts, a.printer.Print(heading)+"\n"+body)
		}
	}
	add("Usage:", usage)
	add("Examples:", cmd.Example)
	add("Commands:", twoColumns(commands))
	add("Flags:", twoColumns(flags))
	if commands != nil {
		parts = append(parts, a.printer.Sprintf("Run horsewalk COMMAND --help for a command's own flags and examples."))
	}
	fmt.Fprintln(cmd.OutOrStdout(), strings.Join(parts, "\n\n"))
}

// twoColumns indents the rows, and lines up their second halves, which may be empty.
func twoColumns(rows [][2]string) string {
	widest := 0
	for _, row := range rows {
		if row[1] != "" {
			widest = max(widest, render.Width(row[0]))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.TrimRight(render.Hang("  "+render.Pad(row[0], widest+2), row[1], helpWidth), " ")
	}
	return strings.Join(lines, "\n")
}
