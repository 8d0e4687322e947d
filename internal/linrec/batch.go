package linrec

import (
	"context"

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
type Batch struct {
	mod      modular.Modulus
	families []Family
}

// NewBatch prepares the families, which it keeps and does not change.
func NewBatch(mod uint64, families []Family, maxBytes float64) *Batch {
	return &Batch{mod: modular.New(mod), families: families}
}

// Terms sets dst[i] to the term that indexes[i] names. It is safe for concurrent use.
func (b *Batch) Terms(ctx context.Context, dst []uint64, indexes []Index) error {
	for i, index := range indexes {
		dst[i] = 0
		for _, f := range b.families {
			term, err := ModRecurrence{b.mod.Value(), f.Coeffs, f.Initial[index.Sequence]}.Term(ctx, index.N, nil)
			if err != nil {
				return err
			}
			dst[i] = b.mod.Add(dst[i], term)
		}
	}
	return nil
}
