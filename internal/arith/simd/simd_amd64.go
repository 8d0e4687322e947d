//go:build !purego

package simd

import "golang.org/x/sys/cpu"

// Widest returns the greatest width that this machine runs.
func Widest() Width {
	switch x := &cpu.X86; {
	case !x.HasAVX2 || !x.HasFMA:
		return Plain
	case x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512BW && x.HasAVX512VL:
		return AVX512
	}
	return AVX2
}
