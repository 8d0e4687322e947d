package modular

import "math/bits"

// Dot returns the sum of a[i]·b[i]. b is at least as long as a.
func (m Modulus) Dot(a, b []uint64) uint64 {
	var top, hi, lo uint64
	b = b[:len(a)]
	for i, x := range a {
		h, l := bits.Mul64(x, b[i])
		var carry uint64
		lo, carry = bits.Add64(lo, l, 0)
		hi, carry = bits.Add64(hi, h, carry)
		top, _ = bits.Add64(top, 0, carry)
	}
	if top != 0 || hi >= m.m {
		hi = m.reduceWide(top, hi)
	}
	return m.reduceWide(hi, lo)
}

// AddMul adds c·src[i] to each dst[i]. dst is at least as long as src.
func (m Modulus) AddMul(dst, src []uint64, c uint64) {
	ratio, _ := bits.Div64(c, 0, m.m)
	dst = dst[:len(src)]
	for i, x := range src {
		quotient, _ := bits.Mul64(x, ratio)
		dst[i] = m.Add(dst[i], m.lift(c*x-quotient*m.m-m.m))
	}
}
