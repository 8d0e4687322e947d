package judge

// Showing text that is not ours: a program's output, a trace, a compiler's message, a file's name.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk/internal/ask/render"
)

const shownOutput = 180 // bytes of a value, or of a line of standard error

// Printable quotes a text if it holds anything that could act on a terminal.
func Printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(text)
	}
	return text
}

// Fold breaks a line that is wider than so many columns: at a space in its second half if there is one, or else anywhere.
// Unlike wrapping, it keeps the spaces that line up code.
func Fold(line string, columns int) (lines []string) {
	for render.Width(line) > columns {
		end, used := 0, 0
		for i, r := range line {
			if used += render.Width(string(r)); used > columns && i > 0 {
				end = i
				break
			}
		}
		if space := strings.LastIndexByte(line[:end], ' '); space > end/2 {
			end = space
		}
		lines, line = append(lines, line[:end]), strings.TrimPrefix(line[end:], " ")
	}
	return append(lines, line)
}

// hangLines puts a label before the first line, and indents the others as far.
func hangLines(label string, lines []string) string {
	indent := render.Width(label)
	var folded []string
	for _, line := range lines {
		folded = append(folded, Fold(line, LineWidth-indent)...)
	}
	return label + strings.Join(folded, "\n"+strings.Repeat(" ", indent))
}

func printableLines(text string) (lines []string) {
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", "    ")) {
		if line = strings.TrimRight(line, " \r\n"); line != "" {
			lines = append(lines, Printable(shorten(line, shownOutput)))
		}
	}
	return lines
}

// compilerExcerpt keeps the first errors, of which the later ones are often a consequence.
func compilerExcerpt(text string) []string {
	const most = 20
	lines := printableLines(text)
	if len(lines) > most {
		return append(lines[:most], "...")
	}
	return lines
}

// traceExcerpt keeps the error and the innermost frame of a trace. Python puts them last. Java, Go and Node.js put
// them first, though frames of their own libraries may come before the program's.
func traceExcerpt(text string) (kept []string) {
	const head, tail = 3, 4
	lines := slices.DeleteFunc(printableLines(text), func(line string) bool { return strings.Trim(line, " ~^") == "" })
	frame, library := regexp.MustCompile(`\.(java|go|[cm]?js):\d`), regexp.MustCompile(`\bjava\.base/|/src/(runtime|internal)/|\bnode:`)
	innermost := slices.IndexFunc(lines, func(line string) bool { return frame.MatchString(line) && !library.MatchString(line) })
	for i, line := range lines {
		switch {
		case i < head || i == innermost || i >= len(lines)-tail || len(lines) == head+tail+1:
			kept = append(kept, line)
		case kept[len(kept)-1] != "...":
			kept = append(kept, "...")
		}
	}
	return kept
}
