package queryfile

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// maxRowLines bounds the lines in one row. A longer one comes of a stray quote, and would swallow queries.
const maxRowLines = 100

// readRow reads a line under a header. Rows are often typed with other separators than their header, so one that
// lacks its delimiter is cut loosely.
func (r *Reader) readRow(line string) error {
	h := r.header
	if h.delimiter != 0 {
		var quotes quoting
		switch r.cells, quotes = splitDelimited(line, h.delimiter, r.cells); {
		case quotes == textAfterQuote && (len(r.cells) > 1 || r.line > r.rowLine):
			return badLine(r.rowLine, `a quote is opened here, and text follows its close: remove it, or put the whole cell in quotes, with "" for each quote inside`)
		case quotes == quoteOpen:
			r.startRow(line, h.delimiter)
			return nil
		case len(r.cells) > h.lastColumn() || r.line > r.rowLine || len(r.cells) > 1 && (!h.onlyXYK || h.delimiter == markdown):
			return r.pickQuery(r.cells)
		}
	}
	row := r.splitLoose(line)
	switch {
	case h.onlyXYK && !h.isRepeatedBy(row.cells):
		return r.readNumbers(line)
	case row.splitsThousands():
		return r.ambiguous(line)
	}
	return r.pickQuery(row.cells)
}

func (r *Reader) startRow(line string, delimiter rune) {
	r.openRow.WriteString(line)
	r.openDelimiter = delimiter
}

// continueRow adds a line to a row whose quotes are open. Only a line with a lone quote can close them.
func (r *Reader) continueRow(line string) error {
	r.openRow.WriteString("\n" + line)
	if r.openRow.Len() > parse.MaxLine || r.line-r.rowLine >= maxRowLines {
		return r.unclosedQuote()
	}
	if _, _, closes := cutQuoted(`"` + line); !closes {
		return nil
	}
	row := r.openRow.String()
	cells, quotes := splitDelimited(row, r.openDelimiter, r.cells)
	if quotes == quoteOpen {
		return nil
	}
	if quotes == quotesClosed && (slices.ContainsFunc(cells, r.mayHideRow) || r.header != nil && len(cells) > r.header.width) {
		r.warnOfMisreading(r.rowLine, "a quoted cell runs on to line %d, and takes in what looks like a row: if it is one, remove the stray quotes", r.line)
	}
	r.openRow.Reset()
	return r.readRecord(row)
}

// mayHideRow reports whether a cell has both a line break and several numbers in it. Two stray quotes, such as
// ditto marks, make one cell of the end of a row and the start of a later one, and that is well-formed CSV.
func (r *Reader) mayHideRow(c cell) bool {
	return c.multiline && countNumbers(splitLoose(strings.NewReplacer("#", " ", `"`, " ").Replace(c.text), r.openDelimiter, nil).cells) >= 2
}

func (r *Reader) pickQuery(cells []cell) error {
	if len(r.words) > 0 {
		return r.unfinished()
	}
	if r.header.isRepeatedBy(cells) {
		return nil
	}
	texts, err := r.header.pick(cells)
	if err != nil {
		return badLine(r.rowLine, "%v", err)
	}
	if number := r.header.splitNumber(cells); number != "" {
		r.warnOfSplitNumber(r.rowLine, number)
	}
	return r.addRow(texts)
}
