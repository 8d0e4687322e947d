//go:build !amd64 || purego

package bigmul

import "github.com/horsewalk/horsewalk/internal/arith/simd"

func kernelsOf(simd.Width) *kernels { return plainKernels() }
