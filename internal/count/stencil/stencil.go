// Package stencil is the table method in machine words. It counts walks modulo any number from 1 to 2^63, or exactly.
//
// Layer t holds, for each point, the number of walks of t moves that end there:
//
//	layer[t][p] = the sum, over the moves m that may land on p, of layer[t-1][p-m]
//
// A rule of this form, the same at every point, is called a stencil. On a line of five points, a piece that starts
// on the first and steps left or right gives
//
//	layer 0:  1 0 0 0 0
//	layer 1:  0 1 0 0 0
//	layer 2:  1 0 1 0 0
//	layer 3:  0 2 0 1 0
//
// Two layers are kept, so k steps of a piece with M moves take O(k·M·points) time and O(points) memory.
// The rest of the package is there to do fewer of these additions, and to do them faster:
//
//   - The board is laid out flat, with zeros round it, so that a move is a fixed offset and a layer is a sum of
//     shifted copies of the one before. If each move changes colour, only the live colour is stored (layout.go).
//   - The sums are taken a vector at a time, and reduced without dividing (kernel.go, lazy.go).
//     Obstacles are masks, applied only where they matter (obstacles.go).
//   - Only the octagon that walks can pass is filled (stepper.go).
//   - A band of the board is taken through several steps while it is in the cache, on every core (tiles.go).
//   - Walks that come back meet in the middle (plan.go), and a table that is symmetric about the diagonal is
//     filled on one side of it (fold.go).
//   - For long walks on a big board, the columns are interleaved so that every vector is aligned (interleave.go).
//
// Under a modulus, every stored word is below it, unless the table is lazy. A word has 32 bits for a modulus up to
// 2^31 and 64 bits above, so the sum of two always fits. An exact count is a row of decimal limbs (limbs.go).
package stencil

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Count returns the number of the problem's walks, modulo mod.
func Count(ctx context.Context, p graph.Problem, mod uint64, progress cost.Progress) (uint64, error) {
	if p = p.Trimmed(); p.IsVoid() {
		return 0, nil
	}
	return measuredTuning().planCount(p, mod).count(ctx, progress)
}

func (p *plan) count(ctx context.Context, progress cost.Progress) (uint64, error) {
	s := p.start()
	var first uint64
	if !p.meets {
		if s.firstCounted = p.Min; p.Min == 0 {
			first = s.Total()
		}
	}
	total, err := s.advanceTo(ctx, p.steps(), progress)
	switch {
	case err != nil:
		return 0, err
	case p.meets:
		return s.table.meet(&s.current, p.Max/2), nil
	}
	return add(first, total, p.mod), nil
}
