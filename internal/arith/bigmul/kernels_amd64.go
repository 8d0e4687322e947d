//go:build amd64 && !purego

package bigmul

import "github.com/horsewalk/horsewalk/internal/arith/simd"

// kernelsOf returns the kernels of a width that this machine runs.
func kernelsOf(width simd.Width) *kernels {
	if width == simd.Plain {
		return plainKernels()
	}
	k := &kernels{
		forwardTopAVX2, inverseTopAVX2,
		byRadix{2: forward2AVX2, forward3AVX2, forward4AVX2, forward5AVX2},
		byRadix{2: inverse2AVX2, inverse3AVX2, inverse4AVX2, inverse5AVX2},
		forwardLastTwo, inverseLastTwo, multiplyAVX2, squareTermAVX2, carryAVX2, toLanesAVX2, fromLanesAVX2, accumulateAVX2,
	}
	if width == simd.AVX512 {
		k.forwardTop, k.inverseTop = forwardTopAVX512, inverseTopAVX512
		k.forward = byRadix{2: forward2AVX512, forward3AVX512, forward4AVX512, forward5AVX512}
		k.inverse = byRadix{2: inverse2AVX512, inverse3AVX512, inverse4AVX512, inverse5AVX512}
		k.multiply, k.squareTerm, k.accumulate = multiplyAVX512, squareTermAVX512, accumulateAVX512
	}
	return k
}

// The parts of the last two levels are narrower than an AVX-512 vector, so both widths take them with AVX2.

func forwardLastTwo(x []float64, im int, upper, lower []float64) {
	forward4AVX2(x, im, 4, 4, upper)
	forwardLastAVX2(x, im, lower)
}

func inverseLastTwo(x []float64, im int, upper, lower []float64) {
	inverseLastAVX2(x, im, lower)
	inverse4AVX2(x, im, 4, 4, upper)
}
