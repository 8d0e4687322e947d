package batch

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/parse"
)

// readNumbers reads a line of nothing but numbers. Between white space they may be spread as scanf allows.
func (r *reader) readNumbers(line string) error {
	row := r.splitLoose(line)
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
