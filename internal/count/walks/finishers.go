package walks

import (
	"math/big"
	"math/bits"
	"slices"
)

// finishers is the points from which some number of moves can finish a walk, perhaps with the number of ways for each.
//
// The set has whichever of two forms is smaller. Walks that have few moves to spare, such as the shortest,
// pass only a thin band of the board at each move, and a list of that takes far less than a bit for every point.
type finishers struct {
	size   int
	listed []int32  // the members, sorted; or else
	bitset []uint64 // a bit for each point of the graph

	before []int32    // with the bitset and the counts: for each word, how many members come before it
	counts []*big.Int // for each member in order; nil if they are not held
}

func (f *finishers) has(point int) bool {
	if f.bitset == nil {
		return f.lists(point)
	}
	return f.bitset[uint(point)/64]>>(uint(point)%64)&1 != 0
}

func (f *finishers) lists(point int) bool {
	_, found := slices.BinarySearch(f.listed, int32(point))
	return found
}

// count returns the number of ways to finish from a member.
func (f *finishers) count(point int) *big.Int {
	if f.bitset == nil {
		i, _ := slices.BinarySearch(f.listed, int32(point))
		return f.counts[i]
	}
	lower := f.bitset[point/64] & (1<<(point%64) - 1)
	return f.counts[int(f.before[point/64])+bits.OnesCount64(lower)]
}

// setCounts gives the members their counts.
func (f *finishers) setCounts(counts []*big.Int) {
	f.counts = counts
	f.before = make([]int32, len(f.bitset))
	members := 0
	for i, word := range f.bitset {
		f.before[i] = int32(members)
		members += bits.OnesCount64(word)
	}
}

func (f *finishers) dropCounts() { f.before, f.counts = nil, nil }

// all yields the members in rising order.
func (f *finishers) all(yield func(int) bool) {
	for _, point := range f.listed {
		if !yield(int(point)) {
			return
		}
	}
	for i, word := range f.bitset {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// collector makes sets of finishers, one after another, from points that come in any order and more than once.
type collector struct {
	bitset []uint64
	size   int
	listed []int32 // the first members; its capacity is the length from which a bitset is smaller
}

// listedShare returns the most members that a list may have. A small graph has only bitsets, which are quicker to read.
func listedShare(points int) int {
	if points <= smallGraph {
		return 0
	}
	return points / 32
}

// smallGraph is the points of a graph whose bitsets take about as much memory as the rest of a layer.
const smallGraph = 1024

func newCollector(points int) *collector {
	return &collector{bitset: make([]uint64, wordsFor(points)), listed: make([]int32, 0, listedShare(points))}
}

func (c *collector) add(point int) {
	word, bit := &c.bitset[point/64], uint64(1)<<(point%64)
	if *word&bit != 0 {
		return
	}
	*word |= bit
	c.size++
	if len(c.listed) < cap(c.listed) {
		c.listed = append(c.listed, int32(point))
	}
}

// keepOnly drops the points that are not in a mask. It must follow any change to the bitset that add did not make.
func (c *collector) keepOnly(mask []uint64) {
	c.size, c.listed = 0, c.listed[:0]
	for i := range c.bitset {
		c.bitset[i] &= mask[i]
		c.size += bits.OnesCount64(c.bitset[i])
	}
	if c.size <= cap(c.listed) {
		members := finishers{bitset: c.bitset}
		for point := range members.all {
			c.listed = append(c.listed, int32(point))
		}
	}
}

// take returns the set of the points that were added, and starts a new one.
func (c *collector) take() finishers {
	f := finishers{size: c.size}
	if len(c.listed) == c.size {
		f.listed = slices.Clone(c.listed)
		slices.Sort(f.listed)
		for _, point := range f.listed {
			c.bitset[point/64] = 0
		}
	} else {
		f.bitset, c.bitset = c.bitset, make([]uint64, len(c.bitset))
	}
	c.size, c.listed = 0, c.listed[:0]
	return f
}
