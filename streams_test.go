package horsewalk_test

// Walks that die out, walks that spread far, and the advice that a refused stream gives.

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk"
)

func decimals(t *testing.T, c *horsewalk.Counter, goals []horsewalk.Goal) (counts []string) {
	for _, digits := range take(t, c.Decimals(t.Context(), goals), -1, slices.Clone) {
		counts = append(counts, string(digits))
	}
	return counts
}

func TestNoLayerIsFilledPastTheLongestWalk(t *testing.T) {
	var fence []point // it shuts the start into a column, where the piece can only go up
	for y := range 30 {
		fence = append(fence, pt(1, y))
	}
	for name, c := range map[string]struct {
		problem
		longest int // at most
	}{
		"right and up":                {problem{moves: []point{{1, 0}, {0, 1}}}, 58},
		"a slow move in one heading":  {problem{moves: []point{{1, 8}, {2, -9}, {0, 1}}}, 175},
		"a way back that never fits":  {problem{moves: []point{{1, 0}, {0, 1}, {-30, -1}}}, 58},
		"holes that bar the way back": {problem{moves: []point{{0, 1}, {1, -1}, {-1, 0}}, holes: fence}, 29},
		"a horse that is hobbled":     {problem{moves: horseMoves, hobbles: true, blocks: []point{{0, 1}, {1, 0}}}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := c.problem
			p.width, p.height, p.starts, p.anyEnd = 30, 30, []point{{0, 0}}, true
			const far = 20_000
			layers := p.layers(c.longest + 1)
			at := func(k int64) naiveLayer { return layers[min(k, int64(c.longest)+1)] }
			if len(at(far)) > 0 {
				t.Fatal("the walks do not die out")
			}
			b, q := p.board(t), p.query()
			cells := 0.0
			q.Method, q.Report = horsewalk.MethodTable, func(w horsewalk.Work) { cells += w.Amount }
			wantLittleWork := func(question string) {
				if cells > 900*float64(c.longest+1) {
					t.Errorf("%s filled %v cells", question, cells)
				}
				cells = 0
			}

			q.Steps = horsewalk.Between(3, far)
			wantCount(t, b, q, sum(p.terms(c.longest + 3)[3:]))
			wantLittleWork("the count")

			terms := p.terms(c.longest + 1)
			got := take(t, b.Sequence(t.Context(), q, 7), -1, func(term horsewalk.Term) horsewalk.Term { return term })
			for _, term := range got {
				if want := terms[min(term.Steps, int64(c.longest)+1)]; term.Count.Cmp(want) != 0 {
					t.Fatalf("the term is %v, want %v", term, want)
				}
			}
			if len(got) != (far-3)/7+1 {
				t.Errorf("%d terms", len(got))
			}
			wantLittleWork("the sequence")

			made := take(t, b.Table(t.Context(), q), -1, func(l *horsewalk.Layer) *horsewalk.Layer { return l })
			for _, layer := range append(made[:c.longest+1], made[far-3]) {
				for point, count := range layer.All() {
					if want := at(layer.Steps()).at(point); count.Cmp(want) != 0 {
						t.Fatalf("layer %d has %v at %v, want %v", layer.Steps(), count, point, want)
					}
				}
			}
			wantLittleWork("the table")

			r := rand.New(rand.NewPCG(1, 1))
			goals := make([]horsewalk.Goal, 2000)
			for i := range goals {
				goals[i] = horsewalk.Goal{To: pt(r.IntN(3)*r.IntN(15), r.IntN(30)), Steps: r.Int64N(pick[int64](r, 60, far))}
			}
			counter, err := b.Counter(q)
			if err != nil {
				t.Fatal(err)
			}
			for i, digits := range decimals(t, counter, goals) {
				if want := at(goals[i].Steps).at(goals[i].To).String(); digits != want {
					t.Fatalf("%v has %s, want %s", goals[i], digits, want)
				}
			}
			wantLittleWork("the batch")
		})
	}
}

// Enlarging every move and point changes no count. If each axis is only stretched, the table leaves out the columns and
// the rows between. If they are sheared too, the moves share no factor, and the table has to be sparse.
func TestLongMovesCountAsShortOnesDo(t *testing.T) {
	forRandom(t, 100, 8, func(t *testing.T, r *rand.Rand, p problem) {
		shear := r.IntN(2)
		enlarged := func(q point) point { return pt(1_000_000*q.X+shear*q.Y, 999_000*q.Y+shear*q.X) }
		p.hobbles = false
		p = p.unbounded()
		large := p
		for _, points := range []*[]point{&large.moves, &large.blocks, &large.holes, &large.starts, &large.ends} {
			*points = slices.Clone(*points)
			for i, q := range *points {
				(*points)[i] = enlarged(q)
			}
		}
		b, q := large.board(t), large.query()
		q.Mod = pick(r, moduli...)
		wantCount(t, b, q, p.count())
		if !p.anyEnd && !slices.ContainsFunc(p.moves, func(m point) bool { return m.X <= 0 }) {
			everyLength := q
			everyLength.Steps = horsewalk.AnyLength()
			wantCount(t, b, everyLength, sum(p.terms(7))) // the ends lie within 7 columns
		}
		terms, layers := p.terms(p.longest), p.layers(p.longest)
		for term, err := range b.Sequence(t.Context(), q, 1) {
			if err != nil || term.Count.Cmp(modulo(terms[term.Steps], q.Mod)) != 0 {
				t.Fatalf("the term is %v, %v; want %v", term, err, terms[term.Steps])
			}
		}
		counter, err := b.Counter(q)
		if err != nil {
			t.Fatal(err)
		}
		for layer, err := range b.Table(t.Context(), q) {
			if err != nil {
				t.Fatal(err)
			}
			var goals []horsewalk.Goal
			var want []string
			for small, count := range layers[layer.Steps()] {
				to := enlarged(small)
				goals, want = append(goals, horsewalk.Goal{To: to, Steps: layer.Steps()}), append(want, modulo(count, q.Mod).String())
				if got := layer.At(to); got.Cmp(modulo(count, q.Mod)) != 0 {
					t.Fatalf("layer %d has %v at %v, want %v", layer.Steps(), got, to, count)
				}
			}
			if got := decimals(t, counter, goals); !slices.Equal(got, want) {
				t.Fatalf("the batch gives %v, want %v", got, want)
			}
		}
	})
}

func lastError[T any](stream iter.Seq2[T, error]) (last error) {
	for _, err := range stream {
		last = err
	}
	return last
}

func TestAdviceHoldsForTheWholeStream(t *testing.T) {
	board := newBoard(t, horsewalk.Layout{})
	sequence := func(q horsewalk.Query) error { return lastError(board.Sequence(t.Context(), q, 1)) }
	strip := newBoard(t, horsewalk.Layout{Width: 2, Height: 1, Piece: horsewalk.Leaper(0, 1)}) // one walk of each odd length
	walks := func(q horsewalk.Query) error {
		q.To = horsewalk.At(pt(1, 0))
		return lastError(strip.Walks(t.Context(), q, nil))
	}
	const recursion, table = horsewalk.MethodRecursion, horsewalk.MethodTable
	for name, c := range map[string]struct {
		read func(horsewalk.Query) error
		q    horsewalk.Query
	}{
		"the first term is too slow":   {sequence, horsewalk.Query{Steps: horsewalk.Between(20, 25), Method: recursion, MaxTime: 5 * time.Millisecond}},
		"a later term is too slow":     {sequence, horsewalk.Query{Steps: horsewalk.Between(2, 40), Method: recursion, MaxTime: 5 * time.Millisecond}},
		"the first term is too large":  {sequence, horsewalk.Query{Steps: horsewalk.Between(3000, 4500), Method: table, MaxMemory: 1 << 18}},
		"a later term is too large":    {sequence, horsewalk.Query{Steps: horsewalk.Between(0, 4000), Method: table, MaxMemory: 1 << 18}},
		"the first walks are too long": {walks, horsewalk.Query{Steps: horsewalk.Between(500, 800), MaxMemory: 1 << 17}},
		"later walks are too long":     {walks, horsewalk.Query{Steps: horsewalk.Between(0, 800), MaxMemory: 1 << 17}},
	} {
		c.q.To = horsewalk.At(pt(7, 7))
		limit, ok := errors.AsType[*horsewalk.LimitError](c.read(c.q))
		if !ok || len(limit.Remedies) == 0 {
			t.Fatalf("%s: the refusal is %v", name, limit)
		}
		for _, remedy := range limit.Remedies {
			if err := c.read(apply(t, c.q, remedy)); err != nil {
				t.Errorf("%s, with %v: %v", name, remedy, err)
			}
		}
	}
}
