package modular

import "math/bits"

// The vector kernels take so many columns at a time.
const (
	minColumns         = 4
	maxColumns         = 32
	maxWrappingColumns = 24
)

// Combine sets dst to a linear combination of rows that start stride apart:
// dst[j] is the sum of coeffs[i]·rows[i·stride + j]. dst must not overlap the others.
func (m Modulus) Combine(dst, coeffs, rows []uint64, stride int) {
	if len(coeffs) == 0 || len(dst) == 0 {
		clear(dst)
		return
	}
	_ = rows[(len(coeffs)-1)*stride+len(dst)-1] // the kernel checks no bounds
	if !m.hasKernels() || len(dst) < minColumns {
		m.combinePlain(dst, coeffs, rows, stride)
		return
	}
	for len(dst) > 0 {
		n := m.nextColumns(len(dst))
		if m.wraps {
			combineWrappingAVX2(dst[:n], coeffs, rows, stride, m.m-1)
		} else {
			combineAVX2(dst[:n], coeffs, rows, stride, m.lanes.run, m.m, m.lanes.wrap, m.lanes.inverse)
		}
		dst, rows = dst[n:], rows[n:]
	}
}

// nextColumns returns how many columns to take at once, so as not to leave only a few.
func (m Modulus) nextColumns(left int) int {
	most := maxColumns
	if m.wraps {
		most = maxWrappingColumns
	}
	if left <= most {
		return left
	}
	return min(most, (left/2+3)&^3)
}

func (m Modulus) hasKernels() bool { return m.lanes != nil || m.wraps }

func (m Modulus) combinePlain(dst, coeffs, rows []uint64, stride int) {
	for j := range dst {
		if stride == 1 {
			dst[j] = m.reduceTriple(dotPlain(coeffs, rows[j:]))
		} else {
			dst[j] = m.reduceTriple(dotColumn(coeffs, rows[j:], stride))
		}
	}
}

// dotColumn is dotPlain for numbers that are stride apart.
//
//go:noinline
func dotColumn(a, column []uint64, stride int) (top, hi, lo uint64) {
	at := 0
	for _, x := range a {
		h, l := bits.Mul64(x, column[at])
		var carry uint64
		lo, carry = bits.Add64(lo, l, 0)
		hi, carry = bits.Add64(hi, h, carry)
		top, _ = bits.Add64(top, 0, carry)
		at += stride
	}
	return top, hi, lo
}

// Correlate sets dst[j] to the sum of a[i]·b[i+j]. b has at least len(a)+len(dst)-1 numbers.
func (m Modulus) Correlate(dst, a, b []uint64) { m.Combine(dst, a, b, 1) }

// CorrelateBand is Correlate for a b that is zero outside b[from:to]. It skips most products with those zeros.
func (m Modulus) CorrelateBand(dst, a, b []uint64, from, to int) {
	for j := 0; j < len(dst); {
		n := min(len(dst)-j, minColumns)
		if m.hasKernels() {
			n = m.nextColumns(len(dst) - j)
		}
		last := max(0, min(len(a), to-j))
		first := max(0, min(last, from-(j+n-1)))
		m.Combine(dst[j:j+n], a[first:last], b[first+j:], 1)
		j += n
	}
}
