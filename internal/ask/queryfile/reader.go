package queryfile

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Query is one "x y k". Its target is on the board.
type Query struct {
	horsewalk.Goal
	Line int64 // where it starts
}

// Line is what one line of the input gives.
type Line struct {
	Queries  []Query        // with those of an earlier line that waited for it; valid until the next line is read
	Warnings []message.Text // each names its line
	// Repeatable says that the line is one query, and that a later line with the same bytes may be skipped as that
	// query again, whenever [Reader.Skippable] allows.
	Repeatable bool
}

// word is a number's text, with its line.
type word struct {
	text string
	line int64
}

// Reader reads "x y k" queries.
type Reader struct {
	lines
	preamble
	found []Query // read, but not yet handed out

	words         []word          // the start of a query that goes on in the next line
	openRow       strings.Builder // the start of a row whose quotes are not closed yet
	openDelimiter rune            // of that row
	rowLine       int64           // where the row that is being read starts
}

// NewReader returns a reader of queries on the problem's board. If a person is typing them, interactive makes a bad
// line an error at once, where in a file it might be a title.
func NewReader(in io.Reader, problem *parse.Problem, interactive bool) *Reader {
	r := &Reader{lines: newLines(in, problem)}
	if !interactive {
		r.maxTitles = maxTitles
	}
	return r
}

// Fill waits until there are lines to read. Call it when the buffer is empty.
// At the end of the input it returns io.EOF, or an error if the input may not end there.
func (r *Reader) Fill() error { return r.withCountHint(r.fill(r.checkEnd)) }

// ReadLine reads the first buffered line. An error names its line, and ends the reading. The result is valid even then.
//
// No query is handed out from a line that may yet prove bad. So if a line ends in the middle of a query,
// its whole ones wait until that is complete: "0 7 7 10" is more likely a numbered row than the query 0 7 7.
func (r *Reader) ReadLine() (Line, error) {
	wasSkippable := r.Skippable() > 0
	r.warnings = nil
	err := r.readLine()
	line := Line{Warnings: r.warnings}
	if bad, ok := errors.AsType[*lineError](err); ok {
		line.Queries = slices.DeleteFunc(r.found, func(q Query) bool { return q.Line >= bad.line })
	} else if len(r.words) == 0 {
		line.Queries, r.found = r.found, r.found[:0]
		line.Repeatable = wasSkippable && r.betweenQueries() && len(line.Queries) == 1 && len(line.Warnings) == 0
	}
	return line, r.withCountHint(err)
}

// Skippable returns how many lines may be given to Skip now. It is 0 while the meaning of a line depends on
// the lines around it.
func (r *Reader) Skippable() int64 {
	if !r.betweenQueries() {
		return 0
	}
	return r.remaining()
}

// Skip passes over the first size bytes of the buffer, which are so many lines of one query each.
func (r *Reader) Skip(size int, count int64) {
	r.text, r.line, r.queries = r.text[size:], r.line+count, r.queries+count
}

func (r *Reader) betweenQueries() bool {
	return r.queries > 0 && len(r.words) == 0 && r.openRow.Len() == 0
}

func (r *Reader) readLine() error {
	line, err := r.nextLine()
	switch {
	case err != nil:
		return err
	case r.openRow.Len() > 0:
		return r.continueRow(line)
	}
	r.rowLine = r.line
	return r.readRecord(line)
}

// readRecord takes a line, or the several that quotes make into one row.
func (r *Reader) readRecord(line string) error {
	switch {
	case r.isBlank(line):
		r.readComment(line)
		return nil
	case r.queries == 0:
		return r.readPreamble(line)
	}
	return r.readQueries(line)
}

func (r *Reader) readQueries(line string) error {
	if r.header != nil {
		return r.readRow(line)
	}
	row := splitLabelled(line, r.separator)
	if row.labels > 0 {
		return r.readLabelled(line, row)
	}
	return r.readNumbers(line)
}

// addRow is addQuery for the texts of x, y and k in the present row.
func (r *Reader) addRow(texts [3]string) error {
	return r.addQuery([3]word{{texts[0], r.rowLine}, {texts[1], r.rowLine}, {texts[2], r.rowLine}})
}

// addQuery reads x, y and k, and adds them to what is found.
func (r *Reader) addQuery(words [3]word) error {
	q := Query{Line: min(words[0].line, words[1].line, words[2].line)}
	var errs [3]error
	q.To.X, errs[0] = parse.Coordinate(words[0].text)
	q.To.Y, errs[1] = parse.Coordinate(words[1].text)
	q.Steps, errs[2] = parse.Length(words[2].text)
	for i, err := range errs {
		if err != nil {
			return badLine(words[i].line, "for %s, %v", columnName(i), err)
		}
		r.warnOfRounding(words[i].line, words[i].text)
	}
	r.found = append(r.found, q)
	return r.countQuery(q.Line, q.To)
}

// checkEnd returns an error if the input may not end here.
func (r *Reader) checkEnd() error {
	switch {
	case r.rows == 1 && r.queries == 0 && len(r.words) == 1 && r.words[0].text == "0":
		return nil // it declares that there are no queries
	case r.titleError != nil:
		return r.titleError
	case r.openRow.Len() > 0:
		return r.unclosedQuote()
	case len(r.words) > 0:
		return r.unfinished()
	}
	return r.checkDeclaredCount()
}
