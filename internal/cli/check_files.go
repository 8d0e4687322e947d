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

func (a *app) checkFiles(
	ctx context.Context, task checkTask, flags parse.Flags, names []string, format string,
) (err error) {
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
	suggest, err := readSuggest(flags, format, files.IsClass)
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
	err = checker.Check(ctx, files.Paths, func(result class.Result) error {
		all = append(all, result.Report)
		findFix := func() error {
			if !suggest {
				return nil
			}
			return result.Suggest(ctx)
		}
		if format == "text" && !files.IsClass {
			return a.writeInFull(result.Report, len(all) == 1, findFix)
		}
		if err := findFix(); err != nil || format != "json" {
			return err
		}
		return result.WriteJSON(a.out)
	})
	if format == "csv" && len(all) > 0 { // the rows are written even if a later file could not be checked
		err = cmp.Or(err, class.WriteCSV(a.out, all))
	}
	if err == nil && files.IsClass {
		err = a.writeClass(all, format)
	}
	return withVerdict(err, all...)
}

// readSuggest reads --suggest, which is on by default for one file.
func readSuggest(flags parse.Flags, format string, isClass bool) (bool, error) {
	if !flags.Has("suggest") {
		return !isClass && format != "csv", nil
	}
	suggest, err := flags.Bool("suggest")
	if suggest && format == "csv" {
		return false, parse.Errorf("suggest", "csv has no column for a fix: use text or json")
	}
	return suggest, err
}

// writeInFull writes a solution's whole report. The verdict comes first, since the search for a fix takes a while.
func (a *app) writeInFull(r *report.Report, first bool, findFix func() error) error {
	if !first {
		_, _ = io.WriteString(a.out, "\n") // an error comes again with the report itself
	}
	if err := class.WriteName(a.out, r); err != nil {
		return err
	}
	if err := r.WriteVerdict(a.out, a.reportStyle()); err != nil {
		return err
	}
	if err := findFix(); err != nil {
		return err
	}
	return r.WriteExplanation(a.out, a.reportStyle())
}

// writeClass writes the table, any fixes and the tally. Beside CSV or JSON, the tally goes to standard error.
func (a *app) writeClass(all []*report.Report, format string) error {
	if format != "text" {
		return class.WriteTally(a.errs, all, a.reportStyle())
	}
	if err := class.WriteTable(a.out, all, a.reportStyle()); err != nil {
		return err
	}
	for _, r := range all {
		if r.Fix != nil { // An error here comes again with the tally.
			_, _ = io.WriteString(a.out, "\n")
			_ = class.WriteName(a.out, r)
			_ = r.WriteFix(a.out, a.reportStyle())
		}
	}
	_, _ = io.WriteString(a.out, "\n")
	return class.WriteTally(a.out, all, a.reportStyle())
}
