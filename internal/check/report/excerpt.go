package report

// Showing text that is not ours: a program's output, a trace, a compiler's message, a file's name.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk/internal/check/run"
)

const shownOutput = 180 // bytes of a value, or of a line of standard error

// Printable quotes a text if it holds anything that could act on a terminal.
func Printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(text)
	}
	return text
}

func printableLines(text string) (lines []string) {
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", "    ")) {
		line = strings.TrimRight(line, " \r\n")
		if line != "" {
			lines = append(lines, Printable(run.Shorten(line, shownOutput)))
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
	frame := regexp.MustCompile(`\.(java|go|[cm]?js):\d`)
	library := regexp.MustCompile(`\bjava\.base/|/src/(runtime|internal)/|\bnode:`)
	innermost := slices.IndexFunc(lines, func(line string) bool {
		return frame.MatchString(line) && !library.MatchString(line)
	})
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
