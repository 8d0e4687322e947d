package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

// powers returns v, v², v³ or v⁴, for 0 to 3.
type powers func(int) numbers

// powersAt returns the powers whose parts are stored from the given address on, and loads one at each use.
func powersAt(roots Register) powers {
	return func(i int) numbers {
		return numbers{broadcast(Mem{Base: roots, Disp: 16 * i}), broadcast(Mem{Base: roots, Disp: 16*i + 8})}
	}
}

// kept loads the powers for a radix once, if the registers have room for them.
func (v powers) kept(radix int) powers {
	if radix > 4 && !vector.Wide() {
		return v
	}
	var all []numbers
	for i := range radix - 1 {
		all = append(all, v(i))
	}
	return func(i int) numbers { return all[i] }
}

// partsOf returns the places of up to five parts, which start the given number of bytes apart.
func partsOf(re, im, part Register, radix int) []place {
	three := plus(part, plus(part, part))
	row := func(index Register, scale uint8) place {
		return place{Mem{Base: re, Index: index, Scale: scale}, Mem{Base: im, Index: index, Scale: scale}}
	}
	return []place{row(nil, 0), row(part, 1), row(part, 2), row(three, 1), row(part, 4)}[:radix]
}

// pass emits a level of the transform: step, on the first columns of each node.
func pass(name string, radix int, step func(x []place, v powers)) {
	kernel(name, "func(x []float64, im, part, width int, roots []float64)")
	re, part, roots := start("x"), inBytes("part"), start("roots")
	im, toNextNode := plus(re, inBytes("im")), GP64()
	IMUL3Q(Imm(uint64(radix)), part, toNextNode)
	width := inBytes("width")
	SUBQ(width, toNextNode)
	x := partsOf(re, im, part, radix)
	repeat("node", Load(Param("roots").Len(), GP64()), Imm(uint64(2*(radix-1))), func() {
		v := powersAt(roots).kept(radix)
		repeat("column", clone(width), bytesOf(1), func() {
			step(x, v)
			advance(bytesOf(1), re, im)
		})
		advance(toNextNode, re, im)
		advance(Imm(uint64(16*(radix-1))), roots)
	})
	finish()
}

// top emits the loop of the transform's first level, which also advances the other pointers.
func top(quarter Register, step func(x []place, v powers), others ...Register) {
	re, im := start("x"), GP64()
	LEAQ(Mem{Base: re, Index: quarter, Scale: 4}, im)
	x, v := partsOf(re, im, quarter, 4), powersAt(start("roots")).kept(4)
	repeat("column", Load(Param("width"), GP64()), doublesOf(1), func() {
		step(x, v)
		advance(bytesOf(1), append(others, re, im)...)
	})
	finish()
}

func forwardTop() {
	kernel("forwardTop", "func(x, src []float64, quarter, width int, roots []float64)")
	quarter := inBytes("quarter")
	src := fourRows(start("src"), quarter)
	top(quarter, func(x []place, v powers) {
		split(storeAt(x), func(i int) numbers {
			limbs := load(src[i])
			if i == 0 {
				return numbers{limbs, zero()}
			}
			return numbers{mul(limbs, v(i-1).re), mul(limbs, v(i-1).im)}
		})
	}, src[0].Base)
}

func inverseTop() {
	kernel("inverseTop", "func(x []float64, quarter, width int, roots []float64, scale *float64)")
	scale := Mem{Base: Load(Param("scale"), GP64())}
	top(inBytes("quarter"), func(x []place, v powers) {
		a, factor := join(loadFrom(x), v), broadcast(scale)
		for i, z := range a {
			VMULPD(factor, z.re, z.re)
			VMULPD(factor, z.im, z.im)
			x[i].store(z)
		}
	})
}

func forward2(x []place, v powers) {
	sum, difference := butterfly(x[0].load(), x[1].load().times(v(0)))
	x[0].store(sum)
	x[1].store(difference)
}

func inverse2(x []place, v powers) {
	sum, difference := butterfly(x[0].load(), x[1].load())
	x[0].store(sum)
	x[1].store(difference.over(v(0)))
}

func forward4(x []place, v powers) {
	split(storeAt(x), terms(loadFrom(x), v))
}

func inverse4(x []place, v powers) {
	for i, z := range join(loadFrom(x), v) {
		x[i].store(z)
	}
}

// terms returns a function that gives coefficient i times v^i.
func terms(coefficient func(int) numbers, v powers) func(int) numbers {
	return func(i int) numbers {
		if i == 0 {
			return coefficient(0)
		}
		return coefficient(i).times(v(i - 1))
	}
}

func loadFrom(x []place) func(int) numbers { return func(i int) numbers { return x[i].load() } }

func storeAt(x []place) func(int, numbers) { return func(i int, z numbers) { x[i].store(z) } }

// split passes on the values at v, -v, iv and -iv of the cubic whose terms at v are given.
func split(put func(int, numbers), term func(int) numbers) {
	evenSum, evenDifference := butterfly(term(0), term(2))
	oddSum, oddDifference := butterfly(term(1), term(3))
	a, b := butterfly(evenSum, oddSum)
	put(0, a)
	put(1, b)
	a, b = turnedButterfly(evenDifference, oddDifference)
	put(2, a)
	put(3, b)
}

// join undoes split, but for a factor of 4.
func join(value func(int) numbers, v powers) (a [4]numbers) {
	evenSum, oddSum := butterfly(value(0), value(1))
	evenDifference, turned := butterfly(value(2), value(3))
	a[0], a[2] = butterfly(evenSum, evenDifference)
	a[3], a[1] = turnedButterfly(oddSum, turned)
	return [4]numbers{a[0], a[1].over(v(0)), a[2].over(v(1)), a[3].over(v(2))}
}
