package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

const nearest = 8 // VROUNDPD: to the nearest integer, with no exception

func rounded(x Op) VecVirtual {
	v := vector.New()
	round(x, v)
	return v
}

func round(x, dst Op) {
	if vector.Wide() {
		VRNDSCALEPD(Imm(nearest), x, dst)
	} else {
		VROUNDPD(Imm(nearest), x, dst)
	}
}

// radix holds the base of the limbs and its reciprocal.
type radix struct{ base, reciprocal VecVirtual }

func radixParams() radix { return radix{broadcastParam("base"), broadcastParam("reciprocal")} }

// excess takes the nearest multiple of the base out of the limbs, and returns it over the base.
func (r radix) excess(limbs VecVirtual) VecVirtual {
	q := rounded(mul(limbs, r.reciprocal))
	VFNMADD231PD(q, r.base, limbs)
	return q
}

func carry() {
	kernel("carry", "func(dst, src []float64, base, reciprocal float64)")
	dst, src, r := start("dst"), start("src"), radixParams()
	carries := [3]VecVirtual{zero(), zero(), zero()} // lane 0 links one register to the next
	repeat("limbs", Load(Param("dst").Len(), GP64()), Imm(4), func() {
		limbs := rounded(Mem{Base: src})
		VADDPD(Mem{Base: dst}, limbs, limbs)
		for _, carried := range carries {
			excess := r.excess(limbs)
			VPERMPD(Imm(0b10_01_00_11), excess, excess)
			VBLENDPD(Imm(1), carried, excess, carried)
			VADDPD(carried, limbs, limbs)
			VMOVAPD(excess, carried)
		}
		VMOVUPD(limbs, Mem{Base: dst})
		advance(bytesOf(1), dst, src)
	})
	finish()
}

// fourRows returns the starts of four rows.
func fourRows(first, stride Register) [4]Mem {
	return [4]Mem{
		{Base: first}, {Base: first, Index: stride, Scale: 1}, {Base: first, Index: stride, Scale: 2},
		{Base: first, Index: plus(stride, plus(stride, stride)), Scale: 1},
	}
}

// The types of package bigmul that the stubs spell out.
const (
	stretchesType = "struct{limbs []float64; rows, stride, length int}"
	stepType      = "struct{dst, src, fetch int; taps []struct{offset int; low, high float64}}"
)

// moveLanes emits a kernel that visits each 4x4 square of limbs: four of each of the four stretches of a row.
func moveLanes(name string, square func(lanes Mem, stretches [4]Mem)) {
	kernel(name, "func(x [][4]float64, stride, width int, numbers "+stretchesType+")")
	numbers := Param("numbers")
	row, stride, limbs := start("x"), times(Param("stride"), fourLanes), GP64()
	number, nextNumber := Load(numbers.Field("limbs").Base(), GP64()), times(numbers.Field("stride"), 8)
	stretches := fourRows(limbs, times(numbers.Field("length"), 8))
	repeat("row", Load(numbers.Field("rows"), GP64()), Imm(1), func() {
		lanes := clone(row)
		MOVQ(number, limbs)
		repeat("square", Load(Param("width"), GP64()), Imm(8), func() {
			for range 2 {
				square(Mem{Base: lanes}, stretches)
				advance(bytesOf(4), lanes)
				advance(bytesOf(1), limbs)
			}
		})
		advance(stride, row)
		advance(nextNumber, number)
	})
	finish()
}

func toLanes(lanes Mem, stretches [4]Mem) {
	for i, column := range loadTransposed(stretches) {
		VMOVUPD(rounded(column), lanes.Offset(i*fourLanes))
	}
}

func fromLanes(lanes Mem, stretches [4]Mem) {
	for i, row := range loadTransposed(adjacentRows(lanes)) {
		VMOVUPD(row, stretches[i])
	}
}

// accumulate takes 8 vectors at a time. One of AVX-512 holds the four lanes of two limbs.
func accumulate() {
	kernel("accumulate", "func(x [][4]float64, width int, steps []"+stepType+", carries [][4]float64, base, reciprocal float64, next "+stretchesType+")")
	step, carries, r := start("steps"), start("carries"), radixParams()
	field := func(i int) Register {
		value := GP64()
		MOVQ(Mem{Base: step, Disp: 8 * i}, value)
		return value
	}
	address := func(index Register) Register {
		SHLQ(Imm(5), index)
		return plus(start("x"), index)
	}
	repeat("step", Load(Param("steps").Len(), GP64()), Imm(1), func() {
		dst, src, carried := address(field(0)), address(field(1)), YMM()
		prefetch(Param("next"), field(2))
		VMOVUPD(Mem{Base: carries}, carried)
		repeat("limbs", Load(Param("width"), GP64()), U32(8*vector.Bytes()/fourLanes), func() {
			var sums [8]VecVirtual
			for i := range sums {
				sums[i] = load(Mem{Base: dst, Disp: i * vector.Bytes()})
			}
			addTaps(sums[:], src, field(3), field(4))
			r.storeCarried(Mem{Base: dst}, sums[:], carried)
			advance(bytesOf(8), dst, src)
		})
		VMOVUPD(carried, Mem{Base: carries})
		advance(Imm(48), step)
		advance(Imm(fourLanes), carries)
	})
	finish()
}

// prefetch asks for the second 16 limbs of each stretch of a row. It overwrites the register that holds the row.
func prefetch(numbers gotypes.Component, row Register) {
	IMULQ(times(numbers.Field("stride"), 8), row)
	ADDQ(Load(numbers.Field("limbs").Base(), GP64()), row)
	for _, stretch := range fourRows(row, times(numbers.Field("length"), 8)) {
		PREFETCHT1(stretch.Offset(128))
		PREFETCHT1(stretch.Offset(192))
	}
}

// storeCarried carries along the sums, and stores them.
//
// To round each carry before it goes into the next limb would make a long chain of dependent steps. So the chain is
// of running = sum + running/base, which is not rounded, and each carry is running/base rounded, on the side.
// The limb, sum + carry in - base·(carry out), is exact whatever the carries are. It exceeds base/2 only by 1/2 and
// the rounding errors of running, which are at most 3.
func (r radix) storeCarried(dst Mem, sums []VecVirtual, carried VecVirtual) {
	base, reciprocal, running := r.base.AsY(), r.reciprocal.AsY(), YMM()
	var limbs []Register
	for _, sum := range sums {
		limbs = append(limbs, sum.AsY())
		if vector.Wide() {
			second := YMM()
			VEXTRACTF64X4(Imm(1), sum, second)
			limbs = append(limbs, second)
		}
	}
	for i, sum := range limbs {
		if i == 0 {
			VADDPD(carried, sum, running)
		} else {
			VFMADD213PD(sum, reciprocal, running)
		}
		VADDPD(carried, sum, sum)
		VMULPD(reciprocal, running, carried)
		round(carried, carried)
		VFNMADD231PD(carried, base, sum)
		VMOVUPD(sum, dst.Offset(i*fourLanes))
	}
}

// addTaps loads each limb once for both pieces of a tap, and skips a high piece that is 0.
// It starts with the last tap, since the first may need the result of the step before.
func addTaps(sums []VecVirtual, src, taps, count Register) {
	const tapBytes = 24
	tap, from := Mem{Base: taps, Index: count, Scale: 1}, GP64()
	IMUL3Q(Imm(tapBytes), count, count)
	nextTap := func() {
		SUBQ(Imm(tapBytes), count)
		JGE(LabelRef("tap"))
	}
	nextTap()
	JMP(LabelRef("carry"))

	Label("tap")
	MOVQ(tap, from)
	LEAQ(Mem{Base: src, Index: from, Scale: 8}, from)
	low := broadcast(tap.Offset(8))
	CMPQ(tap.Offset(16), Imm(0))
	JNE(LabelRef("both"))
	for i, sum := range sums {
		VFMADD231PD(Mem{Base: from, Disp: i * vector.Bytes()}, low, sum)
	}
	nextTap()
	JMP(LabelRef("carry"))

	Label("both")
	high := broadcast(tap.Offset(16))
	shift := 2 * fourLanes / vector.Bytes() // the vectors in two limbs
	// This order keeps two updates of one sum far apart.
	for _, i := range []int{-2, 2, 6, -1, 3, 7, 0, 4, 1, 5} {
		if i < -shift {
			continue
		}
		limb := load(Mem{Base: from, Disp: i * vector.Bytes()})
		if i >= 0 {
			VFMADD231PD(limb, low, sums[i])
		}
		if i+shift < len(sums) {
			VFMADD231PD(limb, high, sums[i+shift])
		}
	}
	nextTap()
	Label("carry")
}
