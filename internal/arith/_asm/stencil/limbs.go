package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

const limb word = 8

const limbBase = 10_000_000_000_000_000

// sumLimbs writes the sum with no modulus, for at least one vector. The last vector may overlap the one before.
func sumLimbs() {
	TEXT(vector.Name("sumLimbs"), NOSPLIT, "func(out, in []uint64, sources []int)")
	Pragma("noescape")
	out, in, sources := base("out"), base("in"), base("sources")
	left, moves := Load(Param("out").Len(), GP64()), Load(Param("sources").Len(), GP64())
	for _, vectors := range []int{8, 4, 1} {
		label, words := fmt.Sprint("by", vectors), vectors*limb.lanes()
		JMP(LabelRef(label + "_test"))
		Label(label)
		sums := sumOverMoves(moves, vectors, label, func(move Register, sums []Register) {
			source := GP64()
			MOVQ(Mem{Base: sources, Index: move, Scale: 8}, source)
			for v, sum := range sums {
				limb.add(limb.vector(in, source, v), sum, sum)
			}
		})
		for v, sum := range sums {
			moveVector(sum, Mem{Base: out, Disp: v * vector.Bytes()})
		}
		ADDQ(U32(vectors*vector.Bytes()), out)
		ADDQ(U32(vectors*vector.Bytes()), in)
		SUBQ(Imm(uint64(words)), left)
		Label(label + "_test")
		CMPQ(left, Imm(uint64(words)))
		JGE(LabelRef(label))
	}
	TESTQ(left, left)
	JZ(LabelRef("done"))
	for _, words := range []Register{out, in} {
		LEAQ(limb.vector(words, left, -1), words)
	}
	MOVQ(U32(limb.lanes()), left)
	JMP(LabelRef("by1"))
	Label("done")
	VZEROUPPER()
	RET()
}

// carryLimbs writes the carry through one or more whole vectors. It returns the excess of the last limb.
func carryLimbs() {
	TEXT(vector.Name("carryLimbs"), NOSPLIT, "func(limbs []uint64) uint64")
	Pragma("noescape")
	limbs, left := base("limbs"), Load(Param("limbs").Len(), GP64())
	reciprocal, baseLow, baseHigh := everyLimb(1<<85/limbBase), everyLimb(limbBase%(1<<32)), everyLimb(limbBase>>32)
	before := vector.New() // the excesses of the last vector; with AVX2, rotated so that its last limb's is first
	zero(before)
	Label("vector")
	v, excess, low, high, carries := vector.New(), vector.New(), vector.New(), vector.New(), vector.New()
	moveVector(Mem{Base: limbs}, v)
	VPSRLQ(Imm(32), v, excess)
	VPMULUDQ(reciprocal, excess, excess)
	VPSRLQ(Imm(53), excess, excess)
	VPMULUDQ(baseLow, excess, low)
	VPMULUDQ(baseHigh, excess, high)
	VPSLLQ(Imm(32), high, high)
	VPSUBQ(low, v, v)
	VPSUBQ(high, v, v)
	if vector.Wide() {
		VALIGNQ(Imm(7), before, excess, carries)
	} else {
		VPERMQ(Imm(0b10_01_00_11), excess, excess)
		VPBLENDD(Imm(0b11), before, excess, carries)
	}
	moveVector(excess, before)
	VPADDQ(carries, v, v)
	moveVector(v, Mem{Base: limbs})
	ADDQ(Imm(uint64(vector.Bytes())), limbs)
	SUBQ(Imm(uint64(limb.lanes())), left)
	JG(LabelRef("vector"))
	if vector.Wide() {
		VALIGNQ(Imm(7), before, before, before)
	}
	last := GP64()
	VMOVQ(before.AsX(), last)
	Store(last, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

func everyLimb(constant uint64) Register {
	scalar := GP64()
	MOVQ(U64(constant), scalar)
	return limb.broadcast(scalar)
}
