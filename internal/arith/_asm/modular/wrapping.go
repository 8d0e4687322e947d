package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// wrappingSum adds up products modulo 2^64. There, (a0 + a1·2^32)(b0 + b1·2^32) is a0·b0 + (a0·b1 + a1·b0)·2^32,
// and the two cross products are needed only modulo 2^32. So they are summed apart, in the two halves of a lane.
type wrappingSum struct{ low, cross VecVirtual }

// factor is four numbers, and the same with the halves of each swapped.
type factor struct{ plain, swapped VecVirtual }

func newFactor(x VecVirtual) factor {
	f := factor{x, YMM()}
	VPSHUFD(Imm(0b10_11_00_01), x, f.swapped)
	return f
}

func (s wrappingSum) addProduct(f factor, x Op) {
	product := YMM()
	VPMULUDQ(x, f.plain, product)
	VPADDQ(product, s.low, s.low)
	VPMULLD(x, f.swapped, product)
	VPADDD(product, s.cross, s.cross)
}

// total returns the four sums, and uses up s.
func (s wrappingSum) total() VecVirtual {
	high := YMM()
	VPSRLQ(Imm(32), s.cross, high)
	VPADDD(high, s.cross, s.cross)
	VPSLLQ(Imm(32), s.cross, s.cross)
	VPADDQ(s.cross, s.low, s.low)
	return s.low
}

func load(from Mem) VecVirtual {
	x := YMM()
	VMOVDQU(from, x)
	return x
}

func dotWrapping() {
	TEXT("dotWrappingAVX2", NOSPLIT, "func(a, b []uint64) uint64")
	Doc("dotWrappingAVX2 sums the products a[i]·b[i] modulo 2^64. len(a) is a positive multiple of 8.")
	Pragma("noescape")
	a, left := slice("a")
	b, sum := Load(Param("b").Base(), GP64()), wrappingSum{zero(), zero()}
	Label("loop")
	for _, at := range []int{0, 32} {
		sum.addProduct(newFactor(load(Mem{Base: a, Disp: at})), load(Mem{Base: b, Disp: at}))
	}
	ADDQ(Imm(64), a)
	ADDQ(Imm(64), b)
	SUBQ(Imm(8), left)
	JNZ(LabelRef("loop"))
	returnSums(sum.total())
}

func addMulWrapping() {
	TEXT("addMulWrappingAVX2", NOSPLIT, "func(dst, src []uint64, c, mask uint64)")
	Doc("addMulWrappingAVX2 adds c·src[i] to dst[i] modulo mask+1. len(src) is a positive multiple of 4.")
	Pragma("noescape")
	dst := Mem{Base: Load(Param("dst").Base(), GP64())}
	src, left := slice("src")
	c, mask := newFactor(broadcast("c")), broadcast("mask")
	Label("loop")
	sum := wrappingSum{load(dst), zero()}
	sum.addProduct(c, load(Mem{Base: src}))
	VPAND(mask, sum.total(), sum.low)
	VMOVDQU(sum.low, dst)
	ADDQ(Imm(32), src)
	ADDQ(Imm(32), dst.Base)
	SUBQ(Imm(4), left)
	JNZ(LabelRef("loop"))
	VZEROUPPER()
	RET()
}

func combineWrapping() {
	TEXT("combineWrappingAVX2", NOSPLIT, "func(dst, coeffs, rows []uint64, stride int, mask uint64)")
	Doc("combineWrappingAVX2 is Combine modulo mask+1, for 4 to 24 columns and at least one row.")
	Pragma("noescape")
	var c combiner
	c.variants(6, func(vectors int) {
		sums := make([]wrappingSum, vectors)
		for i := range sums {
			sums[i] = wrappingSum{zero(), zero()}
		}
		c.eachRow(fmt.Sprint("row", vectors), c.left, func(coeff VecVirtual) {
			f := newFactor(coeff)
			for i, sum := range sums {
				sum.addProduct(f, load(c.columns(c.row, i, vectors)))
			}
		})
		mask := broadcast("mask")
		for i, sum := range sums {
			VPAND(mask, sum.total(), sum.low)
			VMOVDQU(sum.low, c.columns(c.dst, i, vectors))
		}
	})
}
