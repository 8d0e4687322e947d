package walks

// The table filled backwards from the targets. Layer j holds the points from which exactly j more moves can finish
// a walk, so whoever follows it never enters a dead end. Beside each point it may hold in how many ways.
//
// Those counts are long, so of a large table only every so many layers keep theirs. The layers between two such
// checkpoints are worked out again when they are needed. With checkpoints √k apart, that holds 2√k layers at once.

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

type backwardTable struct {
	tableShape
	back      *graph.Graph
	reached   []int32 // by index: one more than the distance from the starts, or 0 if they do not reach the point
	layers    []finishers
	collector *collector
	progress  cost.Progress

	ceiling *big.Int // if not nil, counts stop here
	spacing int      // of the checkpoints
	segment int      // the checkpoint after which the layers have their counts
}

// newBackwardTable returns a table without layers.
func newBackwardTable(ctx context.Context, s tableShape, progress cost.Progress) (*backwardTable, error) {
	reached, _, err := s.Search(ctx, s.From, graph.Set{})
	if err != nil {
		return nil, err
	}
	return &backwardTable{
		tableShape: s, back: s.Reversed(), reached: reached.Level, collector: newCollector(s.Size()), progress: progress,
	}, nil
}

// extend fills the layers up to the given one, without counts. It returns false if they run out first: no walk is that long.
func (t *backwardTable) extend(ctx context.Context, length int64, progress cost.Progress) (bool, error) {
	for left := len(t.layers); int64(left) <= length; left++ {
		// A point is left out unless the starts reach it with so many moves to spare.
		add := func(point int) {
			distance := int64(t.reached[point]) - 1
			if 0 <= distance && distance <= t.Max-int64(left) {
				t.collector.add(point)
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
		next := t.collector.take()
		if next.size == 0 {
			return false, nil
		}
		t.layers = append(t.layers, next)
		progress.Report(float64(left) / float64(max(1, length)))
	}
	return true, ctx.Err()
}

// extendWithCounts extends the table as far as it can up to the given layer, and counts each layer in turn.
// If counted is not nil, it is called for each layer while that has its counts.
func (t *backwardTable) extendWithCounts(ctx context.Context, length int64, counted func(left int)) error {
	const setsShare = 0.2 // of the time
	if _, err := t.extend(ctx, length, t.progress.Part(0, setsShare)); err != nil {
		return err
	}
	for left := range t.layers {
		if err := t.holdCounts(ctx, left); err != nil {
			return err
		}
		if counted != nil {
			counted(left)
		}
		t.progress.Part(setsShare, 1).Report(float64(left+1) / float64(len(t.layers)))
	}
	return nil
}

// holdCounts gives a layer its counts. It works up from the checkpoint below, and lets go of any other segment.
func (t *backwardTable) holdCounts(ctx context.Context, left int) error {
	if t.layers[left].counts != nil {
		return nil
	}
	checkpoint := max(0, left-1) / t.spacing * t.spacing
	if checkpoint != t.segment {
		for i := t.segment + 1; i < min(t.segment+t.spacing, len(t.layers)); i++ {
			t.layers[i].dropCounts()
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
	counts := make([]*big.Int, 0, l.size)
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
	l.setCounts(counts)
	return nil
}
