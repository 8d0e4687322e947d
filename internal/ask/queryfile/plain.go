package queryfile

import (
	"math"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// AppendPlain reads up to most lines of three plain numbers from the buffer, and appends their goals. They stand on
// consecutive lines from firstLine on, and each line is [Line.Repeatable]. It stops before any line that needs more
// than that, such as a warning, and leaves it to ReadLine.
func (r *Reader) AppendPlain(goals []horsewalk.Goal, most int) (_ []horsewalk.Goal, firstLine int64) {
	firstLine = r.line + 1
	h := r.header
	if h != nil && (!h.onlyXYK || h.columns != [3]int{0, 1, 2}) {
		return goals, firstLine
	}
	text, shape, before := r.text, r.problem.Shape, len(goals)
	for range min(int64(most), r.Skippable()) {
		goal, size := readPlain(text)
		if size == 0 || !shape.Holds(goal.To) || r.problem.HasObstacles && r.needsWarning(goal.To) {
			break
		}
		goals, text = append(goals, goal), text[size:]
	}
	r.Skip(len(r.text)-len(text), int64(len(goals)-before))
	return goals, firstLine
}

// readPlain reads a line of the commonest form from the front of text: three runs of digits, the same one
// separator between them, and a line end. It returns the line's size with its end, or 0 for any other line.
func readPlain(text []byte) (goal horsewalk.Goal, size int) {
	x, i := readDigits(text, 0)
	if i == 0 || i == len(text) || !isPlainSeparator(text[i]) {
		return goal, 0
	}
	y, j := readDigits(text, i+1)
	if j == i+1 || j == len(text) || text[j] != text[i] {
		return goal, 0
	}
	k, end := readDigits(text, j+1)
	if end == j+1 || end == len(text) {
		return goal, 0
	}
	if max(i, j-i-1, end-j-1) > maxDigits || max(x, y) > parse.MaxCoordinate || k > math.MaxInt64 {
		return goal, 0
	}
	return horsewalk.Goal{To: horsewalk.Point{X: int(x), Y: int(y)}, Steps: int64(k)}, afterLineEnd(text, end)
}

// readPlainPoints is readPlain for a line of two or four numbers, which may have a minus sign and have no leading zero.
// A tab or a semicolon must be the line's only kind of separator, or another kind may be grouping digits.
// It also returns the separators between the numbers.
func readPlainPoints(points []horsewalk.Point, text []byte) (_ []horsewalk.Point, separators [4]byte, size int) {
	var numbers [4]int
	partsCells := func(c byte) bool { return c == '\t' || c == ';' }
	for i, start := 0, 0; i < len(numbers) && start < len(text); i++ {
		sign := 1
		if text[start] == '-' {
			sign, start = -1, start+1
		}
		n, end := readDigits(text, start)
		hasLeadingZero := end > start+1 && text[start] == '0'
		if end == start || end == len(text) || end-start > maxDigits || n > parse.MaxCoordinate || hasLeadingZero {
			break
		}
		numbers[i] = sign * int(n)
		if i%2 == 1 {
			points = append(points, horsewalk.Point{X: numbers[i-1], Y: numbers[i]})
			size = afterLineEnd(text, end)
			if size > 0 {
				return points, separators, size
			}
		}
		if !isPlainSeparator(text[end]) || i > 0 && partsCells(text[end]) != partsCells(separators[i-1]) {
			break
		}
		separators[i] = text[end]
		start = end + 1
	}
	return nil, separators, 0
}

func isPlainSeparator(c byte) bool { return c == ' ' || c == ',' || c == '\t' || c == ';' }

// afterLineEnd returns where the next line starts if a line ends at text[i], or after a space there, and else 0.
func afterLineEnd(text []byte, i int) int {
	if text[i] == ' ' && i+1 < len(text) {
		i++
	}
	switch {
	case text[i] == '\r' && i+1 < len(text) && text[i+1] == '\n':
		return i + 2
	case text[i] == '\n' || text[i] == '\r':
		return i + 1
	}
	return 0
}

// maxDigits is the longest run of digits that cannot overflow 64 bits.
const maxDigits = 19

// readDigits returns the number that starts at text[i], modulo 2^64, and where it ends.
func readDigits(text []byte, i int) (n uint64, end int) {
	for ; i < len(text) && text[i]-'0' <= 9; i++ {
		n = 10*n + uint64(text[i]-'0')
	}
	return n, i
}
