package binomial

import "math"

// unitTable holds a residue and its inverse for each n. If they fit half a word each, then units and inverses are one
// array, with the unit in the high half of each word. Reading a large table is mostly waiting for memory, so to halve
// it saves time too.
type unitTable struct {
	units, inverses []uint64
	unitShift       uint
	inverseMask     uint64
}

func fitsHalfAWord(mod uint64) bool { return mod <= 1<<32 }

func newUnitTable(count, mod uint64) unitTable {
	words := make([]uint64, count)
	if fitsHalfAWord(mod) {
		return unitTable{words, words, 32, math.MaxUint32}
	}
	return unitTable{words, make([]uint64, count), 0, math.MaxUint64}
}

func (t *unitTable) unit(n uint64) uint64    { return t.units[n] >> (t.unitShift & 63) }
func (t *unitTable) inverse(n uint64) uint64 { return t.inverses[n] & t.inverseMask }

func (t *unitTable) set(n, unit, inverse uint64) {
	t.units[n] = unit << (t.unitShift & 63)
	t.inverses[n] = t.inverses[n]&^t.inverseMask | inverse
}
