package modular

import "math/bits"

// Dot returns the sum of a[i]·b[i]. b is at least as long as a.
func (m Modulus) Dot(a, b []uint64) uint64 {
	b = b[:len(a)]
	whole := len(a) &^ 7
	if m.wraps && whole > 0 {
		var sum uint64
		for i := whole; i < len(a); i++ {
			sum += a[i] * b[i]
		}
		return (sum + dotWrappingAVX2(a[:whole], b)) & (m.m - 1)
	}
	if m.lanes == nil || whole == 0 {
		return m.reduceTriple(dotPlain(a, b))
	}
	wrapped, high := dotAVX2(a[:whole], b)
	for i := whole; i < len(a); i++ {
		wrapped += a[i] * b[i]
		high += a[i] * b[i] >> 32
	}
	return m.reduceSum(wrapped, high)
}

// dotPlain returns the sum of a[i]·b[i] as three words. Inlined, it would lose its registers.
//
//go:noinline
func dotPlain(a, b []uint64) (top, hi, lo uint64) {
	b = b[:len(a)]
	for i, x := range a {
		h, l := bits.Mul64(x, b[i])
		var carry uint64
		lo, carry = bits.Add64(lo, l, 0)
		hi, carry = bits.Add64(hi, h, carry)
		top, _ = bits.Add64(top, 0, carry)
	}
	return top, hi, lo
}

// reduceTriple returns the residue of a three-word sum of products of residues, whose top word is below m.
func (m Modulus) reduceTriple(top, hi, lo uint64) uint64 {
	if top != 0 || hi >= m.m {
		hi = m.reduceWide(top, hi)
	}
	return m.reduceWide(hi, lo)
}

// AddMul adds c·src[i] to each dst[i]. dst is at least as long as src.
//
// It uses Shoup's method: with c/m held as a binary fraction, one product gives each quotient, or 1 less.
func (m Modulus) AddMul(dst, src []uint64, c uint64) {
	ratio, _ := bits.Div64(c, 0, m.m)
	dst = dst[:len(src)]
	if whole := len(src) &^ 3; m.lanes != nil && whole > 0 {
		addMulAVX2(dst, src[:whole], c, ratio>>32, m.m)
		dst, src = dst[whole:], src[whole:]
	} else if m.wraps && whole > 0 {
		addMulWrappingAVX2(dst, src[:whole], c, m.m-1)
		dst, src = dst[whole:], src[whole:]
	}
	for i, x := range src {
		quotient, _ := bits.Mul64(x, ratio)
		dst[i] = m.Add(dst[i], m.lift(c*x-quotient*m.m-m.m))
	}
}
