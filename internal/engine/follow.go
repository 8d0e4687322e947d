package engine

// Following a lookahead: to the walk of a given rank, and from one walk to the next.

import (
	"context"
	"math/big"
)

// list visits the walks that fill the slice, after skipping some, which it takes off skip.
func (a *lookahead) list(ctx context.Context, walk []int, skip *big.Int, visit Visit) (more bool, err error) {
	for start := range a.Each(a.From) {
		if !a.descend(walk, start, skip) {
			continue
		}
		for more := true; more; more = a.successor(walk) {
			if ctx.Err() != nil || !visit(a.Graph, walk) {
				return false, ctx.Err()
			}
		}
	}
	return true, nil
}

// descend fills walk with the one of the given rank among those from a start, which leaves rank 0.
// If there are too few, it takes their number off rank and returns false.
func (a *lookahead) descend(walk []int, start int, rank *big.Int) bool {
	// enters reports whether the walk of that rank is among those that go on from the point.
	enters := func(point, left int) bool {
		layer := &a.layers[left]
		if !layer.has(point) {
			return false
		}
		if rank.Sign() == 0 || rank.Cmp(layer.count(point)) < 0 {
			return true
		}
		rank.Sub(rank, layer.count(point))
		return false
	}
	length := len(walk) - 1
	if !enters(start, length) {
		return false
	}
	walk[0] = start
	for i := 1; i <= length; i++ {
		for next := range a.Next(walk[i-1]) {
			if enters(next, length-i) {
				walk[i] = next
				break
			}
		}
	}
	return true
}

// successor turns a walk into the next one from the same start, if there is one: it raises the last point that can
// be raised, and makes each later one the least that can be.
func (a *lookahead) successor(walk []int) bool {
	for i := len(walk) - 1; i > 0; i-- {
		if a.raise(walk, i, walk[i]) {
			for i++; i < len(walk); i++ {
				a.raise(walk, i, -1)
			}
			return true
		}
	}
	return false
}

// raise sets walk[i] to the least point above another that follows walk[i-1] and can finish in time.
func (a *lookahead) raise(walk []int, i, above int) bool {
	layer := &a.layers[len(walk)-1-i]
	for next := range a.Next(walk[i-1]) {
		if next > above && layer.has(next) {
			walk[i] = next
			return true
		}
	}
	return false
}
