package queryfile

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// labelledRow is a line read as labelled numbers: x = 7, y = 7, k = 10. A colon or a space may stand for the =.
type labelledRow struct {
	values [3]string // of x, y and k
	labels int       // names that have an = or a number after them, before the next name
	cells  int       // names, values and any other words
}

func splitLabelled(line string, separator rune) (row labelledRow) {
	text := parse.Fold(line)
	if !strings.ContainsAny(text, "=xXyY") {
		return row
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, ":", "="), "=", " = ")
	column, hasSign := -1, false // of a name that has no value yet
	for _, c := range splitLoose(text, separator, make([]cell, 0, 9)).cells {
		switch {
		case column >= 0 && c.text == "=" && !hasSign:
			hasSign = true
			continue
		case column >= 0 && (hasSign || isNumeric(c)):
			row.values[column], row.labels = c.number(), row.labels+1
			column, hasSign = -1, false
		case columnFor(c.text) >= 0:
			column = columnFor(c.text)
		}
		row.cells++
	}
	return row
}

// readLabelled reads a line that has labels.
func (r *Reader) readLabelled(line string, row labelledRow) error {
	x, y, k := row.values[0], row.values[1], row.values[2]
	switch {
	case len(r.words) > 0:
		return r.unfinished()
	case row.labels != 3 || row.cells != 6 || x == "" || y == "" || k == "":
		return badLine(r.line, "%s is not one labelled query: "+
			"write x, y and k once each and nothing else, as in x = 7, y = 7, k = 1000",
			quoteLine(line))
	}
	return r.addRow(row.values)
}
