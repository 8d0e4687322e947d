package parse

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// MaxCoordinate bounds the coordinates of points and moves, as the library does.
const MaxCoordinate = 1_000_000_000

// Shape is the size of a board, which decides what points it has and what they are called.
// The zero value is the unbounded board.
type Shape struct{ Width, Height int }

func xiangqi() Shape { return Shape{9, 10} }
func chess() Shape   { return Shape{8, 8} }

// Unbounded reports whether the board has no edges.
func (s Shape) Unbounded() bool { return s == Shape{} }

// String returns the shape as --board takes it.
func (s Shape) String() string {
	if s.Unbounded() {
		return "unbounded"
	}
	return fmt.Sprintf("%dx%d", s.Width, s.Height)
}

// Holds reports whether a point is on the board.
func (s Shape) Holds(p horsewalk.Point) bool {
	return s.Unbounded() || 0 <= p.X && p.X < s.Width && 0 <= p.Y && p.Y < s.Height
}

// HasNames reports whether the board's points have names: a0 to i9 on 9x10, and a1 to h8 on 8x8.
func (s Shape) HasNames() bool { return s == xiangqi() || s == chess() }

// firstRank is the number in the names of the points with y = 0.
func (s Shape) firstRank() int {
	if s == chess() {
		return 1
	}
	return 0
}

// Name returns a point's name, such as b2, or "x,y" if it has none.
func (s Shape) Name(p horsewalk.Point) string {
	if !s.HasNames() || !s.Holds(p) {
		return p.String()
	}
	return string([]byte{'a' + byte(p.X), '0' + byte(p.Y+s.firstRank())})
}

// Point reads x,y, with or without brackets, or a name. Coordinates may lie off the board; a name may not.
func (s Shape) Point(text string) (horsewalk.Point, error) {
	word := keyword(text)
	if LooksLikeName(word) {
		return s.named(text, word)
	}
	return pair(text, "%s is not a point: write x,y, as in 7,7")
}

// LooksLikeName reports whether a word in lower case is a letter and a number, as the name of a point is.
func LooksLikeName(word string) bool {
	return len(word) >= 2 && 'a' <= word[0] && word[0] <= 'z' && strings.Trim(word[1:], "0123456789") == ""
}

func (s Shape) named(text, word string) (horsewalk.Point, error) {
	if !s.HasNames() {
		return horsewalk.Point{}, message.Errorf(
			"the name %s is ambiguous on the %v board, since only 9x10 and 8x8 have names: write x,y, counted from 0",
			Quote(text), s)
	}
	rank, err := strconv.Atoi(word[1:])
	p := horsewalk.Point{X: int(word[0] - 'a'), Y: rank - s.firstRank()}
	if err != nil || !s.Holds(p) {
		return horsewalk.Point{}, message.Errorf("%s is off the %v board, "+
			"where files run from a to %c and ranks run from %d to %d",
			Quote(text), s, 'a'+s.Width-1, s.firstRank(), s.firstRank()+s.Height-1)
	}
	return p, nil
}

// pair reads two numbers with a comma or a space between them. If they are not two, the error is the format, of the
// text.
func pair(text string, notPair message.Format) (horsewalk.Point, error) {
	inner := unbracketed(Fold(text))
	parts := strings.SplitN(inner, ",", 3)
	if len(parts) == 1 {
		parts = strings.Fields(inner)
	}
	if len(parts) != 2 || strings.ContainsAny(inner, "()[]") {
		return horsewalk.Point{}, message.Errorf(notPair, Quote(text))
	}
	var xy [2]int
	for i, part := range parts {
		n, err := Coordinate(strings.TrimSpace(part))
		if err != nil {
			return horsewalk.Point{}, message.Errorf("in %s, %v", Quote(text), err)
		}
		xy[i] = n
	}
	return horsewalk.Point{X: xy[0], Y: xy[1]}, nil
}

func unbracketed(text string) string {
	n := len(text)
	if n >= 2 && (text[0] == '(' && text[n-1] == ')' || text[0] == '[' && text[n-1] == ']') {
		return text[1 : n-1]
	}
	return text
}

// Coordinate reads one coordinate of a point.
func Coordinate(text string) (int, error) {
	n, err := Int(text, -MaxCoordinate, MaxCoordinate)
	return int(n), err
}
