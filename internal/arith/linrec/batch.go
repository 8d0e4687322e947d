package linrec

import (
	"context"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// SequenceSet is a set of sequences of residues that obey one rule, as in a ModRecurrence.
// Each Initial[s] has exactly len(Coeffs) terms. The last coefficient may be 0.
type SequenceSet struct {
	Coeffs  []uint64
	Initial [][]uint64
}

// Index names term N of a Batch's sequence.
type Index struct {
	Sequence int
	N        uint64
}

// Batch finds many far terms. Its sequence s is the sum of sequence s of each set.
//
// A few terms are found one by one, by [ModRecurrence.Term]. Many share tables of powers, by the fixed-base
// window method: cut N into windows of bits, and store x^(digit·2^shift) for every digit of every window.
// With windows of 4 bits, for example, N = 0x3a7 gives
//
//	x^N = x^0x300 · x^0xa0 · x^7
//
// which is three look-ups and two products, where squaring would take ten. The lowest window needs no table:
// to multiply by x^7 is to start the sequence at a(7). Wider windows mean fewer products and larger tables, so the
// width depends on how many terms will be asked for, which batchPlanner guesses from those asked so far.
type Batch struct {
	mod  modular.Modulus
	sets []SequenceSet // those of order 1 or more
	lock chan struct{} // a mutex for the fields below, which can be awaited beside a context

	planner batchPlanner
	tables  powerTables // nil until some pay
}

// powerTables finds terms whose N is below 2^bits, for the bits of the plan that it was built to.
type powerTables interface {
	terms(dst []uint64, indexes []Index)
}

// NewBatch prepares the sets, which it keeps and does not change.
// Its tables, and the garbage from replacing them, stay within maxBytes.
func NewBatch(mod uint64, sets []SequenceSet, maxBytes float64) *Batch {
	b := &Batch{mod: modular.New(mod), lock: make(chan struct{}, 1)}
	shape := batchShape{mod: mod}
	for _, f := range sets {
		if len(f.Coeffs) > 0 {
			b.sets = append(b.sets, f)
			shape.orders, shape.sequences = append(shape.orders, len(f.Coeffs)), len(f.Initial)
		}
	}
	b.planner = batchPlanner{shape: shape, maxBytes: planBytes(maxBytes)}
	return b
}

// Terms sets dst[i] to the term that indexes[i] names. It is safe for concurrent use.
// It runs on the caller's goroutine, except that tables are built on all cores while the callers wait.
func (b *Batch) Terms(ctx context.Context, dst []uint64, indexes []Index) error {
	dst = dst[:len(indexes)]
	if len(b.sets) == 0 || len(indexes) == 0 {
		clear(dst)
		return nil
	}
	tables, termsPerPoll, err := b.tablesFor(ctx, indexes)
	if err != nil {
		return err
	}
	if tables == nil {
		return b.oneByOne(ctx, dst, indexes)
	}
	for len(indexes) > 0 && ctx.Err() == nil {
		n := min(termsPerPoll, len(indexes))
		tables.terms(dst[:n], indexes[:n])
		dst, indexes = dst[n:], indexes[n:]
	}
	return ctx.Err()
}

// tablesFor returns tables that reach the indexes, if any are worth having,
// and how many terms to take from them between looks at the context.
func (b *Batch) tablesFor(ctx context.Context, indexes []Index) (tables powerTables, termsPerPoll int, err error) {
	var all uint64
	for _, index := range indexes {
		all |= index.N
	}
	select {
	case b.lock <- struct{}{}:
		defer func() { <-b.lock }()
	case <-ctx.Done():
		return nil, 0, ctx.Err()
	}
	if plan, ok := b.planner.review(len(indexes), bits.Len64(all)); ok {
		built := b.build(ctx, plan)
		if err := ctx.Err(); err != nil {
			b.planner.abandon()
			return nil, 0, err
		}
		b.tables = built
		b.planner.adopt(plan)
	}
	if b.tables == nil || bits.Len64(all) > b.planner.current.bits {
		return nil, 0, nil
	}
	return b.tables, b.planner.current.termsPerPoll(), nil
}

// build makes a plan's tables. They are unfit for use if the context ends.
func (b *Batch) build(ctx context.Context, plan tablePlan) powerTables {
	if plan.atPoints {
		return newPointTables(ctx, b.mod, b.sets, plan)
	}
	return newPolynomialTables(ctx, b.mod, b.sets, plan)
}

func (b *Batch) oneByOne(ctx context.Context, dst []uint64, indexes []Index) error {
	for i, index := range indexes {
		dst[i] = 0
		for _, f := range b.sets {
			r := ModRecurrence{Mod: b.mod.Value(), Coeffs: f.Coeffs, Initial: f.Initial[index.Sequence]}
			term, err := r.Term(ctx, index.N, nil)
			if err != nil {
				return err
			}
			dst[i] = b.mod.Add(dst[i], term)
		}
	}
	return nil
}
