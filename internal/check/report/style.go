package report

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// LineWidth is how many columns a report takes.
const LineWidth = 78

// Style is how text is shown to one reader.
type Style struct {
	message.Printer
	Colour bool
}

// Paint returns a verdict in its colour, if there is colour.
func (s Style) Paint(v run.Verdict) string {
	switch {
	case !s.Colour:
		return string(v)
	case v == run.Accepted:
		return "\x1b[1;32m" + string(v) + "\x1b[0m"
	}
	return "\x1b[1;31m" + string(v) + "\x1b[0m"
}

// Paragraph fills lines with a text. The label opens the first, and the others are indented as far.
// A line break in the text is kept, so a command to copy can have a line of its own.
func (s Style) Paragraph(label string, text message.Text) string {
	var lines []string
	for part := range strings.Lines(s.Print(text)) {
		lines = append(lines, wrap(part, LineWidth-render.Width(label))...)
	}
	return hangLines(label, lines)
}

// wrap fills lines of at most so many columns, and cuts no word. Chinese has no spaces to show where its words end, so
// it is broken only at a space or after a mark of punctuation. Only a clause that is longer than a line is cut
// anywhere.
func wrap(paragraph string, columns int) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		gap := " "
		for _, clause := range clauses(word) {
			last := len(lines) - 1
			if last >= 0 && render.Width(lines[last]+gap+clause) <= columns {
				lines[last] += gap + clause
			} else {
				lines = append(lines, render.Wrap(clause, columns)...)
			}
			gap = ""
		}
	}
	return lines
}

// clauses splits a text after each run of Chinese marks that end a clause.
func clauses(text string) []string {
	const marks, closers = "，。、；：！？", "）”"
	var parts []string
	start, ended := 0, false
	for i, r := range text {
		isMark := strings.ContainsRune(marks, r)
		if ended && !isMark && !strings.ContainsRune(closers, r) {
			parts = append(parts, text[start:i])
			start, ended = i, false
		}
		ended = ended || isMark
	}
	return append(parts, text[start:])
}

// Fold breaks a line that is wider than so many columns. It breaks at a space in the second half if there is one, and
// otherwise anywhere. Unlike wrapping, it keeps the spaces that line up code.
func Fold(line string, columns int) []string {
	var lines []string
	for render.Width(line) > columns {
		end, used := 0, 0
		for i, r := range line {
			used += render.Width(string(r))
			if used > columns && i > 0 {
				end = i
				break
			}
		}
		if end == 0 {
			break
		}
		space := strings.LastIndexByte(line[:end], ' ')
		if space > end/2 {
			end = space
		}
		lines = append(lines, line[:end])
		line = strings.TrimPrefix(line[end:], " ")
	}
	return append(lines, line)
}

// hangLines puts a label before the first line, and indents the others as far. It folds a line that is too long.
func hangLines(label string, lines []string) string {
	indent := render.Width(label)
	var folded []string
	for _, line := range lines {
		folded = append(folded, Fold(line, LineWidth-indent)...)
	}
	return label + strings.Join(folded, "\n"+strings.Repeat(" ", indent))
}
