package queryfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// A # starts a comment, but spreadsheets also have a column called #, and rows called #1, and some programs write
// their header as a comment. Where the rows around it cannot tell which was meant, it is a comment, with a warning.

// isBlank reports whether a line holds nothing but separators, empty cells and a comment, or is a table's rule.
func (r *Reader) isBlank(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	if isAlphanumeric(first) && !isAlphanumeric(r.separator) {
		return false // this settles most lines without cutting them into cells
	}
	if r.header != nil && r.header.delimiter == markdown && isMarkdownRule(line, r.line == r.header.line+1) {
		return true
	}
	return len(r.splitLoose(line).cells) == 0 && !r.isRowWithHash(line)
}

func isAlphanumeric(r rune) bool { return unicode.IsDigit(r) || unicode.IsLetter(r) }

// isRowWithHash reports whether a row of CSV whose first text starts with # is to be read all the same,
// because that is not in its first cell. Tabs before a # are more likely an indented comment.
func (r *Reader) isRowWithHash(line string) bool {
	if r.header == nil || r.header.delimiter == 0 || r.header.delimiter == '\t' {
		return false
	}
	cells, _ := splitDelimited(line, r.header.delimiter, nil)
	first := slices.IndexFunc(cells, func(c cell) bool { return c.text != "" })
	return first > 0 && !allEmpty(cells[first+1:])
}

// readComment looks over a blank line for a header or a row.
func (r *Reader) readComment(line string) {
	switch {
	case !strings.Contains(line, "#"):
	case r.header == nil && r.queries == 0:
		r.comment = word{line, r.rowLine}
	case r.header != nil && r.header.fits(line):
		r.warnOfMisreading(r.rowLine,
			"a row that starts with # is a comment, and gets no answer: remove the # if it is a query")
	}
}

// readHeaderInComment decides, by the line that follows it, whether the last comment was a header.
func (r *Reader) readHeaderInComment(next string) {
	comment := r.comment
	r.comment = word{}
	h, _ := readHeader(comment.text, r.separator)
	if h != nil && h.fits(next) {
		r.takeHeader(h, comment.line)
		return
	}
	h, _ = readHeader(strings.TrimLeft(parse.Fold(comment.text), "# "), r.separator)
	if h != nil && h.onlyXYK && h.order() != [3]int{0, 1, 2} && looksLikeQueries(r.splitLoose(next).cells) {
		r.warnOfMisreading(comment.line,
			"this is a comment, so the queries are read as x y k: remove the # if it is a header")
	}
}
