package engine

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// ways is the tutorials' brute force: the number of ways to finish a walk that is at (x,y) after some moves.
// It remembers nothing, so it meets the same (x, y, made) again and again.
func (r *recursion) ways(x, y int, made int64) (ways uint64) {
	if r.interrupted() || !r.IsOpen(x, y) {
		return 0
	}
	if made >= r.Min && r.To.Has(r.Index(x, y)) {
		ways++
	}
	if made == r.Max {
		return ways
	}
	for i := range r.Moves {
		if m := &r.Moves[i]; !r.Hobbles(x, y, m) {
			ways += r.ways(x+m.DX, y+m.DY, made+1)
		}
	}
	return ways
}

// recursion is the state of one run. Each walk takes a call of its own, so no count can reach 2^64 in a lifetime.
type recursion struct {
	graph.Problem
	calls uint64
	poll  func() // sets err
	err   error
}

// interrupted counts a call, and now and then asks whether to stop.
func (r *recursion) interrupted() bool {
	if r.calls++; r.calls%(1<<20) == 0 {
		r.poll()
	}
	return r.err != nil
}

const (
	callSeconds = 8e-9
	// A frame of ways, with room for the stack to double while the old copy is still held.
	frameBytes = 4 * 160
	// Go stops a program whose stack passes 250 MB on a 32-bit machine.
	deepestRecursion = 500_000
)

// frameRecursion frames a request without regard to its targets, since recursion wanders everywhere.
func (r Request) frameRecursion() (graph.Problem, error) {
	p, err := r.Board.Frame(r.From, graph.Ends{All: true}, r.Min, r.Max)
	if err == nil {
		p.To = p.SetOf(r.To)
	}
	return p, err
}

func (r Request) recurse(ctx context.Context, p graph.Problem, expectedCalls float64) (*big.Int, error) {
	run := &recursion{Problem: p, err: ctx.Err()}
	run.poll = func() {
		r.Progress.Report(min(1, float64(run.calls)/expectedCalls))
		run.err = ctx.Err()
	}
	var total uint64
	for start := range p.Each(p.From) {
		x, y := p.XY(start)
		total += run.ways(x, y, 0)
	}
	if run.err != nil {
		return nil, run.err
	}
	r.report(Work{Method: Recursion, Amount: float64(run.calls), Unit: "calls"})
	return r.reduce(new(big.Int).SetUint64(total)), nil
}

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
	if m.growth = 0; m.walks[layers] > 0 {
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
	if rest, last := float64(steps-known), m.walks[len(m.walks)-1]; last > 0 && m.growth > 1 {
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
	c := cost.Cost{Seconds: m.calls(steps) * callSeconds, Bytes: float64(depth) * frameBytes}
	if depth > deepestRecursion {
		c.Bytes = math.Inf(1)
	}
	return c
}

func (m callModel) note(steps int64) string {
	if calls := m.calls(steps); calls < 1e100 && !math.IsInf(m.cost(steps).Bytes, 1) {
		return "recursion makes about " + figure(calls) + " calls"
	}
	return "recursion goes one call deeper for each move"
}

// repeats bounds the calls for all the lengths up to steps, as a multiple of the calls for that one.
func (m callModel) repeats(steps int64) float64 {
	if m.growth < 2 {
		return float64(steps) + 1
	}
	return 2
}
