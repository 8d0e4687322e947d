//go:build !amd64 || purego

package bigmul

func vectorised() bool { return false }

func bestKernels() *kernels { return plainKernels() }
