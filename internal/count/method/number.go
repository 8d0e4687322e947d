package method

import (
	"math/big"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
)

// Number is a count, in whichever form the method had it. The zero value is 0.
type Number struct {
	word uint64
	long any // if not nil, the count: a *big.Int, a stencil.Decimal, or a string of decimal digits
}

// Word returns a count that fits a machine word.
func Word(n uint64) Number { return Number{word: n} }

// Big returns the count n, which nobody may change afterwards.
func Big(n *big.Int) Number {
	if n.IsUint64() {
		return Word(n.Uint64())
	}
	return Number{long: n}
}

// Limbs returns a count of the table's, which nobody may change afterwards.
func Limbs(n stencil.Decimal) Number {
	if n.IsZero() {
		return Number{}
	}
	return Number{long: n}
}

// Digits returns a count that is written in decimal.
func Digits(decimal string) Number {
	if len(decimal) < 20 {
		n, _ := strconv.ParseUint(decimal, 10, 64) // 19 digits always fit
		return Word(n)
	}
	return Number{long: decimal}
}

// IsZero reports whether the count is 0.
func (n Number) IsZero() bool { return n.long == nil && n.word == 0 }

// Residue returns a count that was taken under a modulus.
func (n Number) Residue() uint64 { return n.word }

// Int returns the count, which is the caller's to keep.
func (n Number) Int() *big.Int {
	switch long := n.long.(type) {
	case *big.Int:
		return new(big.Int).Set(long)
	case stencil.Decimal:
		return long.Int()
	case string:
		parsed, _ := new(big.Int).SetString(long, 10)
		return parsed
	}
	return new(big.Int).SetUint64(n.word)
}

// AppendDecimal appends the count's digits.
func (n Number) AppendDecimal(dst []byte) []byte {
	switch long := n.long.(type) {
	case *big.Int:
		return bigmul.AppendDecimal(dst, long)
	case stencil.Decimal:
		return long.Append(dst)
	case string:
		return append(dst, long...)
	}
	return strconv.AppendUint(dst, n.word, 10)
}

// String returns the count's digits.
func (n Number) String() string {
	switch long := n.long.(type) {
	case nil:
		return strconv.FormatUint(n.word, 10)
	case string:
		return long
	}
	return string(n.AppendDecimal(nil))
}
