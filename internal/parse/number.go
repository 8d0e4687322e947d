package parse

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// A number is read without a float, by this grammar, where digits may have single underscores between them:
//
//	number = [sign] (plain | power {sign term})
//	term   = plain | power
//	plain  = digits ["." digits]
//	power  = plain ("e" | "E") [sign] digits | digits "^" digits
//
// Only a power can start a sum, so that a range such as 10-5 or a date is not taken for a difference.

const (
	maxDigits = 100_000
	maxTerms  = 4 // 2^64-2^32+1 has three; a bound keeps a long line from asking for much work
)

// What can be wrong with a number. Each completes a sentence that starts with the value.
var (
	errSyntax    = errors.New("is not a number: write one such as 10, 1_000_000, 1e6 or 2^31-1")
	errFraction  = errors.New("is not a whole number: write one without a fraction")
	errThousands = errors.New("is ambiguous, since the point marks thousands in much of Europe: write it without one")
	errComma     = errors.New("is not a number: write it without commas, as in 1000 or 1_000")
	errHuge      = errors.New("is too large: a number can have at most 100,000 digits")
)

// Number reads a whole number exactly: 1000000, 1_000_000, 1e6, 1E+18, 10^6, 1e9+7, 2^31-1, 09 or 10.0.
// One of more than 100,000 digits is refused before it is computed.
func Number(text string) (*big.Int, error) {
	s := numberScanner{rest: Fold(text)}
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
	n, err := Number(text)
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
	s := numberScanner{rest: text}
	n, err := s.number()
	if err != nil || !s.rounded {
		return ""
	}
	return fmt.Sprintf("%s is read as %s, but a spreadsheet may have rounded it: write out all its digits to be sure",
		Quote(text), strings.Trim(Quote(n.String()), `"`))
}

type numberScanner struct {
	rest    string
	rounded bool // a term looked like a spreadsheet's, and had to be filled up with zeros
}

func (s *numberScanner) number() (*big.Int, error) {
	sum := new(big.Int)
	negative, _ := s.sign()
	for terms := 1; ; terms++ {
		term, isPower, err := s.term()
		if err != nil {
			return nil, err
		}
		if negative {
			term.Neg(term)
		}
		sum.Add(sum, term)
		if s.rest == "" {
			break
		}
		var signed bool
		s.rest = strings.TrimLeft(s.rest, " ")
		if negative, signed = s.sign(); !signed || terms == 1 && !isPower || terms == maxTerms {
			return nil, errSyntax
		}
		s.rest = strings.TrimLeft(s.rest, " ")
	}
	if sum.BitLen() > 3*maxDigits && sum.CmpAbs(powerOfTen(maxDigits)) >= 0 {
		return nil, errHuge
	}
	return sum, nil
}

func (s *numberScanner) term() (n *big.Int, isPower bool, err error) {
	whole, fraction := s.digits(), ""
	if whole == "" {
		return nil, false, errSyntax
	}
	if s.take("^") {
		n, err = power(whole, s.digits())
		return n, true, err
	}
	if s.take(".") {
		if fraction = s.digits(); fraction == "" {
			return nil, false, errSyntax
		}
	}
	if s.take("e") || s.take("E") {
		n, err = s.scientific(whole, fraction)
		return n, true, err
	}
	if len(fraction) == 3 && len(whole) <= 3 && whole[0] != '0' {
		return nil, false, errThousands
	}
	n, err = shifted(whole+fraction, -int64(len(fraction)))
	return n, false, err
}

// scientific reads the exponent that follows a mantissa and its E.
func (s *numberScanner) scientific(whole, fraction string) (*big.Int, error) {
	negative, signed := s.sign()
	digits := s.digits()
	if digits == "" {
		return nil, errSyntax
	}
	exponent := saturated(digits)
	if negative {
		exponent = -exponent
	}
	shift := exponent - int64(len(fraction))
	// People write 1.5e6. Spreadsheets sign the exponent, or keep five decimals or more.
	if shift > 0 && (signed && fraction != "" || len(fraction) >= 5) {
		s.rounded = true
	}
	return shifted(whole+fraction, shift)
}

func (s *numberScanner) take(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *numberScanner) sign() (negative, signed bool) {
	negative = s.take("-")
	return negative, negative || s.take("+")
}

// digits takes a run of digits, which may be empty, and drops the underscores between them.
func (s *numberScanner) digits() string {
	digitAt := func(i int) bool { return 0 <= i && i < len(s.rest) && isDigit(s.rest[i]) }
	end := 0
	for digitAt(end) || digitAt(end-1) && digitAt(end+1) && s.rest[end] == '_' {
		end++
	}
	run := s.rest[:end]
	s.rest = s.rest[end:]
	return strings.ReplaceAll(run, "_", "")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// saturated reads an exponent. Every one past 2^40 is as good as 2^40: the result is 0, 1 or refused.
func saturated(digits string) int64 {
	var n int64
	for _, d := range digits {
		n = min(10*n+int64(d-'0'), 1<<40)
	}
	return n
}

// shifted returns digits·10^shift. A term may have one digit too many, for the sake of 1e100000-1.
func shifted(digits string, shift int64) (*big.Int, error) {
	significant := strings.TrimRight(digits, "0")
	shift += int64(len(digits) - len(significant))
	significant = strings.TrimLeft(significant, "0")
	switch {
	case significant == "":
		return new(big.Int), nil
	case shift < 0:
		return nil, errFraction
	case int64(len(significant))+shift > maxDigits+1:
		return nil, errHuge
	}
	n, _ := new(big.Int).SetString(significant, 10)
	return n.Mul(n, powerOfTen(shift)), nil
}

func power(baseDigits, exponentDigits string) (*big.Int, error) {
	if exponentDigits == "" {
		return nil, errSyntax
	}
	base, err := shifted(baseDigits, 0)
	if err != nil {
		return nil, err
	}
	// The power is at least 2^((bits-1)·exponent), and 2^4 > 10.
	exponent := saturated(exponentDigits)
	if int64(base.BitLen()-1)*exponent > 4*maxDigits {
		return nil, errHuge
	}
	return base.Exp(base, big.NewInt(exponent), nil), nil
}

func powerOfTen(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}
