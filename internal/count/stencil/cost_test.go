package stencil

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

func TestCostBoundsMemory(t *testing.T) {
	blocked := between(700, 500, horse(), at(0, 0), at(6, 6), 4)
	newGenerator(1).scatter(blocked.Graph, 100)
	crowd := between(300, 300, horse(), at(0, 0), at(0, 0), 9)
	for index := 1; index < crowd.Size(); index++ {
		crowd.To.Indexes = append(crowd.To.Indexes, index)
	}
	for name, p := range map[string]graph.Problem{
		"small":        between(9, 10, horse(), at(0, 0), at(7, 7), 1000),
		"folded":       between(300, 300, horse(), at(0, 0), at(9, 9), 300),
		"blocked":      blocked,
		"many targets": crowd,
		"strip":        between(3, 100000, horse(), at(0, 0), at(2, 10), 20),
		"long moves":   between(300, 300, leaper(299, 298), at(0, 0), at(0, 0), 20),
	} {
		for _, mod := range bigModuli() {
			counting := costtest.AllocatedBytes(func() { _, _ = Count(t.Context(), p, mod, nil) })
			if bound := Cost(p, mod).Bytes; counting > bound {
				t.Errorf("%s modulo %d: Count took %v bytes, above its bound of %v", name, mod, counting, bound)
			}
			if sweeping, bound := costtest.AllocatedBytes(func() { sweepAll(p, mod) }), SweepCost(p, mod).Bytes; sweeping > bound {
				t.Errorf("%s modulo %d: a Sweep took %v bytes, above its bound of %v", name, mod, sweeping, bound)
			}
		}
		p.To = graph.Set{All: true}
		p.Max = min(p.Max, 2e7/int64(p.Size()))
		var exact *ExactSweep
		if took, bound := costtest.AllocatedBytes(func() { exact = sweepExactly(p) }), ExactSweepCost(p, bitsOf(p)).Bytes; took > bound {
			t.Errorf("%s: an ExactSweep took %v bytes, above its bound of %v", name, took, bound)
		}
		if took, bound := costtest.AllocatedBytes(func() { exact.Snapshot() }), ExactSnapshotCost(p, bitsOf(p)).Bytes; took > bound {
			t.Errorf("%s: an ExactSnapshot took %v bytes, above its bound of %v", name, took, bound)
		}
		for _, mod := range []uint64{prime, 1 << 32, 1<<32 + 1} {
			p.From = p.To
			s := NewSweep(p, mod)
			if took, bound := costtest.AllocatedBytes(func() { s.Snapshot() }), SnapshotCost(p, mod).Bytes; took > bound || took < bound/2 {
				t.Errorf("%s modulo %d: a Snapshot took %v bytes, and its bound is %v", name, mod, took, bound)
			}
		}
	}
}

func sweepAll(p graph.Problem, mod uint64) {
	s := NewSweep(p, mod)
	for range p.Max {
		s.Advance()
		s.Total()
	}
}

func sweepExactly(p graph.Problem) *ExactSweep {
	s := NewExactSweep(p, bitsOf(p))
	for range p.Max {
		s.Advance()
		s.Total()
	}
	return s
}

func TestStripsNeedNoMoreMemoryThanSquares(t *testing.T) {
	square := Cost(between(4096, 4096, king(), at(0, 0), at(0, 1), 9), prime).Bytes
	for _, size := range [][2]int{{1, 1 << 24}, {1 << 24, 1}, {1 << 20, 16}, {16, 1 << 20}} {
		if strip := Cost(between(size[0], size[1], king(), at(0, 0), at(0, 0), 9), prime).Bytes; strip > 1.25*square {
			t.Errorf("%v takes %v bytes, and a square %v", size, strip, square)
		}
	}
}

func TestCostOfTheLongestWalksIsHugeButFinite(t *testing.T) {
	for _, side := range []int{3, 4096} {
		p := between(side, side, horse(), at(0, 0), at(1, 2), math.MaxInt64)
		for _, p.Min = range []int64{0, p.Max} {
			for _, seconds := range []float64{Cost(p, prime).Seconds, SweepCost(p, prime).Seconds, ExactSweepCost(p, 100).Seconds} {
				if !(1e10 < seconds && seconds < 1e20) {
					t.Errorf("side %d from %d moves: %v seconds", side, p.Min, seconds)
				}
			}
		}
	}
}

type calibration struct {
	name string
	p    graph.Problem
	mod  uint64
}

func calibrations() (cases []calibration) {
	include := func(name string, p graph.Problem, mod uint64) { cases = append(cases, calibration{name, p, mod}) }
	// 127 and 128 lie on the two sides of tallColumn. Around them a second core starts to pay, and after them tiles.
	for _, side := range []int{3, 9, 24, 64, 127, 128, 200, 400, 1000, 4096} {
		steps := min(2000, 5e8/int64(side*side))
		p := between(side, side+1, horse(), at(0, 0), at(side/2, side/2), steps)
		if steps < int64(2*side) {
			p.From = graph.Set{All: true}
			p.To = p.From
			p.Min--
		}
		include(fmt.Sprint("side=", side), p, prime)
	}
	board := func(moves []graph.Move) graph.Problem { return between(400, 401, moves, at(9, 0), at(200, 201), 600) }
	obstacles := func(n int) graph.Problem {
		p := board(horse())
		newGenerator(1).scatter(p.Graph, n)
		return p
	}
	toAll := board(horse())
	toAll.To, toAll.Min = graph.Set{All: true}, 0
	include("short", between(9, 10, horse(), at(0, 0), at(7, 7), 10), 1<<63)
	include("bits=31", board(horse()), 1<<31-1)
	include("bits=62", board(horse()), 1<<62)
	include("bits=63", board(horse()), 1<<63)
	include("king", board(king()), prime)
	include("moves=4", board(leaper(0, 1)), prime)
	include("moves=24", board(sortedMoves(append(append(king(), horse()...), leaper(2, 3)...))), prime)
	include("long moves", board(leaper(99, 100)), prime)
	include("obstacles=10", obstacles(10), prime)
	include("obstacles=10000", obstacles(10000), prime)
	include("range to all", toAll, prime)
	include("strip", between(3, 1<<18, horse(), at(0, 1<<17), at(2, 1<<17), 10000), prime)
	include("closed", between(1000, 1000, horse(), at(500, 500), at(500, 500), 1000), prime)
	include("open", between(1000, 1000, horse(), at(500, 498), at(500, 502), 1000), prime)
	include("interleaved", between(990, 1010, horse(), at(3, 0), at(480, 511), 2000), prime)
	include("folded", between(1000, 1000, horse(), at(0, 0), at(500, 500), 2000), prime)
	return cases
}

func exactCalibrations() map[string]graph.Problem {
	obstacles := func(n int) graph.Problem {
		p := between(100, 101, horse(), at(0, 0), at(50, 50), 200)
		newGenerator(1).scatter(p.Graph, n)
		return p
	}
	toAll := between(9, 10, horse(), at(0, 0), at(7, 7), 2000)
	toAll.To = graph.Set{All: true}
	cases := map[string]graph.Problem{
		"obstacles=0": obstacles(0), "obstacles=10": obstacles(10), "obstacles=2000": obstacles(2000), "to all": toAll,
		"king":     between(30, 31, king(), at(0, 0), at(7, 7), 1000),
		"side=500": between(500, 501, horse(), at(250, 250), at(250, 250), 250),
	}
	for _, steps := range []int64{100, 800, 2000, 10000} { // the counts reach wideLimbs at about 900 steps
		cases[fmt.Sprint("steps=", steps)] = between(9, 10, horse(), at(0, 0), at(7, 7), steps)
	}
	return cases
}

func reportEstimate(b *testing.B, seconds float64) {
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/seconds, "measured/estimated")
}

// BenchmarkCalibrate reports how well the speeds in package cost fit this machine. It checks nothing.
func BenchmarkCalibrate(b *testing.B) {
	exact := exactCalibrations()
	for _, name := range slices.Sorted(maps.Keys(exact)) {
		b.Run("ExactSweep/"+name, func(b *testing.B) {
			for b.Loop() {
				sweepExactly(exact[name])
			}
			reportEstimate(b, ExactSweepCost(exact[name], bitsOf(exact[name])).Seconds)
		})
	}
	for _, c := range calibrations() {
		b.Run("Count/"+c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Count(b.Context(), c.p, c.mod, nil); err != nil {
					b.Fatal(err)
				}
			}
			reportEstimate(b, Cost(c.p, c.mod).Seconds)
		})
		b.Run("Sweep/"+c.name, func(b *testing.B) {
			for b.Loop() {
				sweepAll(c.p, c.mod)
			}
			reportEstimate(b, SweepCost(c.p, c.mod).Seconds)
		})
	}
}

func BenchmarkCost(b *testing.B) {
	for _, side := range []int{9, 1000} {
		p := between(side, side, horse(), at(0, 0), at(7, 7), 1000)
		b.Run(fmt.Sprint("side=", side), func(b *testing.B) {
			for b.Loop() {
				Cost(p, prime)
			}
		})
	}
}
