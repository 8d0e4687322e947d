package source

import (
	"regexp"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

// maxWarnings is how many warnings a report shows.
const maxWarnings = 3

// warning is one of the few warnings of GCC and Clang that nearly always mark a real fault.
type warning struct {
	line, text  string
	lacksReturn bool
}

// warningsIn returns those warnings in a compiler's output that are about a file's own lines.
func warningsIn(output, file string) []warning {
	const kinds = `return-type|uninitialized|format=?|aggressive-loop-optimizations|array-bounds=?`
	pattern := token.Regexp(`(?m)^` + regexp.QuoteMeta(file) + `:(\d+):(?:\d+:)? warning: (.*) \[-W(` + kinds + `)\]`)
	var warnings []warning
	for _, match := range pattern.FindAllStringSubmatch(output, -1) {
		w := warning{line: match[1], text: match[2], lacksReturn: match[3] == "return-type"}
		if !slices.Contains(warnings, w) {
			warnings = append(warnings, w)
		}
	}
	return warnings
}

// Warnings returns the notes on what the compiler warned of. A missing return is always told, since a judge may fail
// the file for it. The other warnings are told only of a program whose failure has no known cause.
func (p *Program) Warnings(unexplained bool) []message.Text {
	var notes []message.Text
	for _, w := range p.warnings {
		switch {
		case w.lacksReturn:
			notes = append(notes, message.New("The compiler warns of line %s: %s. Here the function returns 0 there, "+
				"but on a judge it may hang or crash. Add a return, or make the function void.", w.line, w.text))
		case unexplained:
			notes = append(notes, message.New("The compiler warns of line %s: %s.", w.line, w.text))
		}
	}
	return notes[:min(len(notes), maxWarnings)]
}
