package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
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
