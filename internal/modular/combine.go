package modular

import "math/bits"

// The vector kernel takes from minColumns to maxColumns at a time.
const (
	minColumns = 4
	maxColumns = 32
)

// Combine sets dst to a linear combination of rows that start stride apart:
// dst[j] is the sum of coeffs[i]·rows[i·stride + j]. dst must not overlap the others.
func (m Modulus) Combine(dst, coeffs, rows []uint64, stride int) {
	if len(coeffs) == 0 || len(dst) == 0 {
		clear(dst)
		return
	}
	_ = rows[(len(coeffs)-1)*stride+len(dst)-1] // the kernel checks no bounds
	if m.lanes == nil || len(dst) < minColumns {
		m.combinePlain(dst, coeffs, rows, stride)
		return
	}
	for len(dst) > 0 {
		n := nextColumns(len(dst))
		combineAVX2(dst[:n], coeffs, rows, stride, m.lanes.run, m.m, m.lanes.wrap, m.lanes.inverse)
		dst, rows = dst[n:], rows[n:]
	}
}

// nextColumns returns how many columns to take at once, so as not to leave only a few.
func nextColumns(left int) int {
	if left <= maxColumns {
		return left
	}
	return min(maxColumns, (left/2+3)&^3)
}

func (m Modulus) combinePlain(dst, coeffs, rows []uint64, stride int) {
	j := 0
	if mask := m.m - 1; m.m&mask == 0 { // under a power of two, overflow is harmless
		for ; j+4 <= len(dst); j += 4 {
			a, b, c, d := wrappingColumns(coeffs, rows[j:], stride)
			dst[j], dst[j+1], dst[j+2], dst[j+3] = a&mask, b&mask, c&mask, d&mask
		}
	}
	for ; j < len(dst); j++ {
		if stride == 1 {
			dst[j] = m.reduceTriple(dotPlain(coeffs, rows[j:]))
		} else {
			dst[j] = m.reduceTriple(dotColumn(coeffs, rows[j:], stride))
		}
	}
}

// wrappingColumns returns the first four sums of Combine, modulo 2^64.
//
//go:noinline
func wrappingColumns(coeffs, rows []uint64, stride int) (a, b, c, d uint64) {
	for i, x := range coeffs {
		row := rows[i*stride : i*stride+4]
		a, b, c, d = a+x*row[0], b+x*row[1], c+x*row[2], d+x*row[3]
	}
	return a, b, c, d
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
		if m.lanes != nil {
			n = nextColumns(len(dst) - j)
		}
		last := max(0, min(len(a), to-j))
		first := max(0, min(last, from-(j+n-1)))
		m.Combine(dst[j:j+n], a[first:last], b[first+j:], 1)
		j += n
	}
}
