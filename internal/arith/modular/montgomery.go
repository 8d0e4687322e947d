package modular

import "math/bits"

// Montgomery multiplies under an odd modulus by Montgomery's reduction. That is quicker than [Modulus.Mul], but each
// product comes out divided by 2^64. A caller makes up for all its divisions at the end, by [Modulus.UndoMontgomery].
type Montgomery struct {
	m       uint64
	inverse uint64 // 1/m modulo 2^64
}

// Montgomery prepares Montgomery's reduction. The result may be used only if m is odd.
func (m Modulus) Montgomery() Montgomery {
	// An odd m is its own inverse modulo 8, and each of Newton's steps doubles the number of correct bits.
	inverse := m.m
	for range 5 {
		inverse *= 2 - m.m*inverse
	}
	return Montgomery{m.m, inverse}
}

// Mul returns the residue of a·b/2^64, for a residue a and any b.
// It subtracts the multiple of m that clears the product's low word. Both high words are then below m.
func (m Montgomery) Mul(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	multiple, _ := bits.Mul64(low*m.inverse, m.m)
	high -= multiple
	return high + m.m&uint64(int64(high)>>63)
}

// UndoMontgomery returns the factor that makes up for so many calls of [Montgomery.Mul]: 2^64 to that power.
func (m Modulus) UndoMontgomery(products uint64) uint64 { return m.Pow(m.Reduce(-m.m), products) }
