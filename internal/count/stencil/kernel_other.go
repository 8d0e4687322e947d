//go:build !amd64 || purego

package stencil

import "github.com/horsewalk/horsewalk/internal/arith/simd"

func kernels32(simd.Width) kernels[uint32] { return plainKernels[uint32]() }
func kernels64(simd.Width) kernels[uint64] { return plainKernels[uint64]() }

// These are never called at the width simd.Plain.
func sumLimbVectors(_, _ []uint64, _ []int, _ simd.Width) { panic("stencil: no vector kernels") }
func carryLimbVectors([]uint64, simd.Width) uint64        { panic("stencil: no vector kernels") }
