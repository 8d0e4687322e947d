package modular

import "slices"

// Table holds rows of residues under an odd modulus, to be multiplied column by column.
// It starts as zeros. Any goroutine may set a row that no other is using.
type Table struct {
	mod        Modulus
	montgomery Montgomery
	width      int      // a multiple of 8, the cells in a vector
	packed     []uint32 // the cells, if the vector kernel applies
	plain      []uint64 // the cells, if it does not
}

// NewTable returns a table of that many rows and columns. m must be odd.
func (m Modulus) NewTable(rows, columns int) *Table {
	t := &Table{mod: m, montgomery: m.Montgomery(), width: (columns + 7) &^ 7}
	if m.lanes != nil {
		t.packed = make([]uint32, rows*t.width)
	} else {
		t.plain = make([]uint64, rows*t.width)
	}
	return t
}

// RowBytes is the size of a Table's row under the modulus m.
func RowBytes(m uint64, columns int) float64 {
	if Vectorised(m) {
		return 4 * float64((columns+7)&^7)
	}
	return 8 * float64((columns+7)&^7)
}

// Set copies values into a row, from the given column on.
func (t *Table) Set(row, column int, values []uint64) {
	start := row*t.width + column
	if t.packed == nil {
		copy(t.plain[start:], values)
		return
	}
	cells := t.packed[start:][:len(values)]
	for i, x := range values {
		cells[i] = uint32(x)
	}
}

// SumProducts takes the row numbers in groups of factors, which is at least 2. For group i it multiplies
// those rows column by column, and sets dst[i] to the sum of the products.
func (t *Table) SumProducts(dst []uint64, rows []int, factors int) {
	if t.packed == nil {
		t.sumProductsPlain(dst, rows, factors)
		return
	}
	m := t.mod
	if len(dst) > 0 { // the kernel checks no bounds
		_, _ = t.packed[slices.Min(rows)*t.width], t.packed[slices.Max(rows)*t.width]
	}
	for i := range dst {
		group, next := rows[i*factors:][:factors], rows[min(i+1, len(dst)-1)*factors:][:factors]
		dst[i] = m.reduceSum(productsAVX2(t.packed, 4*t.width, group, next, m.m, -t.montgomery.inverse))
	}
	undo := m.Pow(m.lanes.wrap, uint64(factors-2)) // the divisions by 2^32
	for i, sum := range dst {
		dst[i] = m.Mul(sum, undo)
	}
}

func (t *Table) sumProductsPlain(dst []uint64, rows []int, factors int) {
	m := t.mod
	row := func(number int) []uint64 { return t.plain[number*t.width:][:t.width] }
	undo := m.UndoMontgomery(uint64(factors - 2))
	buffer := make([]uint64, t.width)
	for i := range dst {
		group := rows[i*factors:][:factors]
		running := row(group[0])
		for _, number := range group[1 : factors-1] {
			t.montgomery.mulRows(buffer, running, row(number))
			running = buffer
		}
		dst[i] = m.Mul(m.Dot(running, row(group[factors-1])), undo)
	}
}

// mulRows sets each dst[i] to m.Mul(a[i], b[i]).
//
//go:noinline
func (m Montgomery) mulRows(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = m.Mul(a[i], b[i])
	}
}
