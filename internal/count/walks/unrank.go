package walks

// Following the backward table: to the walk of a given rank, which is called unranking, and from one walk to the next.
//
// Say that the moves from a point lead on to 3, 0 and 5 walks. The walk of rank 4, counted from 0, is not among the
// first 3, and so it takes the third move, and is the one of rank 1 from there.

import (
	"context"
	"math/big"
)

// list visits the walks that fill the slice, after skipping some, which it takes off skip.
func (t *backwardTable) list(ctx context.Context, walk []int, skip *big.Int, visit Visit) (more bool, err error) {
	for start := range t.Each(t.From) {
		if !t.layers[len(walk)-1].holdsRank(start, skip) {
			continue
		}
		walk[0] = start
		if err := t.unrank(ctx, []ranked{{walk, skip}}); err != nil {
			return false, err
		}
		for more := true; more; more = t.successor(walk) {
			if ctx.Err() != nil || !visit(t.Graph, walk) {
				return false, ctx.Err()
			}
		}
	}
	return true, nil
}

// holdsRank reports whether the walk of a rank is among those that go on from a point. If not, it takes their number off rank.
func (f *finishers) holdsRank(point int, rank *big.Int) bool {
	if !f.has(point) {
		return false
	}
	if rank.Sign() == 0 || rank.Cmp(f.count(point)) < 0 {
		return true
	}
	rank.Sub(rank, f.count(point))
	return false
}

// ranked is a walk of which only the start and the length are known, and its rank among those from that start.
type ranked struct {
	walk []int
	rank *big.Int
}

// unrank fills in the walks, which leaves their ranks 0. They go down the layers together, so each segment is worked out once.
func (t *backwardTable) unrank(ctx context.Context, walks []ranked) error {
	longest := 0
	for _, w := range walks {
		longest = max(longest, len(w.walk)-1)
	}
	for left := longest - 1; left >= 0; left-- {
		for _, w := range walks {
			i := len(w.walk) - 1 - left
			if i < 1 {
				continue
			}
			if w.rank.Sign() != 0 {
				if err := t.holdCounts(ctx, left); err != nil {
					return err
				}
			}
			for next := range t.Next(w.walk[i-1]) {
				if t.layers[left].holdsRank(next, w.rank) {
					w.walk[i] = next
					break
				}
			}
		}
	}
	return nil
}

// successor turns a walk into the next one from the same start, if there is one: it raises the last point that can
// be raised, and makes each later one the least that can be.
func (t *backwardTable) successor(walk []int) bool {
	for i := len(walk) - 1; i > 0; i-- {
		if t.raise(walk, i, walk[i]) {
			for i++; i < len(walk); i++ {
				t.raise(walk, i, -1)
			}
			return true
		}
	}
	return false
}

// raise sets walk[i] to the least point above another that follows walk[i-1] and can finish in time.
func (t *backwardTable) raise(walk []int, i, above int) bool {
	l := &t.layers[len(walk)-1-i]
	for next := range t.Next(walk[i-1]) {
		if next > above && l.has(next) {
			walk[i] = next
			return true
		}
	}
	return false
}
