package engine

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// table is the tutorials' dynamic programme over (x, y, moves). A layer needs only the layer before, so two are kept.
type table struct {
	graph.Problem
	back         *graph.Graph // every move turned round
	ways, before []big.Int    // by point: the walks that end there after this move, and after the last
}

// newTable returns the layer of no moves: one way to be at each start.
func newTable(p graph.Problem) *table {
	t := &table{p, p.Reversed(), make([]big.Int, p.Size()), make([]big.Int, p.Size())}
	for start := range p.Each(p.From) {
		t.ways[start].SetInt64(1)
	}
	return t
}

// advance makes one more move: the ways to a point are the sum of the ways to the points that lead to it.
func (t *table) advance(ctx context.Context) error {
	t.ways, t.before = t.before, t.ways
	for point := range t.Each(graph.Set{All: true}) {
		if err := ctx.Err(); err != nil {
			return err
		}
		sum := t.ways[point].SetInt64(0)
		for source := range t.back.Next(point) {
			sum.Add(sum, &t.before[source])
		}
	}
	return nil
}

func (t *table) at(point int) *big.Int {
	if t.ways[point].Sign() == 0 {
		return zero
	}
	return new(big.Int).Set(&t.ways[point])
}

func (t *table) total() *big.Int {
	sum := new(big.Int)
	for target := range t.Each(t.To) {
		sum.Add(sum, &t.ways[target])
	}
	return sum
}

// tableCost is the cost of taking a table to the given layer.
func tableCost(p graph.Problem, steps int64) cost.Cost {
	points, bits := float64(p.Size()), exactBits(p, steps)
	adds := points * (float64(steps) + 1) * float64(len(p.Moves)+1)
	return cost.Cost{Seconds: adds * addSeconds(bits/4), Bytes: withGarbage(2 * points * intBytes(bits))}
}
