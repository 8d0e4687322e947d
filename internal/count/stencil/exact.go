package stencil

import (
	"context"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// ExactSweep is a Sweep with no modulus. A Decimal that it returns holds until it next advances.
type ExactSweep struct {
	stepper
	table *limbTable
	sums  []uint128 // Total's, by limb
	total Decimal
}

type uint128 struct{ low, high uint64 }

// NewExactSweep returns the layer of the walks that make no move. It sets aside memory for counts of so many bits,
// and takes more if they grow longer.
func NewExactSweep(p graph.Problem, bits float64) *ExactSweep {
	return measuredTuning().planExact(p, bits).startExact()
}

func (p *plan) startExact() *ExactSweep {
	s := &ExactSweep{table: newLimbTable(p)}
	s.stepper = newStepper(p, func(l *extent, strips span) uint64 {
		s.table.fill(l, strips)
		return 0
	})
	return s
}

// Advance goes on to the walks of one more move, up to the problem's Max.
func (s *ExactSweep) Advance() { _ = s.Skip(context.Background(), 1) }

// Skip advances by some steps. If the context ends, the sweep must not be used again.
func (s *ExactSweep) Skip(ctx context.Context, steps int64) error {
	for ; steps > 0 && ctx.Err() == nil; steps-- {
		s.table.makeRoom()
		s.advance(ctx, 1)
	}
	return ctx.Err()
}

// At returns the count at one of the problem's targets.
func (s *ExactSweep) At(index int) Decimal { return s.view().At(index) }

// Total returns the sum of the counts at the problem's targets. The next call reuses its memory.
func (s *ExactSweep) Total() Decimal {
	p, l, view := s.plan, &s.current, s.view()
	if len(p.To.Indexes) == 1 {
		return view.At(p.To.Indexes[0])
	}
	s.sums = slices.Grow(s.sums[:0], view.limbs+1)[:view.limbs+1]
	clear(s.sums)
	for _, index := range p.To.Indexes {
		s.addToSums(view.At(index), view.limbs)
	}
	for strip := l.strips.lo; p.To.All && strip < l.strips.hi; strip++ {
		slots := p.slotsIn(l, strip)
		for _, part := range [...]span{slots, p.offDiagonal(strip, slots, l.parity)} {
			if !part.isEmpty() {
				s.addToSums(view.words[(part.lo-view.slots.lo)*view.limbs:][:part.size()*view.limbs], view.limbs)
			}
		}
	}
	// Fewer than 2^25 counts were added, so each high word is far below the base, and each quotient fits a word.
	s.total = s.total[:0]
	var carry uint64
	for _, sum := range s.sums {
		low, overflow := bits.Add64(sum.low, carry, 0)
		carry, low = bits.Div64(sum.high+overflow, low, limbBase)
		s.total = append(s.total, low)
	}
	return s.total
}

// addToSums adds counts that lie side by side.
func (s *ExactSweep) addToSums(counts []uint64, limbs int) {
	sums := s.sums[:limbs]
	for ; len(counts) > 0; counts = counts[limbs:] {
		for i, limb := range counts[:limbs] {
			low, overflow := bits.Add64(sums[i].low, limb, 0)
			sums[i] = uint128{low, sums[i].high + overflow}
		}
	}
}

// ExactSnapshot is a copy of one layer of an ExactSweep. It never changes.
type ExactSnapshot struct {
	window
	limbs int
	words []uint64
}

// Snapshot copies the current layer.
func (s *ExactSweep) Snapshot() ExactSnapshot {
	view := s.view()
	view.words = slices.Clone(view.words)
	return view
}

// view is Snapshot without the copy.
func (s *ExactSweep) view() ExactSnapshot {
	t, w := s.table, s.window()
	return ExactSnapshot{w, t.limbs, t.layerAt(s.current.step)[(t.margin+w.slots.lo)*t.limbs:][:w.slots.size()*t.limbs]}
}

// At returns the count at one of the problem's targets.
func (s ExactSnapshot) At(index int) Decimal {
	i, ok := s.find(index)
	if !ok {
		return nil
	}
	return s.words[i*s.limbs:][:s.limbs:s.limbs]
}
