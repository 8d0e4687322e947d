package batch

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
)

const (
	maxTitles        = 20
	numberCharacters = "0123456789+-._eE^"
	quoteThousands   = `write a number such as 1,000 without its commas, or in quotes`
)

type query struct {
	horsewalk.Goal
	line int64  // where it starts
	note string // a warning about its spelling
}

// word is a number's text, with its line.
type word struct {
	text string
	line int64
}

// reader turns lines into queries, in every form that a file may have. It is the definition of those forms:
// the fast paths take a line only when the reader is [reader.steady], and must read it as the reader would.
//
// Until the first query, a line that makes no sense may be a title above a header, so its error is held back.
type reader struct {
	emit      func(query) error
	maxTitles int

	line    int64 // lines read
	queries int64 // queries read

	separator  rune // of a sep= line
	header     *header
	rows       int   // lines with something on them, up to the first query
	titleError error // of the first line that was taken for a title
	promised   word  // the number of queries that the first line gave, if it did
	allowed    int64 // that number, or the largest there is

	words   []word          // the start of a query that goes on in the next line
	openRow strings.Builder // the start of a row whose quotes are not closed yet
	rowLine int64           // where the row that is being read starts
	cells   []cell          // scratch
}

func newReader(interactive bool, emit func(query) error) *reader {
	r := &reader{emit: emit, maxTitles: maxTitles, allowed: math.MaxInt64}
	if interactive {
		r.maxTitles = 0
	}
	return r
}

// steady reports whether the next line will be read by itself, as any line with its text will be from now on.
func (r *reader) steady() bool { return r.queries > 0 && len(r.words) == 0 && r.openRow.Len() == 0 }

// plain reports whether a line of three numbers means x, y and k.
func (r *reader) plain() bool {
	return r.header == nil || r.header.bare && r.header.columns == [3]int{0, 1, 2}
}

// room returns how many more queries there may be.
func (r *reader) room() int64 { return r.allowed - r.queries }

// skip records that a fast path has taken n lines, of one query each.
func (r *reader) skip(n int64) { r.line, r.queries = r.line+n, r.queries+n }

// read takes a line, without its end, and emits the queries that it completes.
func (r *reader) read(raw []byte) error {
	r.line++
	line, err := parse.DecodeLine(raw)
	if err != nil {
		return atLine(r.line, err)
	}
	if r.openRow.Len() > 0 {
		return r.continueRow(line)
	}
	r.rowLine = r.line
	switch {
	case r.isBlank(line):
		return nil
	case r.queries == 0:
		return r.readPreamble(line)
	}
	return r.readQueries(line)
}

// isBlank reports whether a line holds nothing but separators, empty cells and a comment.
func (r *reader) isBlank(line string) bool {
	if line != "" && isDigits(line[:1]) {
		return false
	}
	return len(r.splitLoose(line).cells) == 0 && !r.onlySeemsComment(line)
}

// splitLoose cuts a line at every separator. The cells are valid until the next line is cut.
func (r *reader) splitLoose(line string) looseRow {
	row := splitLoose(line, r.separator, r.cells)
	r.cells = row.cells
	return row
}

func (r *reader) readQueries(line string) error {
	if r.header != nil {
		return r.readRow(line)
	}
	return r.readNumbers(line)
}

// readPreamble reads a line that comes before the first query, or holds it.
func (r *reader) readPreamble(line string) error {
	if separator, ok := readSeparator(line); ok && r.header == nil {
		r.separator = separator
		return nil
	}
	r.rows++
	h, err := readHeader(line, r.separator)
	switch {
	case h != nil:
		h.line = r.line
		r.header, r.titleError, r.words = h, nil, nil
		r.promised, r.allowed = word{}, math.MaxInt64
		return nil
	case err != nil:
		err = badLine(r.line, "%v", err)
	case r.titleError == nil:
		r.takePromise(r.splitLoose(line))
		if err = r.readQueries(line); err == nil || r.queries > 0 || r.header != nil && !r.header.doubtful() {
			return err
		}
		cells := r.splitLoose(line).cells
		if looksLikeQueries(cells) {
			return err
		}
		if name := missingColumn(cells); name != "" {
			err = badLine(r.line, "the header %s has no column for %s: name the three x, y and k", parse.Quote(parse.Fold(line)), name)
		}
	}
	if r.titleError == nil {
		r.titleError = err
	}
	if r.rows > r.maxTitles {
		return r.titleError
	}
	return nil
}

// takePromise takes a lone number on the first line for the number of queries, if this second line holds whole ones.
func (r *reader) takePromise(row looseRow) {
	if r.rows != 2 || len(r.words) != 1 || r.header != nil || len(row.cells)%3 != 0 && !row.punctuated {
		return
	}
	if n, err := parse.Length(r.words[0].text); err == nil {
		r.promised, r.allowed, r.words = r.words[0], n, nil
	}
}

func looksLikeQueries(cells []cell) bool {
	return len(cells)%3 == 0 && !slices.ContainsFunc(cells, func(c cell) bool { return strings.Trim(c.text, numberCharacters) != "" })
}

// finishQuery reads x, y and k, and emits them.
func (r *reader) finishQuery(words [3]word) error {
	q := query{line: min(words[0].line, words[1].line, words[2].line), note: parse.RoundingNote(words[2].text)}
	var errs [3]error
	q.To.X, errs[0] = parse.Coordinate(words[0].text)
	q.To.Y, errs[1] = parse.Coordinate(words[1].text)
	q.Steps, errs[2] = parse.Length(words[2].text)
	for i, err := range errs {
		if err != nil {
			return badLine(words[i].line, "for %s, %v", columnName(i), err)
		}
	}
	if r.room() == 0 {
		return badLine(q.line, "this query is one too many, since line %d gives their number as %d: correct that line, or remove it",
			r.promised.line, r.allowed)
	}
	r.queries++
	return r.emit(q)
}

// finish checks that the input may end here.
func (r *reader) finish() error {
	if r.rows == 1 && r.queries == 0 && len(r.words) == 1 && r.words[0].text == "0" {
		return nil // no queries were promised
	}
	switch {
	case r.titleError != nil:
		return r.titleError
	case r.openRow.Len() > 0:
		return r.unclosedQuote()
	case len(r.words) > 0:
		return r.lostNumber()
	case r.promised != word{} && r.room() > 0:
		return badLine(r.promised.line, "the number of queries is given as %d, but the input ends after %d: correct this line, or remove it",
			r.allowed, r.queries)
	}
	return nil
}

func badLine(line int64, format string, args ...any) error {
	return atLine(line, parse.Errorf("", format, args...))
}

// atLine adds a line's number to an error. A query's fields come from the line, so no flag is blamed for them.
func atLine(line int64, err error) error {
	if input, ok := errors.AsType[*horsewalk.InputError](err); ok && (input.Field == "To" || input.Field == "Steps") {
		err = &horsewalk.InputError{Reason: input.Reason}
	}
	return fmt.Errorf("line %d: %w", line, err)
}
