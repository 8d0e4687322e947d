package class

import (
	"fmt"
	"io"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// WriteName writes the line that stands above a solution's report.
func WriteName(w io.Writer, r *report.Report) error {
	name := report.Printable(r.File)
	if r.Function != "" {
		name += ": " + r.Function
	}
	_, err := fmt.Fprintln(w, strings.Join(report.Fold("== "+name, report.LineWidth), "\n"))
	return err
}

// The columns of the table, but for the last, which takes the rest of the line.
const (
	fileColumn = iota
	functionColumn
	verdictColumn
	passedColumn
	columns
)

const columnGap = 2

// row is a line of the table.
type row struct {
	cells   [columns]string
	verdict run.Verdict // empty in the heading
	causes  []string    // each has a line of its own
}

// WriteTable writes a row for each solution. A name that is too long for its column has a line to itself.
func WriteTable(w io.Writer, reports []*report.Report, s report.Style) error {
	heading := row{causes: []string{s.Sprintf("Causes")}}
	heading.cells = [columns]string{s.Sprintf("File"), s.Sprintf("Function"), s.Sprintf("Verdict"), s.Sprintf("Passed")}
	rows := []row{heading}
	for _, r := range reports {
		passed := fmt.Sprintf("%d/%d", r.Passed, r.Cases)
		next := row{verdict: r.Verdict, causes: faults(r, s)}
		next.cells = [columns]string{report.Printable(r.File), r.Function, string(r.Verdict), passed}
		if r.Problem.Name != problem.HorseName {
			next.causes = append(next.causes, s.Sprintf("(as %s)", r.Problem.Name))
		}
		rows = append(rows, next)
	}
	widths := columnWidths(rows)
	var lines []string
	for _, r := range rows {
		lines = append(lines, r.lines(widths, s)...)
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// columnWidths returns the width of each column with its gap. The files get what the other columns leave of the line.
func columnWidths(rows []row) [columns]int {
	const widestFunction, leastForCauses = 14, 21
	widest := func(column, most int) int {
		width := 0
		for _, r := range rows {
			if render.Width(r.cells[column]) <= most {
				width = max(width, render.Width(r.cells[column]))
			}
		}
		return width + columnGap
	}
	forCauses := leastForCauses
	for _, r := range rows {
		for _, cause := range r.causes {
			forCauses = max(forCauses, min(render.Width(cause), report.LineWidth/2))
		}
	}
	var widths [columns]int
	widths[functionColumn] = widest(functionColumn, widestFunction)
	widths[verdictColumn] = widest(verdictColumn, report.LineWidth)
	widths[passedColumn] = widest(passedColumn, report.LineWidth)
	taken := widths[functionColumn] + widths[verdictColumn] + widths[passedColumn] + forCauses + columnGap
	widths[fileColumn] = widest(fileColumn, max(report.LineWidth-taken, render.Width(rows[0].cells[fileColumn])))
	return widths
}

func (r row) lines(widths [columns]int, s report.Style) []string {
	var lines []string
	line, end := "", 0
	for column, text := range r.cells {
		line += text
		end += widths[column]
		if render.Width(line) > end-columnGap {
			lines = append(lines, report.Fold(line, report.LineWidth)...)
			line = ""
		}
		line = render.Pad(line, end)
	}
	last := s.Paragraph(line, message.Verbatim(strings.Join(r.causes, "\n")))
	if len(r.causes) == 0 {
		last = strings.TrimRight(line, " ")
	}
	// The colour is put in at the end, since its codes would count as width.
	if r.verdict != "" {
		at := strings.LastIndex(line, string(r.verdict)+" ")
		last = last[:at] + s.Paint(r.verdict) + last[at+len(r.verdict):]
	}
	return append(lines, last)
}

// faults names what is wrong with a solution: its causes, or else a few words. It is empty for a right one.
func faults(r *report.Report, s report.Style) []string {
	var labels []string
	for _, cause := range r.Causes() {
		labels = append(labels, s.Print(cause.Label()))
	}
	switch {
	case len(labels) > 0 || r.Verdict == run.Accepted:
		return labels
	case len(r.Runs) == 0:
		return []string{s.Print(r.Verdict.Meaning())}
	}
	return []string{s.Sprintf("no known cause")}
}
