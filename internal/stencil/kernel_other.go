//go:build !amd64 || purego

package stencil

func hasVectors() bool { return false }

func vectorKernels32() kernels[uint32] { return plainKernels[uint32]() }
func vectorKernels64() kernels[uint64] { return plainKernels[uint64]() }
