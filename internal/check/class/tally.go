package class

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// count is how many solutions have something in common, and how many students wrote them. Each file is one student's,
// and often holds several solutions, such as a brute force beside a table.
type count struct {
	name      string
	files     map[string]bool
	solutions int
}

func (c *count) add(r *report.Report) {
	if c.files == nil {
		c.files = map[string]bool{}
	}
	c.files[r.File] = true
	if len(r.Runs) > 0 {
		c.solutions++
	}
}

// WriteTally writes how many students and solutions were accepted, and how many had each fault, the commonest first.
func WriteTally(w io.Writer, reports []*report.Report, s report.Style) error {
	var all, accepted count
	var byFault []*count
	for _, r := range reports {
		all.add(r)
		if r.Verdict == run.Accepted {
			accepted.add(r)
		}
		for _, name := range faults(r, s) {
			i := slices.IndexFunc(byFault, func(c *count) bool { return c.name == name })
			if i < 0 {
				i = len(byFault)
				byFault = append(byFault, &count{name: name})
			}
			byFault[i].add(r)
		}
	}
	slices.SortStableFunc(byFault, func(a, b *count) int { return len(b.files) - len(a.files) })

	files := message.Plural(len(all.files), "%d file", "%d files")
	solutions := message.Plural(all.solutions, "%d solution", "%d solutions")
	lines := []string{
		s.Paragraph("", message.New("%v with %v: %d accepted.", files, solutions, accepted.solutions)),
		s.Paragraph("", message.New("Students with an accepted solution: %d of %d, counting a file as a student.",
			len(accepted.files), len(all.files))),
	}
	if len(byFault) > 0 {
		lines = append(lines, "")
		lines = append(lines, faultLines(byFault, s)...)
		advice := message.New("For a file's full report, run horsewalk check on it alone.")
		lines = append(lines, "", s.Paragraph("", advice))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// faultLines returns a table of the faults, with each number under the end of its heading.
func faultLines(faults []*count, s report.Style) []string {
	students, solutions := s.Sprintf("Students"), s.Sprintf("Solutions")
	under := func(heading string, n int) string {
		digits := strconv.Itoa(n)
		return strings.Repeat(" ", max(0, render.Width(heading)-len(digits))) + digits
	}
	lines := []string{students + "  " + solutions + "  " + s.Sprintf("Causes")}
	for _, c := range faults {
		lines = append(lines, under(students, len(c.files))+"  "+under(solutions, c.solutions)+"  "+c.name)
	}
	return lines
}
