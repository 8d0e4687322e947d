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
		spreadAVX2, gatherAVX2, forward2AVX2, inverse2AVX2, forward4AVX2, inverse4AVX2, forwardLastAVX2, inverseLastAVX2,
		multiplyAVX2, squareTermAVX2, carryAVX2, weaveAVX2, unweaveAVX2, accumulateAVX2,
	}
}

func spreadAVX2(dst, src []float64, stride, width int, matrices [][4]float64) {
	byOrder := [...]func(dst, src []float64, stride, width int, matrices [][4]float64){
		spread4AVX2, spread5AVX2, spread6AVX2, spread7AVX2,
	}
	byOrder[order(matrices)-minBlocks](dst, src, stride, width, matrices)
}

func gatherAVX2(x []float64, stride, width int, matrices [][4]float64) {
	byOrder := [...]func(x []float64, stride, width int, matrices [][4]float64){
		gather4AVX2, gather5AVX2, gather6AVX2, gather7AVX2,
	}
	byOrder[order(matrices)-minBlocks](x, stride, width, matrices)
}
