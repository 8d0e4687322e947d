package engine

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/cost"
)

// Sample visits walks without end, each drawn uniformly and independently: a rank is drawn, and its walk looked up.
// If there is no walk it returns at once.
func Sample(ctx context.Context, r Request, seed uint64, visit Visit) error {
	r, nearest, err := r.walkLengths(ctx)
	if err != nil || nearest < 0 {
		return err
	}
	a, err := carryOut(ctx, r, func(r Request) (plan[*lookahead], error) {
		p, err := r.planLookahead(r.Max, nearest, true, nil)
		if r.Min < r.Max || len(r.From.Points) != 1 { // there may be a group for each of the lookahead's counts
			p.cost = p.cost.Then(cost.Cost{Bytes: 2 * p.cost.Bytes})
		}
		return p, err
	})
	if err != nil {
		return err
	}
	if _, err := a.extend(ctx, r.Max); err != nil {
		return err
	}
	groups, total := a.groups()
	if total.Sign() == 0 {
		return nil
	}
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	random := rand.NewChaCha8(key)
	for walk := make([]int, len(a.layers)); ctx.Err() == nil; {
		rank := below(total, random)
		i, isFirst := slices.BinarySearchFunc(groups, rank, func(g group, rank *big.Int) int { return g.firstRank.Cmp(rank) })
		if !isFirst {
			i--
		}
		walk = walk[:groups[i].length+1]
		if a.descend(walk, groups[i].start, rank.Sub(rank, groups[i].firstRank)); !visit(a.Graph, walk) {
			return nil
		}
	}
	return ctx.Err()
}

// group is the walks of one length from one start.
type group struct {
	length, start int
	firstRank     *big.Int
}

// groups returns the groups that are not empty, in order, and the number of walks.
func (a *lookahead) groups() (groups []group, total *big.Int) {
	total = new(big.Int)
	for length := a.Min; length < int64(len(a.layers)); length++ {
		for start := range a.Each(a.From) {
			if layer := &a.layers[length]; layer.has(start) {
				groups = append(groups, group{int(length), start, total})
				total = new(big.Int).Add(total, layer.count(start))
			}
		}
	}
	return groups, total
}

// below draws a number from 0 to limit-1. Draws that are too high are thrown away, so there is no bias.
// It reads bytes, not words, so that a seed gives the same draws on every machine.
func below(limit *big.Int, random *rand.ChaCha8) *big.Int {
	n, bytes := new(big.Int), make([]byte, (limit.BitLen()+7)/8)
	for {
		_, _ = random.Read(bytes) // never fails
		bytes[0] >>= 8*len(bytes) - limit.BitLen()
		if n.SetBytes(bytes).Cmp(limit) < 0 {
			return n
		}
	}
}
