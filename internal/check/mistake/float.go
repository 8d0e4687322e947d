package mistake

import (
	"math/big"
	"strings"
)

// float is a floating-point type, given by the bits of its significand.
type float uint

const single, double, longDouble float = 24, 53, 64

// A sum of floats gains at most one unit of error in the last place with each addition, and seldom a tenth of that.
// So it agrees with the true count in all but its last driftBits bits.
const driftBits = 10

// mayGive reports whether counting in f may give n: the count itself while f holds it, and a float near it above,
// in either case to as many digits as were printed.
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
