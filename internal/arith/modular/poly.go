package modular

import "context"

// Karatsuba's method pays from these lengths on; BenchmarkKaratsuba shows where.
const (
	karatsubaPlain  = 96
	karatsubaVector = 448
)

// A product of this length takes long enough to be worth a look at the context.
const interruptibleLength = 2048

// Multiplier multiplies polynomials. It holds scratch space, so it serves one goroutine.
type Multiplier struct {
	mod       Modulus
	threshold int
	scratch   []uint64
}

// NewMultiplier returns a Multiplier for polynomials of up to length coefficients.
func (m Modulus) NewMultiplier(length int) *Multiplier {
	// Each halving takes 2·length and at most 2 more, and the schoolbook product 4·length.
	return &Multiplier{mod: m, threshold: KaratsubaLength(m.m), scratch: make([]uint64, 4*length+4*min(length, 64))}
}

// KaratsubaLength is the least length that a Multiplier splits in two, under the modulus m.
func KaratsubaLength(m uint64) int {
	if Vectorised(m) || Wraps(m) {
		return karatsubaVector
	}
	return karatsubaPlain
}

// Mul sets dst[:2n-1] to a·b, where both have n > 0 coefficients. dst must not overlap them.
// If the context ends it stops early, and dst means nothing: the caller must check ctx.Err.
func (p *Multiplier) Mul(ctx context.Context, dst, a, b []uint64) {
	p.karatsuba(ctx, dst[:2*len(a)-1], a, b, p.scratch)
}

// karatsuba uses (a0 + a1·y)(b0 + b1·y) = a0·b0 + ((a0+a1)(b0+b1) - a0·b0 - a1·b1)·y + a1·b1·y²,
// which has three products of halves in place of four. So (1 + 2y)(3 + 4y) = 3 + (3·7 - 3 - 8)·y + 8y².
func (p *Multiplier) karatsuba(ctx context.Context, dst, a, b, scratch []uint64) {
	m, n := p.mod, len(a)
	if n < p.threshold {
		m.schoolbook(dst, a, b, scratch)
		return
	}
	if n >= interruptibleLength && ctx.Err() != nil {
		return
	}
	half := (n + 1) / 2
	low, high := dst[:2*half-1], dst[2*half:]
	p.karatsuba(ctx, low, a[:half], b[:half], scratch)
	dst[2*half-1] = 0
	p.karatsuba(ctx, high, a[half:], b[half:], scratch)

	sumA, sumB, middle := scratch[:half], scratch[half:2*half], scratch[2*half:4*half-1]
	m.addHalves(sumA, a)
	m.addHalves(sumB, b)
	p.karatsuba(ctx, middle, sumA, sumB, scratch[4*half:])
	m.subtractFrom(middle, low)
	m.subtractFrom(middle, high)
	m.addTo(dst[half:], middle)
}

// schoolbook slides a, reversed, along b with zeros on both sides.
func (m Modulus) schoolbook(dst, a, b, scratch []uint64) {
	n := len(a)
	reversed, padded := scratch[:n], scratch[n:4*n-2]
	for i, x := range a {
		reversed[n-1-i] = x
	}
	clear(padded)
	copy(padded[n-1:], b)
	m.CorrelateBand(dst, reversed, padded, n-1, 2*n-1)
}

// addHalves sets sum to the first len(sum) coefficients of a, plus the rest.
func (m Modulus) addHalves(sum, a []uint64) {
	m.addTo(sum, a[copy(sum, a):])
}

func (m Modulus) addTo(dst, src []uint64) {
	if m.hasKernels() {
		m.AddMul(dst, src, m.Reduce(1)) // the kernel outruns plain additions
		return
	}
	for i, x := range src {
		dst[i] = m.Add(dst[i], x)
	}
}

func (m Modulus) subtractFrom(dst, src []uint64) {
	if m.hasKernels() {
		m.AddMul(dst, src, m.m-1)
		return
	}
	for i, x := range src {
		dst[i] = m.Sub(dst[i], x)
	}
}
