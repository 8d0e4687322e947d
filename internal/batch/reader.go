package batch

import (
	"math"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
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
type reader struct {
	emit func(query) error
	warn func(line int64, text string)

	line    int64 // lines read
	queries int64 // queries read
	preamble

	words         []word          // the start of a query that goes on in the next line
	openRow       strings.Builder // the start of a row whose quotes are not closed yet
	openDelimiter rune            // of that row
	rowLine       int64           // where the row that is being read starts
	warnedOfRow   bool            // that was taken for a comment
	cells         []cell          // scratch
}

func newReader(interactive bool, emit func(query) error, warn func(line int64, text string)) *reader {
	r := &reader{emit: emit, warn: warn, preamble: preamble{maxTitles: maxTitles, allowed: math.MaxInt64}}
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
	return r.readRecord(line)
}

// readRecord takes a line, or the several that quotes make into one row.
func (r *reader) readRecord(line string) error {
	switch {
	case r.isBlank(line):
		r.readComment(line)
		return nil
	case r.queries == 0:
		return r.readPreamble(line)
	}
	return r.readQueries(line)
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
