package method

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Layer is every point's count after some number of moves. It never changes.
type Layer interface {
	// At returns the count at any point of the board.
	At(graph.Point) Number
	// Nonzero yields the points whose count is not 0, sorted by [graph.Compare].
	Nonzero(yield func(graph.Point, Number) bool)
}

// LayersMethod makes whole layers. It serves the reading Cells, and sets Reads and Held itself,
// by [Question.ForLayers], since only the method knows how many points its layers have.
type LayersMethod interface {
	PlanLayers(context.Context, Question) (LayersPlan, error)
}

// Layers returns the layer for a number of moves. It is called once for each length from Min to Max, in that order.
type Layers func(ctx context.Context, steps int64) (Layer, error)

// LayersPlan is a priced way to get Layers.
type LayersPlan = plan.Plan[Layers]

// ForLayers returns the question whose reader reads every count of layers that have so many points.
// It may hold two layers at once, to show how one comes from the other.
func (q Question) ForLayers(points float64) Question {
	layers := float64(q.Max-q.Min) + 1
	q.Reads, q.Held = layers*points, min(layers, 2)*points
	return q
}

// EmptyLayer returns the layer that no walk reaches.
func EmptyLayer() Layer { return FramedLayer(&graph.Graph{}, nil) }

// FramedLayer returns the layer that has the given counts at the indexes of a frame's free points, and 0 elsewhere.
func FramedLayer(frame *graph.Graph, count func(index int) Number) Layer {
	return framedLayer{frame, count}
}

type framedLayer struct {
	frame *graph.Graph
	count func(index int) Number
}

func (l framedLayer) At(p graph.Point) Number {
	if index, ok := l.frame.Locate(p); ok && l.frame.IsFree(index) {
		return l.count(index)
	}
	return Number{}
}

func (l framedLayer) Nonzero(yield func(graph.Point, Number) bool) {
	for index := range l.frame.Each(graph.Set{All: true}) {
		n := l.count(index)
		if !n.IsZero() && !yield(l.frame.Point(index), n) {
			return
		}
	}
}

// GoalsPerCall is how many goals to give a [PointCounts] at once. More would gain nothing, and leave the cache.
const GoalsPerCall = 4096

// PlanLayersByPoints plans layers for a method that has no quicker way than to count each point of the frame.
func PlanLayersByPoints(ctx context.Context, m PointsMethod, q Question) (LayersPlan, error) {
	p, err := q.Frame()
	if err != nil {
		return LayersPlan{}, err
	}
	points, err := m.PlanPoints(ctx, q.ForLayers(float64(p.Size())))
	return plan.Then(points, cost.Cost{}, func(_ context.Context, at PointCounts) (Layers, error) {
		return func(ctx context.Context, steps int64) (Layer, error) { return readLayer(ctx, at, p.Graph, steps) }, nil
	}), err
}

func readLayer(ctx context.Context, at PointCounts, frame *graph.Graph, steps int64) (Layer, error) {
	counts := make([]Number, frame.Size())
	goals := make([]Goal, min(frame.Size(), GoalsPerCall))
	for first := 0; first < frame.Size(); first += len(goals) {
		goals = goals[:min(len(goals), frame.Size()-first)]
		for i := range goals {
			goals[i] = Goal{To: frame.Point(first + i), Steps: steps}
		}
		if err := at(ctx, goals, counts[first:first+len(goals)]); err != nil {
			return nil, err
		}
	}
	return FramedLayer(frame, func(index int) Number { return counts[index] }), nil
}
