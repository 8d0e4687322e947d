package judge

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

// drawnSide is the most files, and ranks, that are drawn. Of a larger board it is those round the failure.
const drawnSide = 11

// boardComparison is the program's answer for each point at one k, and the right one. Where no known mistake fits,
// the pattern of the wrong points is the best clue.
type boardComparison struct {
	steps     int64
	min, max  horsewalk.Point
	got, want map[horsewalk.Point]string
}

// compareBoards runs the program on every point at the first k that nothing explains. It returns nil if that would
// show nothing or take long.
func (s *session) compareBoards(ctx context.Context, d diagnosis) (*boardComparison, error) {
	read := s.answerReader()
	isWrong := func(r run) bool { return read(r) == nil || read(r).Value.Cmp(r.Want) != 0 }
	failure, found := s.first(func(r run) bool { return r.Steps >= d.partialStop && (r.Steps > 0 || !d.zeroMoves) && isWrong(r) })
	answers := slices.ContainsFunc(s.runs, func(r run) bool { return read(r) != nil && r.Stdout != failure.Stdout })
	if !d.unexplained || !found || !answers || failure.timedOut() || s.problem.HasTarget() || s.isCostly(failure.Steps) || s.nearTimeout(failure.Steps) {
		return nil, nil
	}
	shape := s.problem.Shape
	b := &boardComparison{steps: failure.Steps, got: map[horsewalk.Point]string{}, want: map[horsewalk.Point]string{}}
	b.min.X, b.max.X = window(failure.To.X, shape.Width)
	b.min.Y, b.max.Y = window(failure.To.Y, shape.Height)
	var cases []Case
	for _, to := range rectangle(b.min, b.max.X-b.min.X+1, b.max.Y-b.min.Y+1) {
		c, err := s.newCase(ctx, to, b.steps)
		if err != nil {
			return nil, err
		}
		cases, b.want[to], b.got[to] = append(cases, c), cell(c.Expected()), "? "
	}
	if err := s.try(ctx, cases); err != nil {
		return nil, err
	}
	read = s.answerReader()
	for _, r := range s.runs {
		switch got := read(r); {
		case r.Steps != b.steps:
		case !isWrong(r):
			b.got[r.To] = b.want[r.To]
		case got != nil:
			b.got[r.To] = strings.TrimSpace(cell(got.Value.String())) + "*"
		case r.verdict != WrongAnswer:
			b.got[r.To] = string(r.verdict) + "*"
		default:
			b.got[r.To] = "?*"
		}
	}
	return b, nil
}

// window returns the coordinates to draw along a side, whose length is 0 if it has no ends.
func window(centre, side int) (first, last int) {
	if first = centre - drawnSide/2; side == 0 {
		return first, first + drawnSide - 1
	}
	first = max(0, min(first, side-drawnSide))
	return first, min(side, first+drawnSide) - 1
}

// cell returns a number as a board shows it, and a space for the mark of a wrong one. A long one keeps its last digits.
func cell(number string) string {
	const most = 5
	switch {
	case number == "0":
		number = "."
	case len(number) > most:
		number = "~" + number[len(number)-most+1:]
	}
	return number + " "
}

func (b *boardComparison) text(s Style) string {
	const gap = 3
	left, right := b.draw(s.Sprintf("The program's"), b.got), b.draw(s.Sprintf("The right ones"), b.want)
	lines := slices.Concat(left, []string{""}, right)
	if width := max(render.Width(left[0]), len(left[1])) + gap; width+max(render.Width(right[0]), len(right[1])) <= LineWidth {
		lines = left
		for i := range lines {
			lines[i] = render.Pad(left[i], width) + right[i]
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	caption := message.New("The answers for k=%d, with x across and y up. A dot is 0, and * marks a wrong one.", b.steps)
	if text := strings.Join(lines, ""); strings.Contains(text, "~") {
		caption = message.New("%v After ~ come the last digits of a long number.", caption)
	}
	return s.Paragraph("", caption) + "\n\n" + strings.Join(lines, "\n")
}

// draw returns a title, and then lines of one length, with rank 0 at the bottom.
func (b *boardComparison) draw(title string, cells map[horsewalk.Point]string) []string {
	margin := 1 + max(len(strconv.Itoa(b.min.Y)), len(strconv.Itoa(b.max.Y)))
	lines := []string{strings.Repeat(" ", margin+3) + title}
	for y := b.max.Y; y >= b.min.Y; y-- {
		lines = append(lines, fmt.Sprintf("%*d |", margin, y))
	}
	lines = append(lines, strings.Repeat(" ", margin+2))
	for x := b.min.X; x <= b.max.X; x++ {
		var column []string
		for y := b.max.Y; y >= b.min.Y; y-- {
			column = append(column, cells[horsewalk.Pt(x, y)])
		}
		column = append(column, strconv.Itoa(x)+" ")
		width := len(slices.MaxFunc(column, func(a, b string) int { return len(a) - len(b) }))
		for i, text := range column {
			lines[i+1] += fmt.Sprintf("%*s", width+1, text)
		}
	}
	return lines
}
