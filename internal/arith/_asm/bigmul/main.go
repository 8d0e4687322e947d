// Command bigmul generates the vector kernels of package bigmul. Each has a plain twin there, which says what it computes.
package main

//go:generate go run . -out ../../bigmul/avx2_amd64.s -stubs ../../bigmul/avx2_amd64.go -pkg bigmul
//go:generate go run . -avx512 -out ../../bigmul/avx512_amd64.s -stubs ../../bigmul/avx512_amd64.go -pkg bigmul

import (
	"fmt"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

func main() { vector.Generate(kernels) }

func kernels() {
	forwardTop()
	inverseTop()
	pass("forward2", 2, forward2)
	pass("inverse2", 2, inverse2)
	pass("forward4", 4, forward4)
	pass("inverse4", 4, inverse4)
	for _, radix := range []int{3, 5} {
		odd := newOddRadix(radix)
		pass(fmt.Sprint("forward", radix), radix, odd.forward)
		pass(fmt.Sprint("inverse", radix), radix, odd.inverse)
	}
	multiply()
	squareTerm()
	accumulate()
	// The kernels that move numbers among four lanes serve both widths.
	if !vector.Wide() {
		lastLevel("forwardLast", forwardLast)
		lastLevel("inverseLast", inverseLast)
		carry()
		moveLanes("toLanes", toLanes)
		moveLanes("fromLanes", fromLanes)
	}
}

// bytesOf and doublesOf return the size of so many vectors.
func bytesOf(vectors int) Op   { return U32(vectors * vector.Bytes()) }
func doublesOf(vectors int) Op { return U32(vectors * vector.Bytes() / 8) }

// kernel starts the vector twin of the named function.
func kernel(name, signature string) {
	TEXT(vector.Name(name), NOSPLIT, signature)
	Pragma("noescape")
}

func finish() {
	VZEROUPPER()
	RET()
}

// start returns the address of a slice parameter.
func start(name string) Register { return Load(Param(name).Base(), GP64()) }

// inBytes returns a parameter that counts doubles, in bytes.
func inBytes(name string) Register { return times(Param(name), 8) }

// times returns a parameter, or a field of one, times a power of 2.
func times(param gotypes.Component, factor uint) Register {
	n := Load(param, GP64())
	SHLQ(Imm(uint64(bits.TrailingZeros(factor))), n)
	return n
}

// plus returns a new register that holds a + b.
func plus(a, b Register) Register {
	sum := GP64()
	LEAQ(Mem{Base: a, Index: b, Scale: 1}, sum)
	return sum
}

func clone(a Register) Register {
	b := GP64()
	MOVQ(a, b)
	return b
}

// repeat emits a loop that runs at least once, and until steps have used up the count.
func repeat(label string, count Register, step Op, body func()) {
	Label(label)
	body()
	SUBQ(step, count)
	JG(LabelRef(label))
}

func advance(bytes Op, pointers ...Register) {
	for _, p := range pointers {
		ADDQ(bytes, p)
	}
}

func load(from Mem) VecVirtual {
	v := vector.New()
	VMOVUPD(from, v)
	return v
}

func broadcast(from Mem) VecVirtual {
	v := vector.New()
	VBROADCASTSD(from, v)
	return v
}

// broadcastParam returns a float64 parameter in every lane.
func broadcastParam(name string) VecVirtual {
	v := vector.New()
	VBROADCASTSD(Load(Param(name), XMM()), v)
	return v
}

func zero() VecVirtual {
	v := vector.New()
	VXORPD(v, v, v)
	return v
}
