package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/class"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
)

func (a *app) checkFiles(ctx context.Context, task checkTask, flags parse.Flags, names []string, format string) (err error) {
	var checker class.Checker
	if checker.Options, err = a.runOptions(flags); err != nil {
		return err
	}
	if checker.Function, err = flags.Text("function"); err != nil {
		return err
	}
	files, err := class.Find(names)
	if err != nil {
		return err
	}
	if checker.Tools, err = source.FindTools(ctx, files.Paths); err != nil {
		return err
	}
	if checker.Suites, err = task.suites(ctx, a.progress()); err != nil {
		return err
	}
	checker.Runner = process.Open()
	defer checker.Runner.Close()

	var all []*report.Report
	err = checker.Check(ctx, files.Paths, func(reports []*report.Report) error {
		for _, r := range reports {
			all = append(all, r)
			if err := a.writeSolution(r, format, len(all) == 1, files.IsClass); err != nil {
				return err
			}
		}
		return nil
	})
	if format == "csv" && len(all) > 0 { // the rows are written even if a later file could not be checked
		err = cmp.Or(err, class.WriteCSV(a.out, all))
	}
	if err == nil && files.IsClass {
		err = a.writeClass(all, format)
	}
	return withVerdict(err, all...)
}

// writeSolution writes what need not wait for the other files.
func (a *app) writeSolution(r *report.Report, format string, first, inClass bool) error {
	switch {
	case format == "json":
		return r.WriteJSON(a.out)
	case format == "csv" || inClass:
		return nil
	case !first:
		_, _ = io.WriteString(a.out, "\n") // an error comes again with the report itself
	}
	return class.WriteInFull(a.out, r, a.reportStyle())
}

// writeClass writes the table and the tally. Beside CSV or JSON, the tally goes to standard error.
func (a *app) writeClass(all []*report.Report, format string) error {
	if format != "text" {
		return class.WriteTally(a.errs, all, a.reportStyle())
	}
	if err := class.WriteTable(a.out, all, a.reportStyle()); err != nil {
		return err
	}
	_, _ = io.WriteString(a.out, "\n") // an error comes again with the tally
	return class.WriteTally(a.out, all, a.reportStyle())
}
