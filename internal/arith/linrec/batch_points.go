package linrec

import (
	"context"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// pointTables holds each power as its values at the points 0, 1, 2, ..., so that products are pointwise.
//
// The product g of one entry from each of w windows is x^(N-e) modulo f, where e is N's low bits.
// It need not be reduced, since a(N) = g0·a(e) + g1·a(e+1) + ... holds for any such g. That is linear in g,
// whose degree is at most w·(d-1). So it is a weighted sum of g's values at w·(d-1)+1 points, with weights that
// depend only on the sequence and e. A term thus takes about w²·d multiplications.
//
// For the Fibonacci numbers 0, 1, 1, 2, ..., x^4 is 2 + 3x and x² is 1 + x. Their values at 0, 1 and 2 are
// 2, 5, 8 and 1, 2, 3, so their product has the values 2, 10, 24. The weights -1, 1, 0 turn the values of 1, x
// and x² into a(0), a(1) and a(2), and so a(6) = -2 + 10 = 8.
type pointTables struct {
	low     bitWindow
	windows []bitWindow
	// The table has a row for each entry of each window, and then the weights for each sequence and e.
	// The sets stand side by side in each row, so that the sum over a row covers them all.
	table   *modular.Table
	entries int
}

// pointCount is the number of values that fix a product of one polynomial from each window.
func pointCount(order, windows int) int { return windows*(order-1) + 1 }

func newPointTables(ctx context.Context, m modular.Modulus, sets []SequenceSet, plan tablePlan) *pointTables {
	t := &pointTables{low: bitWindow{width: plan.lowBits}, windows: plan.windows(), entries: int(plan.entries())}
	columns := 0
	for _, f := range sets {
		columns += pointCount(len(f.Coeffs), plan.count)
	}
	t.table = m.NewTable(t.entries+len(sets[0].Initial)*t.low.size(), columns)

	var fillers sync.WaitGroup
	defer fillers.Wait()
	next := 0
	for _, f := range sets {
		ring, column := newResidueRing(m, f.Coeffs), next
		points := newPointSet(m, ring.order, pointCount(ring.order, plan.count))
		next += points.count
		fillers.Go(func() { t.fillWeights(ctx, ring, points, column, f.Initial) })
		for i, base := range ring.windowBases(ctx, t.windows) {
			fillers.Go(func() { t.fillPowers(ctx, ring, points, column, t.windows[i], base) })
		}
	}
	return t
}

func (t *pointTables) fillPowers(ctx context.Context, ring *residueRing, points pointSet, column int, w bitWindow, base []uint64) {
	values := make([]uint64, points.count)
	ring.powers(ctx, base, w.size(), func(digit int, power []uint64) {
		points.evaluate(values, power)
		t.table.Set(w.first+digit, column, values)
	})
}

func (t *pointTables) fillWeights(ctx context.Context, ring *residueRing, points pointSet, column int, initial [][]uint64) {
	unitWeights, weights := points.unitWeights(ring), make([]uint64, points.count)
	for sequence, terms := range initial {
		terms = ring.extend(terms, t.low.size()+ring.order-1)
		for e := range t.low.size() {
			if ctx.Err() != nil {
				return
			}
			ring.mod.Combine(weights, terms[e:e+ring.order], unitWeights, points.count)
			t.table.Set(t.weightRow(sequence, e), column, weights)
		}
	}
}

func (t *pointTables) weightRow(sequence, e int) int { return t.entries + sequence*t.low.size() + e }

func (t *pointTables) terms(dst []uint64, indexes []Index) {
	var buffer [1024]int
	factors := len(t.windows) + 1
	for len(indexes) > 0 {
		n := min(len(indexes), len(buffer)/factors)
		rows := buffer[:0]
		for _, index := range indexes[:n] {
			for _, w := range t.windows {
				rows = append(rows, w.first+w.digit(index.N))
			}
			rows = append(rows, t.weightRow(index.Sequence, t.low.digit(index.N)))
		}
		t.table.SumProducts(dst[:n], rows, factors)
		dst, indexes = dst[n:], indexes[n:]
	}
}
