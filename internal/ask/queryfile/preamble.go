package queryfile

import (
	"cmp"
	"slices"
	"strings"
)

const (
	maxTitles        = 20
	numberCharacters = "0123456789+-._eE^"
)

// preamble is what the lines before the first query have said. Among them, one that makes no sense may be a title
// above a header, so its error is held back.
type preamble struct {
	maxTitles  int
	rows       int     // lines with something on them
	titleError error   // of the first line that was taken for a title
	queryLike  []int64 // lines that will be passed over if a header comes, although they look like queries
	comment    word    // the last comment, which the next line may show to be a header

	header     *header
	loneNumber int64 // the first line, if it holds one number whose meaning is not certain; else 0
}

// readPreamble reads a line that comes before the first query, or holds it.
func (r *Reader) readPreamble(line string) error {
	if r.header == nil && r.takeSeparator(line) {
		return nil
	}
	delimiter := wrappedHeader(line, r.separator)
	if delimiter != 0 {
		r.startRow(line, delimiter)
		return nil
	}
	r.rows++
	h, err := readHeader(line, r.separator)
	cells := r.splitLoose(line).cells
	hasNumbers := countNumbers(cells) >= 3
	hasMistypedK := len(cells) == 3 && countNumbers(cells[:2]) == 2
	// A labelled query, such as x = 7, y = 7, k = 10, names the three columns as a header does. So a line with labels
	// is a header only if it has a delimiter and too few numbers for a query.
	hasLabels := splitLabelled(line, r.separator).labels >= 2
	isLabelled := hasLabels && (hasNumbers || h == nil || h.delimiter == 0)
	if isLabelled {
		h, err = nil, nil
	}
	if isLabelled || hasNumbers || hasMistypedK {
		r.queryLike = append(r.queryLike, r.rowLine)
	}
	if h != nil {
		r.takeHeader(h, r.rowLine)
		return nil
	}
	if err != nil {
		return r.takeTitle(badLine(r.rowLine, "%v", err))
	}
	r.readHeaderInComment(line)
	if r.titleError != nil {
		return r.takeTitle(r.titleError)
	}
	return r.tryQueries(line)
}

// tryQueries reads the first queries from a line, or else takes it for a title if it may be one.
func (r *Reader) tryQueries(line string) error {
	r.takeLeadingCount(line)
	err := r.readQueries(line)
	cells := r.splitLoose(line).cells
	isUnderHeader := r.header != nil && !r.header.mayBeTitle()
	if err == nil || r.queries > 0 || isUnderHeader || looksLikeQueries(cells) {
		return err
	}
	isProse := !isNumeric(cells[0]) && countNumbers(cells) < 2 && splitLabelled(line, r.separator).labels == 0
	if r.header == nil && isProse {
		err = badLine(r.rowLine, "%s is neither a query nor a header that names x, y and k: "+
			"if it is a title, put such a header under it, or start it with #", quoteLine(line))
	}
	return r.takeTitle(err)
}

// takeTitle takes a line that has an error for a title, and holds the error back. Once there are too many titles for
// a header to follow, it returns the error of the first.
func (r *Reader) takeTitle(err error) error {
	r.titleError = cmp.Or(r.titleError, err)
	if r.rows > r.maxTitles {
		return r.titleError
	}
	return nil
}

// takeHeader adopts a header. All the lines before it were titles, so what they seemed to say is forgotten.
func (r *Reader) takeHeader(h *header, line int64) {
	for _, title := range r.queryLike {
		if title <= line { // a header in a comment is known only by the row after it
			r.warnOfMisreading(title,
				"this looks like a query, but gets no answer, since line %d is read as the header", line)
		}
	}
	h.line, r.words, r.declared = line, nil, declaredCount{}
	r.preamble = preamble{maxTitles: r.maxTitles, rows: r.rows, header: h}
}

func looksLikeNumber(text string) bool { return strings.Trim(text, numberCharacters+"*") == "" }

func isNumeric(c cell) bool {
	return looksLikeNumber(c.number()) && strings.ContainsAny(c.text, "0123456789")
}

func countNumbers(cells []cell) (count int) {
	for _, c := range cells {
		if isNumeric(c) {
			count++
		}
	}
	return count
}

func looksLikeQueries(cells []cell) bool {
	return len(cells)%3 == 0 && !slices.ContainsFunc(cells, func(c cell) bool { return !looksLikeNumber(c.text) })
}
