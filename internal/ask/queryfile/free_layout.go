package queryfile

import "github.com/horsewalk/horsewalk/internal/ask/parse"

// readNumbers reads a line of nothing but numbers. Between white space they may be spread as scanf allows.
func (r *Reader) readNumbers(line string) error {
	row := r.splitLoose(line)
	mayBeCount := r.rows == 1 && r.queries == 0 && len(row.cells) == 1
	switch {
	case len(r.words) > 0 && (row.punctuated || len(r.words)+len(row.cells) > 3):
		return r.unfinished()
	case row.punctuated && !mayBeCount && len(row.cells) != 3:
		return r.notOneQuery(line, row.cells)
	case row.splitsThousands() || row.spacesThousands():
		return r.ambiguous(line)
	case mayBeCount && r.header == nil:
		r.loneNumber = r.line
	}
	for _, c := range row.cells {
		r.words = append(r.words, word{c.number(), r.line})
		if len(r.words) < 3 {
			continue
		}
		words := [3]word(r.words)
		r.words = r.words[:0]
		if r.header != nil {
			order := r.header.order()
			words = [3]word{words[order[0]], words[order[1]], words[order[2]]}
		}
		if err := r.addQuery(words); err != nil {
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
