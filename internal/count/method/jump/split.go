package jump

// How a sequence of counts splits into parts with short recurrences.
//
// The layers A^k·u lie in a space with a dimension for each point, so by Cayley and Hamilton they obey a recurrence
// of that order. Each of the following lowers that order, or shortens the coefficients.
//
// Parity: if every move changes colour, A² acts on each colour alone, as BC on one and CB on the other. If f(BC) = 0
// then CB·f(CB) = 0, so every second layer obeys a recurrence of order at most the smaller colour's size, plus one.
//
// Symmetry: A commutes with a mirror of the graph, so it keeps the even and the odd part of a layer apart. Each part
// has at most one dimension for each set of mirror images. The parts add up to the count times the number of mirrors.
//
// A mirror S that swaps the colours can take the place of parity. S·A keeps each colour, and acts on both alike. So the
// layers (S·A)^k·u, which are the true ones with every odd one mirrored, obey a recurrence of one colour's order with
// no layer skipped. Its roots are those of A, not their squares, so its coefficients have half the digits. Exact counts
// gain by that.
//
// One-way moves: if the moves all lead one way, the layers past the longest walk are zero. So "each term is 0" is a
// recurrence that holds from there on, and the order is at most the number of layers before it.

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// split says into which parts a sequence of layers is split, and bounds the orders of their recurrences.
type split struct {
	stride  int64            // the recurrences link layers this far apart
	swap    graph.Symmetry   // the mirror S, if it is used
	mirrors []graph.Symmetry // and there is a part for each of these
	order   int              // bounds each part's order plus the first terms that do not obey its recurrence
}

const (
	mostMirrors = 4
	// Above this many edges a search would slow the planner, and jumping is hopeless anyway.
	largestSplit = 1 << 21
)

// splitFor splits a problem as far as the modulus allows. The parts add up to the count times their number, which is
// 2 or 4, so their sum must be divided by that. Under an odd modulus that is always possible.
// Under an even one the parts are worked out modulo a number that many times larger, which must still be at most 2^63.
func splitFor(p graph.Problem, mod uint64) split {
	return findSplit(p, mod%2 == 1 || mod <= 1<<63/mostMirrors, mod == 0)
}

// period is the number of sequences that a part has at a point. The count for a length k is term k/stride of the
// sequence for the remainder k%period.
func (s split) period() int64 {
	if s.swap != (graph.Symmetry{}) {
		return 2
	}
	return s.stride
}

// source returns the layer that holds term n of the sequences for a remainder, and whether it is read in the mirror S.
func (s split) source(n, remainder int64) (k int64, swapped bool) {
	k = n*s.stride + remainder%s.stride
	return k, k%s.period() != remainder
}

// modulusOfParts is the modulus under which the parts are worked out and added up.
func (s split) modulusOfParts(mod uint64) uint64 {
	if mod%2 == 0 {
		return mod * uint64(len(s.mirrors))
	}
	return mod
}

// divide turns the sum of the parts into the count. Halving modulo an odd number first adds it to an odd sum.
func (s split) divide(sum, mod uint64) uint64 {
	for parts := len(s.mirrors); parts > 1; parts /= 2 {
		sum = (sum + sum%2*mod) / 2
	}
	return sum
}

// findSplit returns the split by parity, and if it may, by the mirrors and by a mirror that swaps the colours.
func findSplit(p graph.Problem, byMirrors, bySwap bool) split {
	s := split{stride: 1, mirrors: []graph.Symmetry{{}}, order: layerBound(p)}
	if p.Size()*min(len(p.Moves), 64) > largestSplit {
		return s
	}
	colouring, alternates := graph.Alternating(p.Moves)
	if byMirrors {
		s.mirrors = p.Mirrors(colouring)
	}
	reached, _ := p.Search(context.Background(), p.From) // fails only if its context ends
	// For each colour, count the sets of mirror images that hold a point which walks reach.
	var orbits [2]int
	seen := make([]bool, p.Size())
	for _, index := range reached.Order {
		if !seen[index] {
			orbits[colouring.Of(p.XY(int(index)))]++
			for _, mirror := range s.mirrors {
				seen[p.Image(mirror, int(index))] = true
			}
		}
	}
	byOrbits := max(1, orbits[0])
	if alternates {
		s.stride, byOrbits = 2, min(orbits[0], orbits[1])+1
	}
	s.order = min(s.order, byOrbits)
	if alternates && bySwap {
		if swap, ok := s.findSwap(p.Graph, colouring, seen); ok {
			s.stride, s.swap = 1, swap
		}
	}
	return s
}

// findSwap looks for the mirror S. Together with the parts' mirrors it must form a group of twice their number, so that
// it keeps the parts apart. It must also take each point that was counted for the bound on the order to another such
// point, of the other colour.
func (s split) findSwap(g *graph.Graph, c graph.Colouring, counted []bool) (swap graph.Symmetry, ok bool) {
	all := g.Mirrors(graph.Colouring{})
	others := slices.DeleteFunc(slices.Clone(all), func(m graph.Symmetry) bool { return slices.Contains(s.mirrors, m) })
	if len(others) != len(s.mirrors) || len(all) != 2*len(others) {
		return swap, false
	}
	for index, is := range counted {
		// If the colours are stripes, a diagonal mirror keeps the colour of half the points.
		image := g.Image(others[0], index)
		if is && (!counted[image] || c.Of(g.XY(image)) == c.Of(g.XY(index))) {
			return swap, false
		}
	}
	return others[0], true
}

// layerBound bounds the order of a whole sequence of layers: by the points, or by the layers that are not zero.
func layerBound(p graph.Problem) int {
	p.Max = math.MaxInt64
	return int(min(p.Trimmed().Max, int64(p.Size())-1)) + 1
}

// orders bounds the order of each part.
func (s split) orders() []int { return slices.Repeat([]int{s.order}, len(s.mirrors)) }

// layersNeeded is how many layers give each part twice its order in terms, which determine it.
func (s split) layersNeeded() int64 { return 2 * int64(s.order) * s.stride }

// firstLayers is the problem whose layers a derivation reads.
func (s split) firstLayers(p graph.Problem) graph.Problem {
	p.To, p.Min, p.Max = graph.Set{All: true}, 0, s.layersNeeded()-1
	return p
}

// isAdded tells the sign of a mirror image in a part: the signs are the rows of a Hadamard matrix.
func isAdded(part, mirror int) bool { return bits.OnesCount(uint(part&mirror))%2 == 0 }

// combine returns one part of a value, given the value at each mirror image.
func (s split) combine(part int, atImage func(mirror int) *big.Int) *big.Int {
	sum := new(big.Int)
	for mirror := range s.mirrors {
		if isAdded(part, mirror) {
			sum.Add(sum, atImage(mirror))
		} else {
			sum.Sub(sum, atImage(mirror))
		}
	}
	return sum
}
