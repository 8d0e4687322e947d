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
	entryWords    = 6
	maxStarts     = 1 << 12
)

// layer holds the counts after some number of moves, by the points' numbers. Those past its end are 0.
type layer []big.Int

// plainTables counts as a learner's table does, for the rules that the library would refuse.
// Points are numbered, and layers filled, only when they are needed: most models fail within three moves.
type plainTables struct {
	*rules
	moves  []horsewalk.Point
	starts []horsewalk.Point
	tables map[horsewalk.Point][]layer // by target; one serves all unless the target shapes it
	words  int
	work   *budget

	points  []horsewalk.Point
	numbers map[horsewalk.Point]int
	next    [][]int // for each of the first points, those that its count is added to
}

func newPlainTables(r *rules, work *budget) (*plainTables, error) {
	t := &plainTables{rules: r, work: work, moves: r.moves, starts: r.starts, tables: map[horsewalk.Point][]layer{}, numbers: map[horsewalk.Point]int{}}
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
			if t.isFree(horsewalk.Pt(x, y)) {
				t.starts = append(t.starts, horsewalk.Pt(x, y))
			}
		}
	}
	return t, nil
}

func (t *plainTables) count(ctx context.Context, to horsewalk.Point, steps int64) (*big.Int, error) {
	if steps > maxLayers || !t.work.spend(lookupWork) {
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
	if t.backward || t.stopEarly || t.leaves != nil {
		key = to
	}
	if t.tables[key] == nil {
		t.tables[key] = []layer{t.firstLayer(seeds)}
	}
	for k := len(t.tables[key]); k <= int(steps); k++ {
		if t.words > maxTableWords || ctx.Err() != nil {
			return nil, errNoModel
		}
		before := t.words
		t.tables[key] = append(t.tables[key], t.nextLayer(t.tables[key][k-1], goals, to))
		if !t.work.spend(plainWordWork * float64(len(t.moves)*(t.words-before))) {
			return nil, errNoModel
		}
	}
	return t.answer(t.tables[key][steps], goals), nil
}

func (t *plainTables) firstLayer(seeds []horsewalk.Point) layer {
	for _, p := range seeds {
		t.number(p)
	}
	first := make(layer, len(t.points))
	for _, p := range seeds {
		first[t.number(p)].SetInt64(1)
	}
	return first
}

func (t *plainTables) nextLayer(last layer, goals []horsewalk.Point, target horsewalk.Point) layer {
	t.connect(len(last))
	next := make(layer, len(t.points))
	for i := range last {
		n := &last[i]
		if n.Sign() == 0 || t.skipNegative && n.Sign() < 0 || t.stopEarly && Among(goals, t.points[i]) {
			continue
		}
		for _, j := range t.next[i] {
			from := i
			if t.backward {
				from = j
			}
			if t.leaves == nil || t.leaves(t.points[from], target) {
				next[j].Add(&next[j], n)
			}
		}
	}
	for i := range next {
		if n := &next[i]; t.afterLayer != nil {
			n.Set(t.afterLayer(n))
		} else {
			t.reduce(n)
		}
		t.words += entryWords + len(next[i].Bits())
	}
	return next
}

func (t *plainTables) number(p horsewalk.Point) int {
	i, known := t.numbers[p]
	if !known {
		i = len(t.points)
		t.numbers[p], t.points = i, append(t.points, p)
	}
	return i
}

// connect works out the moves from the first n points.
func (t *plainTables) connect(n int) {
	for i := len(t.next); i < n; i++ {
		next := make([]int, 0, len(t.moves))
		for _, move := range t.moves {
			if q, ok := t.step(t.points[i], move); ok {
				next = append(next, t.number(q))
			}
		}
		t.next, t.words = append(t.next, next), t.words+len(t.moves)
	}
}

func (t *plainTables) answer(last layer, goals []horsewalk.Point) *big.Int {
	total := new(big.Int)
	for _, p := range goals {
		if i, known := t.numbers[p]; known && i < len(last) {
			total.Add(total, &last[i])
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
	return q, !hasLeg || !Among(t.layout.Blocks, beside)
}

func (t *plainTables) isFree(p horsewalk.Point) bool {
	return t.holds(p) && !Among(t.layout.Blocks, p) && !Among(t.layout.Holes, p)
}

// Among searches points that are sorted by X and then Y, as a board's layout has them.
func Among(sorted []horsewalk.Point, p horsewalk.Point) bool {
	_, found := slices.BinarySearchFunc(sorted, p, func(a, b horsewalk.Point) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	return found
}
