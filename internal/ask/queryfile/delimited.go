package queryfile

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// markdown stands for the delimiter of a Markdown table. That differs from CSV with | as its delimiter,
// since a | at either end of a row is optional, and quotes mean nothing.
const markdown rune = -1

// quoting says how the quotes in a row of CSV fit together.
type quoting int

const (
	quotesClosed   quoting = iota
	quoteOpen              // the row goes on in the next line
	textAfterQuote         // as in "1"0
)

// splitDelimited cuts a row at its delimiter, reusing the memory of cells. If a quote is left open, it returns the
// cells before that quote.
func splitDelimited(line string, delimiter rune, cells []cell) (_ []cell, quotes quoting) {
	if delimiter == markdown {
		return splitMarkdown(line, cells), quotesClosed
	}
	cells = cells[:0]
	for {
		c := cell{afterComma: delimiter == ',' && len(cells) > 0 && !strings.HasPrefix(line, " ")}
		start := strings.TrimLeft(strings.TrimPrefix(line, "\ufeff"), " ")
		if strings.HasPrefix(start, `"`) {
			c.text, line, c.quoted = cutQuoted(start)
			if !c.quoted {
				return cells, max(quotes, quoteOpen)
			}
		}
		unquoted, rest, more := strings.Cut(line, string(delimiter))
		if c.quoted && parse.Fold(unquoted) != "" && !isComment(parse.Fold(unquoted)) {
			quotes = textAfterQuote
		}
		c.multiline = strings.Contains(c.text, "\n")
		c.text = parse.Fold(c.text + unquoted)
		cells = append(cells, c)
		if !more {
			return cells, quotes
		}
		line = rest
	}
}

// splitMarkdown cuts a row of a Markdown table, and takes the marks of bold type, code and formulas off its cells.
func splitMarkdown(line string, cells []cell) []cell {
	line = strings.ReplaceAll(parse.Fold(line), `\|`, "/")
	cells = cells[:0]
	for text := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|") {
		cells = append(cells, cell{text: strings.Trim(text, " \t*`$")})
	}
	return cells
}

// isMarkdownRule reports whether a line is |---|---| or an empty row. A row of single dashes is a rule only
// right under the header: further down, they stand for numbers that are missing.
func isMarkdownRule(line string, underHeader bool) bool {
	line = parse.Fold(line)
	hasOnlySingleDashes := strings.Contains(line, "-") && !strings.Contains(line, "--")
	return strings.Trim(line, "|-:+ \t") == "" && (underHeader || !hasOnlySingleDashes)
}
