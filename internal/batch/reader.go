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
	row := splitLoose(line, r.separator, r.cells)
	if r.cells = row.cells; len(row.cells) == 0 && !r.hidesCells(line) {
		return nil
	}
	if r.queries == 0 {
		return r.readPreamble(line, row)
	}
	return r.readQueries(line, row)
}

// hidesCells reports whether a row of CSV that seems to be a comment is not one, since its # is not in the first cell.
func (r *reader) hidesCells(line string) bool {
	if r.header == nil || r.header.delimiter == 0 || !strings.Contains(line, "#") {
		return false
	}
	cells, _ := splitDelimited(line, r.header.delimiter, nil)
	first := slices.IndexFunc(cells, func(c cell) bool { return c.text != "" })
	return first > 0 && !allEmpty(cells[first+1:])
}

// readPreamble reads a line that comes before the first query, or holds it.
func (r *reader) readPreamble(line string, row looseRow) error {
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
		r.takePromise(row)
		err = r.readQueries(line, row)
		if err == nil || r.queries > 0 || looksLikeQueries(row.cells) || r.header != nil && !r.header.doubtful() {
			return err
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

func (r *reader) readQueries(line string, row looseRow) error {
	if r.header != nil {
		return r.readRow(line, row)
	}
	return r.readNumbers(line, row)
}

// readNumbers reads a line of nothing but numbers. Between white space they may be spread as scanf allows.
func (r *reader) readNumbers(line string, row looseRow) error {
	mayBePromise := r.rows == 1 && r.queries == 0 && len(row.cells) == 1
	switch {
	case len(r.words) > 0 && (row.punctuated || len(r.words)+len(row.cells) > 3):
		return r.lostNumber()
	case row.punctuated && !mayBePromise && (len(row.cells) != 3 || row.splitsThousands()):
		return r.notOneQuery(line, row)
	}
	for _, c := range row.cells {
		if r.words = append(r.words, word{c.number(), r.line}); len(r.words) < 3 {
			continue
		}
		words := [3]word(r.words)
		if r.words = r.words[:0]; r.header != nil {
			order := r.header.order()
			words = [3]word{words[order[0]], words[order[1]], words[order[2]]}
		}
		if err := r.finishQuery(words); err != nil {
			return err
		}
	}
	for _, w := range r.words { // a person at a terminal should hear of it now
		if _, err := parse.Number(w.text); err != nil {
			return badLine(w.line, "%v", err)
		}
	}
	return nil
}

func (r *reader) notOneQuery(line string, row looseRow) error {
	for _, c := range row.cells[:min(len(row.cells), 4)] {
		if _, err := parse.Number(c.number()); err != nil {
			return badLine(r.line, "%v; a query is x y k, and other columns need a header that names x, y and k", err)
		}
	}
	advice := "write one query on each line, or name the columns in a header"
	if len(row.cells) >= 3 && slices.ContainsFunc(row.cells[2:], func(c cell) bool { return c.glued && isGroup(c.text) }) {
		advice = quoteThousands
	}
	return badLine(r.line, "%s is not the three numbers x, y and k: %s", parse.Quote(parse.Fold(line)), advice)
}

func (r *reader) lostNumber() error {
	texts := make([]string, len(r.words))
	for i, w := range r.words {
		texts[i] = w.text
	}
	return badLine(r.words[0].line, "the query %s has lost a number: write all three, x y k", parse.Quote(strings.Join(texts, " ")))
}

// readRow reads a line under a header.
func (r *reader) readRow(line string, row looseRow) error {
	h, cells := r.header, row.cells
	if h.delimiter != 0 && strings.ContainsRune(line, h.delimiter) || strings.Count(line, `"`)%2 != 0 && h.delimiter != 0 {
		var complete bool
		if cells, complete = splitDelimited(line, h.delimiter, nil); !complete {
			r.openRow.WriteString(line)
			return nil
		}
		if len(r.words) > 0 {
			return r.lostNumber()
		}
		if !h.bare || len(cells) > h.lastColumn() {
			return r.pickQuery(line, cells)
		}
	}
	switch {
	case h.bare && !r.repeatsHeader(line):
		return r.readNumbers(line, row)
	case row.splitsThousands():
		return badLine(r.line, "%s is ambiguous: %s", parse.Quote(parse.Fold(line)), quoteThousands)
	}
	return r.pickQuery(line, row.cells)
}

// continueRow adds a line to a row whose quotes are open. Only a line with a lone quote can close them.
func (r *reader) continueRow(line string) error {
	r.openRow.WriteString("\n" + line)
	if r.openRow.Len() > parse.MaxLine {
		return r.unclosedQuote()
	}
	if _, _, closes := cutQuoted(`"` + line); !closes {
		return nil
	}
	if strings.Count(r.openRow.String(), "\n") > maxRowLines {
		return r.unclosedQuote()
	}
	cells, complete := splitDelimited(r.openRow.String(), r.header.delimiter, nil)
	if !complete {
		return nil
	}
	r.openRow.Reset()
	return r.pickQuery("", cells)
}

// maxRowLines bounds the lines in one row. A longer one comes of a stray quote, and would swallow queries.
const maxRowLines = 100

func (r *reader) unclosedQuote() error {
	return badLine(r.rowLine, "a quote is opened and not closed: close it, or remove it")
}

func (r *reader) pickQuery(line string, cells []cell) error {
	texts, err := r.header.pick(cells)
	switch {
	case r.repeatsHeader(line):
		return nil
	case err != nil:
		return badLine(r.rowLine, "%v", err)
	}
	return r.finishQuery([3]word{{texts[0], r.rowLine}, {texts[1], r.rowLine}, {texts[2], r.rowLine}})
}

// repeatsHeader reports whether a line is the header again, as when files are joined.
func (r *reader) repeatsHeader(line string) bool {
	if !strings.ContainsAny(line, "xXｘＸ") {
		return false
	}
	h, _ := readHeader(line, r.separator)
	return h != nil && h.columns == r.header.columns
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
