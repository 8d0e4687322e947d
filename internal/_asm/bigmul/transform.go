package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func radix2(name string, step func(low, high place, w quad)) {
	kernel(name, "func(x []float64, im, half int, cos, sin float64)")
	low, im, half := start("x"), inBytes("im"), inBytes("half")
	high := plus(low, half)
	w := quad{broadcastParam("cos"), broadcastParam("sin")}
	repeat("column", half, Imm(vector), func() {
		step(at(low, im), at(high, im), w)
		advance(Imm(vector), low, high)
	})
	finish()
}

func forward2(low, high place, w quad) {
	sum, difference := butterfly(low.load(), high.load().times(w))
	low.store(sum)
	high.store(difference)
}

func inverse2(low, high place, w quad) {
	sum, difference := butterfly(low.load(), high.load())
	low.store(sum)
	high.store(difference.over(w))
}

// powers holds v, v² and v³.
type powers [3]quad

func radix4(name string, step func(x [4]place, v powers)) {
	kernel(name, "func(x []float64, im, quarter int, roots []float64)")
	re, quarter, roots := start("x"), inBytes("quarter"), start("roots")
	im, threeQuarters := plus(re, inBytes("im")), plus(quarter, plus(quarter, quarter))
	row := func(index Register, scale uint8) place {
		return place{Mem{Base: re, Index: index, Scale: scale}, Mem{Base: im, Index: index, Scale: scale}}
	}
	x := [4]place{row(nil, 0), row(quarter, 1), row(quarter, 2), row(threeQuarters, 1)}
	repeat("node", Load(Param("roots").Len(), GP64()), Imm(6), func() {
		var v powers
		for i := range v {
			v[i] = quad{broadcast(Mem{Base: roots, Disp: 16 * i}), broadcast(Mem{Base: roots, Disp: 16*i + 8})}
		}
		repeat("column", clone(quarter), Imm(vector), func() {
			step(x, v)
			advance(Imm(vector), re, im)
		})
		advance(threeQuarters, re, im)
		advance(Imm(6*8), roots)
	})
	finish()
}

func forward4(x [4]place, v powers) {
	split(x, func(i int) quad { return x[i].load() }, v)
}

func inverse4(x [4]place, v powers) {
	for i, z := range join(x, v) {
		x[i].store(z)
	}
}

// split stores in x the values at v, -v, iv and -iv of the cubic whose coefficients are given.
func split(x [4]place, coefficient func(int) quad, v powers) {
	evenSum, evenDifference := butterfly(coefficient(0), coefficient(2).times(v[1]))
	oddSum, oddDifference := butterfly(coefficient(1).times(v[0]), coefficient(3).times(v[2]))
	a, b := butterfly(evenSum, oddSum)
	x[0].store(a)
	x[1].store(b)
	a, b = turnedButterfly(evenDifference, oddDifference)
	x[2].store(a)
	x[3].store(b)
}

// join undoes split, but for a factor of 4.
func join(x [4]place, v powers) (a [4]quad) {
	evenSum, oddSum := butterfly(x[0].load(), x[1].load())
	evenDifference, turned := butterfly(x[2].load(), x[3].load())
	a[0], a[2] = butterfly(evenSum, evenDifference)
	a[3], a[1] = turnedButterfly(oddSum, turned)
	return [4]quad{a[0], a[1].over(v[0]), a[2].over(v[1]), a[3].over(v[2])}
}

// lastLevel handles four nodes of size 4 at a time, one in each lane.
func lastLevel(name string, step func(x [4]place, v powers)) {
	kernel(name, "func(x []float64, im int, roots []float64)")
	re, roots := start("x"), start("roots")
	im := plus(re, inBytes("im"))
	first := place{Mem{Base: re}, Mem{Base: im}}
	repeat("nodes", Load(Param("roots").Len(), GP64()), Imm(8), func() {
		v := place{Mem{Base: roots}, Mem{Base: roots, Disp: vector}}.load()
		square := product(v, v)
		step([4]place{first, first.offset(vector), first.offset(2 * vector), first.offset(3 * vector)},
			powers{v, square, product(square, v)})
		advance(U32(4*vector), re, im)
		advance(Imm(2*vector), roots)
	})
	finish()
}

func forwardLast(x [4]place, v powers) {
	re, im := loadTransposed(adjacentRows(x[0].re)), loadTransposed(adjacentRows(x[0].im))
	split(x, func(i int) quad { return quad{re[i], im[i]} }, v)
}

func inverseLast(x [4]place, v powers) {
	a := join(x, v)
	storeTransposed(x[0].re, [4]VecVirtual{a[0].re, a[1].re, a[2].re, a[3].re})
	storeTransposed(x[0].im, [4]VecVirtual{a[0].im, a[1].im, a[2].im, a[3].im})
}

func adjacentRows(m Mem) [4]Mem {
	return [4]Mem{m, m.Offset(vector), m.Offset(2 * vector), m.Offset(3 * vector)}
}

// loadTransposed returns the columns of a 4x4 matrix.
func loadTransposed(rows [4]Mem) (columns [4]VecVirtual) {
	halves := func(row, column int) VecVirtual {
		v := YMM()
		VBROADCASTF128(rows[row].Offset(8*column), v)
		VINSERTF128(Imm(1), rows[row+2].Offset(8*column), v, v)
		return v
	}
	for i := 0; i < 4; i += 2 {
		columns[i], columns[i+1] = interleave(halves(0, i), halves(1, i))
	}
	return columns
}

// storeTransposed stores at m the 4x4 matrix with the given columns.
func storeTransposed(m Mem, columns [4]VecVirtual) {
	a, b := interleave(columns[0], columns[1])
	c, d := interleave(columns[2], columns[3])
	for i, pair := range [][2]VecVirtual{{a, c}, {b, d}} {
		for half, lanes := range []uint64{0x20, 0x31} {
			row := YMM()
			VPERM2F128(Imm(lanes), pair[1], pair[0], row)
			VMOVUPD(row, m.Offset((i+2*half)*vector))
		}
	}
}

// interleave returns a0 b0 a2 b2 and a1 b1 a3 b3, and uses up a.
func interleave(a, b VecVirtual) (even, odd VecVirtual) {
	even = YMM()
	VUNPCKLPD(b, a, even)
	VUNPCKHPD(b, a, a)
	return even, a
}
