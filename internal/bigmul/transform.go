package bigmul

// A transform comes in two parts. open goes from the top of the tree down to its leaves, one number at a time.
// The rest is done leaf by leaf, for all the numbers of a product together, so that the leaf is transformed,
// multiplied and transformed back while it is in the cache. close is then the way back up.

// topWidth is the number of columns in one task at the top of the tree.
const topWidth = 2048

// open starts the transform of the n limbs of src in the 2n places of x, which may be src.
func (p *plan) open(t team, x, src []float64) {
	p.spreadOut(t, x, src)
	p.descend(t, [][]float64{x}, 0, p.n, func(int) {})
}

// spreadOut is the top of the tree.
func (p *plan) spreadOut(t team, x, src []float64) {
	x, src = x[:2*p.n], src[:p.n]
	t.spans(p.block, topWidth, func(_ team, from, to int) {
		p.spread(x[from:], src[from:], p.block, to-from, p.down)
	})
}

// close ends the inverse transform of x. It leaves 2n limbs that are not yet rounded or carried.
func (p *plan) close(t team, x []float64) {
	x = x[:2*p.n]
	t.share(p.blocks, func(t team, block int) { p.ascend(t, x, block*p.block, p.block) })
	t.spans(p.block, topWidth, func(_ team, from, to int) {
		p.gather(x[from:], p.block, to-from, p.up)
	})
}

// descend takes the node at..at+size of each array down to its leaves, and visits them.
// It goes depth first, so that the work soon fits the cache.
func (p *plan) descend(t team, arrays [][]float64, at, size int, visit func(leaf int)) {
	if size == p.leaf {
		visit(at)
		return
	}
	child := size / 4
	switch {
	case size == p.n:
		child = p.block
	case size > p.top:
		child = p.top
		w := p.squareRoot(at)
		t.each(len(arrays), func(_ team, i int) { p.forward2(arrays[i][at:], p.n, child, real(w), imag(w)) })
	default:
		t.each(len(arrays), func(_ team, i int) { p.forward4(arrays[i][at:], p.n, child, p.rootsOf(at, size, size)) })
	}
	t.share(size/child, func(t team, i int) { p.descend(t, arrays, at+i*child, child, visit) })
}

// ascend undoes descend, within a block.
func (p *plan) ascend(t team, x []float64, at, size int) {
	if size == p.leaf {
		return
	}
	child := size / 4
	if size > p.top {
		child = p.top
	}
	t.share(size/child, func(t team, i int) { p.ascend(t, x, at+i*child, child) })
	if size > p.top {
		w := p.squareRoot(at)
		p.inverse2(x[at:], p.n, child, real(w), imag(w))
	} else {
		p.inverse4(x[at:], p.n, child, p.rootsOf(at, size, size))
	}
}

// squareRoot returns the square root of c for the block x^size - c that starts at the given place.
func (p *plan) squareRoot(at int) complex128 {
	numerator, denominator := p.angle(p.block, at/p.block)
	return unit(numerator, 2*denominator)
}

// forwardLeaf finishes the transform of the leaf that starts at x[at].
func (p *plan) forwardLeaf(x []float64, at int) {
	for size := p.leaf; size > 4; size /= 4 {
		p.forward4(x[at:], p.n, size/4, p.rootsOf(at, p.leaf, size))
	}
	p.forwardLast(x[at:], p.n, p.roots[1][at/2:][:p.leaf/2])
}

// inverseLeaf undoes forwardLeaf.
func (p *plan) inverseLeaf(x []float64, at int) {
	p.inverseLast(x[at:], p.n, p.roots[1][at/2:][:p.leaf/2])
	for size := 16; size <= p.leaf; size *= 4 {
		p.inverse4(x[at:], p.n, size/4, p.rootsOf(at, p.leaf, size))
	}
}

// rootsOf returns the roots of the nodes of the given size within at..at+length.
func (p *plan) rootsOf(at, length, size int) []float64 {
	level := log4(size)
	return p.roots[level][6*(at>>(2*level)):][:6*(length>>(2*level))]
}

// leaves runs task on the start of each leaf. A worker takes several in a row, which helps the prefetcher.
func (p *plan) leaves(t team, task func(at int)) {
	t.spans(p.n, max(1, min(8, p.n/p.leaf/(8*t.size)))*p.leaf, func(_ team, from, to int) {
		for at := from; at < to; at += p.leaf {
			task(at)
		}
	})
}
