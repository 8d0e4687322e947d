package recursion

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// A frame of ways, with room for the stack to double while the old copy is still held.
	frameBytes = 4 * 160
	// Go stops a program whose stack passes 250 MB on a 32-bit machine.
	deepestRecursion = 500_000
)

// callModel estimates the calls that recursion makes: one for each start, and one for each move tried from the end
// of each shorter walk.
type callModel struct {
	starts, moves float64
	walks         []float64 // the number of walks of each of the first lengths, to anywhere
	growth        float64   // per move, after those
	longest       int64
}

func newCallModel(p graph.Problem) callModel {
	m := callModel{starts: float64(p.Count(p.From)), moves: float64(len(p.Moves)), longest: p.Trimmed().Max}
	m.walks, m.growth = []float64{m.starts}, m.moves
	// Count the walks of the first lengths in floats, unless that would be slow. Then every move is taken to be open.
	layers := min(m.longest, 40)
	if layers < 2 || int64(p.Size())*int64(len(p.Moves))*layers > 1<<23 {
		return m
	}
	layer, next := make([]float64, p.Size()), make([]float64, p.Size())
	for start := range p.Each(p.From) {
		layer[start] = 1
	}
	for range layers {
		total := 0.0
		for index, ways := range layer {
			for to := range p.Next(index) {
				next[to] += ways
				total += ways
			}
		}
		layer, next = next, layer
		clear(next)
		m.walks = append(m.walks, min(total, 1e300))
	}
	m.growth = 0
	if m.walks[layers] > 0 {
		// The growth is taken over two moves, since it may differ between the colours.
		m.growth = max(1, math.Sqrt(m.walks[layers]/m.walks[layers-2]))
	}
	return m
}

func (m callModel) calls(steps int64) float64 {
	steps = min(steps, m.longest)
	known := min(steps, int64(len(m.walks)))
	shorter := 0.0
	for _, walks := range m.walks[:known] {
		shorter += walks
	}
	// Past the lengths that are known, the numbers of walks are taken to form a geometric series.
	rest, last := float64(steps-known), m.walks[len(m.walks)-1]
	if last > 0 && m.growth > 1 {
		shorter += last * m.growth * (math.Pow(m.growth, rest) - 1) / (m.growth - 1)
	} else {
		shorter += last * m.growth * rest
	}
	return m.starts + m.moves*shorter
}

func (m callModel) cost(steps int64) cost.Cost {
	depth := min(steps, m.longest)
	if m.growth == 0 {
		depth = min(depth, int64(len(m.walks)))
	}
	c := cost.Cost{Seconds: m.calls(steps) * cost.CallSeconds, Bytes: float64(depth) * frameBytes}
	if depth > deepestRecursion {
		c.Bytes = math.Inf(1)
	}
	return c
}

func (m callModel) why(steps int64) message.Text {
	calls := m.calls(steps)
	if calls < 1e100 && !math.IsInf(m.cost(steps).Bytes, 1) {
		return message.New("recursion makes about %s calls", message.Figure(calls))
	}
	return message.New("recursion goes one call deeper for each move")
}
