package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

func multiply() {
	kernel("multiply", "func(dst, a, b []float64, im, width int, keep float64)")
	dst, a, b, im, keep := start("dst"), start("a"), start("b"), inBytes("im"), broadcastParam("keep")
	repeat("column", Load(Param("width"), GP64()), doublesOf(1), func() {
		old := at(dst, im).load()
		sum := numbers{mul(old.re, keep), mul(old.im, keep)}
		sum.addProduct(at(a, im).load(), at(b, im).load())
		at(dst, im).store(sum)
		advance(bytesOf(1), dst, a, b)
	})
	finish()
}

const squareBytes = 64 * 8 // of the columns in one call of squareTerm

// squareTerm takes four vectors of columns at a time: enough independent sums to hide the latency of a multiply-add.
func squareTerm() {
	kernel("squareTerm", "func(dst, x []float64, im, stride, last, width int)")
	dst, x, im, stride, last := start("dst"), start("x"), inBytes("im"), inBytes("stride"), inBytes("last")
	repeat("columns", Load(Param("width"), GP64()), doublesOf(4), func() {
		var sums [4]numbers
		for i := range sums {
			sums[i] = numbers{zero(), zero()}
		}
		// The next columns of dst come into the cache while these are worked out.
		for line := 0; line < 4*vector.Bytes(); line += 64 {
			next := at(dst, im).offset(squareBytes + line)
			PREFETCHT1(next.re)
			PREFETCHT1(next.im)
		}
		low, high := clone(x), plus(x, last)
		addProducts := func() {
			for i, sum := range sums {
				sum.addProduct(at(low, im).offset(i*vector.Bytes()).load(), at(high, im).offset(i*vector.Bytes()).load())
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
			at(dst, im).offset(i * vector.Bytes()).store(sum)
		}
		advance(bytesOf(4), dst, x)
	})
	finish()
}
