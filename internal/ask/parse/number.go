package parse

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	maxDigits = 100_000
	// wordDigits bounds the terms of a number that must fit a machine word, so that reading one is always quick.
	wordDigits = 100
)

// What can be wrong with a number. Each is a format for its text, and "" says that nothing is wrong.
const (
	notNumber   message.Format = "%s is not a number: write one such as 10, 1_000_000, 1e6 or 1e9+7"
	notWhole    message.Format = "%s is not a whole number: write one without a fraction"
	pointGroups message.Format = "%s is ambiguous, since the point marks thousands in much of Europe: " +
		"write it without one"
	strayComma message.Format = "%s is not a number, since a comma may mark thousands or a fraction: " +
		"write 1000 for a thousand, and 10 for 10,0"
	tooLong     message.Format = "%s is too large: a number can have at most 100,000 digits"
	termTooLong message.Format = "%s has a term that is too large: write the number that it comes to"
)

// Number reads a whole number exactly: 1000000, 1_000_000, 1,000,000, 1e6, 1E+18, 10^6, 10**6, 1e9+7, 2^31-1, 09 or
// 10.0.
// One of more than 100,000 digits is refused before it is computed.
func Number(text string) (*big.Int, error) {
	n, wrong := scanNumber(text, maxDigits)
	return n, numberError(text, wrong)
}

func numberError(text string, wrong message.Format) error {
	if wrong == "" {
		return nil
	}
	return message.Errorf(wrong, Quote(text))
}

// scanNumber reads a number of at most so many digits.
func scanNumber(text string, digits int64) (*big.Int, message.Format) {
	s := numberScanner{rest: Fold(text), most: digits}
	if strings.Count(s.rest, ",") >= 2 { // a single comma may be a decimal one
		s.rest, _ = Ungroup(s.rest)
	}
	n, wrong := s.number()
	if wrong == notNumber && strings.HasPrefix(s.rest, ",") {
		wrong = strayComma
	}
	return n, wrong
}

// Ungroup removes the commas from a number in which they group the digits by threes, as in 1,000 or -12,345.00.
// It returns any other text as it is.
func Ungroup(text string) (ungrouped string, ok bool) {
	whole, fraction, _ := strings.Cut(strings.TrimLeft(text, "+-"), ".")
	groups := strings.Split(whole, ",")
	first, rest := groups[0], groups[1:]
	if len(rest) == 0 || !IsDigits(first) || len(first) > 3 || first[0] == '0' || strings.Contains(fraction, ",") ||
		slices.ContainsFunc(rest, func(group string) bool { return len(group) != 3 || !IsDigits(group) }) {
		return text, false
	}
	return strings.ReplaceAll(text, ",", ""), true
}

// IsDigits reports whether text is a run of one or more of the digits 0 to 9.
func IsDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// Int reads a [Number] that must lie from least to most.
func Int(text string, least, most int64) (int64, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && least <= n && n <= most {
		return n, nil
	}
	n, err := numberIn(text, big.NewInt(least), big.NewInt(most))
	if err != nil {
		return 0, err
	}
	return n.Int64(), nil
}

func numberIn(text string, least, most *big.Int) (*big.Int, error) {
	n, wrong := scanNumber(text, wordDigits)
	if wrong == tooLong || wrong == "" && (n.Cmp(least) < 0 || n.Cmp(most) > 0) {
		return nil, message.Errorf("%s is out of range: give a number from %s to %s",
			Quote(text), bound(least), bound(most))
	}
	return n, numberError(text, wrong)
}

// bound writes the end of a range as people know it.
func bound(n *big.Int) string {
	switch {
	case n.IsUint64() && n.Uint64() == math.MaxInt64:
		return "2^63-1"
	case n.IsUint64() && n.Uint64() == 1<<63:
		return "2^63"
	}
	return n.String()
}

// Modulus reads a modulus, from 1 to 2^63.
func Modulus(text string) (uint64, error) {
	n, err := numberIn(text, big.NewInt(1), new(big.Int).SetUint64(1<<63))
	if err != nil {
		return 0, err
	}
	return n.Uint64(), nil
}

// RoundingNote returns a warning if text is a number as a spreadsheet shortens it, such as 1.23457E+17.
func RoundingNote(text string) (note message.Text, rounded bool) {
	text = Fold(text)
	if !strings.Contains(text, ".") {
		return note, false
	}
	s := numberScanner{rest: text, most: maxDigits}
	n, wrong := s.number()
	if wrong != "" || !s.rounded {
		return note, false
	}
	return message.New("%s is read as %s, but a spreadsheet may have rounded it: write out all its digits to be sure",
		Quote(text), strings.Trim(Quote(n.String()), `"`)), true
}
