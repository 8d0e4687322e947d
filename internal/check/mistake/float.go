package mistake

import (
	"math/big"
	"strings"
)

// float is a floating-point type, given by the bits of its significand.
type float uint

const single, double, longDouble float = 24, 53, 64

// Each addition of floats may be wrong by a unit in the last place, but the errors mostly cancel. So after the few
// hundred additions that lead to a count, a sum agrees with it in all but its last driftBits bits.
const driftBits = 10

// mayGive reports whether counting in f may give n. While f holds the count, n must be the count itself, and after that
// it must be a float near it. In either case only the digits that were printed are compared.
func (f float) mayGive(n *Number, count *big.Int) bool {
	allowed := new(big.Int)
	if count.BitLen() > int(f) {
		if !f.prints(n.Value) {
			return false
		}
		allowed.Rsh(count, uint(f)-driftBits)
	}
	if n.slack != nil {
		allowed.Add(allowed, n.slack)
	}
	return new(big.Int).Sub(n.Value, count).CmpAbs(allowed) <= 0
}

// prints reports whether n is a float, written out in full or rounded to its digits before the trailing zeros.
func (f float) prints(n *big.Int) bool {
	digits := n.String()
	unit := powerOfTen(len(digits) - len(strings.TrimRight(digits, "0")))
	return new(big.Int).Sub(n, f.nearest(n)).CmpAbs(unit) < 0
}

func (f float) nearest(n *big.Int) *big.Int {
	rounded, _ := new(big.Float).SetPrec(uint(f)).SetInt(n).Int(nil)
	return rounded
}

// FitsDouble reports whether a double holds n exactly.
func FitsDouble(n *big.Int) bool { return n.BitLen()-int(n.TrailingZeroBits()) <= int(double) }
