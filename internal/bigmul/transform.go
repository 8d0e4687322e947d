package bigmul

// A transform comes in two parts. open goes from the top of the tree down to its leaves, one number at a time.
// The rest is done leaf by leaf, for all the numbers of a product together, so that the leaf is transformed,
// multiplied and transformed back while it is in the cache. close is then the way back up.

// mixWidth is the number of columns in one task at the top of the tree.
const mixWidth = 2048

// open starts the transform of the n limbs of src in the 2n places of x, which may be src.
func (p *plan) open(t team, x, src []float64) {
	x, src = x[:2*p.n], src[:p.n]
	t.spans(p.block, mixWidth, func(_ team, from, to int) {
		p.mix(x[from:], src[from:], p.block, to-from, p.spread, 2*p.blocks)
	})
	t.each(p.blocks, func(_ team, block int) {
		if p.top < p.block {
			w := p.squareRoot(block)
			p.forward2(x[block*p.block:], p.n, p.top, real(w), imag(w))
		}
		for at := block * p.block; at < (block+1)*p.block; at += p.top {
			p.descend(x, at, p.top)
		}
	})
}

// close ends the inverse transform of x. It leaves 2n limbs that are not yet rounded or carried.
func (p *plan) close(t team, x []float64) {
	x = x[:2*p.n]
	t.each(p.blocks, func(_ team, block int) {
		for at := block * p.block; at < (block+1)*p.block; at += p.top {
			p.ascend(x, at, p.top)
		}
		if p.top < p.block {
			w := p.squareRoot(block)
			p.inverse2(x[block*p.block:], p.n, p.top, real(w), imag(w))
		}
	})
	t.spans(p.block, mixWidth, func(_ team, from, to int) {
		p.mix(x[from:], x[from:], p.block, to-from, p.gather, 2*p.blocks)
	})
}

func (p *plan) squareRoot(block int) complex128 {
	numerator, denominator := p.angle(p.block, block)
	return unit(numerator, 2*denominator)
}

// descend quarters the node x[at:at+size] down to the leaves, depth first, so that it soon fits the cache.
func (p *plan) descend(x []float64, at, size int) {
	if size == p.leaf {
		return
	}
	p.forward4(x[at:], p.n, size/4, p.rootsOf(at, size, size))
	for child := range 4 {
		p.descend(x, at+child*(size/4), size/4)
	}
}

// ascend undoes descend.
func (p *plan) ascend(x []float64, at, size int) {
	if size == p.leaf {
		return
	}
	for child := range 4 {
		p.ascend(x, at+child*(size/4), size/4)
	}
	p.inverse4(x[at:], p.n, size/4, p.rootsOf(at, size, size))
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
