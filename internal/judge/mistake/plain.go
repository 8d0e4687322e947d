package mistake

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
)

// These bound a model's memory. The first holds for all its tables together, in words of the numbers and their entries.
const (
	maxTableWords = 8 << 20
	entryWords    = 12
	maxStarts     = 1 << 12
)

// layer holds the nonzero counts after some number of moves.
type layer map[horsewalk.Point]*big.Int

// plainTables counts as a learner's table does, for the rules that the library would refuse.
// Layers are filled only when they are asked for: most models fail within three moves.
type plainTables struct {
	*rules
	moves  []horsewalk.Point
	starts []horsewalk.Point
	tables map[horsewalk.Point][]layer // by target; one serves all unless the target shapes it
	words  int
}

func newPlainTables(r *rules) (*plainTables, error) {
	t := &plainTables{rules: r, moves: r.moves, starts: r.starts, tables: map[horsewalk.Point][]layer{}}
	if t.moves == nil {
		t.moves = r.layout.Piece.Moves()
	}
	if !r.fromAnywhere {
		return t, nil
	}
	if int64(r.layout.Width)*int64(r.layout.Height) > maxStarts || r.layout.Unbounded {
		return nil, errNoModel
	}
	t.starts = nil
	for x := range r.layout.Width {
		for y := range r.layout.Height {
			if t.isFree(point(x, y)) {
				t.starts = append(t.starts, point(x, y))
			}
		}
	}
	return t, nil
}

func (t *plainTables) count(ctx context.Context, to horsewalk.Point, steps int64) (*big.Int, error) {
	if steps > maxLayers {
		return nil, errNoModel
	}
	if !t.isFree(to) {
		return new(big.Int), nil
	}
	seeds, goals := t.starts, []horsewalk.Point{to}
	if t.backward {
		seeds, goals = goals, seeds
	}
	var key horsewalk.Point
	if t.backward || t.stopEarly {
		key = to
	}
	if t.tables[key] == nil {
		t.tables[key] = []layer{firstLayer(seeds)}
	}
	for k := len(t.tables[key]); k <= int(steps); k++ {
		if t.words > maxTableWords || ctx.Err() != nil {
			return nil, errNoModel
		}
		t.tables[key] = append(t.tables[key], t.nextLayer(t.tables[key][k-1], goals))
	}
	return t.answer(t.tables[key][steps], goals), nil
}

func firstLayer(seeds []horsewalk.Point) layer {
	first := layer{}
	for _, p := range seeds {
		first[p] = big.NewInt(1)
	}
	return first
}

func (t *plainTables) nextLayer(last layer, goals []horsewalk.Point) layer {
	next := make(layer, len(last))
	for p, n := range last {
		if t.stopEarly && slices.Contains(goals, p) || t.skipNegative && n.Sign() < 0 {
			continue
		}
		for _, move := range t.moves {
			if q, ok := t.step(p, move); ok {
				if next[q] == nil {
					next[q] = new(big.Int)
				}
				next[q].Add(next[q], n)
			}
		}
	}
	for p, n := range next {
		if t.settle != nil {
			next[p] = t.settle(n)
		} else {
			t.reduce(n)
		}
		t.words += entryWords + len(n.Bits())
	}
	return next
}

func (t *plainTables) answer(last layer, goals []horsewalk.Point) *big.Int {
	total := new(big.Int)
	for _, p := range goals {
		if n := last[p]; n != nil {
			total.Add(total, n)
		}
	}
	if t.finish != nil {
		return t.finish(total)
	}
	return t.reduce(total)
}

// step returns the point that a move joins to p, in the direction in which the table is filled.
func (t *plainTables) step(p, move horsewalk.Point) (q horsewalk.Point, ok bool) {
	from, to := p, sum(p, move)
	q = to
	if t.backward {
		from, to = sum(p, negated(move)), p
		q = from
	}
	if !t.isFree(q) {
		return q, false
	}
	if len(t.layout.Blocks) == 0 {
		return q, true
	}
	leg, hasLeg := t.layout.Piece.Leg(move)
	beside := sum(from, leg)
	if t.legAtLanding {
		beside = sum(to, negated(leg))
	}
	return q, !hasLeg || !among(t.layout.Blocks, beside)
}

func (t *plainTables) isFree(p horsewalk.Point) bool {
	return t.holds(p) && !among(t.layout.Blocks, p) && !among(t.layout.Holes, p)
}

// among searches points that are sorted by X and then Y, as a board's layout has them.
func among(sorted []horsewalk.Point, p horsewalk.Point) bool {
	_, found := slices.BinarySearchFunc(sorted, p, func(a, b horsewalk.Point) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	return found
}
