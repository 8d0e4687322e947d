package stencil

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Sweep holds the number of walks from a problem's starts to each of its targets, one length at a time.
type Sweep struct {
	stepper
	table        table
	stepsPerPoll int64
	firstCounted int64 // the first step whose total advanceTo adds up
}

// NewSweep returns the layer of the walks that make no move, modulo mod.
func NewSweep(p graph.Problem, mod uint64) *Sweep {
	return measuredTuning().planSweep(p, mod, countHobblers(p.Graph)).start()
}

func (p *plan) start() *Sweep {
	s := &Sweep{stepsPerPoll: p.stepsPerPoll(), firstCounted: math.MaxInt64}
	if p.wordBytes == 4 {
		s.table = newTable(p, kernels32(p.vectors))
	} else {
		s.table = newTable(p, kernels64(p.vectors))
	}
	s.stepper = newStepper(p, func(l *extent, strips span) uint64 {
		if s.table.fill(l, strips); l.step < s.firstCounted {
			return 0
		}
		return s.table.total(l, strips)
	})
	return s
}

// Advance goes on to the walks of one more move, up to the problem's Max.
func (s *Sweep) Advance() { s.advance(context.Background(), 1) }

// Skip advances by some steps, which on a big board is quicker than making them one by one.
// If the context ends, the sweep must not be used again.
func (s *Sweep) Skip(ctx context.Context, steps int64) error {
	_, err := s.advanceTo(ctx, s.current.step+steps, nil)
	return err
}

// advanceTo advances to a step, and returns the sum of the totals that it passes from firstCounted on.
func (s *Sweep) advanceTo(ctx context.Context, last int64, progress cost.Progress) (total uint64, err error) {
	for s.current.step < last && ctx.Err() == nil {
		total = add(total, s.advance(ctx, int(min(last-s.current.step, s.stepsPerPoll))), s.plan.mod)
		progress.Report(float64(s.current.step) / float64(last))
	}
	return total, ctx.Err()
}

// Total returns the sum of the counts at the problem's targets.
func (s *Sweep) Total() uint64 {
	if targets := s.plan.To.Indexes; len(targets) == 1 {
		return s.At(targets[0])
	}
	return s.table.total(&s.current, s.current.strips)
}

// At returns the count at one of the problem's targets.
func (s *Sweep) At(index int) uint64 { return s.table.at(s.current.step, s.plan.addressOfIndex(index)) }
