package bigmul

// The transform is a tree of remainders. A polynomial modulo x^2h - w² is known from its remainders modulo
// x^h - w and x^h + w, which are low + w·high and low - w·high for its two halves. Splitting again and again ends
// at remainders modulo factors x - c, which are the polynomial's values; and values multiply one by one.
//
//	                x⁴ - 1                        1 + 2x + 3x² + 4x³
//	        x² - 1          x² + 1              4 + 6x         -2 - 2x
//	    x - 1   x + 1   x - i   x + i          10     -2    -2-2i   -2+2i
//
// The way back takes sums and differences, and divides by w. Here the root of the tree is x^n - i, and most steps
// split a node in four at once, which takes fewer products and fewer passes over memory.
//
// The top two levels pass over the whole array. They are done together, a few columns at a time, and leave 16 nodes.
// The rest goes depth first, so that the work soon fits the cache. A leaf is a node that fits the first-level cache.

// transform puts the transform of the n limbs of src in the 2n places of x, which may be src.
func (p *plan) transform(pool workerPool, x, src []float64) {
	p.splitTop(pool, x, src)
	p.splitNodes(pool, [][]float64{x}, func(int) {})
}

// transformBack undoes the transform of x, times another transform unless that is nil.
// It leaves 2n limbs that are not yet rounded or carried.
func (p *plan) transformBack(pool workerPool, x, factor []float64) {
	x, size := x[:2*p.n], p.levels[p.top].size
	pool.distribute(p.n/size, func(pool workerPool, node int) { p.ascend(pool, x, factor, p.top, node) })
	pool.columns(size, func(from, to int) {
		if p.top == 2 {
			p.inverse[4](x[from:], p.n, size, to-from, p.levels[1].roots)
		}
		for at := from; at < p.n/4; at += size {
			p.inverseTop(x[at:], p.n/4, to-from, p.levels[0].roots, &p.scale)
		}
	})
}

// splitTop is the top levels. The input of the first is real.
func (p *plan) splitTop(pool workerPool, x, src []float64) {
	x, src, size := x[:2*p.n], src[:p.n], p.levels[p.top].size
	pool.columns(size, func(from, to int) {
		for at := from; at < p.n/4; at += size {
			p.forwardTop(x[at:], src[at:], p.n/4, to-from, p.levels[0].roots)
		}
		if p.top == 2 {
			p.forward[4](x[from:], p.n, size, to-from, p.levels[1].roots)
		}
	})
}

// splitNodes finishes the transforms of some arrays after splitTop, and visits each leaf when it is done in them all.
func (p *plan) splitNodes(pool workerPool, arrays [][]float64, visit func(at int)) {
	pool.distribute(p.n/p.levels[p.top].size, func(pool workerPool, node int) { p.descend(pool, arrays, p.top, node, visit) })
}

// descend is splitNodes for one node.
func (p *plan) descend(pool workerPool, arrays [][]float64, depth, node int, visit func(at int)) {
	l := &p.levels[depth]
	at := node * l.size
	if depth == p.upper {
		for _, x := range arrays {
			p.forwardLeaf(x, at)
		}
		visit(at)
		return
	}
	pool.each(len(arrays), func(_ workerPool, i int) { p.forward[4](arrays[i][at:], p.n, l.size/4, l.size/4, l.roots[6*node:][:6]) })
	pool.distribute(4, func(pool workerPool, i int) { p.descend(pool, arrays, depth+1, 4*node+i, visit) })
}

// ascend undoes descend. It multiplies each leaf by the factor's just before, so that the leaf is fetched only once.
func (p *plan) ascend(pool workerPool, x, factor []float64, depth, node int) {
	l := &p.levels[depth]
	at := node * l.size
	if depth == p.upper {
		if factor != nil {
			p.multiply(x[at:], x[at:], factor[at:], p.n, p.leaf, 0)
		}
		p.inverseLeaf(x, at)
		return
	}
	pool.distribute(4, func(pool workerPool, i int) { p.ascend(pool, x, factor, depth+1, 4*node+i) })
	p.inverse[4](x[at:], p.n, l.size/4, l.size/4, l.roots[6*node:][:6])
}

// forwardLeaf finishes the transform of the leaf that starts at x[at].
func (p *plan) forwardLeaf(x []float64, at int) {
	leaf, last := at/p.leaf, len(p.levels)-2
	for i := p.upper; i < last; i++ {
		l := &p.levels[i]
		p.forward[l.radix](x[at:], p.n, p.levels[i+1].size, p.levels[i+1].size, l.rootsOf(leaf))
	}
	p.forwardLast(x[at:], p.n, p.levels[last].rootsOf(leaf), p.levels[last+1].rootsOf(leaf))
}

// inverseLeaf undoes forwardLeaf.
func (p *plan) inverseLeaf(x []float64, at int) {
	leaf, last := at/p.leaf, len(p.levels)-2
	p.inverseLast(x[at:], p.n, p.levels[last].rootsOf(leaf), p.levels[last+1].rootsOf(leaf))
	for i := last - 1; i >= p.upper; i-- {
		l := &p.levels[i]
		p.inverse[l.radix](x[at:], p.n, p.levels[i+1].size, p.levels[i+1].size, l.rootsOf(leaf))
	}
}
