// Command stencil writes the vector kernels of package stencil. Their plain twins, in its kernel.go, say what they do.
package main

//go:generate go run . -out ../../../count/stencil/avx2_amd64.s -stubs ../../../count/stencil/avx2_amd64.go -pkg stencil
//go:generate go run . -avx512 -out ../../../count/stencil/avx512_amd64.s -stubs ../../../count/stencil/avx512_amd64.go -pkg stencil

import (
	"fmt"
	"math/bits"
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

// word is the size of a vector's lanes, in bytes.
type word int

func main() { vector.Generate(kernels) }

func kernels() {
	for _, w := range []word{4, 8} {
		w.sum(false)
		w.sumEight()
		w.sumEightPaired("sumEightPaired", 1, 0)
		w.sumEightPaired("sumEightFactored", 1, 2)
		w.sum(true)
		w.erase()
		w.copyVectors()
	}
	sumLimbs()
	carryLimbs()
}

// sum writes the kernel for any moves. It keeps four sums going, since each is a chain of dependent steps.
func (w word) sum(hobbled bool) {
	var blocks, legs Register
	if hobbled {
		w.begin("sumHobbled", "out, in []%[1]s, runs []struct{ lo, hi int }, sources []int, blocks []byte, legs []int, mod %[1]s")
		blocks, legs = base("blocks"), base("legs")
	} else {
		w.begin("sum", "out, in []%[1]s, runs []struct{ lo, hi int }, sources []int, mod %[1]s")
	}
	in, sources, mod := base("in"), base("sources"), w.modulus()
	moves := Load(Param("sources").Len(), GP64())
	w.eachVector(4, func(out, i Register, vectors int, label string) {
		sums := sumOverMoves(moves, vectors, label, func(move Register, sums []Register) {
			source := offsetBy(sources, move, i)
			var leg Register
			if hobbled {
				leg = offsetBy(legs, move, i)
			}
			for v, sum := range sums {
				var term Op = w.vector(in, source, v)
				if hobbled {
					term = w.masked(term, blocks, leg, v)
				}
				w.add(term, sum, sum)
				w.reduceOnce(sum, mod)
			}
		})
		for v, sum := range sums {
			if hobbled {
				w.reduceOnce(sum, mod)
			}
			moveVector(sum, w.vector(out, i, v))
		}
	})
}

// sumOverMoves writes a loop that starts some vectors at 0, and adds each move's terms to them.
func sumOverMoves(moves Register, vectors int, label string, addTerms func(move Register, sums []Register)) []Register {
	sums := make([]Register, vectors)
	for v := range sums {
		sums[v] = vector.New()
		zero(sums[v])
	}
	move := GP64()
	MOVQ(moves, move)
	JMP(LabelRef(label + "_next"))
	Label(label + "_move")
	addTerms(move, sums)
	Label(label + "_next")
	DECQ(move)
	JGE(LabelRef(label + "_move"))
	return sums
}

// eight is the registers of a kernel for eight moves, which does not reduce after each of them.
type eight struct {
	word
	from       [8]Register // in, shifted by each source
	mod        Register
	twice      Register // for 64-bit words
	reciprocal Register // for 32-bit words, in the top half of each
}

func (w word) beginEight(name string) eight {
	w.begin(name, "out, in []%[1]s, runs []struct{ lo, hi int }, sources []int, mod %[1]s")
	e := eight{word: w, mod: w.modulus(), twice: vector.New()}
	if w == 4 {
		e.reciprocal = lazyReciprocal()
	} else {
		w.add(e.mod, e.mod, e.twice)
	}
	in, sources := base("in"), base("sources")
	for move := range e.from {
		e.from[move] = GP64()
		MOVQ(Mem{Base: sources, Disp: 8 * move}, e.from[move])
		LEAQ(w.vector(in, e.from[move], 0), e.from[move])
	}
	return e
}

// lazyReciprocal returns ⌊2^44/(mod+2^16)⌋ in the top half of every lane, and 0 in the bottom half.
func lazyReciprocal() Register {
	divisor := Load(Param("mod"), GP32())
	ADDL(U32(1<<16), divisor)
	MOVL(U32(1<<(44-32)), EDX)
	XORL(EAX, EAX)
	DIVL(divisor)
	SHLL(Imm(16), EAX)
	return word(4).broadcast(RAX)
}

// terms adds up the terms of the moves from lo to hi, for the vth vector from the word i on.
func (e eight) terms(lo, hi int, i Register, v int) Register {
	sum := vector.New()
	moveVector(e.vector(e.from[lo], i, v), sum)
	for _, source := range e.from[lo+1 : hi] {
		e.add(e.vector(source, i, v), sum, sum)
	}
	return sum
}

// store writes the reduced total of two sums of four terms. It calls wait between stages, as for vector.Pipeline.
func (e eight) store(first, second Register, out Mem, wait func()) {
	if e.word == 4 { // lazy.go in package stencil derives this
		quotient := vector.New()
		VPAVGW(first, second, quotient)
		e.add(first, second, second)
		wait()
		VPMULHUW(e.reciprocal, quotient, quotient)
		wait()
		VPSRLD(Imm(27), quotient, quotient)
		wait()
		VPMULLD(e.mod, quotient, quotient)
		wait()
		VPSUBD(quotient, second, second)
	} else {
		e.reduceOnce(first, e.twice)
		e.reduceOnce(second, e.twice)
		wait()
		e.add(first, second, second)
		wait()
		e.reduceOnce(second, e.twice)
		wait()
		e.reduceOnce(second, e.mod)
	}
	wait()
	moveVector(second, out)
}

func (w word) sumEight() {
	e := w.beginEight("sumEight")
	w.eachVector(1, func(out, i Register, _ int, _ string) {
		e.store(e.terms(0, 4, i, 0), e.terms(4, 8, i, 0), w.vector(out, i, 0), func() {})
	})
}

// sumEightPaired writes a kernel that takes the moves in two groups of four. If a group has a delay, its third and
// fourth terms are the first and second of so many vectors later, and their sum is kept in a register until then.
func (w word) sumEightPaired(name string, delays ...int) {
	e := w.beginEight(name)
	w.eachRun(func(out, i, last Register) {
		var kept [2][]Register
		for group, delay := range delays {
			for v := range delay {
				kept[group] = append(kept[group], e.terms(4*group, 4*group+2, i, v))
			}
		}
		w.upTo(i, last, 0, 16, func(vectors int, _ string) {
			pairs := [2][]Register{slices.Clone(kept[0]), slices.Clone(kept[1])}
			vector.Pipeline(vectors, func(v int, wait func()) {
				var fours [2]Register
				if v*vector.Bytes()%64 == 0 { // for the knight this source is the furthest on, and so new to the cache
					PREFETCHT0(w.vector(e.from[3], i, v).Offset(512))
				}
				for group, delay := range delays {
					fours[group] = e.terms(4*group+min(2, 2*delay), 4*group+4, i, v)
					pairs[group] = append(pairs[group], fours[group])
					wait()
				}
				for group, delay := range delays {
					if delay > 0 {
						fours[group] = vector.New()
						w.add(pairs[group][v], pairs[group][v+delay], fours[group])
					}
				}
				wait()
				e.store(fours[0], fours[1], w.vector(out, i, v), wait)
			})
			for group := range kept {
				for v, register := range kept[group] {
					moveVector(pairs[group][vectors+v], register)
				}
			}
		})
	})
}

func (w word) erase() {
	w.begin("erase", "out []%[1]s, runs []struct{ lo, hi int }, mask []byte")
	mask := base("mask")
	w.eachVector(1, func(out, i Register, _ int, _ string) {
		moveVector(w.masked(w.vector(out, i, 0), mask, i, 0), w.vector(out, i, 0))
	})
}

func (w word) copyVectors() {
	w.begin("copyVectors", "out, in []%[1]s, step, count int, mask []byte")
	out, in, i, stops := base("out"), base("in"), GP64(), vector.New()
	step, count := Load(Param("step"), GP64()), Load(Param("count"), GP64())
	pick(w, VPMOVSXBD, VPMOVSXBQ)(Mem{Base: base("mask")}, stops)
	XORQ(i, i)
	JMP(LabelRef("next"))
	Label("vector")
	kept := vector.New()
	andNot(w.vector(in, i, 0), stops, kept)
	moveVector(kept, w.vector(out, i, 0))
	ADDQ(step, i)
	Label("next")
	DECQ(count)
	JGE(LabelRef("vector"))
	VZEROUPPER()
	RET()
}

// eachRun writes the loop over the runs, and the return. A run starts at the word i, and its last vector at last.
func (w word) eachRun(body func(out, i, last Register)) {
	const runBytes = 16
	out, run, left := base("out"), base("runs"), Load(Param("runs").Len(), GP64())
	JMP(LabelRef("next_run"))
	Label("run")
	i, last := GP64(), GP64()
	MOVQ(Mem{Base: run}, i)
	MOVQ(Mem{Base: run, Disp: 8}, last)
	SUBQ(Imm(uint64(w.lanes())), last)
	body(out, i, last)
	ADDQ(Imm(runBytes), run)
	Label("next_run")
	DECQ(left)
	JGE(LabelRef("run"))
	VZEROUPPER()
	RET()
}

// eachVector does the first and the last vector of each run where they lie, and those between where their stores are
// aligned. They may overlap, since doing a word twice changes nothing. The body does some vectors from the word i on.
func (w word) eachVector(unroll int, body func(out, i Register, vectors int, label string)) {
	w.eachRun(func(out, i, last Register) {
		body(out, i, 1, "first")
		LEAQ(w.vector(out, i, 1), i)
		ANDQ(I8(-vector.Bytes()), i)
		SUBQ(out, i)
		SHRQ(Imm(uint64(bits.TrailingZeros(uint(w)))), i)
		w.upTo(i, last, -1, unroll, func(vectors int, label string) { body(out, i, vectors, label) })
		body(out, last, 1, "last")
	})
}

// upTo writes loops over the vectors that start from i to last+beyond: several at a time, and then one by one.
func (w word) upTo(i, last Register, beyond, unroll int, body func(vectors int, label string)) {
	for _, vectors := range slices.Compact([]int{unroll, 1}) {
		label, end := fmt.Sprint("by", vectors), GP64()
		LEAQ(Mem{Base: last, Disp: beyond - (vectors-1)*w.lanes()}, end)
		JMP(LabelRef(label + "_test"))
		Label(label)
		body(vectors, label)
		ADDQ(U32(vectors*w.lanes()), i)
		Label(label + "_test")
		CMPQ(i, end)
		JLE(LabelRef(label))
	}
}

func (w word) begin(name, parameters string) {
	TEXT(vector.Name(fmt.Sprint(name, 8*w)), NOSPLIT, "func("+fmt.Sprintf(parameters, fmt.Sprint("uint", 8*w))+")")
	Pragma("noescape")
}

func base(slice string) Register { return Load(Param(slice).Base(), GP64()) }

// offsetBy returns offsets[move] + i.
func offsetBy(offsets, move, i Register) Register {
	sum := GP64()
	MOVQ(Mem{Base: offsets, Index: move, Scale: 8}, sum)
	ADDQ(i, sum)
	return sum
}

func (w word) lanes() int { return vector.Bytes() / int(w) }

// vector addresses the vth vector from words[i] on.
func (w word) vector(words, i Register, v int) Mem {
	return Mem{Base: words, Index: i, Scale: uint8(w), Disp: v * vector.Bytes()}
}

// pick chooses an instruction by the size of the lanes.
func pick[F any](w word, for32, for64 F) F {
	if w == 4 {
		return for32
	}
	return for64
}

// modulus returns the parameter mod in every lane.
func (w word) modulus() Register {
	scalar := GP64()
	Load(Param("mod"), pick(w, scalar.As32(), scalar.As64()))
	return w.broadcast(scalar)
}

func (w word) broadcast(scalar Register) Register {
	low, all := XMM(), vector.New()
	VMOVQ(scalar, low)
	pick(w, VPBROADCASTD, VPBROADCASTQ)(low, all)
	return all
}

func (w word) add(a, b, sum Op) { pick(w, VPADDD, VPADDQ)(a, b, sum) }

// reduceOnce takes m from each lane of v that is at least m, for v < 2m.
func (w word) reduceOnce(v, m Register) {
	less := vector.New()
	pick(w, VPSUBD, VPSUBQ)(m, v, less)
	if w == 4 || vector.Wide() {
		pick(w, VPMINUD, VPMINUQ)(less, v, v)
	} else { // AVX2 has no 64-bit minimum, but m ≤ 2^63, so the difference has the right sign
		VBLENDVPD(less, v, less, v)
	}
}

// masked returns the terms without those that the vth vector's worth of bytes from mask[i] on stops.
func (w word) masked(terms Op, mask, i Register, v int) Register {
	kept := vector.New()
	pick(w, VPMOVSXBD, VPMOVSXBQ)(Mem{Base: mask, Index: i, Scale: 1, Disp: v * w.lanes()}, kept)
	andNot(terms, kept, kept)
	return kept
}

// AVX-512 names these three by the size of their lanes, which matters only under a mask.

func moveVector(from, to Op) {
	if vector.Wide() {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

func andNot(terms, stops, kept Op) {
	if vector.Wide() {
		VPANDNQ(terms, stops, kept)
	} else {
		VPANDN(terms, stops, kept)
	}
}

func zero(v Op) {
	if vector.Wide() {
		VPXORQ(v, v, v)
	} else {
		VPXOR(v, v, v)
	}
}
