package main

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// combiner holds what the variants of combineAVX2 share.
type combiner struct {
	dst, coeffs, left, row, stride Register
	last                           Register // the first of the last four columns
	lowHalf, two52, two84, both    Mem
}

func combine() {
	c := combiner{
		lowHalf: constant("lowHalf", 1<<32-1),
		two52:   constant("two52", math.Float64bits(0x1p52)),
		two84:   constant("two84", math.Float64bits(0x1p84)),
		both:    constant("two84and52", math.Float64bits(0x1p84+0x1p52)),
	}
	TEXT("combineAVX2", NOSPLIT, "func(dst, coeffs, rows []uint64, stride, run int, m, wrap uint64, inverse float64)")
	Doc("combineAVX2 is Combine for 4 to 32 columns and at least one row.")
	Pragma("noescape")
	c.variants(8, c.variant)
}

// variants loads the arguments. All the sums stay in registers, so it emits a variant for each number of them.
func (c *combiner) variants(most int, variant func(vectors int)) {
	c.dst, c.last = slice("dst")
	c.coeffs, c.left = slice("coeffs")
	c.row, c.stride = Load(Param("rows").Base(), GP64()), argument("stride")
	SHLQ(Imm(3), c.stride)
	SUBQ(Imm(4), c.last)
	for vectors := most; vectors > 0; vectors-- {
		narrower := fmt.Sprint("below", vectors)
		if vectors > 1 {
			CMPQ(c.last, Imm(uint64(4*(vectors-2))))
			JLE(LabelRef(narrower))
		}
		variant(vectors)
		VZEROUPPER()
		RET()
		if vectors > 1 {
			Label(narrower)
		}
	}
}

// columns returns the place of vector i in a row. The last may overlap the one before.
func (c *combiner) columns(row Register, i, vectors int) Mem {
	if i == vectors-1 {
		return Mem{Base: row, Index: c.last, Scale: 8}
	}
	return Mem{Base: row, Disp: 32 * i}
}

// eachRow emits a loop over so many rows, which uses up the count.
func (c *combiner) eachRow(label string, count Register, body func(coeff VecVirtual)) {
	Label(label)
	coeff := YMM()
	VPBROADCASTQ(Mem{Base: c.coeffs}, coeff)
	body(coeff)
	ADDQ(Imm(8), c.coeffs)
	ADDQ(c.stride, c.row)
	DECQ(count)
	JNZ(LabelRef(label))
}

func (c *combiner) variant(vectors int) {
	label := func(name string) string { return fmt.Sprint(name, vectors) }
	sums := make([]VecVirtual, vectors)
	for i := range sums {
		sums[i] = zero()
	}

	Label(label("run"))
	count := argument("run")
	CMPQ(c.left, count)
	CMOVQLT(c.left, count)
	SUBQ(count, c.left)
	c.eachRow(label("row"), count, func(coeff VecVirtual) {
		for i, sum := range sums {
			product := YMM()
			VPMULUDQ(c.columns(c.row, i, vectors), coeff, product)
			VPADDQ(product, sum, sum)
		}
	})
	TESTQ(c.left, c.left)
	JZ(LabelRef(label("reduce")))

	Comment("Make room for another run.")
	wrap := broadcast("wrap")
	for _, sum := range sums {
		c.fold(sum, wrap)
	}
	JMP(LabelRef(label("run")))

	Label(label("reduce"))
	m, inverse := broadcast("m"), broadcast("inverse")
	for i, sum := range sums {
		c.reduce(sum, m, inverse)
		VMOVDQU(sum, c.columns(c.dst, i, vectors))
	}
}

// fold replaces high·2^32 + low by high·wrap + low.
func (c *combiner) fold(x, wrap VecVirtual) {
	high := YMM()
	VPSRLQ(Imm(32), x, high)
	VPMULUDQ(wrap, high, high)
	VPAND(c.lowHalf, x, x)
	VPADDQ(high, x, x)
}

// reduce replaces x by its residue.
func (c *combiner) reduce(x, m, inverse VecVirtual) {
	// The halves of x become the mantissas of 2^84 + high·2^32 and of 2^52 + low.
	q, low := YMM(), YMM()
	VPSRLQ(Imm(32), x, q)
	VPOR(c.two84, q, q)
	VPBLENDD(Imm(0b10101010), c.two52, x, low)
	VSUBPD(c.both, q, q)
	VADDPD(low, q, q)
	// Adding 2^52 rounds x/m to an integer, and leaves it in the low bits.
	VFMADD213PD(c.two52, inverse, q)
	VPMULUDQ(m, q, q)
	VPSUBD(q, x, x)
	// The remainder is between -m and m. If it is negative, adding m wraps it to a smaller number.
	VPADDD(m, x, q)
	VPMINUD(q, x, x)
	VPAND(c.lowHalf, x, x)
}
