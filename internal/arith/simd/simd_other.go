//go:build !amd64 || purego

package simd

// Widest returns Plain, since this build has no assembly.
func Widest() Width { return Plain }
