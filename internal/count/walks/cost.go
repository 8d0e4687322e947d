package walks

// The cost of the backward table, and the choice of how many of its layers keep their counts.

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// wholeTableBytes is the most memory in which every layer keeps its counts.
const wholeTableBytes = 32 << 20

// tableShape is a problem, with what bounds the size of its backward table.
type tableShape struct {
	graph.Problem
	searched
}

// members bounds the sum of the sizes of the layers up to the given one. A point is in a layer only if the starts reach
// it with that many moves to spare, and a target is at most that many away.
// So it is in at most Max - nearest + 1 of them.
func (s tableShape) members(length int64) float64 {
	spare := max(0, s.Max-s.nearest)
	return float64(s.Size()) * (float64(min(length, spare)) + 1)
}

// setsCost is the cost of the search from the starts, and of the layers up to the given one, without counts.
func (s tableShape) setsCost(length int64) cost.Cost {
	const (
		rounding = 1.15 // of an allocation
		// A layer has an entry in a list that is copied as it grows, and the walk in hand has a point for it.
		layerBytes = 4*104 + 64
	)
	layers, points, members := float64(length)+1, float64(s.Size()), s.members(length)
	bytes := layers * (points/8 + points/16 + 16) // the bits, and room for finishers.before
	if points > smallGraph {
		bytes = min(layers*points/8, 4*members)
	}
	bytes = rounding*bytes + layers*layerBytes + points/2
	if members > shiftsPrice*points {
		// The shifts may be made. A layer then takes no longer than the longest list, which has a 32nd of the points.
		bytes += rounding * float64(len(s.Moves)) * (points/8 + 32)
		members = min(members, 2*shiftsPrice*points+layers*(points/32+1))
	}
	edges := members * float64(len(s.Moves)+1)
	filling := cost.Cost{Seconds: edges*cost.EdgeSeconds + bytes*cost.ClearSeconds, Bytes: bytes}
	if s.sorted {
		filling.Bytes += points * graph.TopologicalBytes
	}
	return method.SearchCost(s.Graph, 1, graph.LevelsBytes).Then(filling)
}

// planSets plans a table that will be extended to the given length, without counts.
func planSets(q method.Question, length int64, found searched) (plan.Plan[*backwardTable], tableShape, error) {
	p, err := q.Frame()
	if err != nil {
		return plan.Plan[*backwardTable]{}, tableShape{}, err
	}
	shape := tableShape{p, found}
	return plan.New(shape.setsCost(length), func(ctx context.Context) (*backwardTable, error) {
		cells := float64(p.Size()) * float64(length)
		detail := message.New("filled backwards from the targets")
		q.Report(method.Work{Method: "table", Amount: cells, Unit: "cells", Detail: detail})
		return newBackwardTable(ctx, shape, q.Progress)
	}), shape, nil
}

// planCounts plans a table that will be extended to the given length and then counted.
// If ceiling is not nil, the counts stop there.
//
// Most of the points that might lie on a walk often do not. So before such a table is refused, its sets are filled
// if that is quick, and the counts are priced by the sizes that they turn out to have.
func planCounts(
	ctx context.Context, q method.Question, length int64, found searched, ceiling *big.Int,
) (plan.Plan[*backwardTable], error) {
	sets, shape, err := planSets(q, length, found)
	if err != nil {
		return sets, err
	}
	withCounts := func(sets plan.Plan[*backwardTable], sizes layerSizes) plan.Plan[*backwardTable] {
		c, spacing := shape.countsCost(length, ceiling, sizes, min(wholeTableBytes, q.Limit.Bytes/2))
		return plan.Then(sets, c, func(_ context.Context, t *backwardTable) (*backwardTable, error) {
			t.ceiling, t.spacing = ceiling, spacing
			return t, nil
		})
	}
	bound := layerSizes{sum: shape.members(length), largest: float64(shape.Size()), meanLeft: length / 2}
	whole := withCounts(sets, bound)
	if q.Limit.Fits(whole.Cost) || !q.Limit.ForSearch().Fits(sets.Cost) {
		return whole, nil
	}

	t, err := sets.Run(ctx)
	if err != nil {
		return whole, err
	}
	if _, err := t.extend(ctx, length, nil); err != nil {
		return whole, err
	}
	filled := plan.Done(t)
	filled.Cost = sets.Cost
	return withCounts(filled, measure(t.layers)), nil
}

// layerSizes tells how many members the layers of a table have.
type layerSizes struct {
	sum, largest float64
	meanLeft     int64 // the moves left, on average over the members
}

func measure(layers []finishers) layerSizes {
	var sizes layerSizes
	movesLeft := 0.0
	for left := range layers {
		size := float64(layers[left].size)
		sizes.sum += size
		sizes.largest = max(sizes.largest, size)
		movesLeft += size * float64(left)
	}
	sizes.meanLeft = int64(movesLeft / max(1, sizes.sum))
	return sizes
}

// countsCost returns the cost of the counts, and the spacing of their checkpoints.
// That is 1 if all the counts fit in so many bytes of room, or if checkpoints would save nothing.
func (s tableShape) countsCost(
	length int64, ceiling *big.Int, sizes layerSizes, room float64,
) (_ cost.Cost, spacing int) {
	bitsAt := func(left int64) float64 {
		bits := method.ExactBits(s.Problem, left)
		if ceiling != nil {
			return min(bits, float64(ceiling.BitLen()))
		}
		return bits
	}
	// A large graph's bitset has a member in every 32 points or more, and 4 bytes of finishers.before for every 64.
	memberBytes := func(left int64) float64 { return cost.IntBytes(bitsAt(left)) + 2 }

	meanBits := bitsAt(sizes.meanLeft + 1)
	edges := sizes.sum * float64(len(s.Moves)+1)
	whole := cost.Cost{
		Seconds: edges*(cost.EdgeSeconds+cost.AddSeconds(meanBits)) + sizes.sum*cost.CopySeconds(meanBits),
		Bytes:   sizes.sum * memberBytes(sizes.meanLeft+1),
	}
	// The checkpoints are spread evenly over the layers, and the last segment has the longest counts.
	root := math.Ceil(math.Sqrt(float64(length) + 1))
	held := cost.WithGarbage(sizes.largest * root * (memberBytes(length/2+1) + memberBytes(length)))
	if whole.Bytes <= max(room, held) {
		return whole, 1
	}
	return cost.Cost{Seconds: 2 * whole.Seconds, Bytes: held}, int(min(root, math.MaxInt32))
}
