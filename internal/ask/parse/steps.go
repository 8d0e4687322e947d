package parse

import (
	"cmp"
	"math"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Length reads one number of moves, from 0 to 2^63-1.
func Length(text string) (int64, error) { return Int(text, 0, math.MaxInt64) }

// Steps reads the lengths of walks: K, A..B, shortest or any.
func Steps(text string) (horsewalk.Steps, error) {
	switch keyword(text) {
	case "shortest":
		return horsewalk.Shortest(), nil
	case "any":
		return horsewalk.AnyLength(), nil
	}
	first, last, isRange := strings.Cut(Fold(text), "..")
	if isRange {
		return stepRange(text, first, last)
	}
	k, err := Length(text)
	_, wrong := scanNumber(text, wordDigits)
	if wrong == notNumber {
		err = message.Errorf(
			"%s is not a number of moves: write one such as 10 or 1e18, a range such as 0..6, shortest or any",
			Quote(text))
	}
	return horsewalk.Exactly(k), err
}

func stepRange(text, first, last string) (horsewalk.Steps, error) {
	if first == "" || last == "" {
		return horsewalk.Steps{}, message.Errorf("the range %s lacks an end: give both, as in 0..6", Quote(text))
	}
	a, firstErr := Length(first)
	b, lastErr := Length(last)
	if err := cmp.Or(firstErr, lastErr); err != nil {
		return horsewalk.Steps{}, message.Errorf("in the range %s, %v", Quote(text), err)
	}
	return horsewalk.Between(a, b), nil
}
