package bigmul

import (
	"math"
	"slices"
)

const (
	maxRadix  = 5
	minLength = 128  // the first level has radix 4, and a leaf is a multiple of 32
	maxLeaf   = 1024 // points in most leaves: with its roots, one fits the first-level cache
)

// plan holds the levels of a transform of one length, from the top down.
//
// The levels above the leaves all have radix 4. Within a leaf some have radix 2, 3 or 5, so that n is never much
// above what is needed: 3200 points are split into 4 leaves of 800, and those by 2, 5, 5, 4 and 4.
type plan struct {
	*kernels
	n, leaf int
	levels  []level
	upper   int     // the number of levels above the leaves
	top     int     // the number of those that splitTop does: at most 2
	scale   float64 // 1/n
}

// level splits each node x^size - c into radix smaller ones. The nodes are numbered as they lie in memory.
type level struct {
	size, radix int
	roots       []float64 // for each node, a root v of v^radix = c, as the kernels want it
	perLeaf     int       // how many of those numbers each leaf has
}

// fit returns the least length of a transform that takes operands of so many limbs. Estimates use floats.
func fit[N int | float64](limbs N) N {
	// A leaf has 32 times one of the whole factors: the numbers up to maxLeaf/32 whose prime factors are radixes.
	// 12.5 and 13.5 give leaves of 1600 and 1728 points. With them the half of a length is a length too, as it must be:
	// Poly.Square transforms half a row, and the result must fit the row. roomFor allows for the shortest, which lack them.
	factors := []float64{1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 12.5, 13.5, 15, 16, 18, 20, 24, 25, 27, 30, 32}
	step := float64(minLength)
	for step*maxLeaf/32 < float64(limbs) {
		step *= 4
	}
	i, _ := slices.BinarySearch(factors, float64(limbs)/step)
	for math.Mod(factors[i]*step, minLength) != 0 {
		i++
	}
	return N(factors[i] * step)
}

// newPlan returns the plan of length n, which is a power of 2 times a result of fit.
// It keeps its roots in the first n places of store.
func newPlan(pool workerPool, k *kernels, n int, store []float64) *plan {
	p := &plan{kernels: k, n: n, leaf: n / 4, upper: 1, scale: 1 / float64(n)}
	for p.leaf > maxLeaf && p.leaf%128 == 0 {
		p.leaf, p.upper = p.leaf/4, p.upper+1
	}
	p.top = min(2, p.upper)
	for size := n; size > 1; {
		radix := 4
		if size <= p.leaf && size > 16 {
			radixes := []int{4, 2, 3, 5}
			radix = radixes[slices.IndexFunc(radixes, func(r int) bool { return size/16%r == 0 })]
		}
		length := n / size * 2 * storedPowers(size, radix)
		p.levels, store = append(p.levels, level{size, radix, store[:length], length / (n / p.leaf)}), store[length:]
		size /= radix
	}
	for i := range p.levels {
		p.fillRoots(pool, i)
	}
	return p
}

// storedPowers returns how many powers of each root a level keeps. The last level works out all but the first.
func storedPowers(size, radix int) int {
	if size == 4 {
		return 1
	}
	return radix - 1
}

// turnsOf returns j, if the given part of a node is its remainder at v·exp(2πi·j/radix).
func turnsOf(part, radix int) int {
	if radix == 4 {
		return [...]int{0, 2, 1, 3}[part]
	}
	return part
}

// turns returns t, if the given node of a level is x^size - c for c = exp(2πi·(1/4 + t)·size/n).
// It is the node's number with its digits, the parts taken at each level above, in reverse order.
func (p *plan) turns(level, node int) (t int64) {
	for _, above := range slices.Backward(p.levels[:level]) {
		t, node = t*int64(above.radix)+int64(turnsOf(node%above.radix, above.radix)), node/above.radix
	}
	return t
}

// fillRoots stores the root of each node of a level, with its powers.
// In every leaf the roots differ from the first by the same factors, which saves nearly all the sines.
func (p *plan) fillRoots(pool workerPool, i int) {
	l := p.levels[i]
	group, powers, nodes := max(1, p.leaf/l.size), storedPowers(l.size, l.radix), p.n/l.size
	factors := make([]complex128, powers*group)
	for j := range factors {
		factors[j] = unit(int64(j/group+1)*p.turns(i, j%group), int64(nodes*l.radix))
	}
	pool.spans(nodes, 32*group, func(_ workerPool, from, to int) {
		for first := from; first < to; first += group {
			quarters := 1 + 4*p.turns(i, first)
			for e := range powers {
				w := unit(int64(e+1)*quarters, 4*int64(nodes*l.radix))
				for j, factor := range factors[e*group:][:group] {
					v, node := w*factor, first+j
					if l.size == 4 {
						l.roots[2*node-node&3], l.roots[2*node-node&3+4] = real(v), imag(v)
					} else {
						l.roots[2*(powers*node+e)], l.roots[2*(powers*node+e)+1] = real(v), imag(v)
					}
				}
			}
		}
	})
}

// rootsOf returns the roots of the nodes within a leaf.
func (l *level) rootsOf(leaf int) []float64 { return l.roots[leaf*l.perLeaf:][:l.perLeaf] }

// unit returns exp(2πi·numerator/denominator). Whole quarter turns are taken off first, exactly, for accuracy.
func unit(numerator, denominator int64) complex128 {
	quarters := (4*numerator + denominator/2) / denominator
	sin, cos := math.Sincos(math.Pi / 2 * (float64(4*numerator-quarters*denominator) / float64(denominator)))
	w := complex(cos, sin)
	for range quarters % 4 {
		w = timesI(w)
	}
	return w
}
