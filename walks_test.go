package horsewalk_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk"
)

func compareWalks(a, b []point) int {
	return cmp.Or(cmp.Compare(len(a), len(b)),
		slices.CompareFunc(a, b, func(p, q point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) }))
}

func (p problem) isWalk(walk []point) bool {
	for i := 1; i < len(walk); i++ {
		if !slices.Contains(p.next(walk[i-1]), walk[i]) {
			return false
		}
	}
	return p.free(walk[0]) && (p.anyStart || slices.Contains(p.starts, walk[0])) && p.isEnd(walk[len(walk)-1])
}

func TestWalksAreAllThereInOrder(t *testing.T) {
	forRandom(t, 400, 5, func(t *testing.T, r *rand.Rand, p problem) {
		if r.IntN(5) == 0 {
			p = p.unbounded()
		}
		b, q := p.board(t), p.query()
		if r.IntN(3) == 0 {
			q.Steps = pick(r, horsewalk.Shortest(), horsewalk.AnyLength())
			p.least, p.longest = 0, math.MaxInt
		}
		count, err := b.Count(t.Context(), q)
		if err != nil {
			// Only walks of any length can be infinitely many, and then the list must be refused alike.
			if q.Steps != horsewalk.AnyLength() {
				t.Fatal(err)
			}
			wantInputError(t, err, "Steps", "infinitely many")
			wantInputError(t, firstError(b.Walks(t.Context(), q, nil)), "Steps", "infinitely many")
			return
		}
		if count.BitLen() > 12 {
			t.Skip("too many to list")
		}
		walks := take(t, b.Walks(t.Context(), q, nil), -1, slices.Clone)
		if len(walks) != int(count.Int64()) {
			t.Fatalf("%d walks, but the count is %v", len(walks), count)
		}
		for i, walk := range walks {
			if moves := len(walk) - 1; !p.isWalk(walk) || moves < p.least || moves > p.longest || i > 0 && compareWalks(walks[i-1], walk) >= 0 {
				t.Fatalf("walk %d is illegal or out of order: %v", i, walk)
			}
		}
		for _, skip := range []int{1, r.IntN(len(walks) + 1), max(0, len(walks)-1), len(walks), len(walks) + 5} {
			got, want := take(t, b.Walks(t.Context(), q, big.NewInt(int64(skip))), 40, slices.Clone), walks[min(skip, len(walks)):min(skip+40, len(walks))]
			if !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("after skipping %d: %v, want %v", skip, got, want)
			}
		}
		samples := take(t, b.Sample(t.Context(), q, r.Uint64()), 5, slices.Clone)
		if len(samples) != 5*count.Sign() {
			t.Errorf("%d samples of %v walks", len(samples), count)
		}
		for _, sample := range samples {
			if _, found := slices.BinarySearchFunc(walks, sample, compareWalks); !found {
				t.Errorf("the sample %v is none of the walks", sample)
			}
		}
	})
}

func TestHugeSkipsAgreeWithTheirNeighbours(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{})
	skip := number(t, "1000000000000000000000000000000")
	for _, steps := range []horsewalk.Steps{horsewalk.Exactly(50), horsewalk.Between(0, math.MaxInt64)} {
		q := horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: steps}
		listed := take(t, b.Walks(t.Context(), q, skip), 1000, slices.Clone)[999]
		if skipped := take(t, b.Walks(t.Context(), q, new(big.Int).Add(skip, big.NewInt(999))), 1, slices.Clone)[0]; !slices.Equal(listed, skipped) {
			t.Errorf("listed %v, but skipped to %v", listed, skipped)
		}
	}
}

// With little memory, only every so many layers of the backward table keep their counts.
func TestCheckpointsGiveTheWalksOfTheWholeTable(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{Width: 5, Height: 6, Blocks: []point{{2, 2}}})
	skip := new(big.Int).Lsh(big.NewInt(12345), 1000)
	for _, steps := range []horsewalk.Steps{horsewalk.Exactly(1000), horsewalk.Between(1020, 1025)} {
		walks := func(maxMemory int64) [][]point {
			q := horsewalk.Query{From: horsewalk.At(pt(0, 0), pt(1, 0)), To: horsewalk.At(pt(4, 4)), Steps: steps, MaxMemory: maxMemory}
			return append(take(t, b.Sample(t.Context(), q, 7), 70, slices.Clone), take(t, b.Walks(t.Context(), q, skip), 3, slices.Clone)...)
		}
		if whole, sparse := walks(0), walks(4<<20); len(whole) != 73 || !slices.EqualFunc(whole, sparse, slices.Equal) {
			t.Errorf("%v: the %d walks differ", steps, len(whole))
		}
	}
}

func TestEndlessWalksOfTheUnboundedBoardBeginAsAShortListDoes(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{Unbounded: true, Blocks: []point{{0, 1}}})
	q := horsewalk.Query{To: horsewalk.At(pt(3, 3))}
	list := func(longest int64, skip *big.Int) [][]point {
		q.Steps = horsewalk.Between(0, longest)
		return take(t, b.Walks(t.Context(), q, skip), 6, slices.Clone)
	}
	lengths := int64(20) // the second stage starts at 19
	if longTests {
		lengths = 40
	}
	for length := range lengths { // each list crosses from one length to the next
		q.Steps = horsewalk.Between(0, length)
		skip, err := b.Count(t.Context(), q)
		if err != nil {
			t.Fatal(err)
		}
		if skip.BitLen() > 2 {
			skip.Sub(skip, big.NewInt(3))
		}
		if got, want := list(math.MaxInt64, skip), list(length+6, skip); len(got) != 6 || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("after skipping %v: %v, want %v", skip, got, want)
		}
	}
}

func TestWalksKeepTheirOwnSkip(t *testing.T) {
	skip := big.NewInt(3)
	walks := newBoard(t, horsewalk.Layout{}).Walks(t.Context(), horsewalk.Query{To: horsewalk.At(pt(2, 3)), Steps: horsewalk.Exactly(3)}, skip)
	skip.SetInt64(0)
	if got := fmt.Sprint(take(t, walks, -1, slices.Clone)); got != "[[0,0 2,1 4,2 2,3]]" {
		t.Errorf("the walks are %s", got)
	}
}

func TestWalksThatDieOutEnd(t *testing.T) {
	// The far end of the strip has a cycle that leads to the target, but the start cannot reach it.
	b := newBoard(t, horsewalk.Layout{Width: 6, Height: 1, Piece: horsewalk.Custom(pt(-1, 0), pt(3, 0)), Holes: []point{{3, 0}}})
	q := horsewalk.Query{From: horsewalk.At(pt(0, 0)), To: horsewalk.At(pt(0, 0)), Steps: horsewalk.Between(0, math.MaxInt64)}
	for skip, want := range []int{1, 0} {
		if walks := take(t, b.Walks(t.Context(), q, big.NewInt(int64(skip))), 5, slices.Clone); len(walks) != want {
			t.Errorf("after skipping %d: %v", skip, walks)
		}
	}
}

func TestSamplesAreUniform(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{Width: 4, Height: 5, Blocks: []point{{1, 1}}})
	q := horsewalk.Query{From: horsewalk.At(pt(0, 0), pt(2, 2)), To: horsewalk.At(pt(3, 3), pt(1, 2)), Steps: horsewalk.Between(1, 5)}
	walks := take(t, b.Walks(t.Context(), q, nil), -1, slices.Clone)
	const each = 200
	drawn := map[string]float64{}
	for _, walk := range take(t, b.Sample(t.Context(), q, 1), each*len(walks), slices.Clone) {
		drawn[fmt.Sprint(walk)]++
	}
	chiSquare := 0.0
	for _, walk := range walks {
		chiSquare += math.Pow(drawn[fmt.Sprint(walk)]-each, 2) / each
	}
	if freedom := float64(len(walks) - 1); freedom < 20 || math.Abs(chiSquare-freedom) > 3*math.Sqrt(2*freedom) {
		t.Errorf("chi-square %.1f with %.0f degrees of freedom", chiSquare, freedom)
	}
	draw := func(seed uint64) string { return fmt.Sprint(take(t, b.Sample(t.Context(), q, seed), 20, slices.Clone)) }
	if first, again, other := draw(7), draw(7), draw(8); first != again || first == other {
		t.Error("the draws do not follow the seed")
	}
}

// The shortest walks pass a thin band of the board at each move, so their table takes far less than a bit for each point
// and move, which here would be 6 MiB.
func TestShortestWalksOfALargeBoardNeedLittleMemory(t *testing.T) {
	p := problem{width: 400, height: 400, moves: horseMoves, hobbles: true, blocks: []point{{1, 0}, {200, 201}}}
	p.starts, p.ends = []point{{0, 0}}, []point{{399, 399}}
	b, q := p.board(t), p.query()
	q.Steps, q.MaxMemory = horsewalk.Shortest(), 5<<20
	count, err := b.Count(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	first := take(t, b.Walks(t.Context(), q, nil), 2, slices.Clone)
	last := take(t, b.Walks(t.Context(), q, count.Sub(count, big.NewInt(2))), -1, slices.Clone)
	drawn := take(t, b.Sample(t.Context(), q, 1), 1, slices.Clone)
	walks := slices.Concat(first, drawn, last)
	if len(walks) != 5 || !slices.IsSortedFunc(walks, compareWalks) {
		t.Fatalf("%d walks, or out of order", len(walks))
	}
	for _, walk := range walks {
		if !p.isWalk(walk) || len(walk) != len(first[0]) {
			t.Errorf("%v is not a shortest walk", walk)
		}
	}
}

// On a board of over 1024 points, a layer of the backward table is a list while it is thin. It then becomes a bitset, which
// is filled a point at a time at first, and by shifts later. The counts that rank the walks must come out right throughout.
func TestWalksOfLargerBoardsAreRankedRightly(t *testing.T) {
	forRandom(t, 100, 3, func(t *testing.T, r *rand.Rand, p problem) {
		p.width, p.height = pick(r, 32, 33, 64, 70), pick(r, 32, 17, 40)
		p.anyStart, p.least = false, 20+r.IntN(30)
		p.longest = p.least + r.IntN(2)
		b, q := p.board(t), p.query()
		count, err := b.Count(t.Context(), q)
		if err != nil {
			t.Fatal(err)
		}
		want := 3
		if count.Cmp(big.NewInt(3)) < 0 {
			want = int(count.Int64())
		}
		first := take(t, b.Walks(t.Context(), q, nil), 3, slices.Clone)
		last := take(t, b.Walks(t.Context(), q, count.Sub(count, big.NewInt(int64(want)))), 4, slices.Clone)
		if len(first) != want || len(last) != want {
			t.Fatalf("%d first walks and %d last ones, want %d", len(first), len(last), want)
		}
		for _, walk := range slices.Concat(first, last) {
			if !p.isWalk(walk) {
				t.Errorf("%v is not a walk", walk)
			}
		}
	})
}
