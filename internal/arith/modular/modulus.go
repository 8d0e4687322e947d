package modular

import (
	"math/big"
	"math/bits"
)

// Modulus is a number m from 1 to 2^63, prepared so that reducing by it needs no division.
// Unless they say otherwise its methods take and return residues, which are from 0 to m-1;
// so the sum of two residues fits in 64 bits.
type Modulus struct {
	m          uint64
	reciprocal uint64 // floor((2^128-1) / (m<<shift)) - 2^64
	lanes      *lanes // nil if the vector kernels for small moduli do not apply
	smallFields
}

// smallFields are grouped because Go keeps a struct in registers only if it has at most four fields and four words.
// A larger Modulus would be copied through memory at each addition.
type smallFields struct {
	shift uint8 // m<<shift has its top bit set
	wraps bool  // the vector kernels for larger powers of two apply
}

// New prepares the modulus m, which must be from 1 to 2^63.
func New(m uint64) Modulus {
	shift := uint8(bits.LeadingZeros64(m))
	reciprocal, _ := bits.Div64(^(m << shift), ^uint64(0), m<<shift)
	return Modulus{m, reciprocal, newLanes(m), smallFields{shift, Wraps(m)}}
}

// Value returns m itself.
func (m Modulus) Value() uint64 { return m.m }

// Add returns a+b.
func (m Modulus) Add(a, b uint64) uint64 { return m.lift(a + b - m.m) }

// Sub returns a-b.
func (m Modulus) Sub(a, b uint64) uint64 { return m.lift(a - b) }

// Neg returns -a.
func (m Modulus) Neg(a uint64) uint64 { return m.lift(-a) }

// lift returns the residue of a signed number from -m to m-1, without a branch.
func (m Modulus) lift(a uint64) uint64 { return a + m.m&uint64(int64(a)>>63) }

// Mul returns a·b.
func (m Modulus) Mul(a, b uint64) uint64 { return m.reduceWide(bits.Mul64(a, b)) }

// Reduce returns the residue of any 64-bit number.
func (m Modulus) Reduce(a uint64) uint64 { return m.reduceWide(0, a) }

// ReduceBig returns the residue of any integer.
func (m Modulus) ReduceBig(n *big.Int) uint64 {
	var rest uint64
	words := n.Bits()
	for i := len(words) - 1; i >= 0; i-- {
		rest = m.reduceWide(rest>>(64-bits.UintSize), rest<<(bits.UintSize-1)<<1|uint64(words[i]))
	}
	if n.Sign() < 0 {
		return m.Neg(rest)
	}
	return rest
}

// reduceWide returns the residue of hi·2^64 + lo, for hi < m.
// It is Möller and Granlund's division by an invariant integer.
func (m Modulus) reduceWide(hi, lo uint64) uint64 {
	shift := m.shift & 63
	divisor := m.m << shift
	hi, lo = hi<<shift|lo>>1>>(63-shift), lo<<shift
	quotient, fraction := bits.Mul64(hi, m.reciprocal)
	fraction, carry := bits.Add64(fraction, lo, 0)
	quotient, _ = bits.Add64(quotient, hi, carry)
	rest := lo - (quotient+1)*divisor
	_, over := bits.Sub64(fraction, rest, 0)
	rest += divisor & -over
	if rest >= divisor {
		rest -= divisor
	}
	return rest >> shift
}

// reduceSum returns the residue of a sum of fewer than 2^32 numbers of 64 bits,
// given that sum modulo 2^64 and the sum of the numbers' high halves.
func (m Modulus) reduceSum(wrapped, high uint64) uint64 {
	_, carry := bits.Sub64(wrapped, high<<32, 0)
	hi := high>>32 + carry
	if hi >= m.m {
		hi = m.Reduce(hi)
	}
	return m.reduceWide(hi, wrapped)
}

// Pow returns a to the power n.
func (m Modulus) Pow(a, n uint64) uint64 {
	power := m.Reduce(1)
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = m.Mul(power, a)
		}
		a = m.Mul(a, a)
	}
	return power
}

// Inverse returns the b for which a·b = 1, or 0 if a shares a factor with m.
func (m Modulus) Inverse(a uint64) uint64 {
	// Euclid's algorithm, keeping r = s·a and next = t·a. The signed s and t wrap harmlessly.
	r, next := m.m, a
	s, t := uint64(0), uint64(1)
	for next != 0 {
		q := r / next
		r, next = next, r-q*next
		s, t = t, s-q*t
	}
	if r != 1 {
		return 0
	}
	return m.lift(s)
}
