package queryfile

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// lineError is an error that names a line of the input.
type lineError struct {
	message.Source
	line  int64
	cause error
}

func (e *lineError) Error() string { return message.SourceOf(e).String() }
func (e *lineError) Unwrap() error { return e.cause }

// AtLine adds a line's number to an error.
func AtLine(line int64, err error) error {
	return &lineError{message.From(message.New("line %d: %v", line, err)), line, err}
}

func badLine(line int64, format message.Format, args ...any) error {
	return AtLine(line, parse.Errorf("", format, args...))
}

func quoteLine(line string) string { return parse.Quote(parse.Fold(line)) }

// ambiguous is the error for a line in which a comma or a space may either part two numbers or group the digits of one.
func (l *lines) ambiguous(line string) error {
	return badLine(l.line, "%s is ambiguous: write a number such as 1000 with no comma or space in it", quoteLine(line))
}

// notOneQuery is the error for a line that has punctuation, and so must be one query, but has more cells or fewer.
func (r *Reader) notOneQuery(line string, cells []cell) error {
	for _, c := range cells[:min(len(cells), 4)] {
		if _, err := parse.Number(c.number()); err != nil {
			return badLine(r.line, "%v; a query is x y k, and other columns need a header that names x, y and k", err)
		}
	}
	switch {
	case len(cells) < 3:
		return badLine(r.line, lostNumber, quoteLine(line))
	case isGroup(cells[3].text):
		return r.ambiguous(line)
	}
	return badLine(r.line,
		"%s is not the three numbers x, y and k: write one query on each line, or name the columns in a header",
		quoteLine(line))
}

const lostNumber message.Format = "the query %s has lost a number: write all three, x y k"

// unfinished is the error for the start of a query that the next line does not complete.
func (r *Reader) unfinished() error {
	texts := make([]string, len(r.words))
	for i, w := range r.words {
		texts[i] = w.text
	}
	format := lostNumber
	if len(r.found) > 0 {
		format = "%s is left over after a whole query: " +
			"write three numbers for each, and name any other column in a header"
	}
	return badLine(r.words[0].line, format, parse.Quote(strings.Join(texts, " ")))
}

func (r *Reader) unclosedQuote() error {
	return badLine(r.rowLine, "a quote is opened and not closed: close it, or remove it")
}
