package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func multiply() {
	kernel("multiply", "func(dst, a, b []float64, im, width int, keep float64)")
	dst, a, b, im, keep := start("dst"), start("a"), start("b"), inBytes("im"), broadcastParam("keep")
	repeat("column", Load(Param("width"), GP64()), Imm(4), func() {
		old := at(dst, im).load()
		sum := quad{mul(old.re, keep), mul(old.im, keep)}
		sum.addProduct(at(a, im).load(), at(b, im).load())
		at(dst, im).store(sum)
		advance(Imm(vector), dst, a, b)
	})
	finish()
}

// squareTerm takes 16 columns at a time: enough independent sums to hide the latency of a multiply-add.
func squareTerm() {
	kernel("squareTerm", "func(dst, x []float64, im, stride, last, width int)")
	dst, x, im, stride, last := start("dst"), start("x"), inBytes("im"), inBytes("stride"), inBytes("last")
	repeat("columns", Load(Param("width"), GP64()), Imm(16), func() {
		var sums [4]quad
		for i := range sums {
			sums[i] = quad{zero(), zero()}
		}
		low, high := clone(x), plus(x, last)
		addProducts := func() {
			for i, sum := range sums {
				sum.addProduct(at(low, im).offset(i*vector).load(), at(high, im).offset(i*vector).load())
			}
		}
		CMPQ(low, high)
		JEQ(LabelRef("middle"))
		Label("pair")
		addProducts()
		ADDQ(stride, low)
		SUBQ(stride, high)
		CMPQ(low, high)
		JB(LabelRef("pair"))
		for _, sum := range sums {
			VADDPD(sum.re, sum.re, sum.re)
			VADDPD(sum.im, sum.im, sum.im)
		}
		JA(LabelRef("store"))
		Label("middle")
		addProducts()
		Label("store")
		for i, sum := range sums {
			at(dst, im).offset(i * vector).store(sum)
		}
		advance(U32(4*vector), dst, x)
	})
	finish()
}

const nearest = 8 // VROUNDPD: to the nearest integer, with no exception

// accumulate takes 32 limbs at a time.
func accumulate() {
	kernel("accumulate", "func(x []float64, dst, src, width int, taps []struct{offset int; factor float64}, base, reciprocal float64)")
	x := start("x")
	dst, src := plus(x, inBytes("dst")), plus(x, inBytes("src"))
	base, reciprocal := broadcastParam("base"), broadcastParam("reciprocal")
	carries := [3]VecVirtual{zero(), zero(), zero()}
	repeat("limbs", Load(Param("width"), GP64()), Imm(32), func() {
		var sums [8]VecVirtual
		for i := range sums {
			sums[i] = YMM()
			VROUNDPD(Imm(nearest), Mem{Base: dst, Disp: i * vector}, sums[i])
		}
		addTaps(sums[:], src)
		for _, carried := range carries {
			for _, sum := range sums {
				carry(sum, carried, base, reciprocal)
			}
		}
		for i, sum := range sums {
			VMOVUPD(sum, Mem{Base: dst, Disp: i * vector})
		}
		advance(U32(8*vector), dst, src)
	})
	finish()
}

func addTaps(sums []VecVirtual, src Register) {
	tap, count := start("taps"), Load(Param("taps").Len(), GP64())
	TESTQ(count, count)
	JZ(LabelRef("carry"))
	repeat("tap", count, Imm(1), func() {
		from := GP64()
		MOVQ(Mem{Base: tap}, from)
		LEAQ(Mem{Base: src, Index: from, Scale: 8}, from)
		factor := broadcast(Mem{Base: tap, Disp: 8})
		for i, sum := range sums {
			VFMADD231PD(Mem{Base: from, Disp: i * vector}, factor, sum)
		}
		advance(Imm(16), tap)
	})
	Label("carry")
}

// carry moves the excess of each limb of sum one lane up. Lane 0 of carried links one register to the next.
func carry(sum, carried, base, reciprocal VecVirtual) {
	excess := mul(sum, reciprocal)
	VROUNDPD(Imm(nearest), excess, excess)
	VFNMADD231PD(excess, base, sum)
	VPERMPD(Imm(0b10_01_00_11), excess, excess)
	VBLENDPD(Imm(1), carried, excess, carried)
	VADDPD(carried, sum, sum)
	VMOVAPD(excess, carried)
}
