package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// multiplier holds what the loops of productsAVX2 share.
type multiplier struct {
	column, left, rowBytes Register // the address in row 0, and the bytes left in that row
	rows, next, last       Register
	m, negInverse          VecVirtual
	sum                    wideSum
}

func products() {
	TEXT("productsAVX2", NOSPLIT, "func(cells []uint32, rowBytes int, rows, next []int, m, negInverse uint64) (wrapped, high uint64)")
	Doc("productsAVX2 multiplies two or more rows, column by column, and sums the products as dotAVX2 does.",
		"Each factor but the first and the last brings a division by 2^32. It prefetches the next rows.")
	Pragma("noescape")
	p := multiplier{
		column: Load(Param("cells").Base(), GP64()), left: argument("rowBytes"), rowBytes: argument("rowBytes"),
		next: Load(Param("next").Base(), GP64()),
		m:    broadcast("m"), negInverse: broadcast("negInverse"), sum: newWideSum(),
	}
	p.rows, p.last = slice("rows")
	DECQ(p.last)
	p.loop(5) // ten chains of products, which hide the multiplier's latency and just fit in the registers
	p.loop(2)
	p.loop(1)
	p.sum.finish()
}

// loop takes 8·vectors columns at a time, while there are so many.
func (p multiplier) loop(vectors int) {
	label := func(name string) string { return fmt.Sprint(name, vectors) }
	Label(label("columns"))
	CMPQ(p.left, U32(32*vectors))
	JLT(LabelRef(label("done")))

	factor := GP64()
	XORQ(factor, factor)
	running := make([]VecVirtual, 2*vectors)
	row := p.row(factor, vectors)
	for i := range running {
		running[i] = cellsOf(row, i)
	}

	Label(label("factor"))
	INCQ(factor)
	row = p.row(factor, vectors)
	for i, x := range running {
		VPMULUDQ(cellsOf(row, i), x, x)
	}
	CMPQ(factor, p.last)
	JEQ(LabelRef(label("sum")))
	for _, x := range running {
		p.montgomery(x)
	}
	JMP(LabelRef(label("factor")))

	Label(label("sum"))
	for i := range vectors {
		VPADDQ(running[2*i+1], running[2*i], running[2*i])
		p.sum.add(running[2*i])
	}
	ADDQ(U32(32*vectors), p.column)
	SUBQ(U32(32*vectors), p.left)
	JMP(LabelRef(label("columns")))
	Label(label("done"))
}

// row returns the address of a factor's current columns, and prefetches those of the next product.
func (p multiplier) row(factor Register, vectors int) Mem {
	locate := func(rows Register) Mem {
		address := GP64()
		MOVQ(Mem{Base: rows, Index: factor, Scale: 8}, address)
		IMULQ(p.rowBytes, address)
		ADDQ(p.column, address)
		return Mem{Base: address}
	}
	next := locate(p.next)
	for offset := 0; offset < 32*vectors; offset += 64 {
		PREFETCHT0(next.Offset(offset))
	}
	return locate(p.rows)
}

// cellsOf loads four cells into the lanes' low halves: the even ones of a vector for even i, else its odd ones.
func cellsOf(row Mem, i int) VecVirtual {
	cells := YMM()
	if i%2 == 0 {
		VMOVDQU(row.Offset(i/2*32), cells)
	} else {
		VMOVSHDUP(row.Offset(i/2*32), cells)
	}
	return cells
}

// montgomery divides x by 2^32, after adding the multiple of m that clears its low half.
func (p multiplier) montgomery(x VecVirtual) {
	multiple := YMM()
	VPMULUDQ(p.negInverse, x, multiple)
	VPMULUDQ(p.m, multiple, multiple)
	VPADDQ(multiple, x, x)
	VPSRLQ(Imm(32), x, x)
}
