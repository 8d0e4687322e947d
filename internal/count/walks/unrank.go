package walks

// Following the backward table: to the walk of a given rank, which is called unranking, and from one walk to the next.
//
// Say that the moves from a point lead on to 3, 0 and 5 walks. The walk of rank 4, counted from 0, is not among the
// first 3, and so it takes the third move, and is the one of rank 1 from there.

import (
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// list visits the walks that fill the slice, after skipping some, which it takes off skip.
func (t *backwardTable) list(ctx context.Context, walk []int, skip *big.Int, visit Visit) (more bool, err error) {
	moves := make([]int, len(walk)) // moves[i] is the index of the move that leads to walk[i]
	for start := range t.Each(t.From) {
		if !t.layers[len(walk)-1].holdsRank(start, skip) {
			continue
		}
		walk[0] = start
		if err := t.unrank(ctx, []ranked{{walk, skip}}); err != nil {
			return false, err
		}
		for i := 1; i < len(walk); i++ {
			x, y := t.XY(walk[i-1])
			toX, toY := t.XY(walk[i])
			moves[i] = slices.IndexFunc(t.Moves, func(m graph.Move) bool { return x+m.DX == toX && y+m.DY == toY })
		}
		for same, more := 0, true; more; same, more = t.successor(walk, moves) {
			if ctx.Err() != nil || !visit(t.Graph, walk, same) {
				return false, ctx.Err()
			}
		}
	}
	return true, nil
}

// holdsRank reports whether the walk of a rank is among those that go on from a point.
// If not, it takes their number off rank.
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

// unrank fills in the walks, which leaves their ranks 0.
// They go down the layers together, so each segment is worked out once.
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

// successor turns a walk into the next one from the same start, if there is one: it raises the last move that can
// be raised, and makes each later one the least that can be. It returns how many of the first points stay the same.
func (t *backwardTable) successor(walk, moves []int) (same int, ok bool) {
	for i := len(walk) - 1; i > 0; i-- {
		if t.chooseMove(walk, moves, i, moves[i]+1) {
			for later := i + 1; later < len(walk); later++ {
				t.chooseMove(walk, moves, later, 0)
			}
			return i, true
		}
	}
	return 0, false
}

// chooseMove makes the ith move the first one, from the index least on, after which the walk can finish in time.
// The moves are sorted, so that leads to the least such point.
func (t *backwardTable) chooseMove(walk, moves []int, i, least int) bool {
	from, size, ends := walk[i-1], t.Size(), &t.layers[len(walk)-1-i]
	for move := least; move < len(t.offsets); move++ {
		next := from + t.offsets[move]
		if uint(next) >= uint(size) || !ends.has(next) {
			continue
		}
		x, y := t.XY(from)
		if t.Allows(x, y, &t.Moves[move]) {
			walk[i], moves[i] = next, move
			return true
		}
	}
	return false
}
