package bigmul

import "math"

// kernels are the inner loops. This file holds the plain ones, which define what their vector twins compute.
//
// A complex array is a slice x and a distance im: number j is x[j] + i·x[im+j].
// The vector kernels do not check bounds, and need widths that are multiples of 16 (32 for accumulate).
type kernels struct {
	mix                      func(dst, src []float64, stride, width int, matrix [][4]float64, rows int)
	forward2, inverse2       func(x []float64, im, half int, cos, sin float64)
	forward4, inverse4       func(x []float64, im, quarter int, roots []float64)
	forwardLast, inverseLast func(x []float64, im int, roots []float64)
	multiply                 func(dst, a, b []float64, im, width int, keep float64)
	squareTerm               func(dst, x []float64, im, stride, last, width int)
	accumulate               func(x []float64, dst, src, width int, taps []tap, base, reciprocal float64)
}

func plainKernels() *kernels {
	return &kernels{mix, forward2, inverse2, forward4, inverse4, forwardLast, inverseLast, multiply, squareTerm, accumulate}
}

// mix sets row j of dst to the sum of matrix[i·rows+j] times row i of src, which may be dst.
// Rows start stride apart, and each entry of the matrix is there four times over.
func mix(dst, src []float64, stride, width int, matrix [][4]float64, rows int) {
	var columns [2 * maxBlocks][4]float64
	in := columns[:len(matrix)/rows]
	for c := 0; c < width; c += 4 {
		for i := range in {
			in[i] = [4]float64(src[i*stride+c:])
		}
		for j := range rows {
			var s0, s1, s2, s3 float64
			for i := range in {
				x, f := &in[i], matrix[i*rows+j][0]
				s0, s1, s2, s3 = s0+f*x[0], s1+f*x[1], s2+f*x[2], s3+f*x[3]
			}
			out := (*[4]float64)(dst[j*stride+c:])
			out[0], out[1], out[2], out[3] = s0, s1, s2, s3
		}
	}
}

func get(re, im []float64, j int) complex128 { return complex(re[j], im[j]) }

func set(re, im []float64, j int, z complex128) { re[j], im[j] = real(z), imag(z) }

// parts returns the real and the imaginary parts of a stretch of a complex array.
func parts(x []float64, im, from, length int) (_, _ []float64) {
	return x[from:][:length], x[im+from:][:length]
}

func timesI(z complex128) complex128 { return complex(-imag(z), real(z)) }

// forward2 replaces a polynomial by its remainders modulo x^half - w and x^half + w, where w = cos + i·sin.
func forward2(x []float64, im, half int, cos, sin float64) {
	r0, i0 := parts(x, im, 0, half)
	r1, i1 := parts(x, im, half, half)
	for j := range half {
		a, b := get(r0, i0, j), get(r1, i1, j)*complex(cos, sin)
		set(r0, i0, j, a+b)
		set(r1, i1, j, a-b)
	}
}

// inverse2 undoes forward2, but for a factor of 2.
func inverse2(x []float64, im, half int, cos, sin float64) {
	r0, i0 := parts(x, im, 0, half)
	r1, i1 := parts(x, im, half, half)
	for j := range half {
		a, b := get(r0, i0, j), get(r1, i1, j)
		set(r0, i0, j, a+b)
		set(r1, i1, j, (a-b)*complex(cos, -sin))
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

// forward4 replaces each of a row of polynomials by its remainders modulo x^quarter minus v, -v, iv and -iv.
// For each polynomial, roots holds the real and imaginary parts of v, v² and v³.
func forward4(x []float64, im, quarter int, roots []float64) {
	for at := 0; len(roots) >= 6; at, roots = at+4*quarter, roots[6:] {
		r0, i0 := parts(x, im, at, quarter)
		r1, i1 := parts(x, im, at+quarter, quarter)
		r2, i2 := parts(x, im, at+2*quarter, quarter)
		r3, i3 := parts(x, im, at+3*quarter, quarter)
		for j := range quarter {
			a0, a1, a2, a3 := split(get(r0, i0, j), get(r1, i1, j)*complex(roots[0], roots[1]),
				get(r2, i2, j)*complex(roots[2], roots[3]), get(r3, i3, j)*complex(roots[4], roots[5]))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1)
			set(r2, i2, j, a2)
			set(r3, i3, j, a3)
		}
	}
}

// inverse4 undoes forward4, but for a factor of 4.
func inverse4(x []float64, im, quarter int, roots []float64) {
	for at := 0; len(roots) >= 6; at, roots = at+4*quarter, roots[6:] {
		r0, i0 := parts(x, im, at, quarter)
		r1, i1 := parts(x, im, at+quarter, quarter)
		r2, i2 := parts(x, im, at+2*quarter, quarter)
		r3, i3 := parts(x, im, at+3*quarter, quarter)
		for j := range quarter {
			a0, a1, a2, a3 := join(get(r0, i0, j), get(r1, i1, j), get(r2, i2, j), get(r3, i3, j))
			set(r0, i0, j, a0)
			set(r1, i1, j, a1*complex(roots[0], -roots[1]))
			set(r2, i2, j, a2*complex(roots[2], -roots[3]))
			set(r3, i3, j, a3*complex(roots[4], -roots[5]))
		}
	}
}

// forwardLast is forward4 with a quarter of 1. It takes four cubics at a time, for which roots holds
// the four real parts of v and then the four imaginary parts, and leaves their 4x4 values transposed.
func forwardLast(x []float64, im int, roots []float64) {
	for at := 0; len(roots) >= 8; at, roots = at+16, roots[8:] {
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

// inverseLast undoes forwardLast, but for a factor of 4.
func inverseLast(x []float64, im int, roots []float64) {
	for at := 0; len(roots) >= 8; at, roots = at+16, roots[8:] {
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

// tap stands for factor times the limbs at some offset.
type tap = struct {
	offset int
	factor float64
}

// accumulate rounds the limbs x[dst:dst+width] to integers, adds each tap (offsets count from src), and carries
// three times, which divides a limb's excess over base/2 by base³. What is carried out of the top is lost.
func accumulate(x []float64, dst, src, width int, taps []tap, base, reciprocal float64) {
	limbs := x[dst:][:width]
	for j := 0; j < width; j += 8 {
		s := (*[8]float64)(limbs[j:])
		s0, s1, s2, s3 := nearest(s[0]), nearest(s[1]), nearest(s[2]), nearest(s[3])
		s4, s5, s6, s7 := nearest(s[4]), nearest(s[5]), nearest(s[6]), nearest(s[7])
		for _, t := range taps {
			at := src + j + t.offset
			a, f := (*[8]float64)(x[at:at+8]), t.factor
			s0, s1, s2, s3 = s0+f*a[0], s1+f*a[1], s2+f*a[2], s3+f*a[3]
			s4, s5, s6, s7 = s4+f*a[4], s5+f*a[5], s6+f*a[6], s7+f*a[7]
		}
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = s0, s1, s2, s3, s4, s5, s6, s7
	}
	var carry1, carry2, carry3 float64
	for j, v := range limbs {
		q := nearest(v * reciprocal)
		v, carry1 = v-q*base+carry1, q
		q = nearest(v * reciprocal)
		v, carry2 = v-q*base+carry2, q
		q = nearest(v * reciprocal)
		limbs[j], carry3 = v-q*base+carry3, q
	}
}

func nearest(x float64) float64 { return math.RoundToEven(x) }
