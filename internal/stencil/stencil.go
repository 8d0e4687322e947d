// Package stencil is the table method in machine words: it counts walks modulo any number from 1 to 2^63,
// one layer of the board per move.
package stencil

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Sweep holds the number of walks from a problem's starts to each point, one length at a time.
type Sweep struct {
	p           graph.Problem
	region      *graph.Region
	mod         uint64
	step        int64
	layer, next []uint64
}

// NewSweep returns the layer of the walks that make no move.
func NewSweep(p graph.Problem, mod uint64) *Sweep {
	s := &Sweep{p: p, region: p.Region(), mod: mod, layer: make([]uint64, p.Size()), next: make([]uint64, p.Size())}
	for index := range p.Each(p.From) {
		s.layer[index] = 1 % mod
	}
	return s
}

// Advance goes on to the walks of one more move, up to the problem's Max.
func (s *Sweep) Advance() {
	clear(s.next)
	octagon := s.region.At(s.step)
	for x, last := octagon.Columns(); x <= last; x++ {
		for y, top := octagon.Span(x); y <= top; y++ {
			from := s.p.Index(x, y)
			if s.layer[from] == 0 {
				continue
			}
			for to := range s.p.Next(from) {
				s.next[to] = add(s.next[to], s.layer[from], s.mod)
			}
		}
	}
	s.layer, s.next = s.next, s.layer
	s.step++
}

// At returns the count at one of the problem's targets.
func (s *Sweep) At(index int) uint64 { return s.layer[index] }

// Total returns the sum of the counts at the problem's targets.
func (s *Sweep) Total() (total uint64) {
	for index := range s.p.Each(s.p.To) {
		total = add(total, s.layer[index], s.mod)
	}
	return total
}

func add(a, b, mod uint64) uint64 { return min(a+b, a+b-mod) }

// Count returns the number of the problem's walks, modulo mod.
func Count(ctx context.Context, p graph.Problem, mod uint64, progress cost.Progress) (uint64, error) {
	s, total := NewSweep(p, mod), uint64(0)
	for {
		if s.step >= p.Min {
			total = add(total, s.Total(), mod)
		}
		if s.step == p.Max {
			return total, nil
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		s.Advance()
		progress.Report(float64(s.step) / float64(p.Max))
	}
}

// Cost estimates a call of Count.
func Cost(p graph.Problem, mod uint64) cost.Cost { return SweepCost(p, mod) }

// SweepCost estimates a Sweep from the first layer to the last.
func SweepCost(p graph.Problem, _ uint64) cost.Cost {
	return cost.Cost{
		Seconds: 1e-9*p.Region().Visits()*float64(len(p.Moves)) + (5e-8+3e-10*float64(p.Size()))*float64(p.Max),
		Bytes:   16*float64(p.Size()) + 1<<14,
	}
}
