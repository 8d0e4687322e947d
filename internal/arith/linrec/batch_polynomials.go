package linrec

import (
	"context"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// polynomialTables holds powers as polynomials and responses (see residueRing), and works under any modulus.
//
// N's low bits, e, pick the run a(e), a(e+1), ... of the sequence. Two windows hold polynomials, and any others
// hold responses. The responses multiply the first polynomial into some g; sliding g along the run jumps ahead by
// g's exponent; and the second polynomial makes the last jump. With w windows, a term takes about
// (1.5·w - 2)·d² multiplications.
type polynomialTables struct {
	mod     modular.Modulus
	low     bitWindow
	windows []bitWindow
	sets    []*setTables
}

// So many windows hold polynomials, and polynomialTables need at least those.
const polynomialWindows = 2

// setTables is one set's part of the polynomialTables.
type setTables struct {
	ring    *residueRing
	runs    [][]uint64 // the first terms of each sequence
	entries [][]uint64 // for each window, its entries end to end
}

func newPolynomialTables(ctx context.Context, m modular.Modulus, sets []SequenceSet, plan tablePlan) *polynomialTables {
	t := &polynomialTables{mod: m, low: bitWindow{width: plan.lowBits}, windows: plan.windows()}
	var fillers sync.WaitGroup
	defer fillers.Wait()
	for _, f := range sets {
		set := &setTables{ring: newResidueRing(m, f.Coeffs), entries: make([][]uint64, plan.count)}
		t.sets = append(t.sets, set)
		fillers.Go(func() { set.fillRuns(ctx, f.Initial, t.low.size()) })
		for i, base := range set.ring.windowBases(ctx, t.windows) {
			fillers.Go(func() { set.fillPowers(ctx, i, t.windows[i].size(), base) })
		}
	}
	return t
}

func (f *setTables) fillRuns(ctx context.Context, initial [][]uint64, starts int) {
	f.runs = make([][]uint64, len(initial))
	for sequence := 0; sequence < len(initial) && ctx.Err() == nil; sequence++ {
		f.runs[sequence] = f.ring.extend(initial[sequence], starts+2*f.ring.order-2)
	}
}

func (f *setTables) fillPowers(ctx context.Context, window, size int, base []uint64) {
	f.entries[window] = make([]uint64, size*f.entryLength(window))
	f.ring.powers(ctx, base, size, func(digit int, power []uint64) {
		if window < polynomialWindows {
			copy(f.entry(window, digit), power)
		} else {
			f.ring.response(f.entry(window, digit), power)
		}
	})
}

func (f *setTables) entryLength(window int) int {
	if window < polynomialWindows {
		return f.ring.order
	}
	return 2*f.ring.order - 1
}

func (f *setTables) entry(window, digit int) []uint64 {
	length := f.entryLength(window)
	return f.entries[window][digit*length:][:length]
}

func (t *polynomialTables) terms(dst []uint64, indexes []Index) {
	clear(dst)
	for _, f := range t.sets {
		product, scratch := make([]uint64, f.ring.order), make([]uint64, f.ring.order)
		for i, index := range indexes {
			dst[i] = t.mod.Add(dst[i], t.term(f, index, product, scratch))
		}
	}
}

func (t *polynomialTables) term(f *setTables, index Index, product, scratch []uint64) uint64 {
	entry := func(window int) []uint64 { return f.entry(window, t.windows[window].digit(index.N)) }
	g := entry(0)
	for window := polynomialWindows; window < len(t.windows); window++ {
		f.ring.mul(product, g, entry(window), scratch)
		g = product
	}
	t.mod.Correlate(scratch, g, f.runs[index.Sequence][t.low.digit(index.N):])
	return t.mod.Dot(entry(1), scratch)
}
