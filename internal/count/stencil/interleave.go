package stencil

import (
	"math/bits"
	"slices"
)

// Interleaving, also known as the dimension-lifted layout. A move shifts a column by a word or two, so most vectors
// that a sum loads are not aligned, and those that cross a cache line take twice as long. That limits sumEight.
//
// An interleaved table cuts each column into as many pieces as a vector has lanes, and gives each piece one lane.
// A move then shifts by whole vectors, and every load is aligned. With 4 lanes, a column of 14 points is stored as
//
//	row    lane 0   1   2   3
//	  4         4   8  12   .     halo: row 0 of the next lane
//	  3         3   7  11   .
//	  2         2   6  10   .     . holds 0
//	  1         1   5   9  13
//	  0         0   4   8  12
//	 -1         .   3   7  11     halo: row 3 of the lane before
//
// The halos are as deep as a move is long. They lie in the gaps between the columns, and are copied after each step.
//
// The price is that a column is filled whole or not at all, and that the table cannot be folded.
// So this suits walks that are long for their board, and the plan takes it only where its estimate is lower.

// canInterleave reports whether each column is a strip, and each piece of it would be longer than a move.
func (p *plan) canInterleave() bool {
	return p.columns == 1 && !p.tiny && p.height >= (p.along+2)*p.lanes()
}

// interleave returns the plan with its table interleaved.
func (p plan) interleave() *plan {
	lanes := p.lanes()
	p.laneBits = bits.TrailingZeros(uint(lanes))
	p.rows = 2 * ceilDiv(p.height, 2*lanes) // even, so that the lanes of a vector have one colour
	p.stride = p.rows + 2*p.along + p.stride&p.halved
	p.measure()
	return &p
}

// oneLaneStopped[mostLanes-i:] is a mask that stops lane i.
var oneLaneStopped = [2 * mostLanes]byte{mostLanes: stop}

// copyLaneHalos finishes some columns of an interleaved layer.
func (t *tableOf[W]) copyLaneHalos(step int64, columns span) {
	counts, parity := t.words[step&1], t.parity(step)
	lanes, piece, twoColumns := 1<<t.laneBits, t.rows>>t.halved<<t.laneBits, 2*t.stride>>t.halved<<t.laneBits
	// copyRow copies a row to the given distance, takes each lane from so many lanes on, and clears one lane.
	copyRow := func(row, distance, shift, cleared int) {
		for x := columns.lo; x < min(columns.lo+2, columns.hi); x++ { // every second column has the same colour
			if place := t.place(x, row); place&t.halved == parity {
				first := t.margin + place>>t.halved<<t.laneBits
				t.kernels[0].copyVectors(counts[first+distance:], counts[first+shift:], twoColumns, (columns.hi-x+1)/2, oneLaneStopped[mostLanes-cleared:][:lanes])
			}
		}
	}
	// The points just above the board are cleared. Those further up are then fed by zeros alone.
	for y := t.height; y < min(t.height+t.along, t.rows*lanes); y++ {
		lane := int(uint32(y) / uint32(t.rows))
		copyRow(y-lane*t.rows, 0, 0, lane)
	}
	for depth := range t.along {
		copyRow(depth, piece, 1, lanes-1)
		copyRow(t.rows-1-depth, -piece, -1, 0)
	}
}

// usePairs takes the kernel that shares the most sums between neighbouring rows, and orders the sources for it.
//
// A horse comes from (-2,y) and (2,y) for y = -1 and for y = 1. These rows are one vector apart once the dead colour is
// left out, so the sum of the upper pair is the next vector's lower pair. A king, a camel and a giraffe have such
// pairs too. The horse's other four moves pair up in the same way, two vectors apart.
func (t *tableOf[W]) usePairs() {
	k, lanes := &t.kernels[0], 1<<t.laneBits
	t.sumSources = [2][]int{slices.Clone(t.sources[0]), slices.Clone(t.sources[1])}
	pair := func(from, distance int) bool {
		return pairSources(t.sumSources[0][from:], distance) && pairSources(t.sumSources[t.halved][from:], distance)
	}
	if pair(0, lanes) {
		if k.sum = k.sumEightPaired; pair(4, 2*lanes) {
			k.sum = k.sumEightFactored
		}
	}
}

// pairSources reorders the sources so that they begin a, b, a+distance, b+distance, and reports whether it could.
func pairSources(sources []int, distance int) bool {
	rest := slices.Sorted(slices.Values(sources))
	var lower []int
	for i := 0; i < len(rest) && len(lower) < 2; {
		if j := slices.Index(rest, rest[i]+distance); j >= 0 {
			lower = append(lower, rest[i])
			rest = slices.Delete(slices.Delete(rest, j, j+1), i, i+1)
		} else {
			i++
		}
	}
	if len(lower) == 2 {
		copy(sources, append([]int{lower[0], lower[1], lower[0] + distance, lower[1] + distance}, rest...))
	}
	return len(lower) == 2
}
