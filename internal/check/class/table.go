package class

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

func causes(r *report.Report) string {
	var names []string
	for _, cause := range r.Causes() {
		names = append(names, string(cause))
	}
	return strings.Join(names, " ")
}

// WriteInFull writes a solution's whole report, under its name.
func WriteInFull(w io.Writer, r *report.Report, s report.Style) error {
	name := report.Printable(r.File)
	if r.Function != "" {
		name += ": " + r.Function
	}
	if _, err := fmt.Fprintln(w, strings.Join(report.Fold("== "+name, report.LineWidth), "\n")); err != nil {
		return err
	}
	return r.WriteText(w, s)
}

// WriteTable writes a row for each solution. A name that is too long for its column has a line to itself.
func WriteTable(w io.Writer, reports []*report.Report, s report.Style) error {
	const gap, widestFunction, roomForCauses = 2, 14, 21
	rows := [][5]string{{s.Sprintf("File"), s.Sprintf("Function"), s.Sprintf("Verdict"), s.Sprintf("Passed"), s.Sprintf("Causes")}}
	for _, r := range reports {
		rows = append(rows, [5]string{report.Printable(r.File), r.Function, string(r.Verdict), fmt.Sprintf("%d/%d", r.Passed, r.Cases),
			cmp.Or(causes(r), s.Print(remark(r)))})
	}
	width := func(column, most int) (widest int) {
		for _, row := range rows {
			if n := render.Width(row[column]); n <= most {
				widest = max(widest, n)
			}
		}
		return widest + gap
	}
	widths := []int{0, width(1, widestFunction), width(2, report.LineWidth), width(3, report.LineWidth)}
	widths[0] = width(0, report.LineWidth-roomForCauses-gap-widths[1]-widths[2]-widths[3])

	var lines []string
	for i, row := range rows {
		line, end := "", 0
		for column, text := range row[:4] {
			if line, end = line+text, end+widths[column]; render.Width(line) > end-gap {
				lines, line = append(lines, report.Fold(line, report.LineWidth)...), ""
			}
			line = render.Pad(line, end)
		}
		line = s.Paragraph(line, message.Verbatim(row[4]))
		if at := strings.LastIndex(line, row[2]+" "); i > 0 {
			line = line[:at] + s.Paint(reports[i-1].Verdict) + line[at+len(row[2]):]
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// remark stands in for the causes of a solution that has none. It is empty for a right one.
func remark(r *report.Report) message.Text {
	switch {
	case r.Verdict == run.Accepted:
		return message.Text{}
	case len(r.Runs) == 0:
		return r.Verdict.Meaning()
	}
	return message.New("no known cause")
}

// WriteTally writes how many solutions were accepted, and how many made each mistake, the commonest first.
func WriteTally(w io.Writer, reports []*report.Report, s report.Style) error {
	var names []string // in the order in which they are met
	counts, files, solutions, accepted := map[string]int{}, map[string]bool{}, 0, 0
	for _, r := range reports {
		if files[r.File] = true; len(r.Runs) > 0 {
			solutions++
		}
		if r.Verdict == run.Accepted {
			accepted++
		}
		made := strings.Fields(causes(r))
		if len(made) == 0 && r.Verdict != run.Accepted {
			made = []string{s.Print(remark(r))}
		}
		for _, name := range made {
			if counts[name]++; counts[name] == 1 {
				names = append(names, name)
			}
		}
	}
	lines := []string{s.Paragraph("", message.New("%v with %v: %d accepted.",
		message.Plural(len(files), "%d file", "%d files"), message.Plural(solutions, "%d solution", "%d solutions"), accepted))}
	if len(names) > 0 {
		lines = append(lines, "")
		slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
		for _, name := range names {
			lines = append(lines, fmt.Sprintf("%5d  %s", counts[name], name))
		}
		lines = append(lines, "", s.Paragraph("", message.New("For a file's full report, run horsewalk check on it alone.")))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
