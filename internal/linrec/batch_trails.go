package linrec

import (
	"context"
	"sync"

	"github.com/horsewalk/horsewalk/internal/modular"
)

// trailTables holds powers as polynomials and trails (see residueRing), and works under any modulus.
//
// N's low bits, e, pick the run a(e), a(e+1), ... of the sequence. Two windows hold polynomials, and any others
// hold trails. The trails multiply the first polynomial into some g; sliding g along the run jumps ahead by
// g's exponent; and the second polynomial makes the last jump. With w windows, a term takes about
// (1.5·w - 2)·d² multiplications.
type trailTables struct {
	mod      modular.Modulus
	low      bitWindow
	windows  []bitWindow
	families []*trailFamily
}

// So many windows hold polynomials, and trailTables need at least those.
const polynomialWindows = 2

// trailFamily is one family's part of the trailTables.
type trailFamily struct {
	ring    *residueRing
	runs    [][]uint64 // the first terms of each sequence
	entries [][]uint64 // for each window, its entries end to end
}

func newTrailTables(ctx context.Context, m modular.Modulus, families []Family, plan tablePlan) *trailTables {
	t := &trailTables{mod: m, low: bitWindow{width: plan.lowBits}, windows: plan.windows()}
	var fillers sync.WaitGroup
	defer fillers.Wait()
	for _, f := range families {
		family := &trailFamily{ring: newResidueRing(m, f.Coeffs), entries: make([][]uint64, plan.count)}
		t.families = append(t.families, family)
		fillers.Go(func() { family.fillRuns(ctx, f.Initial, t.low.size()) })
		for i, base := range family.ring.windowBases(ctx, t.windows) {
			fillers.Go(func() { family.fillPowers(ctx, i, t.windows[i].size(), base) })
		}
	}
	return t
}

func (f *trailFamily) fillRuns(ctx context.Context, initial [][]uint64, starts int) {
	f.runs = make([][]uint64, len(initial))
	for sequence := 0; sequence < len(initial) && ctx.Err() == nil; sequence++ {
		f.runs[sequence] = f.ring.extend(initial[sequence], starts+2*f.ring.order-2)
	}
}

func (f *trailFamily) fillPowers(ctx context.Context, window, size int, base []uint64) {
	f.entries[window] = make([]uint64, size*f.entryLength(window))
	f.ring.powers(ctx, base, size, func(digit int, power []uint64) {
		if window < polynomialWindows {
			copy(f.entry(window, digit), power)
		} else {
			f.ring.trail(f.entry(window, digit), power)
		}
	})
}

func (f *trailFamily) entryLength(window int) int {
	if window < polynomialWindows {
		return f.ring.order
	}
	return 2*f.ring.order - 1
}

func (f *trailFamily) entry(window, digit int) []uint64 {
	length := f.entryLength(window)
	return f.entries[window][digit*length:][:length]
}

func (t *trailTables) terms(dst []uint64, indexes []Index) {
	clear(dst)
	for _, f := range t.families {
		product, scratch := make([]uint64, f.ring.order), make([]uint64, f.ring.order)
		for i, index := range indexes {
			dst[i] = t.mod.Add(dst[i], t.term(f, index, product, scratch))
		}
	}
}

func (t *trailTables) term(f *trailFamily, index Index, product, scratch []uint64) uint64 {
	entry := func(window int) []uint64 { return f.entry(window, t.windows[window].digit(index.N)) }
	g := entry(0)
	for window := polynomialWindows; window < len(t.windows); window++ {
		f.ring.mul(product, g, entry(window), scratch)
		g = product
	}
	t.mod.Correlate(scratch, g, f.runs[index.Sequence][t.low.digit(index.N):])
	return t.mod.Dot(entry(1), scratch)
}
