package linrec

import (
	"context"
	"sync"

	"github.com/horsewalk/horsewalk/internal/modular"
)

// trailTables holds powers as polynomials and trails (see residueRing), and works under any modulus.
//
// The lowest window needs no powers: its digit e picks the run a(e), a(e+1), ... of the sequence itself.
// The next two hold polynomials, and any others hold trails. The trails multiply the first polynomial into
// some g; sliding g along the run jumps ahead by g's exponent; and the second polynomial makes the last jump.
// With w windows, a term takes about (1.5·w - 3.5)·d² multiplications.
type trailTables struct {
	mod      modular.Modulus
	windows  []bitWindow // at least minTrailWindows
	families []*trailFamily
	extended []sync.Once // a sequence's first terms are found when it is first asked for
}

const minTrailWindows = 3

// trailFamily is one family's part of the trailTables.
type trailFamily struct {
	ring    *residueRing
	initial [][]uint64
	runs    [][]uint64 // the first terms of each sequence
	entries [][]uint64 // for each window but the lowest, its entries end to end
}

func newTrailTables(ctx context.Context, m modular.Modulus, families []Family, windows []bitWindow) *trailTables {
	t := &trailTables{mod: m, windows: windows, extended: make([]sync.Once, len(families[0].Initial))}
	var fillers sync.WaitGroup
	defer fillers.Wait()
	for _, f := range families {
		family := &trailFamily{
			ring: newResidueRing(m, f.Coeffs), initial: f.Initial,
			runs: make([][]uint64, len(f.Initial)), entries: make([][]uint64, len(windows)),
		}
		t.families = append(t.families, family)
		squares := family.ring.squares(ctx, windows[len(windows)-1].shift+1)
		for i := 1; i < len(windows) && ctx.Err() == nil; i++ {
			fillers.Go(func() { family.fill(ctx, i, windows[i].size(), squares[windows[i].shift]) })
		}
	}
	return t
}

// entryLength is the length of a polynomial or of a trail, whichever the window holds.
func entryLength(order, window int) int {
	if window < minTrailWindows {
		return order
	}
	return 2*order - 1
}

func (f *trailFamily) entry(window, digit int) []uint64 {
	length := entryLength(f.ring.order, window)
	return f.entries[window][digit*length:][:length]
}

func (f *trailFamily) fill(ctx context.Context, window, size int, baseTrail []uint64) {
	f.entries[window] = make([]uint64, size*entryLength(f.ring.order, window))
	f.ring.powers(ctx, baseTrail, size, func(digit int, power []uint64) {
		if window < minTrailWindows {
			copy(f.entry(window, digit), power)
		} else {
			f.ring.trail(f.entry(window, digit), power)
		}
	})
}

func (t *trailTables) terms(dst []uint64, indexes []Index) {
	clear(dst)
	for _, index := range indexes {
		t.extended[index.Sequence].Do(func() {
			for _, f := range t.families {
				f.runs[index.Sequence] = f.ring.extend(f.initial[index.Sequence], t.windows[0].size()+2*f.ring.order)
			}
		})
	}
	for _, f := range t.families {
		product, scratch := make([]uint64, f.ring.order), make([]uint64, f.ring.order)
		for i, index := range indexes {
			dst[i] = t.mod.Add(dst[i], f.term(t.windows, index, product, scratch))
		}
	}
}

func (f *trailFamily) term(windows []bitWindow, index Index, product, scratch []uint64) uint64 {
	entry := func(window int) []uint64 { return f.entry(window, windows[window].digit(index.N)) }
	g := entry(1)
	for window := minTrailWindows; window < len(windows); window++ {
		f.ring.mul(product, g, entry(window), scratch)
		g = product
	}
	f.ring.mod.Correlate(scratch, g, f.runs[index.Sequence][windows[0].digit(index.N):])
	return f.ring.mod.Dot(entry(2), scratch)
}
