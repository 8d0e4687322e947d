package bigmul

import (
	"math"
	"math/big"
	"math/bits"
)

// Radix is the base of the limbs: a power of 10, or a power of 2.
type Radix struct {
	decimal bool
	digits  int // decimal or binary digits in a limb
	base    float64
}

// Radixes returns the radixes to try, in order. The first is the fastest, and each later one has at least
// 64 times less rounding error than the one before.
func Radixes(decimal bool) []Radix {
	if decimal {
		return []Radix{{true, 5, 1e5}, {true, 4, 1e4}, {true, 3, 1e3}}
	}
	return []Radix{{false, 16, 1 << 16}, {false, 13, 1 << 13}, {false, 10, 1 << 10}}
}

// limbs returns how many limbs hold a number of so many bits, with its sign.
func (r Radix) limbs(bits float64) float64 { return math.Ceil(bits/math.Log2(r.base)) + 1 }

// maxLimb bounds a limb that has been carried: the reciprocal of the base is rounded, and tails are added.
func (r Radix) maxLimb() float64 { return r.base/2 + 8 }

// maxProduct bounds a limb that comes out of a transform. Beyond it, rounding errors would pass 1/2 anyway.
const maxProduct = 1 << 50

// appendLimbs appends the limbs of n to dst, lowest first, each at most base/2 in size.
func (r Radix) appendLimbs(dst []float64, n *big.Int) []float64 {
	first := len(dst)
	if r.decimal {
		dst = r.appendText(dst, AppendDecimal(nil, new(big.Int).Abs(n)))
	} else {
		dst = r.appendWords(dst, n.Bits())
	}
	dst = append(dst, 0)
	r.balance(dst[first:])
	if n.Sign() < 0 {
		for i := first; i < len(dst); i++ {
			dst[i] = -dst[i]
		}
	}
	return dst[:first+significant(dst[first:])]
}

// appendText appends the limbs, from 0 to base-1, of a string of decimal digits.
func (r Radix) appendText(dst []float64, text []byte) []float64 {
	for end := len(text); end > 0; end -= r.digits {
		limb := 0
		for _, c := range text[max(0, end-r.digits):end] {
			limb = 10*limb + int(c-'0')
		}
		dst = append(dst, float64(limb))
	}
	return dst
}

// appendWords appends the limbs, from 0 to base-1, of a binary number.
func (r Radix) appendWords(dst []float64, words []big.Word) []float64 {
	for word, shift := 0, 0; word < len(words); {
		limb := words[word] >> shift
		if word+1 < len(words) {
			limb |= words[word+1] << (bits.UintSize - shift)
		}
		dst = append(dst, float64(limb&(1<<r.digits-1)))
		if shift += r.digits; shift >= bits.UintSize {
			word, shift = word+1, shift-bits.UintSize
		}
	}
	return dst
}

// balance carries through limbs, so that all but the last are at most base/2 in size.
func (r Radix) balance(limbs []float64) {
	reciprocal := 1 / r.base
	for i := range len(limbs) - 1 {
		carry := nearest(limbs[i] * reciprocal)
		limbs[i] -= carry * r.base
		limbs[i+1] += carry
	}
}

// significant returns the number of limbs up to the highest that is not 0.
func significant(limbs []float64) int {
	n := len(limbs)
	for n > 0 && limbs[n-1] == 0 {
		n--
	}
	return n
}
