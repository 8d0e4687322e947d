package parse

import (
	"math/big"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// maxTerms keeps a long line from asking for much work. 2^64-2^32+1 has three.
const maxTerms = 4

// numberScanner reads a number without a float, by this grammar, where digits may have single underscores between them:
//
//	number = [sign] (plain | power {sign term})
//	term   = plain | power
//	plain  = digits ["." digits]
//	power  = plain ("e" | "E") [sign] digits | digits ("^" | "**") digits
//
// Only a power can start a sum, so that a range such as 10-5 or a date is not taken for a difference.
type numberScanner struct {
	rest    string
	most    int64 // digits
	rounded bool  // a term looked like a spreadsheet's, and had to be filled up with zeros
}

func (s *numberScanner) number() (*big.Int, message.Format) {
	sum := new(big.Int)
	negative, _ := s.sign()
	for terms := 1; ; terms++ {
		term, isPower, wrong := s.term()
		if wrong == tooLong && (terms > 1 || s.rest != "") { // the others might cancel it
			return nil, termTooLong
		}
		if wrong != "" {
			return nil, wrong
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
		negative, signed = s.sign()
		if !signed || terms == 1 && !isPower || terms == maxTerms {
			return nil, notNumber
		}
		s.rest = strings.TrimLeft(s.rest, " ")
	}
	if int64(sum.BitLen()) > 3*s.most && sum.CmpAbs(powerOfTen(s.most)) >= 0 {
		return nil, tooLong
	}
	return sum, ""
}

func (s *numberScanner) term() (n *big.Int, isPower bool, wrong message.Format) {
	whole, fraction := s.digits(), ""
	if whole == "" {
		return nil, false, notNumber
	}
	if s.takePowerSign() {
		n, wrong = s.power(whole, s.digits())
		return n, true, wrong
	}
	if s.take(".") {
		fraction = s.digits()
		if fraction == "" {
			return nil, false, notNumber
		}
	}
	if s.take("e") || s.take("E") {
		n, wrong = s.scientific(whole, fraction)
		return n, true, wrong
	}
	if len(fraction) == 3 && len(whole) <= 3 && whole[0] != '0' {
		return nil, false, pointGroups
	}
	n, wrong = s.shifted(whole+fraction, -int64(len(fraction)))
	return n, false, wrong
}

// scientific reads the exponent that follows a mantissa and its E.
func (s *numberScanner) scientific(whole, fraction string) (*big.Int, message.Format) {
	negative, signed := s.sign()
	digits := s.digits()
	if digits == "" {
		return nil, notNumber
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
	return s.shifted(whole+fraction, shift)
}

func (s *numberScanner) take(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

// takePowerSign takes ^ or Python's **, with any spaces round it.
func (s *numberScanner) takePowerSign() bool {
	for _, sign := range []string{"^", "**"} {
		rest, found := strings.CutPrefix(strings.TrimLeft(s.rest, " "), sign)
		if found {
			s.rest = strings.TrimLeft(rest, " ")
			return true
		}
	}
	return false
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

// saturated reads an exponent. It stops at 2^40, since with any exponent that large a number is 0, 1 or too long.
func saturated(digits string) int64 {
	var n int64
	for _, d := range digits {
		n = min(10*n+int64(d-'0'), 1<<40)
	}
	return n
}

// shifted returns digits·10^shift. A term may have one digit too many, for the sake of 1e100000-1.
func (s *numberScanner) shifted(digits string, shift int64) (*big.Int, message.Format) {
	significant := strings.TrimRight(digits, "0")
	shift += int64(len(digits) - len(significant))
	significant = strings.TrimLeft(significant, "0")
	switch {
	case significant == "":
		return new(big.Int), ""
	case shift < 0:
		return nil, notWhole
	case int64(len(significant))+shift > s.most+1:
		return nil, tooLong
	}
	n, _ := new(big.Int).SetString(significant, 10)
	return n.Mul(n, powerOfTen(shift)), ""
}

func (s *numberScanner) power(baseDigits, exponentDigits string) (*big.Int, message.Format) {
	if exponentDigits == "" {
		return nil, notNumber
	}
	if saturated(exponentDigits) == 0 { // however long the base
		return big.NewInt(1), ""
	}
	base, wrong := s.shifted(baseDigits, 0)
	if wrong != "" {
		return nil, wrong
	}
	// The power is at least 2^((bits-1)·exponent), and 2^4 > 10.
	exponent := saturated(exponentDigits)
	if int64(base.BitLen()-1)*exponent > 4*s.most {
		return nil, tooLong
	}
	return base.Exp(base, big.NewInt(exponent), nil), ""
}

func powerOfTen(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}
