//go:build amd64 && !purego

package bigmul

import "golang.org/x/sys/cpu"

// vectorised reports whether this machine runs the vector kernels.
func vectorised() bool { return cpu.X86.HasAVX2 && cpu.X86.HasFMA }

func bestKernels() *kernels {
	if !vectorised() {
		return plainKernels()
	}
	return &kernels{
		mixAVX2, forward2AVX2, inverse2AVX2, forward4AVX2, inverse4AVX2, forwardLastAVX2, inverseLastAVX2,
		multiplyAVX2, squareTermAVX2, accumulateAVX2,
	}
}

func mixAVX2(dst, src []float64, stride, width int, matrix [][4]float64, rows int) {
	switch rows {
	case 8:
		mix8AVX2(dst, src, stride, width, matrix)
	case 10:
		mix10AVX2(dst, src, stride, width, matrix)
	case 12:
		mix12AVX2(dst, src, stride, width, matrix)
	default:
		mix14AVX2(dst, src, stride, width, matrix)
	}
}
