package queryfile

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// delimiters are what may part the cells of a header, in the order in which they are tried.
const delimiters = "\t;,，、；"

// header says where x, y and k stand in the rows under it.
type header struct {
	line      int64
	delimiter rune   // or markdown, or 0 if the rows are cut loosely
	columns   [3]int // of x, y and k
	width     int
	onlyXYK   bool // it names no other column
}

// columnFor returns 0, 1 or 2 for a name of x, y or k, and else -1.
func columnFor(name string) int {
	switch strings.ToLower(name) {
	case "x":
		return 0
	case "y":
		return 1
	case "k", "steps", "步数", "步數":
		return 2
	}
	return -1
}

func columnName(column int) string { return "xyk"[column : column+1] }

// readHeader returns the header that a line is, or nil. The separator is that of a sep= line, or 0.
func readHeader(line string, separator rune) (*header, error) {
	if !strings.ContainsAny(line, "xXｘＸ") {
		return nil, nil
	}
	for _, delimiter := range string(separator) + delimiters {
		if !strings.ContainsRune(line, delimiter) {
			continue
		}
		cells, _ := splitDelimited(line, delimiter, nil)
		if h, err := headerOf(cells, delimiter); h != nil || err != nil {
			return h, err
		}
	}
	if strings.Contains(line, "|") {
		if h, err := headerOf(splitMarkdown(line, nil), markdown); h != nil || err != nil {
			return h, err
		}
	}
	return headerOf(splitLoose(line, separator, nil).cells, 0)
}

// wrappedHeader returns the delimiter of a line that names a column and then ends inside quotes, and else 0.
// That is how a spreadsheet saves a header with a line break in one of its cells.
func wrappedHeader(line string, separator rune) rune {
	for _, delimiter := range string(separator) + delimiters {
		cells, quotes := splitDelimited(line, delimiter, nil)
		if quotes == quoteOpen && slices.ContainsFunc(cells, func(c cell) bool { return columnFor(c.text) >= 0 }) {
			return delimiter
		}
	}
	return 0
}

func headerOf(cells []cell, delimiter rune) (*header, error) {
	h := header{delimiter: delimiter, columns: [3]int{-1, -1, -1}, onlyXYK: true}
	twice := -1
	for i, c := range cells {
		name, _, commented := strings.Cut(c.text, "#")
		column := columnFor(strings.TrimSpace(name))
		switch {
		case column < 0:
			h.onlyXYK = h.onlyXYK && c.text == ""
		case h.columns[column] >= 0:
			twice = column
		default:
			h.columns[column] = i
		}
		h.width++
		if commented && column >= 0 {
			break
		}
	}
	switch {
	case slices.Contains(h.columns[:], -1):
		return nil, nil
	case twice >= 0:
		return nil, message.Errorf("the header has two columns for %s: rename the one that is not to be read",
			columnName(twice))
	}
	return &h, nil
}

// mayBeTitle reports whether the line may as well be a title, such as "Homework on x, y and k".
func (h *header) mayBeTitle() bool { return h.delimiter == 0 && !h.onlyXYK }

func (h *header) lastColumn() int { return slices.Max(h.columns[:]) }

// isRepeatedBy reports whether a row is the header again, as when files are joined.
func (h *header) isRepeatedBy(cells []cell) bool {
	for i, column := range h.columns {
		if column >= len(cells) || columnFor(cells[column].text) != i {
			return false
		}
	}
	return true
}

// order returns the places of x, y and k among those three columns. For the header k,note,x,y it is 1, 2, 0.
func (h *header) order() (order [3]int) {
	for i, column := range h.columns {
		for _, other := range h.columns {
			if other < column {
				order[i]++
			}
		}
	}
	return order
}

// pick returns the texts of x, y and k in a row. A # starts a comment in their cells, but is text in the others.
func (h *header) pick(cells []cell) (texts [3]string, err error) {
	for i := range cells {
		text, _, commented := strings.Cut(cells[i].text, "#")
		text = strings.TrimSpace(text)
		// A cell that starts with #, such as #N/A, is left to be refused as a number.
		if commented && text != "" && slices.Contains(h.columns[:], i) {
			cells[i].text = text
			cells = cells[:i+1]
			break
		}
	}
	if h.overflows(cells) {
		return texts, message.Errorf("the row has %d cells, but the header on line %d has %d: "+
			"put quotes round a number such as 1,000, or a remark with a separator in it",
			len(cells), h.line, h.width)
	}
	for i, column := range h.columns {
		if column >= len(cells) || cells[column].text == "" {
			return texts, message.Errorf("the row has no %s, which the header on line %d puts in column %d: "+
				"fill it in, or remove the row",
				columnName(i), h.line, column+1)
		}
		texts[i] = strings.Trim(cells[column].number(), "()[]")
	}
	return texts, nil
}

// fits reports whether a line is a row with numbers for x, y and k.
func (h *header) fits(line string) bool {
	if h.delimiter == 0 {
		return false
	}
	cells, _ := splitDelimited(line, h.delimiter, nil)
	texts, err := h.pick(cells)
	return err == nil && !slices.ContainsFunc(texts[:], func(text string) bool { return !looksLikeNumber(text) })
}

// overflows reports whether a row is too long in a way that may have moved its numbers, or cut one in two.
// A remark with commas in it, after the numbers, does no harm.
func (h *header) overflows(cells []cell) bool {
	if len(cells) <= h.width {
		return false
	}
	next := cells[h.lastColumn()+1].text
	if allEmpty(cells[h.width:]) {
		return h.delimiter == ',' && isGroup(next)
	}
	return strings.IndexAny(strings.TrimLeft(next, "+-"), "0123456789") == 0
}

// splitNumber returns a number that a comma or a space may have cut in two, and else "". It suspects three forms:
//   - a comma and three digits after k, since 7,7,1,500 under x,y,k,note may mean k = 1500;
//   - three digits with a leading zero anywhere up to the last of x, y and k, as in 1,000 or 1 000;
//   - a plus sign after k where spaces part the cells, as in 1e9 + 7.
func (h *header) splitNumber(cells []cell) string {
	for i := range min(h.lastColumn()+1, len(cells)-1) {
		afterK := i == h.columns[2] && !slices.Contains(h.columns[:], i+1)
		first, next := cells[i], cells[i+1]
		switch {
		case h.delimiter == 0 && afterK && (strings.HasSuffix(first.text, "+") || strings.HasPrefix(next.text, "+")):
			return first.text + " " + next.text
		case h.onlyXYK || !mayBeThousands(first, next):
		case next.afterComma && (next.text[0] == '0' || afterK):
			return first.text + "," + next.text
		case h.delimiter == 0 && next.text[0] == '0':
			return first.text + " " + next.text
		}
	}
	return ""
}

func allEmpty(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" })
}
