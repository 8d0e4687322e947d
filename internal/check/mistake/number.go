package mistake

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

const (
	// C++ prints six digits of a double unless it is told otherwise, and drops the zeros at their end.
	fewestDigits = 6
	maxExponent  = 5000 // past that of any floating-point type
)

// Number is an answer, as a program printed it.
type Number struct {
	Value *big.Int
	Float bool // it is a count, but was written with a point or an exponent

	// slack is how far the number may be from the one that was computed, or nil if it cannot differ. For a count, that
	// is what the digits that an exponent left out could add. For a chance, it is the problem's tolerance.
	slack    *big.Int
	isChance bool
}

// ReadNumber reads an answer to a problem. It returns nil for a text that is no such answer.
func ReadNumber(p *problem.Problem, text string) *Number {
	if !p.IsReal() {
		return readWhole(text)
	}
	chance := problem.ParseChance(text)
	if chance == nil {
		return nil
	}
	return &Number{Value: chance, slack: big.NewInt(problem.Tolerance), isChance: true}
}

// readWhole reads a whole number such as -12, 515813.0 or 1.02e+16.
func readWhole(text string) *Number {
	mantissa, exponentText, scientific := strings.Cut(strings.ToLower(text), "e")
	whole, fraction, pointed := strings.Cut(mantissa, ".")
	value, ok := new(big.Int).SetString(whole+fraction, 10)
	if !ok || strings.Trim(whole, "+-") == "" {
		return nil
	}
	exponent, err := strconv.Atoi(exponentText)
	if scientific && (err != nil || exponent < 0 || exponent > maxExponent) {
		return nil
	}
	value.Mul(value, powerOfTen(exponent))
	_, rest := value.QuoRem(value, powerOfTen(len(fraction)), new(big.Int))
	if rest.Sign() != 0 {
		return nil
	}

	n := &Number{Value: value, Float: pointed || scientific}
	printed := len(strings.TrimLeft(whole+fraction, "+-0"))
	leftOut := printed + exponent - len(fraction) - max(printed, fewestDigits)
	if leftOut > 0 {
		n.slack = new(big.Int).Rsh(powerOfTen(leftOut), 1)
	}
	return n
}

// Equals reports whether the number has the value of an answer, in whatever form it was written.
// It is false for a nil number.
func (n *Number) Equals(answer *big.Int) bool {
	switch {
	case n == nil:
		return false
	case n.isChance:
		return new(big.Int).Sub(n.Value, answer).CmpAbs(n.slack) <= 0
	}
	return n.Value.Cmp(answer) == 0
}

func (n *Number) isMinusOne() bool { return n != nil && n.Value.IsInt64() && n.Value.Int64() == -1 }

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// significantBits measures how much the digits that were printed tell.
func (n *Number) significantBits() int {
	if n.slack != nil {
		return max(0, n.Value.BitLen()-n.slack.BitLen())
	}
	return n.Value.BitLen()
}
