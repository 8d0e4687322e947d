//go:build !amd64 || purego

package modular

// Without AVX2 no Modulus has lanes or wraps, so the kernels are never called.
const noKernels = "modular: no vector kernels in this build"

func dotAVX2(_, _ []uint64) (_, _ uint64)                                   { panic(noKernels) }
func addMulAVX2(_, _ []uint64, _, _, _ uint64)                              { panic(noKernels) }
func combineAVX2(_, _, _ []uint64, _, _ int, _, _ uint64, _ float64)        { panic(noKernels) }
func productsAVX2(_ []uint32, _ int, _, _ []int, _, _ uint64) (_, _ uint64) { panic(noKernels) }
func dotWrappingAVX2(_, _ []uint64) uint64                                  { panic(noKernels) }
func addMulWrappingAVX2(_, _ []uint64, _, _ uint64)                         { panic(noKernels) }
func combineWrappingAVX2(_, _, _ []uint64, _ int, _ uint64)                 { panic(noKernels) }
