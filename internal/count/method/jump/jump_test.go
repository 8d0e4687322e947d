package jump

import (
	"math"
	"math/big"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

func knightProblem(t *testing.T, width, height int, blocks ...graph.Point) graph.Problem {
	b := graph.Board{Bounds: graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}, Blocks: blocks}
	for dx := -2; dx <= 2; dx++ {
		for dy := -2; dy <= 2; dy++ {
			if dx*dx+dy*dy == 5 {
				b.Moves = append(b.Moves, graph.Move{DX: dx, DY: dy})
			}
		}
	}
	p, err := b.Frame(graph.Ends{Points: []graph.Point{{}}}, graph.Ends{All: true}, 1000, 1000)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestParityAndSymmetryAreFound(t *testing.T) {
	for _, c := range []struct {
		width, height  int
		mod            uint64
		blocks         []graph.Point
		mirrors, order int
		stride         int64
	}{
		{9, 10, 0, nil, 2, 26, 1},
		{9, 10, 1 << 32, nil, 2, 26, 2},
		{9, 10, 1 << 63, nil, 1, 46, 2},
		{9, 10, 0, []graph.Point{{X: 1, Y: 5}}, 1, 45, 2},
		{8, 8, 1000007, nil, 4, 11, 2},
		{8, 8, 0, nil, 4, 11, 2},
		{6, 8, 0, nil, 2, 13, 1},
		{9, 9, 0, nil, 4, 13, 2},
	} {
		if s := splitFor(knightProblem(t, c.width, c.height, c.blocks...), c.mod); s.period() != 2 || s.stride != c.stride || len(s.mirrors) != c.mirrors || s.order != c.order {
			t.Errorf("%+v: got %+v", c, s)
		}
	}
}

func TestAWrongSharedRecurrenceIsCaught(t *testing.T) {
	p := knightProblem(t, 5, 6)
	s := splitFor(p, 0)
	layers, err := table.PlanSnapshots(method.Question{Limit: plan.Limit{Seconds: math.MaxFloat64, Bytes: math.MaxFloat64}}, s.firstLayers(p)).Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	f := firstLayers{s, p.Graph, layers}
	found, err := f.findShared(t.Context(), 0)
	if err != nil || !f.holdsAt(t.Context(), f.representatives(), 0, found) {
		t.Fatalf("the right recurrence was rejected: %v", err)
	}
	last := found.Coeffs[len(found.Coeffs)-1]
	if last.Add(last, big.NewInt(1)); f.holdsAt(t.Context(), f.representatives(), 0, found) {
		t.Error("a wrong recurrence was accepted")
	}
}
