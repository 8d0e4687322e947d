// Package simd says which vector kernels this machine runs. The generators in internal/arith/_asm write them at each Width.
//
// The build tag purego leaves only the plain Go ones. GODEBUG=cpu.avx512f=off or cpu.avx2=off narrows one run.
package simd

// Width is the bytes in a vector register.
type Width int

// The widths. A machine that has one has the narrower ones too.
const (
	Plain  Width = 0  // no assembly
	AVX2   Width = 32 // with FMA
	AVX512 Width = 64 // the sets F, DQ, BW and VL
)

// Widths returns every width that this machine runs, from Plain up, so that tests can try them all.
func Widths() []Width { return []Width{Plain, AVX2, AVX512}[:1+Widest()/AVX2] }

func (w Width) String() string { return [...]string{"plain", "AVX2", "AVX512"}[w/AVX2] }
