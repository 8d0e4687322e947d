package walks

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Sample plans walks without end, each drawn uniformly and independently: a rank is drawn, and its walk looked up.
// If there is no walk, the stream ends at once.
func Sample(ctx context.Context, q method.Question, seed uint64) (plan.Plan[Stream], error) {
	q, found, err := narrowLengths(ctx, q)
	if err != nil || found.nearest < 0 {
		return noWalks(), err
	}
	table, err := planCounts(ctx, q, q.Max, found, nil)
	if err != nil {
		return noWalks(), err
	}
	starts, lengths := float64(len(q.From.Points)), float64(q.Max-q.Min)+1
	if p, err := q.Frame(); err == nil && q.From.All {
		starts = float64(p.Size())
	}
	rankBytes := cost.IntBytes(float64(q.Max)*method.BitsPerMove(q.Board.Moves) + 96)
	// Where checkpoints have to be filled in, that is done for as many draws as take a quarter of the table's memory.
	drawBytes := 8*float64(q.Max) + 64 + rankBytes
	draws := max(1, int(min(table.Bytes/4/drawBytes, 1<<12)))
	held := cost.Cost{Bytes: starts*lengths*(96+rankBytes) + float64(draws)*drawBytes}
	return plan.Admit(ctx, q.Limit, plan.Then(table, held, func(_ context.Context, t *backwardTable) (Stream, error) {
		return func(ctx context.Context, visit Visit) error { return t.sample(ctx, seed, draws, visit) }, nil
	}), nil)
}

// group is the walks of one length from one start.
type group struct {
	length, start int
	firstRank     *big.Int
}

func (t *backwardTable) sample(ctx context.Context, seed uint64, drawsAtOnce int, visit Visit) error {
	var groups []group // those that are not empty, in order
	total := new(big.Int)
	err := t.extendWithCounts(ctx, t.Max, func(length int) {
		if int64(length) < t.Min {
			return
		}
		for start := range t.Each(t.From) {
			l := &t.layers[length]
			if l.has(start) {
				groups = append(groups, group{length, start, total})
				total = new(big.Int).Add(total, l.count(start))
			}
		}
	})
	if err != nil || total.Sign() == 0 {
		return err
	}
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	random := rand.NewChaCha8(key)
	byFirstRank := func(g group, rank *big.Int) int { return g.firstRank.Cmp(rank) }
	// If there are checkpoints, each round of draws fills in all the layers between them again. The first round is
	// small, since few walks may be wanted, and the later ones are as large as the memory allows.
	for draws := make([]ranked, min(drawsAtOnce, t.spacing)); ctx.Err() == nil; {
		for i := range draws {
			rank := below(total, random)
			at, isFirst := slices.BinarySearchFunc(groups, rank, byFirstRank)
			if !isFirst {
				at--
			}
			g := groups[at]
			draws[i] = ranked{slices.Grow(draws[i].walk[:0], g.length+1)[:g.length+1], rank.Sub(rank, g.firstRank)}
			draws[i].walk[0] = g.start
		}
		if err := t.unrank(ctx, draws); err != nil {
			return err
		}
		for _, draw := range draws {
			if !visit(t.Graph, draw.walk, 0) {
				return nil
			}
		}
		if t.spacing > 1 {
			draws = append(draws, make([]ranked, drawsAtOnce-len(draws))...)
		}
	}
	return ctx.Err()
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
