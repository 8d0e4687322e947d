package bigmul

// The levels of radix 3 and 5. The way back takes the same sums, with the roots of unity in the opposite order.

// The cosines and sines of a third, a fifth and two fifths of a turn.
const (
	sinThird                   = 0.86602540378443864676
	cosFifth, sinFifth         = 0.30901699437494742410, 0.95105651629515357212
	cosTwoFifths, sinTwoFifths = -0.80901699437494742410, 0.58778525229247312917
)

// values3 returns the values of a polynomial at the cube roots of unity, anticlockwise from 1.
func values3(a0, a1, a2 complex128) (_, _, _ complex128) {
	even, odd := a0-scaled(a1+a2, 0.5), timesI(scaled(a1-a2, sinThird))
	return a0 + (a1 + a2), even + odd, even - odd
}

// values5 does so for the fifth roots. Terms j and 5-j have the same cosines and opposite sines, as have values k and 5-k.
func values5(a0, a1, a2, a3, a4 complex128) (_, _, _, _, _ complex128) {
	a1, a2, a3, a4 = a1+a4, a2+a3, timesI(a2-a3), timesI(a1-a4)
	even1, odd1 := a0+scaled(a1, cosFifth)+scaled(a2, cosTwoFifths), scaled(a4, sinFifth)+scaled(a3, sinTwoFifths)
	even2, odd2 := a0+scaled(a1, cosTwoFifths)+scaled(a2, cosFifth), scaled(a4, sinTwoFifths)-scaled(a3, sinFifth)
	return a0 + a1 + a2, even1 + odd1, even2 + odd2, even2 - odd2, even1 - odd1
}

func forward3(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 4; at, roots = at+3*part, roots[4:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		for j := range width {
			a0, a1, a2 := values3(get(r0, i0, j), get(r1, i1, j)*root(roots, 1), get(r2, i2, j)*root(roots, 2))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1)
			set(r2, i2, j, a2)
		}
	}
}

func inverse3(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 4; at, roots = at+3*part, roots[4:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		for j := range width {
			a0, a1, a2 := values3(get(r0, i0, j), get(r2, i2, j), get(r1, i1, j))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1*inverseRoot(roots, 1))
			set(r2, i2, j, a2*inverseRoot(roots, 2))
		}
	}
}

func forward5(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 8; at, roots = at+5*part, roots[8:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		r3, i3 := parts(x, im, at+3*part, width)
		r4, i4 := parts(x, im, at+4*part, width)
		for j := range width {
			a0, a1, a2, a3, a4 := values5(get(r0, i0, j), get(r1, i1, j)*root(roots, 1),
				get(r2, i2, j)*root(roots, 2), get(r3, i3, j)*root(roots, 3), get(r4, i4, j)*root(roots, 4))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1)
			set(r2, i2, j, a2)
			set(r3, i3, j, a3)
			set(r4, i4, j, a4)
		}
	}
}

func inverse5(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 8; at, roots = at+5*part, roots[8:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		r3, i3 := parts(x, im, at+3*part, width)
		r4, i4 := parts(x, im, at+4*part, width)
		for j := range width {
			a0, a1, a2, a3, a4 := values5(get(r0, i0, j), get(r4, i4, j), get(r3, i3, j), get(r2, i2, j), get(r1, i1, j))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1*inverseRoot(roots, 1))
			set(r2, i2, j, a2*inverseRoot(roots, 2))
			set(r3, i3, j, a3*inverseRoot(roots, 3))
			set(r4, i4, j, a4*inverseRoot(roots, 4))
		}
	}
}
