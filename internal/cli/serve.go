package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/web"
)

var serveHelp = helpPage{
	use:     "serve",
	summary: "Explore the table on a local web page",
	about: `Serve a web page that shows the recursion become a table, in English or
Chinese. Its URL is the first line of standard output. Stop it with Ctrl-C.

GET /api/COMMAND takes a command's flags as parameters, and answers as
--format json does. No request can run a program or read a file.`,
	examples: []example{
		{"horsewalk serve", "on a free port, for this machine alone"},
		{"horsewalk serve --addr 8080", "then /api/count?to=7,7&steps=10"},
		{"horsewalk serve --addr 0.0.0.0:8080", "for a class on the same network"},
	},
}

func (a *app) serve(cmd *cobra.Command, args []string) error {
	flags, err := a.collectFlags(cmd, args)
	if err != nil {
		return err
	}
	address, err := flags.Text("addr")
	if err != nil {
		return err
	}
	server, err := web.Listen(cmd.Context(), address)
	if err != nil {
		return err
	}
	warning := server.Warning()
	if !warning.IsEmpty() {
		a.note(a.printer.Print(warning))
	}
	if _, err := fmt.Fprintln(a.out, server.URL()); err != nil {
		return err
	}
	if isTerminal(a.errs.file) {
		a.note(a.printer.Sprintf("Open that address in a browser. Press Ctrl-C to stop."))
	}
	return server.Serve(cmd.Context(), a.note)
}
