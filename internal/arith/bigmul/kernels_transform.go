package bigmul

// A complex array is a slice x and a distance im: number j is x[j] + i·x[im+j].

// forward2 to forward5 replace each of a row of polynomials, of radix·part coefficients, by its remainders modulo
// x^part - v·ω for each root of unity ω, in the order of turnsOf. For each polynomial, roots holds the real and
// imaginary parts of v, v², ..., v^(radix-1). inverse2 to inverse5 undo them, but for a factor of the radix.
// Each does only the first columns of the parts, so many as the width.

func get(re, im []float64, j int) complex128 { return complex(re[j], im[j]) }

func set(re, im []float64, j int, z complex128) { re[j], im[j] = real(z), imag(z) }

// parts returns the real and the imaginary parts of a stretch of a complex array.
func parts(x []float64, im, from, length int) (_, _ []float64) {
	return x[from:][:length], x[im+from:][:length]
}

func timesI(z complex128) complex128 { return complex(-imag(z), real(z)) }

// root returns v^e, and inverseRoot 1/v^e.
func root(roots []float64, e int) complex128        { return complex(roots[2*e-2], roots[2*e-1]) }
func inverseRoot(roots []float64, e int) complex128 { return complex(roots[2*e-2], -roots[2*e-1]) }

func scaled(z complex128, factor float64) complex128 { return complex(real(z)*factor, imag(z)*factor) }

func values2(a0, a1 complex128) (_, _ complex128) { return a0 + a1, a0 - a1 }

func forward2(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 2; at, roots = at+2*part, roots[2:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		for j := range width {
			a0, a1 := values2(get(r0, i0, j), get(r1, i1, j)*root(roots, 1))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1)
		}
	}
}

func inverse2(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 2; at, roots = at+2*part, roots[2:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		for j := range width {
			a0, a1 := values2(get(r0, i0, j), get(r1, i1, j))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1*inverseRoot(roots, 1))
		}
	}
}

// split returns the values at 1, -1, i and -i of a cubic.
func split(a0, a1, a2, a3 complex128) (_, _, _, _ complex128) {
	a0, a1, a2, a3 = a0+a2, a1+a3, a0-a2, timesI(a1-a3)
	return a0 + a1, a0 - a1, a2 + a3, a2 - a3
}

// join undoes split, but for a factor of 4.
func join(a0, a1, a2, a3 complex128) (_, _, _, _ complex128) {
	a0, a1, a2, a3 = a0+a1, a0-a1, a2+a3, timesI(a2-a3)
	return a0 + a2, a1 - a3, a0 - a2, a1 + a3
}

func forward4(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 6; at, roots = at+4*part, roots[6:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		r3, i3 := parts(x, im, at+3*part, width)
		for j := range width {
			a0, a1, a2, a3 := split(get(r0, i0, j), get(r1, i1, j)*root(roots, 1),
				get(r2, i2, j)*root(roots, 2), get(r3, i3, j)*root(roots, 3))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1)
			set(r2, i2, j, a2)
			set(r3, i3, j, a3)
		}
	}
}

func inverse4(x []float64, im, part, width int, roots []float64) {
	for at := 0; len(roots) >= 6; at, roots = at+4*part, roots[6:] {
		r0, i0 := parts(x, im, at, width)
		r1, i1 := parts(x, im, at+part, width)
		r2, i2 := parts(x, im, at+2*part, width)
		r3, i3 := parts(x, im, at+3*part, width)
		for j := range width {
			a0, a1, a2, a3 := join(get(r0, i0, j), get(r1, i1, j), get(r2, i2, j), get(r3, i3, j))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1*inverseRoot(roots, 1))
			set(r2, i2, j, a2*inverseRoot(roots, 2))
			set(r3, i3, j, a3*inverseRoot(roots, 3))
		}
	}
}

// forwardTop is forward4 on the first columns of a single polynomial, whose coefficients are real and lie in src.
// The imaginary parts of x follow its real ones. src may be x.
func forwardTop(x, src []float64, quarter, width int, roots []float64) {
	re, im := x, x[4*quarter:]
	for j := range width {
		a0, a1, a2, a3 := split(complex(src[j], 0), scaled(root(roots, 1), src[j+quarter]),
			scaled(root(roots, 2), src[j+2*quarter]), scaled(root(roots, 3), src[j+3*quarter]))
		set(re, im, j, a0)
		set(re, im, j+quarter, a1)
		set(re, im, j+2*quarter, a2)
		set(re, im, j+3*quarter, a3)
	}
}

// inverseTop is inverse4 on the same columns, and multiplies them by the scale.
func inverseTop(x []float64, quarter, width int, roots []float64, scale *float64) {
	re, im := x, x[4*quarter:]
	for j := range width {
		a0, a1, a2, a3 := join(get(re, im, j), get(re, im, j+quarter), get(re, im, j+2*quarter), get(re, im, j+3*quarter))
		set(re, im, j, scaled(a0, *scale))
		set(re, im, j+quarter, scaled(a1*inverseRoot(roots, 1), *scale))
		set(re, im, j+2*quarter, scaled(a2*inverseRoot(roots, 2), *scale))
		set(re, im, j+3*quarter, scaled(a3*inverseRoot(roots, 3), *scale))
	}
}

// forwardLast is two levels of forward4, with parts of 4 and then of 1. The second takes four cubics at a time, for
// which lower holds the four real parts of v and then the four imaginary parts, and leaves their 4x4 values transposed.
func forwardLast(x []float64, im int, upper, lower []float64) {
	forward4(x, im, 4, 4, upper)
	for at, roots := 0, lower; len(roots) >= 8; at, roots = at+16, roots[8:] {
		r, i := parts(x, im, at, 16)
		oldRe, oldIm := [16]float64(r), [16]float64(i)
		for j := range 4 {
			v := complex(roots[j], roots[4+j])
			r0, i0 := oldRe[4*j:][:4], oldIm[4*j:][:4]
			a0, a1, a2, a3 := split(get(r0, i0, 0), get(r0, i0, 1)*v, get(r0, i0, 2)*(v*v), get(r0, i0, 3)*(v*v*v))
			set(r, i, j, a0)
			set(r, i, j+4, a1)
			set(r, i, j+8, a2)
			set(r, i, j+12, a3)
		}
	}
}

// inverseLast undoes forwardLast, but for a factor of 16.
func inverseLast(x []float64, im int, upper, lower []float64) {
	for at, roots := 0, lower; len(roots) >= 8; at, roots = at+16, roots[8:] {
		r, i := parts(x, im, at, 16)
		oldRe, oldIm := [16]float64(r), [16]float64(i)
		for j := range 4 {
			v := complex(roots[j], -roots[4+j])
			r0, i0 := oldRe[:], oldIm[:]
			a0, a1, a2, a3 := join(get(r0, i0, j), get(r0, i0, j+4), get(r0, i0, j+8), get(r0, i0, j+12))
			set(r, i, 4*j, a0)
			set(r, i, 4*j+1, a1*v)
			set(r, i, 4*j+2, a2*(v*v))
			set(r, i, 4*j+3, a3*(v*v*v))
		}
	}
	inverse4(x, im, 4, 4, upper)
}

// multiply sets dst to keep·dst + a·b, point by point.
func multiply(dst, a, b []float64, im, width int, keep float64) {
	r0, i0 := parts(dst, im, 0, width)
	r1, i1 := parts(a, im, 0, width)
	r2, i2 := parts(b, im, 0, width)
	for j := range width {
		set(r0, i0, j, complex(keep*r0[j], keep*i0[j])+get(r1, i1, j)*get(r2, i2, j))
	}
}

// squareTerm sets dst to the sum of x[p]·x[last-p] over p = 0, stride, ..., last, point by point:
// one coefficient of the square of a polynomial. dst may be one of those rows of x.
func squareTerm(dst, x []float64, im, stride, last, width int) {
	for c := 0; c < width; c += 2 {
		var s0, s1 complex128
		low, high := c, c+last
		for ; low < high; low, high = low+stride, high-stride {
			s0 += complex(x[low], x[im+low]) * complex(x[high], x[im+high])
			s1 += complex(x[low+1], x[im+low+1]) * complex(x[high+1], x[im+high+1])
		}
		s0, s1 = s0+s0, s1+s1
		if low == high {
			a, b := complex(x[low], x[im+low]), complex(x[low+1], x[im+low+1])
			s0, s1 = s0+a*a, s1+b*b
		}
		set(dst, dst[im:], c, s0)
		set(dst, dst[im:], c+1, s1)
	}
}
