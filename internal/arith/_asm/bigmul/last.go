package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// fourLanes is the size of an AVX2 vector, at which the kernels that transpose are written.
const fourLanes = 32

// lastLevel handles four nodes of size 4 at a time, one in each lane.
func lastLevel(name string, step func(x []place, v powers)) {
	kernel(name, "func(x []float64, im int, roots []float64)")
	re, roots := start("x"), start("roots")
	im := plus(re, inBytes("im"))
	first := place{Mem{Base: re}, Mem{Base: im}}
	repeat("nodes", Load(Param("roots").Len(), GP64()), Imm(8), func() {
		v := place{Mem{Base: roots}, Mem{Base: roots, Disp: fourLanes}}.load()
		square := product(v, v)
		all := []numbers{v, square, product(square, v)}
		step([]place{first, first.offset(fourLanes), first.offset(2 * fourLanes), first.offset(3 * fourLanes)},
			func(i int) numbers { return all[i] })
		advance(bytesOf(4), re, im)
		advance(bytesOf(2), roots)
	})
	finish()
}

func forwardLast(x []place, v powers) {
	re, im := loadTransposed(adjacentRows(x[0].re)), loadTransposed(adjacentRows(x[0].im))
	split(storeAt(x), terms(func(i int) numbers { return numbers{re[i], im[i]} }, v))
}

func inverseLast(x []place, v powers) {
	a := join(loadFrom(x), v)
	storeTransposed(x[0].re, [4]VecVirtual{a[0].re, a[1].re, a[2].re, a[3].re})
	storeTransposed(x[0].im, [4]VecVirtual{a[0].im, a[1].im, a[2].im, a[3].im})
}

func adjacentRows(m Mem) [4]Mem {
	return [4]Mem{m, m.Offset(fourLanes), m.Offset(2 * fourLanes), m.Offset(3 * fourLanes)}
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
			VMOVUPD(row, m.Offset((i+2*half)*fourLanes))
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
