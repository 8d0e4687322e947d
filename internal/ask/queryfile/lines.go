package queryfile

import (
	"cmp"
	"errors"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// lines is the part of a reader that does not depend on what a line means: it numbers the lines, checks the targets,
// and holds the queries to the number that the first line may declare.
type lines struct {
	problem *parse.Problem
	blocks  *parse.BlockReader
	text    []byte // the unread lines of the present block

	line     int64 // lines read
	queries  int64 // queries read
	declared declaredCount

	separator rune   // of a sep= line, or 0
	cells     []cell // scratch

	warnings        []message.Text           // not yet handed out
	warningCounts   map[message.Format]int   // how many warnings of each kind have been given
	occupiedTargets map[horsewalk.Point]bool // those that have had their warning
}

func newLines(in io.Reader, problem *parse.Problem) lines {
	return lines{
		problem:         problem,
		blocks:          parse.NewBlockReader(in),
		warningCounts:   map[message.Format]int{},
		occupiedTargets: map[horsewalk.Point]bool{},
	}
}

// declaredCount is the number of queries, as a line above them gives it.
type declaredCount struct {
	queries int64
	line    int64 // 0 if there is no such line
}

// Buffered returns the whole lines that have arrived and are not read yet. They are valid until the next Fill.
func (l *lines) Buffered() []byte { return l.text }

// fill waits for more lines. At the end of the input it returns the error of atEnd, or else io.EOF.
func (l *lines) fill(atEnd func() error) (err error) {
	if l.text, err = l.blocks.Next(); !errors.Is(err, io.EOF) {
		return err
	}
	return cmp.Or(atEnd(), io.EOF)
}

// nextLine takes the first buffered line, and returns it as text, without its end.
func (l *lines) nextLine() (string, error) {
	var raw []byte
	raw, l.text = parse.CutLine(l.text)
	l.line++
	line, err := parse.DecodeLine(raw)
	if err != nil {
		return "", AtLine(l.line, err)
	}
	return line, nil
}

// splitLoose cuts a line at every separator. The cells are valid until the next line is cut.
func (l *lines) splitLoose(line string) looseRow {
	row := splitLoose(line, l.separator, l.cells)
	l.cells = row.cells
	return row
}

// remaining returns how many more queries there may be.
func (l *lines) remaining() int64 {
	if l.declared.line == 0 {
		return math.MaxInt64
	}
	return l.declared.queries - l.queries
}

// countQuery counts a query that starts on a line, unless it is one too many or its target is off the board.
func (l *lines) countQuery(line int64, target horsewalk.Point) error {
	if l.remaining() == 0 {
		return badLine(line, "this query is one too many, since line %d gives their number as %d: "+
			"correct that line, or remove it",
			l.declared.line, l.declared.queries)
	}
	l.queries++
	if !l.problem.Shape.Holds(target) {
		return AtLine(line, l.problem.CheckEnds(l.problem.Query.From, horsewalk.At(target)))
	}
	if l.needsWarning(target) {
		l.occupiedTargets[target] = true
		l.warn(line, l.problem.TargetNote(target))
	}
	return nil
}

// checkDeclaredCount returns an error if the input may not end yet.
func (l *lines) checkDeclaredCount() error {
	if l.declared.line == 0 || l.remaining() == 0 {
		return nil
	}
	return badLine(l.declared.line, "the number of queries is given as %d, but the input ends after %d: "+
		"correct this line, or remove it",
		l.declared.queries, l.queries)
}

// takeSeparator reports whether a line is Excel's sep=; and if so, takes the character that it names.
func (l *lines) takeSeparator(line string) bool {
	line = strings.TrimLeft(line, "\ufeff\" ")
	if len(line) <= len("sep=") || !strings.EqualFold(line[:len("sep=")], "sep=") {
		return false
	}
	separator, size := utf8.DecodeRuneInString(line[len("sep="):])
	rest := strings.Trim(parse.Fold(line[len("sep=")+size:]), "\",; \t")
	if rest != "" || strings.ContainsRune(numberCharacters+`"#`, parse.FoldRune(separator)) {
		return false
	}
	l.separator = separator
	return true
}
