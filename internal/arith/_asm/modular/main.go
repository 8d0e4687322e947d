// Command modular writes the AVX2 kernels of internal/arith/modular, whose documentation gives their bounds.
package main

//go:generate go run . -out ../../modular/kernels_amd64.s -stubs ../../modular/kernels_amd64.go -pkg modular

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

func main() { vector.Generate(kernels) }

func kernels() {
	combine()
	dot()
	addMul()
	products()
	combineWrapping()
	dotWrapping()
	addMulWrapping()
}

// argument loads an integer or a pointer.
func argument(name string) Register { return Load(Param(name), GP64()) }

// slice loads a slice's address and length.
func slice(name string) (base, length Register) {
	return Load(Param(name).Base(), GP64()), Load(Param(name).Len(), GP64())
}

// broadcast copies a 64-bit argument to all four lanes.
func broadcast(name string) VecVirtual {
	value, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	lanes := YMM()
	VPBROADCASTQ(value.Addr, lanes)
	return lanes
}

// constant declares a vector with the same value in all four lanes.
func constant(name string, value uint64) Mem {
	address := GLOBL(name, RODATA|NOPTR)
	for lane := range 4 {
		DATA(8*lane, U64(value))
	}
	return address
}

func zero() VecVirtual {
	lanes := YMM()
	VPXOR(lanes, lanes, lanes)
	return lanes
}

// wideSum adds up 64-bit numbers without losing the carries:
// it keeps their sum modulo 2^64, and the sum of their high halves.
type wideSum struct{ wrapped, high VecVirtual }

func newWideSum() wideSum { return wideSum{zero(), zero()} }

// add adds x, and overwrites it.
func (s wideSum) add(x VecVirtual) {
	VPADDQ(x, s.wrapped, s.wrapped)
	VPSRLQ(Imm(32), x, x)
	VPADDQ(x, s.high, s.high)
}

func (s wideSum) finish() { returnSums(s.wrapped, s.high) }

// returnSums returns the sum across the lanes of each vector, as the routine's results.
func returnSums(vectors ...VecVirtual) {
	for i, lanes := range vectors {
		other, total := XMM(), GP64()
		VEXTRACTI128(Imm(1), lanes, other)
		VPADDQ(other, lanes.AsX(), lanes.AsX())
		VPSRLDQ(Imm(8), lanes.AsX(), other)
		VPADDQ(other, lanes.AsX(), lanes.AsX())
		VMOVQ(lanes.AsX(), total)
		Store(total, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}
