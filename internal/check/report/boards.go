package report

// Drawing a board: the one that a failing input describes, or a program's answers beside the right ones.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// grid is a rectangle of cells, from first to last on the two axes of a problem's board.
type grid struct {
	first, last horsewalk.Point
	byRows      bool // x goes down and y across; otherwise x goes across and y up
	isLine      bool // it has no second axis
	cell        func(horsewalk.Point) string
}

// lines draws the grid in lines of one length. Each cell must end in a mark or a space.
func (g grid) lines() []string {
	columns, rows := numbers(g.first.X, g.last.X), numbers(g.first.Y, g.last.Y)
	at := horsewalk.Pt
	if g.byRows {
		columns, rows = rows, columns
		at = func(column, row int) horsewalk.Point { return horsewalk.Pt(row, column) }
	} else {
		slices.Reverse(rows)
	}

	margin := 1 + max(len(strconv.Itoa(rows[0])), len(strconv.Itoa(rows[len(rows)-1])))
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("%*d |", margin, row))
	}
	lines = append(lines, strings.Repeat(" ", margin+2))
	if g.isLine {
		lines[0] = lines[1]
	}
	for _, column := range columns {
		var cells []string
		for _, row := range rows {
			cells = append(cells, g.cell(at(column, row)))
		}
		cells = append(cells, strconv.Itoa(column)+" ")
		width := len(slices.MaxFunc(cells, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
		for i, text := range cells {
			lines[i] += fmt.Sprintf("%*s", width+1, text)
		}
	}
	return lines
}

func numbers(first, last int) []int {
	var list []int
	for n := first; n <= last; n++ {
		list = append(list, n)
	}
	return list
}

func joinLines(lines []string) string {
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}

// picture draws the board that an input describes. It is empty if the board is the same for every input, or is too
// large to be of help.
func (s Style) picture(p *problem.Problem, in problem.Input) string {
	const largest = 16
	walks := p.Bind(in)
	layout := walks.Layout
	if !p.Has(problem.Width) || max(layout.Width, layout.Height) > largest {
		return ""
	}
	// Points are labelled as the problem numbers them.
	var origin horsewalk.Point
	if p.Has(problem.X) {
		origin.X = int(p.Params[p.Index(problem.X)].Min)
	}
	marks := []struct {
		points []horsewalk.Point
		sign   string
		means  message.Format
	}{
		{walks.From, "S", "S is the start"},
		{walks.To, "T", "T is the target"},
		{walks.Enemies, "H", "H is the horse"},
		{walks.Barred(horsewalk.Knight().Moves()), "x", "x is a point that the horse attacks"},
	}
	signs := map[horsewalk.Point]string{}
	var legend []message.Format
	for _, mark := range marks {
		for _, point := range mark.points {
			if problem.Holds(layout, point) {
				signs[horsewalk.Pt(point.X+origin.X, point.Y)] += mark.sign
				legend = append(legend, mark.means)
			}
		}
	}
	g := grid{
		first:  origin,
		last:   horsewalk.Pt(origin.X+layout.Width-1, layout.Height-1),
		byRows: p.ByRows,
		isLine: !p.ByRows && layout.Height == 1,
		cell:   func(point horsewalk.Point) string { return cmp.Or(signs[point], ".") + " " },
	}
	caption := message.New("On its board, %v.", message.And(slices.Compact(legend)...))
	return s.Paragraph("", caption) + "\n\n" + joinLines(g.lines())
}

// comparison draws a program's answers and the right ones, side by side if they fit.
func (s Style) comparison(p *problem.Problem, c *diagnose.Comparison) string {
	const gap = 3
	left := answerGrid(p, c, s.Sprintf("The program's"), gotCell)
	right := answerGrid(p, c, s.Sprintf("The right ones"), func(cell diagnose.Cell) string {
		return short(cell.Want) + " "
	})
	widthOf := func(lines []string) int { return max(render.Width(lines[0]), len(lines[1])) }

	lines := slices.Concat(left, []string{""}, right)
	leftWidth := widthOf(left) + gap
	if leftWidth+widthOf(right) <= LineWidth {
		lines = left
		for i := range lines {
			lines[i] = render.Pad(left[i], leftWidth) + right[i]
		}
	}
	drawing := joinLines(lines)
	caption := comparisonCaption(p, c)
	if strings.Contains(drawing, "~") {
		caption = message.New("%v After ~ come the last digits of a long number.", caption)
	}
	return s.Paragraph("", caption) + "\n\n" + drawing
}

func comparisonCaption(p *problem.Problem, c *diagnose.Comparison) message.Text {
	var varied []int
	for _, axis := range c.Axes {
		varied = append(varied, axis.Param)
	}
	first, second := p.Params[varied[0]].Name, p.Params[varied[len(varied)-1]].Name
	directions := message.New("%s across and %s up", first, second)
	switch {
	case len(varied) == 1:
		directions = message.New("%s across", first)
	case p.ByRows:
		directions = message.New("%s down and %s across", first, second)
	}
	heading := message.New("The answers, with %v.", directions)
	if len(varied) < len(p.Params) {
		heading = message.New("The answers for %s, with %v.", settings(p, c.Input, varied), directions)
	}
	return message.New("%v A dot is 0, and * marks a wrong one.", heading)
}

// answerGrid returns a title, and then the lines of a grid.
func answerGrid(p *problem.Problem, c *diagnose.Comparison, title string, text func(diagnose.Cell) string) []string {
	g := grid{byRows: p.ByRows, isLine: len(c.Axes) == 1}
	g.first.X, g.last.X = int(c.Axes[0].First), int(c.Axes[0].Last)
	if !g.isLine {
		g.first.Y, g.last.Y = int(c.Axes[1].First), int(c.Axes[1].Last)
	}
	g.cell = func(point horsewalk.Point) string {
		in := c.Input
		in[c.Axes[0].Param] = int64(point.X)
		if !g.isLine {
			in[c.Axes[1].Param] = int64(point.Y)
		}
		cell, ok := c.Cells[in]
		if !ok {
			return " "
		}
		return text(cell)
	}
	lines := g.lines()
	margin := max(4, strings.Index(lines[0], "|")+2)
	return append([]string{strings.Repeat(" ", margin) + title}, lines...)
}

func gotCell(cell diagnose.Cell) string {
	switch {
	case cell.Verdict == "":
		return "? "
	case cell.Right:
		return short(cell.Want) + " "
	case cell.Got != "":
		return short(cell.Got) + "*"
	case cell.Verdict != run.WrongAnswer:
		return string(cell.Verdict) + "*"
	}
	return "?*"
}

// short returns a number as a grid shows it. A long count keeps its last digits, and a long fraction its first.
func short(number string) string {
	const most = 5
	point := strings.IndexByte(number, '.')
	switch {
	case number == "0":
		return "."
	case len(number) <= most:
		return number
	case point >= 0 && point < most-1:
		return number[:most]
	}
	return "~" + number[len(number)-most+1:]
}
