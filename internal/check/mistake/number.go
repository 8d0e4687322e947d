package mistake

import (
	"math/big"
	"strconv"
	"strings"
)

const (
	// C++ prints six digits of a double unless it is told otherwise, and drops the zeros at their end.
	fewestDigits = 6
	maxExponent  = 5000 // past that of any floating-point type
)

// Number is a whole number, as a program printed it.
type Number struct {
	Value *big.Int
	Float bool // it was written with a point or an exponent

	slack *big.Int // how far the digits that an exponent left out may have moved it; nil without one
}

// ReadNumber reads a number such as -12, 515813.0 or 1.02e+16. It returns nil for anything that is not a whole number.
func ReadNumber(text string) *Number {
	mantissa, exponentText, scientific := strings.Cut(strings.ToLower(text), "e")
	whole, fraction, pointed := strings.Cut(mantissa, ".")
	value, ok := new(big.Int).SetString(whole+fraction, 10)
	exponent, err := strconv.Atoi(exponentText)
	if !ok || strings.Trim(whole, "+-") == "" || scientific && (err != nil || exponent < 0 || exponent > maxExponent) {
		return nil
	}
	digits := len(strings.TrimLeft(whole+fraction, "+-0"))
	value.Mul(value, powerOfTen(exponent))
	if _, rest := value.QuoRem(value, powerOfTen(len(fraction)), new(big.Int)); rest.Sign() != 0 {
		return nil
	}
	n := &Number{Value: value, Float: pointed || scientific}
	if left := digits + exponent - len(fraction) - max(digits, fewestDigits); left > 0 {
		n.slack = new(big.Int).Rsh(powerOfTen(left), 1)
	}
	return n
}

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// significantBits measures how much the digits that were printed tell.
func (n *Number) significantBits() int {
	if n.slack != nil {
		return n.Value.BitLen() - n.slack.BitLen()
	}
	return n.Value.BitLen()
}
