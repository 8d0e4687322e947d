package search

// bitSet is a set of indexes.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, size/64+1) }

func (s bitSet) holds(i int) bool { return s[uint(i)/64]&(1<<(uint(i)%64)) != 0 }

// holdsMoved returns a word whose bit i says whether the set holds indexes[i]+offset. It is the search's inner loop.
// Inlined, it would share the registers of a larger function, and keep its own variables in memory.
//
//go:noinline
func (s bitSet) holdsMoved(indexes []int, offset int) (word uint64) {
	for i := len(indexes) - 1; i >= 0; i-- {
		var bit uint64
		if s.holds(indexes[i] + offset) {
			bit = 1
		}
		word = 2*word + bit
	}
	return word
}

func (s bitSet) add(i int)    { s[uint(i)/64] |= 1 << (uint(i) % 64) }
func (s bitSet) remove(i int) { s[uint(i)/64] &^= 1 << (uint(i) % 64) }

// addRange adds the numbers from first to end-1, a word at a time.
func (s bitSet) addRange(first, end int) {
	for first < end {
		n := min(end-first, 64-first%64)
		s[first/64] |= ^uint64(0) >> (64 - n) << (first % 64)
		first += n
	}
}
