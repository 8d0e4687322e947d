package engine

// A Counter's path for many goals at once, under a modulus.

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/linrec"
)

// Of a group of goals, this many are taken to be like the one in hand.
const mostAlike = 8

// Residues appends the answers to n goals, as far as the first that fails.
func (c *Counter) Residues(ctx context.Context, dst []uint64, n int, goal func(int) Goal) ([]uint64, error) {
	for i := range n {
		g := goal(i)
		if table := *c.table.Load(); g.Steps < int64(len(table)) {
			dst = append(dst, table[g.Steps].At(g.To).Uint64())
			continue
		}
		if f := c.family.Load(); f != nil {
			return c.leapAll(ctx, f, dst, n-i, func(j int) Goal { return goal(i + j) })
		}
		count, err := c.count(ctx, g, false, min(n-i, mostAlike))
		if err != nil {
			return dst, err
		}
		dst = append(dst, count.Int.Uint64())
	}
	return dst, ctx.Err()
}

// farGoals is room for the goals that go to the vector kernels. It is reused, since fresh memory is slow to touch.
type farGoals struct {
	indexes []linrec.Index
	places  []int // of their answers
	terms   []uint64
}

// leapAll answers all of the goals, with one call of the vector kernels, or none of them.
func (c *Counter) leapAll(ctx context.Context, f *family, dst []uint64, n int, goal func(int) Goal) ([]uint64, error) {
	room, ok := c.spare.Get().(*farGoals)
	if !ok || len(room.terms) < n {
		size := n + n/4
		room = &farGoals{make([]linrec.Index, 0, size), make([]int, 0, size), make([]uint64, size)}
	}
	defer c.spare.Put(room)
	answered, far, places := len(dst), room.indexes, room.places
	for i := range n {
		var residue uint64
		g := goal(i)
		if point, inFrame := f.Locate(g.To); inFrame {
			if known, index := f.index(point, g.Steps); known == nil {
				far, places = append(far, index), append(places, len(dst))
			} else if known.Sign() != 0 {
				residue = c.request.reduce(new(big.Int).Set(known)).Uint64()
			}
		}
		dst = append(dst, residue)
	}
	if err := f.batch.Terms(ctx, room.terms[:len(far)], far); err != nil {
		return dst[:answered], err
	}
	for i, place := range places {
		dst[place] = room.terms[i]
	}
	c.request.report(Work{Method: Jump, Amount: float64(len(far)), Unit: "leaps", Detail: "from shared tables of powers"})
	return dst, nil
}
