package horsewalk_test

// A counter that shares no code with the library, and random problems to try it on.

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk"
)

type point = horsewalk.Point

var pt = horsewalk.Pt

type problem struct {
	width, height  int // 0 if unbounded
	moves          []point
	hobbles        bool
	blocks, holes  []point
	starts, ends   []point
	anyStart       bool
	anyEnd         bool
	least, longest int
}

func (p problem) free(q point) bool {
	inside := p.width == 0 || q.X >= 0 && q.X < p.width && q.Y >= 0 && q.Y < p.height
	return inside && !slices.Contains(p.blocks, q) && !slices.Contains(p.holes, q)
}

func (p problem) next(from point) []point {
	var next []point
	for _, m := range p.moves {
		leg := from
		switch {
		case m.X == 2:
			leg.X++
		case m.X == -2:
			leg.X--
		case m.Y == 2:
			leg.Y++
		default:
			leg.Y--
		}
		if to := pt(from.X+m.X, from.Y+m.Y); p.free(to) && (!p.hobbles || !slices.Contains(p.blocks, leg)) {
			next = append(next, to)
		}
	}
	return next
}

func (p problem) freePoints() []point {
	var points []point
	for x := range p.width {
		for y := range p.height {
			if p.free(pt(x, y)) {
				points = append(points, pt(x, y))
			}
		}
	}
	return points
}

func (p problem) isEnd(q point) bool { return p.anyEnd || slices.Contains(p.ends, q) }

type naiveLayer map[point]*big.Int

func (l naiveLayer) at(q point) *big.Int {
	if l[q] == nil {
		return new(big.Int)
	}
	return l[q]
}

// layers returns the counts for 0 to last moves.
func (p problem) layers(last int) []naiveLayer {
	starts := p.starts
	if p.anyStart {
		starts = p.freePoints()
	}
	layers, next := []naiveLayer{{}}, map[point][]point{}
	for _, s := range starts {
		layers[0][s] = big.NewInt(1)
	}
	for k := range last {
		layer := naiveLayer{}
		for from, ways := range layers[k] {
			if next[from] == nil {
				next[from] = p.next(from)
			}
			for _, to := range next[from] {
				sum := layer.at(to)
				layer[to] = sum.Add(sum, ways)
			}
		}
		layers = append(layers, layer)
	}
	return layers
}

// terms returns the number of walks of each length from 0 to last.
func (p problem) terms(last int) []*big.Int {
	var terms []*big.Int
	for _, layer := range p.layers(last) {
		sum := new(big.Int)
		for q, ways := range layer {
			if p.isEnd(q) {
				sum.Add(sum, ways)
			}
		}
		terms = append(terms, sum)
	}
	return terms
}

func (p problem) count() *big.Int { return sum(p.terms(p.longest)[p.least:]) }

func sum(terms []*big.Int) *big.Int {
	total := new(big.Int)
	for _, n := range terms {
		total.Add(total, n)
	}
	return total
}

func modulo(n *big.Int, m uint64) *big.Int {
	if m == 0 {
		return n
	}
	return new(big.Int).Mod(n, new(big.Int).SetUint64(m))
}

func firstNonzero(terms []*big.Int) int {
	return slices.IndexFunc(terms, func(n *big.Int) bool { return n.Sign() != 0 })
}

func (p problem) board(t testing.TB) *horsewalk.Board {
	t.Helper()
	l := horsewalk.Layout{Width: p.width, Height: p.height, Unbounded: p.width == 0, Blocks: p.blocks, Holes: p.holes}
	if !p.hobbles {
		l.Piece = horsewalk.Custom(p.moves...)
	}
	return newBoard(t, l)
}

func newBoard(t testing.TB, l horsewalk.Layout) *horsewalk.Board {
	t.Helper()
	b, err := horsewalk.NewBoard(l)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (p problem) query() horsewalk.Query {
	q := horsewalk.Query{From: horsewalk.At(p.starts...), To: horsewalk.At(p.ends...), Steps: horsewalk.Between(int64(p.least), int64(p.longest))}
	if p.anyStart {
		q.From = horsewalk.Anywhere()
	}
	if p.anyEnd {
		q.To = horsewalk.Anywhere()
	}
	return q
}

var (
	horseMoves = []point{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}
	moduli     = []uint64{0, 0, 0, 1, 2, 3, 4, 1e9, 1000007, 998244353, 1<<31 - 1, 1 << 32, 1<<61 - 1, 1 << 61, 1<<63 - 1, 1 << 63}
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomProblem favours what goes wrong: thin boards, one-way moves, passes, mirrored obstacles and sets.
func randomProblem(r *rand.Rand, longest int) problem {
	p := problem{width: 1 + r.IntN(7), height: 1 + r.IntN(7), moves: horseMoves, hobbles: true}
	if r.IntN(4) == 0 {
		p.height = p.width
	}
	switch r.IntN(5) {
	case 0:
		p.hobbles, p.moves = false, pick(r, horsewalk.King(), horsewalk.Leaper(1, 3), horsewalk.Leaper(0, 1), horsewalk.Leaper(1, 1), horsewalk.Knight()).Moves()
	case 1, 2:
		p.hobbles, p.moves = false, nil
		for range 1 + r.IntN(5) {
			if m := pt(r.IntN(5)-pick(r, 2, 2, 1), r.IntN(5)-2); !slices.Contains(p.moves, m) {
				p.moves = append(p.moves, m)
			}
		}
	}
	if !p.hobbles && r.IntN(4) == 0 { // the moves then skip some columns or rows
		across, along := 1+r.IntN(3), 1+r.IntN(2)
		for i, m := range p.moves {
			p.moves[i] = pt(across*m.X, along*m.Y)
		}
	}
	somewhere := func() point { return pt(r.IntN(p.width), r.IntN(p.height)) }
	for range pick(r, 1, 1, 1, 3) {
		p.starts = append(p.starts, somewhere())
	}
	for range pick(r, 1, 1, 1, 3) {
		p.ends = append(p.ends, somewhere())
	}
	mirrored := r.IntN(2) == 0
	for range pick(r, 0, 0, 1, 2, 6) {
		q, obstacles := somewhere(), pick(r, &p.blocks, &p.holes)
		for _, q := range []point{q, pt(p.width-1-q.X, q.Y)} {
			if !slices.Contains(p.starts, q) {
				*obstacles = append(*obstacles, q)
			}
			if !mirrored {
				break
			}
		}
	}
	p.anyStart, p.anyEnd = r.IntN(8) == 0, r.IntN(5) == 0
	p.longest = r.IntN(longest + 1)
	p.least = pick(r, p.longest, p.longest, 0, r.IntN(p.longest+1))
	return p
}

// unbounded takes the edges away, and moves the problem partly into negative coordinates.
func (p problem) unbounded() problem {
	p.width, p.height, p.anyStart = 0, 0, false
	for _, points := range []*[]point{&p.blocks, &p.holes, &p.starts, &p.ends} {
		*points = slices.Clone(*points)
		for i, q := range *points {
			(*points)[i] = pt(q.X-3, q.Y-4)
		}
	}
	return p
}

var longTests = os.Getenv("HORSEWALK_LONG_TESTS") == "1"

// forRandom checks a property on so many seeded problems in the long tests, and otherwise on a quarter of them.
func forRandom(t *testing.T, problems, longest int, check func(t *testing.T, r *rand.Rand, p problem)) {
	t.Parallel()
	if !longTests {
		problems /= 4
	}
	for seed := range problems {
		r := rand.New(rand.NewPCG(uint64(seed), uint64(longest)))
		p := randomProblem(r, longest)
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, r, p) }) {
			t.Fatalf("on %+v", p)
		}
	}
}

func wantCount(t *testing.T, b *horsewalk.Board, q horsewalk.Query, want *big.Int) {
	t.Helper()
	want = modulo(want, q.Mod)
	if got, err := b.Count(t.Context(), q); err != nil || got.Cmp(want) != 0 {
		t.Errorf("Count(%+v) = %v, %v; want %v", q, got, err, want)
	}
}

func number(t testing.TB, digits string) *big.Int {
	t.Helper()
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		t.Fatalf("bad number %q", digits)
	}
	return n
}
