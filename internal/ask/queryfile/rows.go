package queryfile

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// maxRowLines bounds the lines in one row. A longer one comes of a stray quote, and would swallow queries.
const maxRowLines = 100

// readRow reads a line under a header. People often type a row with other separators than its header has. So a row
// that the header's delimiter does not cut into enough cells is cut at every separator instead.
func (r *Reader) readRow(line string) error {
	h := r.header
	if h.delimiter != 0 {
		var quotes quoting
		r.cells, quotes = splitDelimited(line, h.delimiter, r.cells)
		hasDelimiter := len(r.cells) > 1
		spansLines := r.line > r.rowLine
		hasAllColumns := len(r.cells) > h.lastColumn()
		// If the header names only x, y and k, a short row such as "7 7,10" may still hold all three.
		needsPositions := !h.onlyXYK || h.delimiter == markdown
		switch {
		case quotes == textAfterQuote && (hasDelimiter || spansLines):
			return badLine(r.rowLine, "a quote is opened here, and text follows its close: "+
				`remove it, or put the whole cell in quotes, with "" for each quote inside`)
		case quotes == quoteOpen:
			r.startRow(line, h.delimiter)
			return nil
		case hasAllColumns || spansLines || hasDelimiter && needsPositions:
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
	_, _, closes := cutQuoted(`"` + line)
	if !closes {
		return nil
	}
	row := r.openRow.String()
	cells, quotes := splitDelimited(row, r.openDelimiter, r.cells)
	if quotes == quoteOpen {
		return nil
	}
	isTooWide := r.header != nil && len(cells) > r.header.width
	if quotes == quotesClosed && (isTooWide || slices.ContainsFunc(cells, r.mayHideRow)) {
		r.warnOfMisreading(r.rowLine, "a quoted cell runs on to line %d, and takes in what looks like a row: "+
			"if it is one, remove the stray quotes", r.line)
	}
	r.openRow.Reset()
	return r.readRecord(row)
}

// mayHideRow reports whether a cell has both a line break and several numbers in it. Two stray quotes, such as
// ditto marks, make one cell of the end of a row and the start of a later one, and that is well-formed CSV.
func (r *Reader) mayHideRow(c cell) bool {
	if !c.multiline {
		return false
	}
	text := strings.NewReplacer("#", " ", `"`, " ").Replace(c.text)
	return countNumbers(splitLoose(text, r.openDelimiter, nil).cells) >= 2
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
	number := r.header.splitNumber(cells)
	if number != "" {
		r.warnOfSplitNumber(r.rowLine, number)
	}
	return r.addRow(texts)
}
