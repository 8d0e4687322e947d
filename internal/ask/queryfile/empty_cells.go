package queryfile

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// A line of distance --input may hold one point or two. So a row of a spreadsheet that has lost two of its four
// numbers would still be read, as another question. Only its empty cells show the loss.

// column is a place in the rows that one delimiter cuts into cells. Each delimiter has its own columns, since a row
// may have tabs between its points and commas within them.
type column struct {
	delimiter rune
	index     int
}

// checkEmptyCells refuses a row that has an empty cell between two values, or in a column that an earlier row filled.
func (r *PairReader) checkEmptyCells(line string) error {
	for _, delimiter := range [...]rune{',', ';', '\t', parse.FoldRune(r.separator)} {
		filled := filledCells(line, delimiter)
		if len(filled) < 2 {
			continue
		}
		for i, isFilled := range filled {
			earlier := r.filledOnLine[column{delimiter, i}]
			switch {
			case isFilled && earlier == 0:
				r.filledOnLine[column{delimiter, i}] = r.line
			case !isFilled && i > 0 && filled[i-1] && slices.Contains(filled[i:], true):
				return badLine(r.line, "%s has an empty cell between two values: fill it in, or remove it",
					quoteLine(line))
			case !isFilled && earlier != 0:
				return badLine(r.line, "%s leaves cell %d empty, which line %d fills: fill it in, or remove the row",
					quoteLine(line), i+1, earlier)
			}
		}
	}
	return nil
}

// filledCells cuts a line at a delimiter, as far as its comment, and tells of each cell whether it holds anything.
func filledCells(line string, delimiter rune) (filled []bool) {
	whole := parse.Fold(line)
	inner, after, closed := cutQuoted(whole)
	if closed && after == "" && !strings.Contains(line, "\t") {
		line = inner // a spreadsheet with another delimiter took the whole row for one cell
	}
	inQuotes, holdsText := false, false
	for _, r := range line {
		r = parse.FoldRune(r)
		switch {
		case r == '#' && !holdsText:
			return filled
		case r == '#':
			return append(filled, true)
		case r == '"':
			inQuotes = !inQuotes
		case r == delimiter && !inQuotes:
			filled = append(filled, holdsText)
			holdsText = false
		case r >= 0 && !strings.ContainsRune(" \t()[]", r):
			holdsText = true
		}
	}
	return append(filled, holdsText)
}
