package linrec

import (
	"context"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/modular"
)

// Family is a set of sequences of residues that obey one rule, as in a ModRecurrence.
// Each Initial[s] has exactly len(Coeffs) terms. The last coefficient may be 0.
type Family struct {
	Coeffs  []uint64
	Initial [][]uint64
}

// Index names term N of a Batch's sequence.
type Index struct {
	Sequence int
	N        uint64
}

// Batch finds many far terms. Its sequence s is the sum of sequence s of each family.
//
// A few terms are found one by one. For more, it cuts the exponent of x^N into a few windows of bits, and
// keeps a table of every power that each window can contribute; x^N is then a product of a few entries.
// The lowest bits need no powers, since they can pick where the sequence starts instead.
// Tables are built, and replaced by wider ones, when the demand so far says that they will pay.
type Batch struct {
	mod      modular.Modulus
	families []Family // those of order 1 or more
	turn     chan struct{}

	// The goroutine that has sent to turn owns these.
	planner batchPlanner
	tables  powerTables // nil until some pay
}

// powerTables finds terms whose N is below 2^bits, for the bits of the plan that it was built to.
type powerTables interface {
	terms(dst []uint64, indexes []Index)
}

// NewBatch prepares the families, which it keeps and does not change.
// Its tables, and the garbage from replacing them, stay within maxBytes.
func NewBatch(mod uint64, families []Family, maxBytes float64) *Batch {
	b := &Batch{mod: modular.New(mod), turn: make(chan struct{}, 1)}
	shape := batchShape{mod: mod}
	for _, f := range families {
		if len(f.Coeffs) > 0 {
			b.families = append(b.families, f)
			shape.orders, shape.sequences = append(shape.orders, len(f.Coeffs)), len(f.Initial)
		}
	}
	// Old and new tables are live together, and the collector lets the heap double.
	b.planner = batchPlanner{shape: shape, maxBytes: maxBytes / 4}
	return b
}

// Terms sets dst[i] to the term that indexes[i] names. It is safe for concurrent use.
// It runs on the caller's goroutine, except that tables are built on all cores while the callers wait.
func (b *Batch) Terms(ctx context.Context, dst []uint64, indexes []Index) error {
	dst = dst[:len(indexes)]
	if len(b.families) == 0 || len(indexes) == 0 {
		clear(dst)
		return nil
	}
	tables, stint, err := b.tablesFor(ctx, indexes)
	if err != nil {
		return err
	}
	if tables == nil {
		return b.oneByOne(ctx, dst, indexes)
	}
	for len(indexes) > 0 && ctx.Err() == nil {
		n := min(stint, len(indexes))
		tables.terms(dst[:n], indexes[:n])
		dst, indexes = dst[n:], indexes[n:]
	}
	return ctx.Err()
}

// tablesFor returns tables that reach the indexes, if any are worth having,
// and how many terms to take from them between looks at the context.
func (b *Batch) tablesFor(ctx context.Context, indexes []Index) (tables powerTables, stint int, err error) {
	var all uint64
	for _, index := range indexes {
		all |= index.N
	}
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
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
	return b.tables, b.planner.current.stint(), nil
}

// build makes a plan's tables. They are unfit for use if the context ends.
func (b *Batch) build(ctx context.Context, plan tablePlan) powerTables {
	if plan.atPoints {
		return newPointTables(ctx, b.mod, b.families, plan)
	}
	return newTrailTables(ctx, b.mod, b.families, plan)
}

func (b *Batch) oneByOne(ctx context.Context, dst []uint64, indexes []Index) error {
	for i, index := range indexes {
		dst[i] = 0
		for _, f := range b.families {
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
