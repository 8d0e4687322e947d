package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

func dot() {
	TEXT("dotAVX2", NOSPLIT, "func(a, b []uint64) (wrapped, high uint64)")
	Doc("dotAVX2 sums the products a[i]·b[i] modulo 2^64, and their high halves. len(a) is a positive multiple of 8.")
	Pragma("noescape")
	a, left := slice("a")
	b := Load(Param("b").Base(), GP64())
	sum := newWideSum()
	Label("loop")
	first, second := YMM(), YMM()
	VMOVDQU(Mem{Base: a}, first)
	VMOVDQU(Mem{Base: a, Disp: 32}, second)
	VPMULUDQ(Mem{Base: b}, first, first)
	VPMULUDQ(Mem{Base: b, Disp: 32}, second, second)
	VPADDQ(second, first, first)
	sum.add(first)
	ADDQ(Imm(64), a)
	ADDQ(Imm(64), b)
	SUBQ(Imm(8), left)
	JNZ(LabelRef("loop"))
	sum.finish()
}

func addMul() {
	TEXT("addMulAVX2", NOSPLIT, "func(dst, src []uint64, c, ratio, m uint64)")
	Doc("addMulAVX2 adds c·src[i] to dst[i] modulo m. ratio is c·2^32/m, and len(src) a positive multiple of 4.")
	Pragma("noescape")
	dst := Load(Param("dst").Base(), GP64())
	src, left := slice("src")
	c, ratio, m := broadcast("c"), broadcast("ratio"), broadcast("m")
	x, other := YMM(), YMM()
	belowM := func() { // from below 2m; x-m wraps to a larger number if x < m
		VPSUBD(m, x, other)
		VPMINUD(other, x, x)
	}
	Label("loop")
	VMOVDQU(Mem{Base: src}, x)
	VPMULUDQ(ratio, x, other)
	VPSRLQ(Imm(32), other, other)
	VPMULUDQ(m, other, other)
	VPMULUDQ(c, x, x)
	VPSUBQ(other, x, x)
	belowM()
	VPADDQ(Mem{Base: dst}, x, x)
	belowM()
	VMOVDQU(x, Mem{Base: dst})
	ADDQ(Imm(32), src)
	ADDQ(Imm(32), dst)
	SUBQ(Imm(4), left)
	JNZ(LabelRef("loop"))
	VZEROUPPER()
	RET()
}
