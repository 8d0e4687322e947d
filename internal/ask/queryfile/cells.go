package queryfile

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// A line is cut into cells in one of two ways. Under a header with a delimiter it is a row of CSV or Markdown,
// where position matters and a cell may be empty or hold spaces.
// Anywhere else any run of separators parts two cells.

type cell struct {
	text       string // folded and trimmed
	quoted     bool
	multiline  bool // it has a line break within its quotes
	afterComma bool // only a comma parts it from the cell before, as in 1,000
}

// number returns the cell's text without the commas that, within quotes, group digits by threes.
func (c cell) number() string {
	if !c.quoted {
		return c.text
	}
	text, _ := parse.Ungroup(c.text)
	return text
}

func isGroup(text string) bool { return len(text) == 3 && parse.IsDigits(text) }

// mayBeThousands reports whether two cells may be one number that was cut at the mark of its thousands.
func mayBeThousands(first, second cell) bool {
	digits := strings.TrimLeft(first.text, "+-")
	isFirstGroup := parse.IsDigits(digits) && len(digits) <= 3 && digits[0] != '0'
	return !first.quoted && !second.quoted && isFirstGroup && isGroup(second.text)
}

// looseRow is a line cut at every separator.
type looseRow struct {
	cells      []cell
	punctuated bool // some separator was not white space
	extra      rune // a separator besides the usual ones
}

// splitLoose cuts a line at spaces, commas, semicolons, brackets and the extra separator, if that is not 0.
// It drops empty cells and a comment, and reuses the memory of cells.
func splitLoose(line string, extra rune, cells []cell) looseRow {
	row := looseRow{cells: cells[:0], extra: parse.FoldRune(extra)}
	row.add(parse.Fold(line))
	return row
}

func (row *looseRow) add(text string) {
	for {
		rest := strings.TrimLeftFunc(text, row.isSeparator)
		gap := text[:len(text)-len(rest)]
		row.punctuated = row.punctuated || strings.ContainsFunc(gap, func(r rune) bool { return r != ' ' && r != '\t' })
		if rest == "" || isComment(rest) {
			return
		}
		inner, after, closed := cutQuoted(rest)
		if !closed || row.cellSize(after) > 0 {
			size := row.cellSize(rest)
			row.cells = append(row.cells, cell{text: rest[:size], afterComma: gap == ","})
			text = rest[size:]
			continue
		}
		inner = strings.TrimSpace(inner)
		_, isGrouped := parse.Ungroup(inner)
		switch {
		case isComment(inner): // a spreadsheet quotes a comment that holds a comma
			return
		case len(row.cells) == 0 && !isGrouped && !strings.ContainsAny(inner, `"#`): // a point, or a whole query
			row.add(inner)
		case inner != "":
			row.cells = append(row.cells, cell{text: inner, quoted: true})
		}
		text = after
	}
}

func (row *looseRow) isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '(', ')', '[', ']':
		return true
	}
	return r == row.extra
}

// cellSize returns how much of text comes before a separator or a comment.
func (row *looseRow) cellSize(text string) int {
	for i, r := range text {
		if r == '#' && !strings.HasSuffix(text[:i], "#") && isComment(text[i:]) || row.isSeparator(r) {
			return i
		}
	}
	return len(text)
}

// isComment reports whether text starts a comment. What a spreadsheet puts for a formula that failed, or for a number
// too wide for its cell, does not: its row would vanish, and all later answers would stand beside the wrong queries.
func isComment(text string) bool {
	name, found := strings.CutPrefix(text, "#")
	if !found || isHashFilled(text) {
		return false
	}
	failures := []string{"N/A", "REF!", "VALUE!", "DIV/0!", "NUM!", "NAME?", "NULL!", "SPILL!", "CALC!", "ERROR!"}
	return !slices.ContainsFunc(failures, func(failure string) bool { return strings.HasPrefix(name, failure) })
}

// splitsThousands reports whether a comma in the row more likely groups digits than parts two cells, as in 7 7 1,000.
func (row *looseRow) splitsThousands() bool {
	for i := 2; i < len(row.cells); i++ {
		if row.cells[i].afterComma && isGroup(row.cells[i].text) && !row.cells[i-1].afterComma {
			return true
		}
	}
	return false
}

// spacesThousands reports whether what follows the first query is more likely the rest of its k, as in 7 7 1 000 000
// 000.
// The sign is a fourth number such as 000. If it were the next query's x, the first x would be padded with zeros too.
func (row *looseRow) spacesThousands() bool {
	c := row.cells
	return len(c) > 3 && len(c[0].text) < 3 && len(c[2].text) <= 3 && isGroup(c[3].text) && c[3].text[0] == '0'
}

// cutQuoted cuts a cell in quotes off the front of text. Within it a doubled quote stands for one, and is left doubled.
func cutQuoted(text string) (inner, after string, closed bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for i := 1; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], `""`):
			i++
		case text[i] == '"':
			return text[1:i], text[i+1:], true
		}
	}
	return "", "", false
}

// isHashFilled reports whether text starts with a cell such as ###, and has a number in the next.
func isHashFilled(text string) bool {
	rest := strings.TrimLeft(text, "#")
	if len(text)-len(rest) < 2 || len(rest) < 2 {
		return false
	}
	return strings.ContainsAny(rest[:1], ",;\t") && parse.IsDigits(rest[1:2])
}
