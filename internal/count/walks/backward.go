package walks

// The table filled backwards from the targets. Layer j holds the points from which exactly j more moves can finish
// a walk, so whoever follows it never enters a dead end. Beside each point it may hold in how many ways.
//
// Those counts are long, so of a large table only every so many layers keep theirs. The layers between two such
// checkpoints are worked out again when they are needed. With checkpoints √k apart, that holds 2√k layers at once.

import (
	"context"
	"math"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// wholeTableBytes is the most memory in which every layer keeps its counts.
const wholeTableBytes = 32 << 20

type backwardTable struct {
	graph.Problem
	back     *graph.Graph
	reached  *graph.Levels // from the starts: a point that they cannot reach in time is left out of a layer
	layers   []finishers
	counting bool     // whether new layers also say in how many ways
	ceiling  *big.Int // if not nil, counts stop here
	spacing  int      // of the checkpoints
	segment  int      // the checkpoint after which the layers have their counts
	progress cost.Progress
}

// finishers is the points from which some number of moves can finish a walk, perhaps with the number of ways for each.
type finishers struct {
	members []uint64   // a bit for each point
	before  []int32    // for each word of members, how many come before it
	counts  []*big.Int // for each member; nil if they are not held
}

func (l *finishers) has(point int) bool { return l.members[point/64]>>(point%64)&1 != 0 }

func (l *finishers) count(point int) *big.Int {
	return l.counts[int(l.before[point/64])+bits.OnesCount64(l.members[point/64]&(1<<(point%64)-1))]
}

func (l *finishers) all(yield func(int) bool) {
	for i, word := range l.members {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// extend fills the layers up to the given one. It returns false if they run out first: no walk is that long.
// If filled is not nil, it is called for each new layer while that has its counts.
func (t *backwardTable) extend(ctx context.Context, length int64, filled func(left int)) (bool, error) {
	for left := len(t.layers); int64(left) <= length; left++ {
		l, empty := finishers{members: make([]uint64, (t.Size()+63)/64)}, true
		add := func(point int) {
			if level := int64(t.reached.Level[point]); level != 0 && level-1 <= t.Max-int64(left) {
				l.members[point/64] |= 1 << (point % 64)
				empty = false
			}
		}
		if left == 0 {
			for target := range t.Each(t.To) {
				add(target)
			}
		} else {
			for point := range t.layers[left-1].all {
				if ctx.Err() != nil {
					return false, ctx.Err()
				}
				for source := range t.back.Next(point) {
					add(source)
				}
			}
		}
		if empty {
			return false, nil
		}
		t.layers = append(t.layers, l)
		if t.counting {
			if err := t.holdCounts(ctx, left); err != nil {
				return false, err
			}
		}
		if filled != nil {
			filled(left)
		}
		t.progress.Report(float64(left) / float64(max(1, length)))
	}
	return true, ctx.Err()
}

// holdCounts gives a layer its counts. It works up from the checkpoint below, and lets go of any other segment.
func (t *backwardTable) holdCounts(ctx context.Context, left int) error {
	if t.layers[left].counts != nil {
		return nil
	}
	if checkpoint := max(0, left-1) / t.spacing * t.spacing; checkpoint != t.segment {
		for i := t.segment + 1; i < min(t.segment+t.spacing, len(t.layers)); i++ {
			t.layers[i].counts = nil
		}
		t.segment = checkpoint
	}
	if left > 0 {
		if err := t.holdCounts(ctx, left-1); err != nil {
			return err
		}
	}
	return t.fillCounts(ctx, left)
}

// fillCounts counts the ways to finish from each member of a layer, from those of the layer below.
func (t *backwardTable) fillCounts(ctx context.Context, left int) error {
	l := &t.layers[left]
	l.before = make([]int32, len(l.members))
	members := 0
	for i, word := range l.members {
		l.before[i] = int32(members)
		members += bits.OnesCount64(word)
	}
	counts := make([]*big.Int, 0, members)
	var sum big.Int
	for point := range l.all {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		sum.SetInt64(1)
		if left > 0 {
			sum.SetInt64(0)
			after := &t.layers[left-1]
			for next := range t.Next(point) {
				if after.has(next) {
					sum.Add(&sum, after.count(next))
				}
			}
		}
		count := t.ceiling
		if count == nil || sum.Cmp(count) < 0 {
			count = new(big.Int).Set(&sum)
		}
		counts = append(counts, count)
	}
	l.counts = counts
	return nil
}

// planBackwardTable plans a table that will be extended to the given length, when the nearest target is so many moves away.
func planBackwardTable(q method.Question, length, nearest int64, counting bool, ceiling *big.Int) (plan.Plan[*backwardTable], error) {
	p, err := q.Frame()
	if err != nil {
		return plan.Plan[*backwardTable]{}, err
	}
	// A point can be in a layer only if the starts reach it with that many moves to spare.
	layers, points := float64(length)+1, float64(p.Size())
	members := points * (float64(min(length, max(0, p.Max-nearest))) + 1)
	edges, spacing := members*float64(len(p.Moves)+1), 1.0
	c := setsCost(p, length).Then(cost.Cost{Seconds: edges * cost.EdgeSeconds})
	if counting {
		meanBits, mostBits := method.ExactBits(p, length/2+1), method.ExactBits(p, length)
		if ceiling != nil {
			meanBits, mostBits = min(meanBits, float64(ceiling.BitLen())), min(mostBits, float64(ceiling.BitLen()))
		}
		counts := cost.Cost{
			Seconds: edges*(cost.EdgeSeconds+cost.AddSeconds(meanBits)) + members*cost.CopySeconds(meanBits),
			Bytes:   members * cost.IntBytes(meanBits),
		}
		root := math.Ceil(math.Sqrt(layers))
		held := cost.WithGarbage(points * root * (cost.IntBytes(meanBits) + cost.IntBytes(mostBits)))
		if counts.Bytes > min(wholeTableBytes, q.Limit.Bytes/2) && held < counts.Bytes {
			spacing, counts = root, cost.Cost{Seconds: 2 * counts.Seconds, Bytes: held}
		}
		c = c.Then(counts).Then(cost.Cost{Bytes: layers * points / 16 * 1.15}) // the last is for finishers.before
	}
	return plan.New(c, func(ctx context.Context) (*backwardTable, error) {
		reached, _, err := p.Search(ctx, p.From, graph.Set{})
		q.Report(method.Work{Method: "table", Amount: points * float64(length), Unit: "cells", Detail: message.New("filled backwards from the targets")})
		return &backwardTable{
			Problem: p, back: p.Reversed(), reached: reached, counting: counting, ceiling: ceiling,
			spacing: int(min(spacing, math.MaxInt32)), progress: q.Progress,
		}, err
	}), nil
}

// setsCost is the cost of holding the layers up to the given one, without counts.
func setsCost(p graph.Problem, length int64) cost.Cost {
	// A layer is its set and an entry in a list that is copied as it grows. The walk in hand has as many points.
	bytes := (float64(length) + 1) * (float64(p.Size())/8*1.15 + 16 + 4*72 + 32)
	// The searches that settled the lengths may not have been collected yet.
	return method.SearchCost(p.Graph, 1, 2*graph.LevelsBytes+graph.TopologicalBytes).Then(cost.Cost{Seconds: bytes * cost.ClearSeconds, Bytes: bytes})
}
