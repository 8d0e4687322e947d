package horsewalk_test

import (
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/horsewalk/horsewalk"
)

// distance is a breadth-first search that keeps nothing.
func (p problem) distance(starts, ends []point) int {
	level := map[point]int{}
	for _, s := range starts {
		level[s] = 0
	}
	p.ends, p.anyEnd = ends, false
	for queue := append([]point(nil), starts...); len(queue) > 0; queue = queue[1:] {
		if p.isEnd(queue[0]) {
			return level[queue[0]]
		}
		for _, next := range p.next(queue[0]) {
			if _, seen := level[next]; !seen {
				level[next], queue = level[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

// Few starts and few targets recur, so the board keeps searches in both directions. The small limit makes it drop some.
func TestManyDistancesOnOneBoardAgreeWithNaive(t *testing.T) {
	forRandom(t, 100, 0, func(t *testing.T, r *rand.Rand, p problem) {
		b, free := p.board(t), p.freePoints()
		memory := pick(r, 0, int64(1<<14))
		var callers sync.WaitGroup
		for _, seed := range []uint64{r.Uint64(), r.Uint64()} {
			callers.Go(func() {
				r := rand.New(rand.NewPCG(seed, 1))
				for range 60 {
					starts := pick(r, p.starts, p.starts[:1], []point{pick(r, free...)})
					ends := pick(r, p.ends, p.ends[:1], []point{pt(r.IntN(p.width), r.IntN(p.height))})
					got, err := b.Distance(t.Context(), horsewalk.Query{From: horsewalk.At(starts...), To: horsewalk.At(ends...), MaxMemory: memory})
					if want := p.distance(starts, ends); err != nil || got != want {
						t.Errorf("from %v to %v: got %d, %v; want %d", starts, ends, got, err, want)
					}
				}
			})
		}
		callers.Wait()
	})
}

func TestEndsThatRecurAreSearchedOnlyAFewTimes(t *testing.T) {
	const side = 50
	for _, backwards := range []bool{false, true} {
		b, visited := newBoard(t, horsewalk.Layout{Width: side, Height: side, Blocks: []point{{0, 1}}}), 0.0
		for i := range side * side {
			q := horsewalk.Query{From: horsewalk.At(pt(0, 0)), To: horsewalk.At(pt(i/side, i%side)), Report: func(w horsewalk.Work) { visited += w.Amount }}
			if backwards {
				q.From, q.To = q.To, q.From
			}
			if _, err := b.Distance(t.Context(), q); err != nil && i != 1 {
				t.Fatal(err)
			}
		}
		if visited > 3*side*side {
			t.Errorf("backwards: %v; %.0f points were visited", backwards, visited)
		}
	}
}

func TestFarDistances(t *testing.T) {
	huge := func(piece horsewalk.Piece) horsewalk.Layout {
		return horsewalk.Layout{Width: 1e9, Height: 1e9, Piece: piece}
	}
	hobbled := func(blocks ...point) horsewalk.Layout { return horsewalk.Layout{Unbounded: true, Blocks: blocks} }
	for name, c := range map[string]struct {
		layout horsewalk.Layout
		to     point
		want   int
	}{
		"UVa 11852":                    {hobbled(), pt(1e9, -999999999), 666666667},
		"Kattis, Knight's Marathon":    {huge(horsewalk.Knight()), pt(999999999, 999999999), 666666666},
		"a corner's neighbour":         {huge(horsewalk.Horse()), pt(1, 1), 4},
		"the king along an edge":       {huge(horsewalk.King()), pt(999999999, 0), 999999999},
		"the zebra along its ray":      {huge(horsewalk.Leaper(2, 3)), pt(999999999, 666666666), 333333333},
		"moves too long for the board": {horsewalk.Layout{Width: 1e9, Height: 4, Piece: horsewalk.Leaper(1, 4)}, pt(999999999, 0), -1},
		"a block beside the way":       {hobbled(pt(5e8, 1e8)), pt(1e9, 5e8), 5e8},
		// The first move is then 1,2 at best, which leaves 999999999,499999998.
		"the best move hobbled": {hobbled(pt(1, 0)), pt(1e9, 5e8), 5e8 + 2},
		"every move hobbled":    {hobbled(pt(0, 1), pt(1, 0), pt(0, -1), pt(-1, 0)), pt(1e9, 1e9), -1},
	} {
		b, q := newBoard(t, c.layout), horsewalk.Query{To: horsewalk.At(c.to), Steps: horsewalk.Between(0, 1e18)}
		if got, err := b.Distance(t.Context(), q); err != nil || got != c.want {
			t.Errorf("%s: distance %d, %v; want %d", name, got, err, c.want)
		}
		if c.want < 0 {
			wantCount(t, b, q, number(t, "0"))
		}
	}
}

// No rectangle of 2^24 points holds any of these searches. The counts follow from the moves alone.
func TestSearchesThatNoFrameHolds(t *testing.T) {
	long := horsewalk.Custom(pt(-9513, 2392), pt(9393, 9747), pt(5232, 4308))
	for name, c := range map[string]struct {
		layout horsewalk.Layout
		to     point
		moves  int
		walks  string
	}{
		// Each move is made twice, in one of 90 orders. The hole rules out the 30 that begin with the last move.
		"long moves": {
			horsewalk.Layout{Unbounded: true, Piece: long, Holes: []point{{5232, 4308}}},
			pt(2*(-9513+9393+5232), 2*(2392+9747+4308)), 6, "60",
		},
		// Every move gains 200, and the strip leaves one such move from each point.
		"a long strip": {
			horsewalk.Layout{Width: 2e7 + 1, Height: 2, Piece: horsewalk.Leaper(1, 200), Holes: []point{{7, 0}}},
			pt(2e7, 0), 1e5, "1",
		},
		// The wall takes the walk out to x = 2. It may rise to y = 1 and to y = 3 at any of three points each.
		"a near target": {
			horsewalk.Layout{Width: 1e9, Height: 1e9, Piece: horsewalk.Leaper(0, 1), Holes: []point{{0, 2}, {1, 2}}},
			pt(0, 4), 8, "9",
		},
	} {
		b, q := newBoard(t, c.layout), horsewalk.Query{To: horsewalk.At(c.to), Steps: horsewalk.Shortest()}
		if got, err := b.Distance(t.Context(), q); err != nil || got != c.moves {
			t.Errorf("%s: distance %d, %v; want %d", name, got, err, c.moves)
		}
		wantCount(t, b, q, number(t, c.walks))
	}
}

func TestAFormulasTablesAreBuiltOnceSearchesHavePaidForThem(t *testing.T) {
	piece := horsewalk.Custom(pt(9, 2), pt(2, -7), pt(-5, 1), pt(-1, 8))
	b := newBoard(t, horsewalk.Layout{Unbounded: true, Piece: piece})
	var methods []horsewalk.Method
	q := horsewalk.Query{To: horsewalk.At(pt(11, -5)), Report: func(w horsewalk.Work) { methods = append(methods, w.Method) }}
	for range 100 {
		if got, err := b.Distance(t.Context(), q); err != nil || got != 2 {
			t.Fatalf("distance %d, %v; want 2", got, err)
		}
	}
	if methods[0] != horsewalk.MethodTable || methods[99] != horsewalk.MethodFormula {
		t.Errorf("the first was by %s, and the last by %s", methods[0], methods[99])
	}
}

func TestWalksOfAnyLengthToAFarTargetAreInfinitelyMany(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{Unbounded: true, Piece: horsewalk.Leaper(1, 9)})
	q := horsewalk.Query{To: horsewalk.At(pt(1e9, 1e9)), Steps: horsewalk.AnyLength()}
	wantInputError(t, errorOf(b.Count(t.Context(), q)), "Steps", "infinitely many")
	q.To = horsewalk.At(pt(1e9, 1)) // the other colour
	wantCount(t, b, q, number(t, "0"))
}

func TestATargetOutOfReachHasTheEmptyRecurrence(t *testing.T) {
	for _, side := range []int{6, 200, 1e9} {
		b := newBoard(t, horsewalk.Layout{Width: side, Height: side, Piece: horsewalk.Leaper(1, 3)})
		r, err := b.Recurrence(t.Context(), horsewalk.Query{To: horsewalk.At(pt(1, 0))})
		if err != nil || len(r.Coefficients)+len(r.Initial) != 0 || r.Growth != 0 {
			t.Errorf("side %d: %+v, %v", side, r, err)
		}
	}
}

func TestAMethodThatDoesNotApplyAdvisesOnlyWhatWorks(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{})
	for words, steps := range map[string]horsewalk.Steps{
		"could meet an edge of the board or an obstacle: use auto": horsewalk.Exactly(10),
		"use auto with one more change, since an exact count":      horsewalk.Exactly(1e18),
	} {
		_, err := b.Count(t.Context(), horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: steps, Method: horsewalk.MethodFormula})
		wantInputError(t, err, "Method", words)
	}
}

// BenchmarkDistance times one call of many on the same board.
func BenchmarkDistance(b *testing.B) {
	for _, c := range []struct {
		name   string
		side   int
		layout horsewalk.Layout
	}{
		{"knight", 1e9, horsewalk.Layout{Width: 1e9, Height: 1e9}},
		{"three moves", 1e9, horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 2), pt(2, -1), pt(-3, 1))}},
		{"chess", 8, horsewalk.Layout{Width: 8, Height: 8}},
		{"blocked", 300, horsewalk.Layout{Width: 300, Height: 300, Blocks: []point{{0, 1}}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			board, r := newBoard(b, c.layout), rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				q := horsewalk.Query{From: horsewalk.At(pt(r.IntN(8), 0)), To: horsewalk.At(pt(r.IntN(c.side), r.IntN(c.side)))}
				if _, err := board.Distance(b.Context(), q); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
