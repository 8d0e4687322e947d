package engine

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// lookahead is the table filled backwards from the targets, with every layer kept. Layer j holds the points from
// which exactly j more moves can finish a walk, so one who follows it never enters a dead end.
type lookahead struct {
	graph.Problem
	back     *graph.Graph
	reached  *graph.Layering // from the starts: a point that they cannot reach in time is left out of a layer
	layers   []finishers
	counting bool     // whether new layers also say in how many ways
	ceiling  *big.Int // if not nil, counts stop here
	progress cost.Progress
}

// finishers is a set of points, perhaps with a count for each.
type finishers struct {
	members []uint64   // a bit for each point
	before  []int32    // for each word of members, how many come before it
	counts  []*big.Int // for each member
}

func (f *finishers) has(point int) bool { return f.members[point/64]>>(point%64)&1 != 0 }

func (f *finishers) count(point int) *big.Int {
	return f.counts[int(f.before[point/64])+bits.OnesCount64(f.members[point/64]&(1<<(point%64)-1))]
}

func (f *finishers) all(yield func(int) bool) {
	for i, word := range f.members {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// extend fills the layers up to the given one. It returns false if they run out first: no walk is that long.
func (a *lookahead) extend(ctx context.Context, length int64) (bool, error) {
	for left := int64(len(a.layers)); left <= length; left++ {
		layer, empty := finishers{members: make([]uint64, (a.Size()+63)/64)}, true
		add := func(point int) {
			if level := int64(a.reached.Level[point]); level != 0 && level-1 <= a.Max-left {
				layer.members[point/64] |= 1 << (point % 64)
				empty = false
			}
		}
		if left == 0 {
			for target := range a.Each(a.To) {
				add(target)
			}
		} else {
			for point := range a.layers[left-1].all {
				if ctx.Err() != nil {
					return false, ctx.Err()
				}
				for source := range a.back.Next(point) {
					add(source)
				}
			}
		}
		if empty {
			return false, nil
		}
		if a.counting {
			if err := a.fillCounts(ctx, &layer); err != nil {
				return false, err
			}
		}
		a.layers = append(a.layers, layer)
		a.progress.Report(float64(left) / float64(max(1, length)))
	}
	return true, ctx.Err()
}

// fillCounts counts the ways to finish from each member of the next layer.
func (a *lookahead) fillCounts(ctx context.Context, layer *finishers) error {
	layer.before = make([]int32, len(layer.members))
	members := 0
	for i, word := range layer.members {
		layer.before[i] = int32(members)
		members += bits.OnesCount64(word)
	}
	layer.counts = make([]*big.Int, 0, members)
	var sum big.Int
	for point := range layer.all {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		sum.SetInt64(1)
		if len(a.layers) > 0 {
			sum.SetInt64(0)
			after := &a.layers[len(a.layers)-1]
			for next := range a.Next(point) {
				if after.has(next) {
					sum.Add(&sum, after.count(next))
				}
			}
		}
		count := a.ceiling
		if count == nil || sum.Cmp(count) < 0 {
			count = new(big.Int).Set(&sum)
		}
		layer.counts = append(layer.counts, count)
	}
	return nil
}

// lookaheadCost is the cost of the layers up to the given one, which have so many members in all.
// Each has a count of the given mean size, unless that is 0.
func lookaheadCost(p graph.Problem, length int64, members, countBits float64) cost.Cost {
	layers, edges := float64(length)+1, members*float64(len(p.Moves)+1)
	// A layer is its set and an entry in a list that is copied as it grows. The walk in hand has as many points.
	layerBytes := float64(p.Size())/8*1.15 + 16 + 4*72 + 32
	c := cost.Cost{Seconds: edges*edgeSeconds + layers*layerBytes*2e-10, Bytes: layers * layerBytes}
	if countBits > 0 {
		c = c.Then(cost.Cost{
			Seconds: edges*(edgeSeconds+addSeconds(countBits)) + members*copySeconds(countBits),
			Bytes:   c.Bytes/2 + members*intBytes(countBits),
		})
	}
	// The searches that settled the lengths may not have been collected yet.
	return c.Then(searchCost(p.Graph, 1, 2*graph.LayeringBytes+graph.TopologicalBytes))
}
