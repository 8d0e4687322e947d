package parse

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

const (
	maxDigits  = 100_000
	wordDigits = 100 // for the terms of a number that must fit a machine word, so that thousands of them are read at once
)

// What can be wrong with a number. Each completes a sentence that starts with the value.
var (
	errSyntax    = errors.New("is not a number: write one such as 10, 1_000_000, 1e6 or 2^31-1")
	errFraction  = errors.New("is not a whole number: write one without a fraction")
	errThousands = errors.New("is ambiguous, since the point marks thousands in much of Europe: write it without one")
	errComma     = errors.New("is not a number, since a comma may mark thousands or a fraction: write 1000 for a thousand, and 10 for 10,0")
	errHuge      = errors.New("is too large: a number can have at most 100,000 digits")
	errHugeTerm  = errors.New("has a term that is too large: write the number that it comes to")
)

// Number reads a whole number exactly: 1000000, 1_000_000, 1e6, 1E+18, 10^6, 1e9+7, 2^31-1, 09 or 10.0.
// One of more than 100,000 digits is refused before it is computed.
func Number(text string) (*big.Int, error) { return readNumber(text, maxDigits) }

func readNumber(text string, digits int64) (*big.Int, error) {
	s := numberScanner{rest: Fold(text), most: digits}
	n, err := s.number()
	if errors.Is(err, errSyntax) && strings.HasPrefix(s.rest, ",") {
		err = errComma
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", Quote(text), err)
	}
	return n, nil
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
	n, err := readNumber(text, wordDigits)
	if errors.Is(err, errHuge) || err == nil && (n.Cmp(least) < 0 || n.Cmp(most) > 0) {
		return nil, fmt.Errorf("%s is out of range: give a number from %s to %s", Quote(text), bound(least), bound(most))
	}
	return n, err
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

// RoundingNote returns a warning if text is a number as a spreadsheet shortens it, such as 1.23457E+17, and else "".
func RoundingNote(text string) string {
	if text = Fold(text); !strings.Contains(text, ".") {
		return ""
	}
	s := numberScanner{rest: text, most: maxDigits}
	n, err := s.number()
	if err != nil || !s.rounded {
		return ""
	}
	return fmt.Sprintf("%s is read as %s, but a spreadsheet may have rounded it: write out all its digits to be sure",
		Quote(text), strings.Trim(Quote(n.String()), `"`))
}
