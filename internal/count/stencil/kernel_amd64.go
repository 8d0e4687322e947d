//go:build amd64 && !purego

package stencil

import "github.com/horsewalk/horsewalk/internal/arith/simd"

func kernels32(width simd.Width) kernels[uint32] {
	switch width {
	case simd.AVX512:
		return kernels[uint32]{sum32AVX512, sumEight32AVX512, sumEightPaired32AVX512, sumEightFactored32AVX512, sumHobbled32AVX512, erase32AVX512, copyVectors32AVX512}
	case simd.AVX2:
		return kernels[uint32]{sum32AVX2, sumEight32AVX2, sumEightPaired32AVX2, sumEightFactored32AVX2, sumHobbled32AVX2, erase32AVX2, copyVectors32AVX2}
	}
	return plainKernels[uint32]()
}

func kernels64(width simd.Width) kernels[uint64] {
	switch width {
	case simd.AVX512:
		return kernels[uint64]{sum64AVX512, sumEight64AVX512, sumEightPaired64AVX512, sumEightFactored64AVX512, sumHobbled64AVX512, erase64AVX512, copyVectors64AVX512}
	case simd.AVX2:
		return kernels[uint64]{sum64AVX2, sumEight64AVX2, sumEightPaired64AVX2, sumEightFactored64AVX2, sumHobbled64AVX2, erase64AVX2, copyVectors64AVX2}
	}
	return plainKernels[uint64]()
}

func sumLimbVectors(out, in []uint64, sources []int, width simd.Width) {
	if width == simd.AVX512 {
		sumLimbsAVX512(out, in, sources)
	} else {
		sumLimbsAVX2(out, in, sources)
	}
}

func carryLimbVectors(limbs []uint64, width simd.Width) uint64 {
	if width == simd.AVX512 {
		return carryLimbsAVX512(limbs)
	}
	return carryLimbsAVX2(limbs)
}
