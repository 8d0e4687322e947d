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
	back     *graph.Graph
	offsets  []int // of the moves
	layers   []finishers
	progress cost.Progress

	// A layer holds only points that the starts reach with so many moves to spare. Those get fewer from layer to layer.
	reached *graph.Levels // its Order has only the points that the next layer may hold
	inTime  []uint64      // the same points, as a bitset

	collector *collector
	shifts    *shifts     // nil until they pay
	rental    cost.Rental // the members of bitsets whose moves were followed one by one

	ceiling *big.Int // if not nil, counts stop here
	spacing int      // of the checkpoints
	segment int      // the checkpoint after which the layers have their counts
}

// newBackwardTable returns a table without layers.
func newBackwardTable(ctx context.Context, s tableShape, progress cost.Progress) (*backwardTable, error) {
	reached, err := s.SearchRegion(ctx)
	if err != nil {
		return nil, err
	}
	t := &backwardTable{tableShape: s, back: s.Reversed(), offsets: s.Offsets(), progress: progress, reached: reached}
	t.collector = newCollector(s.Size())
	t.inTime = make([]uint64, wordsFor(s.Size()))
	for _, point := range reached.Order {
		t.inTime[point/64] |= 1 << (point % 64)
	}
	return t, nil
}

// extend fills the layers up to the given one, without counts.
// It returns false if they run out first: no walk is that long.
func (t *backwardTable) extend(ctx context.Context, length int64, progress cost.Progress) (bool, error) {
	for left := len(t.layers); int64(left) <= length; left++ {
		t.keepWithin(t.Max - int64(left))
		if left == 0 {
			for target := range t.Each(t.To) {
				t.addIfInTime(target)
			}
		} else if err := t.addSources(ctx, &t.layers[left-1]); err != nil {
			return false, err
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

// keepWithin leaves the points that are more than so many moves from the starts out of the layers to come.
func (t *backwardTable) keepWithin(moves int64) {
	for order := t.reached.Order; len(order) > 0 && int64(t.reached.Depth()) > moves; order = t.reached.Order {
		farthest := order[len(order)-1]
		t.inTime[farthest/64] &^= 1 << (farthest % 64)
		t.reached.Order = order[:len(order)-1]
	}
}

func (t *backwardTable) addIfInTime(point int) {
	if t.inTime[point/64]>>(point%64)&1 != 0 {
		t.collector.add(point)
	}
}

// addSources collects the points from which a move leads into a layer.
func (t *backwardTable) addSources(ctx context.Context, ends *finishers) error {
	if ends.bitset != nil {
		if t.shifts == nil && t.rental.IsDue(shiftsPrice*float64(t.Size())) {
			t.shifts = newShifts(t.Graph)
		}
		if t.shifts != nil {
			t.shifts.addSources(t.collector.bitset, ends.bitset)
			t.collector.keepOnly(t.inTime)
			return ctx.Err()
		}
		t.rental.Pay(float64(ends.size))
	}
	for point := range ends.all {
		if err := ctx.Err(); err != nil {
			return err
		}
		for source := range t.back.Next(point) {
			t.addIfInTime(source)
		}
	}
	return nil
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
