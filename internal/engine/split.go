package engine

// How a sequence of counts splits into parts with short recurrences.
//
// The layers A^k·u lie in a space with a dimension for each point, so by Cayley and Hamilton they obey a recurrence
// of that order. Three things shrink it.
//
// Parity: if every move changes colour, A² acts on each colour alone, as BC on one and CB on the other. If f(BC) = 0
// then CB·f(CB) = 0, so every second layer obeys a recurrence of order at most the smaller colour's size, plus one.
//
// Symmetry: A commutes with a mirror of the graph, so it keeps the even and the odd part of a layer apart. Each part
// has at most one dimension for each set of mirror images. The parts add up to the count times the number of mirrors.
//
// An end: if the moves all lead one way, the layers past the longest walk are zero, and only those before it disobey.

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/graph"
)

type split struct {
	stride  int64            // the recurrences link layers this far apart
	mirrors []graph.Symmetry // and there is a part for each of these
	order   int              // a proved bound on each part's order, early terms that disobey included
}

const (
	mostMirrors = 4
	// Above this many edges a search would slow the planner, and jumping is hopeless anyway.
	largestSplit = 1 << 21
)

// splitOf splits a problem as far as the modulus allows, which must let the parts' sum be divided by their number.
// An odd one does. An even one does once it is made that many times larger, but 2 is worth more as a prime.
func (r Request) splitOf(p graph.Problem) split {
	return findSplit(p, r.Mod%2 == 1 || r.Mod != 2 && r.Mod <= 1<<63/mostMirrors)
}

// familySplitOf is splitOf for a family, whose vector kernels gain more by a small modulus than by mirrors.
func (r Request) familySplitOf(p graph.Problem) split {
	return findSplit(p, r.Mod%2 == 1 || r.Mod == 0)
}

// leapModulus is the modulus under which so many parts are added up.
func (r Request) leapModulus(parts int64) uint64 {
	if r.Mod%2 == 0 {
		return r.Mod * uint64(parts)
	}
	return r.Mod
}

// divide divides n in place by the number of parts, and reduces it. Under an even modulus that leaves no remainder.
func (r Request) divide(n *big.Int, parts int64) *big.Int {
	for ; parts > 1; parts /= 2 {
		if n.Bit(0) == 1 {
			n.Add(n, new(big.Int).SetUint64(r.Mod))
		}
		n.Rsh(n, 1)
	}
	return r.reduce(n)
}

func findSplit(p graph.Problem, byMirrors bool) split {
	s := split{stride: 1, mirrors: []graph.Symmetry{{}}, order: layerBound(p)}
	if p.Size()*min(len(p.Moves), 64) > largestSplit {
		return s
	}
	colouring, alternates := graph.Alternating(p.Moves)
	if byMirrors {
		s.mirrors = p.Mirrors(colouring)
	}
	reached, _, _ := p.Search(context.Background(), p.From, graph.Set{}) // fails only if its context ends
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
	return s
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

// combine returns one part of a value, given the value at each mirror image: a row of a Hadamard matrix times those.
func (s split) combine(part int, atImage func(mirror int) *big.Int) *big.Int {
	sum := wordInt(0)
	for mirror := range s.mirrors {
		if bits.OnesCount(uint(part&mirror))%2 == 0 {
			sum.Add(sum, atImage(mirror))
		} else {
			sum.Sub(sum, atImage(mirror))
		}
	}
	return sum
}
