package queryfile

import (
	"io"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Pair is a line of distance --input: a target, or a start and a target. Both are on the board, and the start is free.
type Pair struct {
	From, To horsewalk.Point
	HasFrom  bool
	Line     int64
}

// PairReader reads lines such as "7 7", "0 0 7 7", "e4" and "e2 e4". There is no header, and a line is one query.
type PairReader struct {
	lines
	filledOnLine    map[column]int64 // the first line that has a value in each column
	plainSeparators [4]byte          // of the last line that took the fast path
}

// NewPairReader returns a reader of pairs on the problem's board.
func NewPairReader(in io.Reader, problem *parse.Problem) *PairReader {
	return &PairReader{lines: newLines(in, problem), filledOnLine: map[column]int64{}}
}

// Fill waits until there are lines to read. Call it when the buffer is empty.
// At the end of the input it returns io.EOF, or an error if the input may not end there.
func (r *PairReader) Fill() error { return r.fill(r.checkDeclaredCount) }

// ReadBuffered reads all the buffered lines, and appends their pairs. With an error come those before its line.
func (r *PairReader) ReadBuffered(pairs []Pair) (_ []Pair, warnings []message.Text, err error) {
	r.warnings = nil
	for len(r.text) > 0 {
		var room [2]horsewalk.Point
		points, err := r.readPoints(room[:0])
		if err != nil {
			return pairs, r.warnings, err
		}
		if len(points) == 0 {
			continue
		}
		pair := Pair{To: points[len(points)-1], HasFrom: len(points) == 2, Line: r.line}
		if pair.HasFrom {
			pair.From = points[0]
		}
		if err := r.checkPair(pair); err != nil {
			return pairs, r.warnings, err
		}
		pairs = append(pairs, pair)
	}
	return pairs, r.warnings, nil
}

// readPoints reads the next line, by the fast path if it is plain. The points may be appended to room.
func (r *PairReader) readPoints(room []horsewalk.Point) ([]horsewalk.Point, error) {
	points, separators, size := readPlainPoints(room, r.text)
	if size == 0 {
		return r.readLine()
	}
	line := r.text[:size]
	r.text = r.text[size:]
	r.line++
	if separators == r.plainSeparators { // it fills the same columns as the last plain line
		return points, nil
	}
	r.plainSeparators = separators
	return points, r.checkEmptyCells(string(line))
}

// checkPair counts a pair, unless the board refuses its start or its target.
func (r *PairReader) checkPair(pair Pair) error {
	p := r.problem
	if pair.HasFrom && (!p.Shape.Holds(pair.From) || p.HasObstacles && !p.Board.IsFree(pair.From)) {
		return AtLine(pair.Line, p.CheckEnds(horsewalk.At(pair.From), horsewalk.At(pair.To)))
	}
	return r.countQuery(pair.Line, pair.To)
}

// readLine reads a line of any form, and returns its one point or two, or none if it holds no query.
func (r *PairReader) readLine() (points []horsewalk.Point, err error) {
	line, err := r.nextLine()
	if err != nil || r.queries == 0 && r.takeSeparator(line) {
		return nil, err
	}
	cells := r.splitLoose(line).cells
	if len(cells) == 1 && r.queries == 0 && r.declared.line == 0 {
		if n, err := parse.Length(cells[0].number()); err == nil {
			r.declared = declaredCount{n, r.line}
			return nil, nil
		}
	}
	if len(cells) == 0 {
		return nil, nil
	}
	if err := r.checkEmptyCells(line); err != nil {
		return nil, err
	}
	for i := 1; i < len(cells); i++ {
		before := cells[i-1]
		if !mayBeThousands(before, cells[i]) {
			continue
		}
		// 1,500 may well be a point, but nobody writes the point 1,0 as 1,000, or as 1 000.
		if cells[i].text[0] == '0' && (cells[i].afterComma || len(before.text) < 3) {
			return nil, r.ambiguous(line)
		}
		// Where tabs or semicolons part a spreadsheet's cells, a comma or a space within one may group its digits.
		for _, mark := range [...]string{",", " "} {
			number := before.text + mark + cells[i].text
			if strings.ContainsAny(line, "\t;") && strings.Contains(line, number) {
				r.warnOfSplitNumber(r.line, number)
			}
		}
	}
	for len(cells) > 0 {
		var point horsewalk.Point
		if point, cells, err = r.cutPoint(cells); err != nil {
			return nil, AtLine(r.line, err)
		}
		points = append(points, point)
	}
	if len(points) > 2 {
		return nil, badLine(r.line, "%s has more than two points: %v", quoteLine(line), pairForms)
	}
	return points, nil
}

const pairForms message.Format = "each line is a target, or a start and a target, as in 7 7, 0 0 7 7, e4 or e2 e4"

// cutPoint reads the point at the front of the cells: two numbers, or one cell with a name or a quoted x,y.
func (r *PairReader) cutPoint(cells []cell) (point horsewalk.Point, rest []cell, err error) {
	first := cells[0].number()
	if parse.LooksLikeName(strings.ToLower(first)) || strings.ContainsAny(first, ", ") {
		point, err = r.problem.Shape.Point(first)
	} else if point.X, err = r.coordinate(first); err == nil {
		if len(cells) == 1 {
			return point, nil, parse.Errorf("", "the x %s has no y: %v", parse.Quote(first), pairForms)
		}
		cells = cells[1:]
		point.Y, err = r.coordinate(cells[0].number())
	}
	if err != nil {
		err = parse.Errorf("", "%v; %v", err, pairForms)
	}
	return point, cells[1:], err
}

func (r *PairReader) coordinate(text string) (int, error) {
	r.warnOfRounding(r.line, text)
	return parse.Coordinate(text)
}
