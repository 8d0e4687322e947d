package horsewalk_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/count/engine"
)

var (
	allMethods  = []horsewalk.Method{horsewalk.MethodAuto, horsewalk.MethodTable, horsewalk.MethodJump, horsewalk.MethodRecursion} // that always apply
	fastMethods = allMethods[:3]
)

func TestWaysWherePublishedSolutionsGoWrong(t *testing.T) {
	for _, c := range []struct {
		x, y, k       int
		want, mistake string
	}{
		{6, 8, 10, "495278", "swapped axes"},
		{0, 9, 5, "10", "no top rank"},
		{1, 2, 0, "0", "a marker that leaks out"},
		{7, 7, 10, "515813", "loops that stop at the target"},
		{7, 7, 16, "42877106424", "32 bits"},
		{0, 1, 23, "10239311340352252", "floats"},
		{2, 4, 26, "9679955501644615318", "signed 64 bits"},
		{0, 3, 27, "28541152341222435766", "unsigned 64 bits"},
	} {
		if got, err := horsewalk.Ways(c.x, c.y, c.k); err != nil || got.String() != c.want {
			t.Errorf("Ways(%d, %d, %d) = %v, %v; want %s, which catches %s", c.x, c.y, c.k, got, err, c.want, c.mistake)
		}
	}
}

func TestEachMethodAgreesWithNaive(t *testing.T) {
	forRandom(t, 600, 5, func(t *testing.T, r *rand.Rand, p problem) {
		if r.IntN(4) == 0 {
			p = p.unbounded()
		}
		b, q, want := p.board(t), p.query(), p.count()
		q.Mod = pick(r, moduli...)
		for _, name := range append(engine.Names(), "auto") {
			q.Method = horsewalk.Method(name)
			_, err := b.Estimate(t.Context(), q)
			if _, declined := errors.AsType[*horsewalk.InputError](err); !declined || p.width > 0 && slices.Contains(allMethods, q.Method) {
				wantCount(t, b, q, want)
			}
		}
	})
}

// The walks are longer than any recurrence's first terms, so the jump is a real one.
func TestLongWalksAgreeWithNaive(t *testing.T) {
	forRandom(t, 400, 260, func(t *testing.T, r *rand.Rand, p problem) {
		b, q, want := p.board(t), p.query(), p.count()
		q.Mod = pick(r, moduli...)
		for _, q.Method = range fastMethods {
			wantCount(t, b, q, want)
			if got, err := b.CountDecimal(t.Context(), q); err != nil || got != modulo(want, q.Mod).String() {
				t.Errorf("CountDecimal(%+v) = %s, %v; want %v", q, got, err, modulo(want, q.Mod))
			}
		}
	})
}

// mirrored returns the problem with each of its moves and obstacles also at its image in a mirror.
func (p problem) mirrored(image func(point) point) problem {
	for _, obstacles := range []*[]point{&p.blocks, &p.holes} {
		for _, q := range *obstacles {
			*obstacles = append(*obstacles, image(q))
		}
		*obstacles = slices.DeleteFunc(*obstacles, func(q point) bool {
			return slices.Contains(p.starts, q) || slices.Contains(p.starts, image(q))
		})
	}
	p.moves = slices.Clone(p.moves)
	for _, m := range p.moves {
		if m = pt(image(m).X-image(point{}).X, image(m).Y-image(point{}).Y); !slices.Contains(p.moves, m) {
			p.moves = append(p.moves, m)
		}
	}
	return p
}

// An exact jump reads every odd layer in a mirror that swaps the colours. Whether one does depends on the mirror,
// on the board's sides, and on whether the colours are chequered, as for the horse, or in stripes, as for the camel.
func TestJumpsOnMirroredBoardsAgreeWithNaive(t *testing.T) {
	forRandom(t, 600, 130, func(t *testing.T, r *rand.Rand, p problem) {
		if r.IntN(3) == 0 {
			p.hobbles, p.moves = false, pick(r, horsewalk.Leaper(1, 3).Moves(), horsewalk.Leaper(1, 1).Moves(), []point{{1, 1}, {-1, -1}}, []point{{1, 0}, {-1, 2}, {-1, -1}})
		}
		if r.IntN(2) == 0 {
			p.width, p.height = max(p.width, p.height), max(p.width, p.height)
		}
		mirrors := []func(point) point{
			func(q point) point { return pt(p.width-1-q.X, q.Y) },
			func(q point) point { return pt(q.X, p.height-1-q.Y) },
			func(q point) point { return pt(p.width-1-q.X, p.height-1-q.Y) },
		}
		if p.width == p.height {
			mirrors = append(mirrors, func(q point) point { return pt(q.Y, q.X) }, func(q point) point { return pt(p.width-1-q.Y, p.width-1-q.X) })
		}
		for range 1 + r.IntN(2) {
			p = p.mirrored(pick(r, mirrors...))
		}
		b, q, want := p.board(t), p.query(), p.layers(p.longest+1)
		q.Method = horsewalk.MethodJump
		wantCount(t, b, q, p.count())
		q.Steps = horsewalk.Between(int64(p.longest), int64(p.longest+1))
		for _, layer := range take(t, b.Table(t.Context(), q), -1, same) {
			for at, count := range layer.All() {
				if want := want[layer.Steps()].at(at); count.Cmp(want) != 0 {
					t.Fatalf("layer %d has %v at %v, want %v", layer.Steps(), count, at, want)
				}
			}
		}
	})
}

func TestSmallestBoardsUnderEveryModulus(t *testing.T) {
	for _, p := range []problem{
		{width: 1, height: 1, starts: []point{{}}},
		{width: 2, height: 9, starts: []point{{}}},
		{width: 3, height: 3, starts: []point{{1, 1}}},
		{width: 3, height: 3, starts: []point{{}}},
	} {
		p.moves, p.hobbles, p.ends = horseMoves, true, p.starts
		for _, k := range []int{0, 1, 8, 100} {
			p.least, p.longest = k, k
			b, q, want := p.board(t), p.query(), p.count()
			for _, q.Mod = range moduli[2:] {
				for _, q.Method = range allMethods {
					if q.Method != horsewalk.MethodRecursion || k <= 8 {
						wantCount(t, b, q, want)
					}
				}
			}
		}
	}
}

func TestUnboundedAgreesWithNaive(t *testing.T) {
	forRandom(t, 200, 6, func(t *testing.T, r *rand.Rand, p problem) {
		p = p.unbounded()
		b, q, want := p.board(t), p.query(), p.count()
		q.Mod = pick(r, moduli...)
		for _, q.Method = range []horsewalk.Method{horsewalk.MethodAuto, horsewalk.MethodTable, horsewalk.MethodRecursion} {
			wantCount(t, b, q, want)
		}
	})
}

// These values were computed with PARI/GP or a separate plain counter.
func TestHugeLengths(t *testing.T) {
	corners := horsewalk.At(pt(0, 0), pt(0, 23), pt(23, 0), pt(23, 23))
	for _, c := range []struct {
		layout horsewalk.Layout
		query  horsewalk.Query
		want   string
	}{
		{horsewalk.Layout{}, horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: horsewalk.Exactly(1e18), Mod: 1e9 + 7}, "278479614"},
		{horsewalk.Layout{}, horsewalk.Query{To: horsewalk.At(pt(6, 8)), Steps: horsewalk.Exactly(1e18), Mod: 1 << 32}, "569574618"},
		{horsewalk.Layout{}, horsewalk.Query{To: horsewalk.At(pt(8, 9)), Steps: horsewalk.Exactly(math.MaxInt64), Mod: 1000007}, "142044"},
		{horsewalk.Layout{}, horsewalk.Query{To: horsewalk.At(pt(4, 4)), Steps: horsewalk.Exactly(1e12), Mod: 1 << 63}, "5945280962926866896"},
		{horsewalk.Layout{Blocks: []point{{1, 1}, {4, 4}, {7, 2}}}, horsewalk.Query{To: horsewalk.At(pt(6, 8)), Steps: horsewalk.Exactly(1e18), Mod: 1e9 + 7}, "703588515"},
		{horsewalk.Layout{Width: 24, Height: 24}, horsewalk.Query{To: corners, Steps: horsewalk.Between(0, 1e9), Mod: 1000007}, "932108"},
		// Exact counts that stay short are served at any length. With a pass, the count at 3,0 is k choose 3.
		{horsewalk.Layout{Piece: horsewalk.Custom(pt(0, 0), pt(1, 0))}, horsewalk.Query{To: horsewalk.At(pt(3, 0)), Steps: horsewalk.Exactly(1e18)}, new(big.Int).Binomial(1e18, 3).String()},
		{horsewalk.Layout{Piece: horsewalk.Custom(pt(0, 0))}, horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.Between(0, math.MaxInt64)}, "9223372036854775808"},
		{horsewalk.Layout{Piece: horsewalk.Custom(pt(1, 2), pt(2, 1))}, horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.Between(0, 1e18)}, "56"},
		{horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 2), pt(1, -2))}, horsewalk.Query{To: horsewalk.At(pt(10, 0)), Steps: horsewalk.Between(0, 1e18)}, "252"},
		{horsewalk.Layout{}, horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: horsewalk.Exactly(1e18 + 1)}, "0"},
		{horsewalk.Layout{Width: 100, Height: 100, Holes: []point{{4, 4}}}, horsewalk.Query{To: horsewalk.At(pt(4, 4)), Steps: horsewalk.Exactly(1e18)}, "0"},
		{horsewalk.Layout{Width: 2, Height: 200_000}, horsewalk.Query{To: horsewalk.At(pt(0, 199_996)), Steps: horsewalk.Shortest(), MaxTime: 100 * time.Millisecond}, "1"},
		{horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 0), pt(0, 1))}, horsewalk.Query{To: horsewalk.At(pt(200, 100)), Steps: horsewalk.Exactly(300)}, new(big.Int).Binomial(300, 100).String()},
		{horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 0), pt(0, 1))}, horsewalk.Query{To: horsewalk.At(pt(200, 100)), Steps: horsewalk.Exactly(302)}, "0"},
		{horsewalk.Layout{Unbounded: true}, horsewalk.Query{To: horsewalk.At(pt(3, 3), pt(9000, 9000)), Steps: horsewalk.Shortest()}, "2"},
	} {
		wantCount(t, newBoard(t, c.layout), c.query, number(t, c.want))
	}
}

func TestShortestAndAnyLength(t *testing.T) {
	forRandom(t, 500, 0, func(t *testing.T, r *rand.Rand, p problem) {
		// A walk with a point for each on the board has a cycle, and then so has one that is at most twice as long.
		points := p.width * p.height
		terms := p.terms(2 * points)
		b, q := p.board(t), p.query()
		q.Mod, q.Method = pick(r, moduli...), pick(r, fastMethods...)
		checkUnlimited(t, b, q, terms, firstNonzero(terms[points:]) >= 0)
	})
}

func TestShortestAndAnyLengthUnbounded(t *testing.T) {
	forRandom(t, 80, 0, func(t *testing.T, r *rand.Rand, p problem) {
		if p = p.unbounded(); len(p.moves) > 5 {
			p.moves, p.hobbles = p.moves[:3+r.IntN(2)], false
		}
		b, q := p.board(t), p.query()
		q.Mod = pick(r, moduli...)
		// The naive counter cannot look for ever, but among points this close a walk this long has a cycle.
		terms := p.terms(44)
		checkUnlimited(t, b, q, terms, firstNonzero(terms[26:]) >= 0)
	})
}

func checkUnlimited(t *testing.T, b *horsewalk.Board, q horsewalk.Query, terms []*big.Int, infinite bool) {
	t.Helper()
	distance := firstNonzero(terms)
	if got, err := b.Distance(t.Context(), q); err != nil || got != distance {
		t.Errorf("Distance = %d, %v; want %d", got, err, distance)
	}
	q.Steps = horsewalk.Shortest()
	wantCount(t, b, q, terms[max(0, distance)])
	if q.Steps = horsewalk.AnyLength(); !infinite {
		wantCount(t, b, q, sum(terms))
		return
	}
	_, err := b.Count(t.Context(), q)
	if _, ok := errors.AsType[*horsewalk.InputError](err); !ok || !strings.Contains(err.Error(), "infinitely many") {
		t.Errorf("any length: error %v, want one that says there are infinitely many", err)
	}
}

func TestSearchOfTheUnboundedBoardEnds(t *testing.T) {
	var ring []point
	for _, m := range horseMoves {
		ring = append(ring, pt(20+m.X, 20+m.Y))
	}
	for name, c := range map[string]struct {
		layout horsewalk.Layout
		to     point
		want   int
	}{
		"wrong colour, far away": {horsewalk.Layout{Piece: horsewalk.Leaper(1, 3)}, pt(1e9, 1), -1},
		"target walled in":       {horsewalk.Layout{Holes: ring}, pt(20, 20), -1},
		"start hobbled all over": {horsewalk.Layout{Blocks: []point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}, pt(5, 5), -1},
		"behind one-way moves":   {horsewalk.Layout{Piece: horsewalk.Custom(pt(1, 0), pt(0, 1), pt(0, -1))}, pt(-1, 0), -1},
		"a hole in a line":       {horsewalk.Layout{Piece: horsewalk.Custom(pt(1, 1), pt(-1, -1)), Holes: []point{{3, 3}}}, pt(5, 5), -1},
		"an obstacle far away":   {horsewalk.Layout{Blocks: []point{{1e9, -1e9}}}, pt(1, 1), 2},
		"one long leap":          {horsewalk.Layout{Piece: horsewalk.Leaper(100, 201)}, pt(100, 201), 1},
		"a long way round":       {horsewalk.Layout{Piece: horsewalk.Leaper(0, 1), Holes: wall(1, 100)}, pt(2, 0), 2*101 + 2},
	} {
		c.layout.Unbounded = true
		if got, err := newBoard(t, c.layout).Distance(t.Context(), horsewalk.Query{To: horsewalk.At(c.to)}); err != nil || got != c.want {
			t.Errorf("%s: distance %d, %v; want %d", name, got, err, c.want)
		}
	}
}

func wall(x, reach int) (points []point) {
	for y := -reach; y <= reach; y++ {
		points = append(points, pt(x, y))
	}
	return points
}

func TestInfiniteCountsSayWhy(t *testing.T) {
	for want, l := range map[string]horsewalk.Layout{
		"cycle 0,0 -> 0,0":               {Piece: horsewalk.Custom(pt(0, 0), pt(1, 0))},
		"cycle 0,0 -> 1,0 -> 2,0 -> 0,0": {Width: 3, Height: 1, Piece: horsewalk.Custom(pt(1, 0), pt(-2, 0))},
		"reaches 1,0 can go on for ever": {Unbounded: true, Piece: horsewalk.Custom(pt(1, 0))},
	} {
		_, err := newBoard(t, l).Count(t.Context(), horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.AnyLength()})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q in it", err, want)
		}
	}
	stopped := newBoard(t, horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 0)), Holes: []point{{1000, 0}}})
	wantCount(t, stopped, horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.AnyLength()}, big.NewInt(1000))
}

func TestProbabilityIsTheReducedFraction(t *testing.T) {
	forRandom(t, 300, 14, func(t *testing.T, r *rand.Rand, p problem) {
		p.starts, p.anyStart, p.least = p.starts[:1], false, p.longest
		if r.IntN(3) == 0 { // here counts share high powers with the denominator
			p, p.anyEnd = p.unbounded(), true
		}
		count := p.count()
		want := new(big.Rat).SetFrac(count, new(big.Int).Exp(big.NewInt(int64(len(p.moves))), big.NewInt(int64(p.longest)), nil))
		chance, got, err := p.board(t).Probability(t.Context(), p.query())
		if err != nil || chance.String() != want.String() || got.Cmp(count) != 0 {
			t.Errorf("Probability = %v, %v, %v; want %v, %v", chance, got, err, want, count)
		}
	})
}

func TestAChanceOfNothingIsNeverTooLong(t *testing.T) {
	for side, to := range map[int]horsewalk.Points{1: horsewalk.Anywhere(), 3: horsewalk.At(pt(1, 1))} {
		q := horsewalk.Query{To: to, Steps: horsewalk.Exactly(1e18)}
		if chance, _, err := newBoard(t, horsewalk.Layout{Width: side, Height: side}).Probability(t.Context(), q); err != nil || chance.Sign() != 0 {
			t.Errorf("on %dx%[1]d, Probability = %v, %v", side, chance, err)
		}
	}
}

func TestOnePassHoldsFewCountsThoughEveryPointIsAStart(t *testing.T) {
	// Walks with steps right and up, between all pairs of points of an n by n board, number C(2n+2,n+1) - 2n - 2 - n².
	const n = 300
	b := newBoard(t, horsewalk.Layout{Width: n, Height: n, Piece: horsewalk.Custom(pt(1, 0), pt(0, 1))})
	want := new(big.Int).Binomial(2*n+2, n+1)
	wantCount(t, b, horsewalk.Query{From: horsewalk.Anywhere(), To: horsewalk.Anywhere(), Steps: horsewalk.AnyLength(), MaxMemory: 12 << 20},
		want.Sub(want, big.NewInt(2*n+2+n*n)))
}

func TestExplainZero(t *testing.T) {
	to := func(x, y int, k int64) horsewalk.Query {
		return horsewalk.Query{To: horsewalk.At(pt(x, y)), Steps: horsewalk.Exactly(k)}
	}
	even := to(3, 3, 2)
	even.Mod = 2
	blocked := horsewalk.Layout{Blocks: []point{{0, 1}}}
	for _, c := range []struct {
		layout horsewalk.Layout
		query  horsewalk.Query
		want   string
	}{
		{horsewalk.Layout{}, to(7, 7, 9), "needs an even number of moves, and 9 is odd"},
		{horsewalk.Layout{}, to(7, 7, 2), "too far: the shortest walk has 6 moves"},
		{blocked, to(0, 1, 3), "target occupied: 0,1 is a block"},
		{blocked, to(1, 2, 1), "the piece at 0,1 stops the move from 0,0 to 1,2"},
		{horsewalk.Layout{Width: 3, Height: 3}, to(1, 1, 4), "cut off"},
		{horsewalk.Layout{}, even, "there are walks, but their number is a multiple of 2"},
		{horsewalk.Layout{Unbounded: true}, horsewalk.Query{To: horsewalk.At(pt(2, 0), pt(9000, 9000)), Steps: horsewalk.Exactly(2), Mod: 2}, "there are walks"},
		{horsewalk.Layout{Piece: horsewalk.Custom(pt(1, 2), pt(2, 1))}, to(3, 3, 4), "no walk has that length"},
		{horsewalk.Layout{Unbounded: true}, to(1e9, 1e9, 2), "too far"},
	} {
		if got, err := newBoard(t, c.layout).ExplainZero(t.Context(), c.query); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("ExplainZero(%+v) = %q, %v; want %q in it", c.query, got, err, c.want)
		}
	}
}

func TestJustTheZerosAreExplained(t *testing.T) {
	forRandom(t, 300, 7, func(t *testing.T, r *rand.Rand, p problem) {
		q := p.query()
		q.Mod = pick(r, moduli...)
		reason, err := p.board(t).ExplainZero(t.Context(), q)
		if count := modulo(p.count(), q.Mod); err != nil || (reason != "") != (count.Sign() == 0) {
			t.Errorf("ExplainZero = %q, %v for the count %v", reason, err, count)
		}
	})
}

func TestATargetOutOfReachIsZeroAtAnyLength(t *testing.T) {
	triangle := horsewalk.Custom(pt(1, 0), pt(0, 1), pt(-1, -1))
	for name, c := range map[string]struct {
		layout horsewalk.Layout
		to     point
	}{
		"a camel's colour":        {horsewalk.Layout{Width: 200, Height: 200, Piece: horsewalk.Leaper(1, 3)}, pt(1, 0)},
		"the same on a huge one":  {horsewalk.Layout{Width: 1e9, Height: 1e9, Piece: horsewalk.Leaper(1, 3)}, pt(999_999_999, 0)},
		"k is no multiple of 3":   {horsewalk.Layout{Unbounded: true, Piece: triangle}, pt(0, 0)},
		"behind a diagonal":       {horsewalk.Layout{Unbounded: true, Piece: horsewalk.Custom(pt(1, 1), pt(-1, -1), pt(1, 0), pt(0, 0))}, pt(5e8, 6e8)},
		"a strip that is too low": {horsewalk.Layout{Width: 5000, Height: 2}, pt(2, 0)},
		"walled in":               {horsewalk.Layout{Unbounded: true, Piece: horsewalk.Leaper(0, 1), Holes: []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, pt(4, 4)},
	} {
		if n, err := newBoard(t, c.layout).Count(t.Context(), horsewalk.Query{To: horsewalk.At(c.to), Steps: horsewalk.Exactly(1e12)}); err != nil || n.Sign() != 0 {
			t.Errorf("%s: %v, %v", name, n, err)
		}
	}
}
