package stencil

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/ascii"
)

// A limb is a digit in base 10^16, which makes printing a count a linear job, with no long division.
const (
	limbDigits = 16
	limbBase   = 10_000_000_000_000_000
	limbBits   = 53.15 // a little less than log2(limbBase)

	// A limb may hold this many times its base before it is carried. A word holds 1844 times the base,
	// so there is room to add another limb and a carry.
	limbHeadroom = 1800
)

// Decimal is an exact count: the sum of d[i]·10^(16i). Its carries may still be pending, so a limb can be as great
// as limbHeadroom·limbBase. The empty Decimal is 0.
type Decimal []uint64

// trimmed returns d without its leading zeros.
func (d Decimal) trimmed() Decimal {
	for len(d) > 0 && d[len(d)-1] == 0 {
		d = d[:len(d)-1]
	}
	return d
}

// IsZero reports whether the count is 0.
func (d Decimal) IsZero() bool { return len(d.trimmed()) == 0 }

// Plus returns d+e, and like append reuses d's memory. So d must be empty, or itself a result of Plus.
func (d Decimal) Plus(e Decimal) Decimal {
	e = e.trimmed()
	d = append(d, make(Decimal, max(0, len(e)-len(d)))...)
	var carry uint64
	for i := range d {
		if carry += d[i]; i < len(e) {
			carry += e[i]
		}
		d[i], carry = carry%limbBase, carry/limbBase
	}
	if carry > 0 {
		d = append(d, carry)
	}
	return d
}

// Append appends the count's decimal digits.
func (d Decimal) Append(text []byte) []byte {
	if d = d.trimmed(); len(d) == 0 {
		return append(text, '0')
	}
	// The carries run from the lowest limb up, so the digits are written from the back, and then moved to the front.
	size := (len(d) + 1) * limbDigits
	text = slices.Grow(text, size)
	digits := text[len(text):][:size]
	var carry uint64
	for i, limb := range d {
		carry += limb
		putLimb(digits[size-(i+1)*limbDigits:], carry%limbBase)
		carry /= limbBase
	}
	putLimb(digits, carry)
	for ; ; digits = digits[8:] { // the count is not 0, so some digit is not
		if word := binary.LittleEndian.Uint64(digits) ^ ascii.EightZeros; word != 0 {
			return append(text, digits[bits.TrailingZeros64(word)/8:]...)
		}
	}
}

func putLimb(digits []byte, limb uint64) {
	binary.LittleEndian.PutUint64(digits[8:], ascii.EightDigits(limb%1e8))
	binary.LittleEndian.PutUint64(digits, ascii.EightDigits(limb/1e8))
}

// Int returns the count as a new big.Int.
func (d Decimal) Int() *big.Int {
	var powers []*big.Int // powers[i] is limbBase^(2^i)
	d = d.trimmed()
	if len(d) > 1 {
		powers = append(powers, big.NewInt(limbBase))
	}
	for len(d) > hornerLimbs && 1<<len(powers) < len(d) {
		last := powers[len(powers)-1]
		powers = append(powers, new(big.Int).Mul(last, last))
	}
	return d.intWith(powers)
}

// hornerLimbs is the length up to which Horner's rule is quicker than halving, by BenchmarkDecimal.
const hornerLimbs = 32

// intWith converts the two halves of a long number, and joins them by one product.
func (d Decimal) intWith(powers []*big.Int) *big.Int {
	if len(d) > hornerLimbs {
		i := len(powers) - 1
		for 1<<i >= len(d) {
			i--
		}
		high := d[1<<i:].intWith(powers)
		return high.Add(high.Mul(high, powers[i]), d[:1<<i].intWith(powers))
	}
	n := new(big.Int).SetBits(make([]big.Word, 0, len(d)+2))
	var limb big.Int
	for i, value := range slices.Backward(d) {
		if i < len(d)-1 {
			n.Mul(n, powers[0])
		}
		n.Add(n, limb.SetUint64(value))
	}
	return n
}
