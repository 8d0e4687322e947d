package walks

// Filling a layer 64 points at a time. A move adds the same offset to every index, so the points from which it leads
// into a bitset are that bitset, shifted by the offset, less the points from which the move is not allowed.

import "github.com/horsewalk/horsewalk/internal/count/graph"

// shiftsPrice is the cost of newShifts, as a number of layers that hold every point and are filled a point at a time.
const shiftsPrice = 1

// shifts holds, for each move of a graph, a bit for each point from which it is allowed.
type shifts struct {
	offsets []int
	allowed [][]uint64
}

func newShifts(g *graph.Graph) *shifts {
	s := &shifts{offsets: g.Offsets(), allowed: make([][]uint64, len(g.Moves))}
	for move := range s.allowed {
		s.allowed[move] = make([]uint64, wordsFor(g.Size()))
	}
	for point := range g.Each(graph.Set{All: true}) {
		x, y := g.XY(point)
		for move := range g.Moves {
			if g.Allows(x, y, &g.Moves[move]) {
				s.allowed[move][point/64] |= 1 << (point % 64)
			}
		}
	}
	return s
}

func wordsFor(points int) int { return (points + 63) / 64 }

// addSources adds to one bitset the points from which a move leads into another.
func (s *shifts) addSources(sources, ends []uint64) {
	wordAt := func(i int) uint64 {
		if uint(i) < uint(len(ends)) {
			return ends[i]
		}
		return 0
	}
	for move, offset := range s.offsets {
		// These round down, so the shift is from 0 to 63 for a negative offset too.
		words, shift := offset>>6, uint(offset&63)
		for i, allowed := range s.allowed[move] {
			shifted := wordAt(i+words)>>shift | wordAt(i+words+1)<<1<<(63-shift)
			sources[i] |= shifted & allowed
		}
	}
}
