package formula

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// tally counts the outcomes of a property test, so that it cannot pass by never applying.
type tally struct{ nonzero, unsupported int }

func (c tally) require(t *testing.T, least int) {
	t.Helper()
	if c.nonzero < least || c.unsupported < least/10 {
		t.Errorf("%+v: too few to test", c)
	}
}

// compare asks for a range, a sequence and the shortest walks, and holds each answer to the table's. If the table is
// whole, it has every walk, and walks of any length are asked for too.
func (c *tally) compare(t *testing.T, r *rand.Rand, b *graph.Board, from, to graph.Ends, last int64, whole bool) {
	t.Helper()
	counts := table(b, from, to, last)
	shortest := int64(slices.IndexFunc(counts, func(n *big.Int) bool { return n.Sign() != 0 }))
	q := sum(b, pt(0, 0), r.Int64N(last+1)*r.Int64N(2), last, anyModulus(r))
	q.From, q.To = from, to
	exactly := q.Between(last, last)
	questions := []method.Question{q, exactly, terms(q, 1+r.Int64N(3))}
	if shortest >= 0 || whole {
		questions = append(questions, with(q, method.Shortest))
		if got, known, err := distance.NewFinder(b, Distance).ByFormula(t.Context(), from, to); err != nil || got != shortest && (known || shortest >= 0 && got > shortest) {
			t.Fatalf("%+v from %v to %v: distance %d, %v; want %d", b, from, to, got, err, shortest)
		}
	}
	if whole {
		questions = append(questions, with(q, method.AnyLength))
	}
	for _, q := range questions {
		p, err := Method{}.PlanTotals(t.Context(), q)
		if errors.Is(err, method.ErrUnsupported) {
			c.unsupported++
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		read(t, q, p, func(minSteps, maxSteps int64, got method.Number) {
			switch q.Lengths {
			case method.Shortest:
				minSteps, maxSteps = max(0, shortest), shortest
			case method.AnyLength:
				minSteps, maxSteps = 0, last
			}
			want := new(big.Int)
			for _, n := range counts[minSteps : maxSteps+1] {
				want.Add(want, n)
			}
			if q.Mod != 0 {
				want.Mod(want, new(big.Int).SetUint64(q.Mod))
			}
			if got.Int().Cmp(want) != 0 {
				t.Fatalf("%+v\n%+v\n%d..%d: got %v, want %v", b, q, minSteps, maxSteps, got, want)
			}
			c.nonzero += want.Sign()
		})
	}
}

func TestTwoMovesAgreeWithTheTable(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var c tally
	for range 1500 {
		u, v := pt(r.IntN(7)-3, r.IntN(7)-3), pt(r.IntN(7)-3, r.IntN(7)-3)
		if u.X*v.Y == u.Y*v.X {
			continue
		}
		size := 2 + r.IntN(8)
		// Most points are whole moves from the origin, and some are one more step from there.
		point := func(least, most int) func() graph.Point {
			return func() graph.Point {
				i, j := least+r.IntN(most-least+1), least+r.IntN(most-least+1)
				return pt(i*u.X+j*v.X+r.IntN(8)/7, i*u.Y+j*v.Y)
			}
		}
		b := plane(movesOf(u, v), drawn(r.IntN(3*size), point(-1, size))...)
		b.Blocks = drawn(r.IntN(3), point(0, size))
		from, to := at(drawn(1+r.IntN(4), point(0, size/2))...), at(drawn(1+r.IntN(4), point(r.IntN(size), size))...)
		if r.IntN(3) == 0 {
			b.Bounds = graph.Around(slices.Concat(from.Points, to.Points)...)
			b.Bounds.X0, b.Bounds.Y1 = b.Bounds.X0-r.Int64N(9), b.Bounds.Y1+r.Int64N(9)
		}
		switch r.IntN(4) {
		case 0:
			c.compare(t, r, b, from, graph.Ends{All: true}, r.Int64N(12), false)
		case 1:
			c.compare(t, r, b, from, to, r.Int64N(int64(2*size)), false)
		default: // the extra step is worth at most 6 moves
			c.compare(t, r, b, from, to, int64(2*size+6), true)
		}
	}
	c.require(t, 2000)
}

func TestLeapersAgreeWithTheTable(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var c tally
	for range 500 {
		n, last := 1+r.IntN(6), r.Int64N(7)
		b := plane(leaperMoves(r.IntN(n+1), n))
		if r.IntN(3) == 0 {
			n, b.Moves = 2, horseMoves()
		}
		reach := n*int(last) + 2
		near := func(radius int) func() graph.Point {
			return func() graph.Point { return pt(r.IntN(2*radius+1)-radius, r.IntN(2*radius+1)-radius) }
		}
		walked := func() (p graph.Point) {
			ray := b.Moves[r.IntN(len(b.Moves))]
			for range last - r.Int64N(2) {
				m := []graph.Move{ray, b.Moves[r.IntN(len(b.Moves))]}[r.IntN(2)]
				p = pt(p.X+m.DX, p.Y+m.DY)
			}
			return p
		}
		from, to := at(append(drawn(r.IntN(2), near(2)), pt(0, 0))...), at(drawn(1+r.IntN(3), walked)...)
		b.Blocks, b.Holes = drawn(r.IntN(2), near(reach)), drawn(r.IntN(3)/2, near(reach))
		if r.IntN(3) == 0 {
			s := graph.Around(slices.Concat(from.Points, to.Points)...)
			room := func() int64 { return r.Int64N(int64(reach)) }
			b.Bounds = graph.Rect{X0: s.X0 - room(), Y0: s.Y0 - room(), X1: s.X1 + room(), Y1: s.Y1 + room()}
		}
		c.compare(t, r, b, from, to, last, false)
	}
	c.require(t, 800)
}

func TestAnyPieceAgreesWithTheTable(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	var c tally
	for range 400 {
		near := func(radius int) func() graph.Point {
			return func() graph.Point { return pt(r.IntN(2*radius+1)-radius, r.IntN(2*radius+1)-radius) }
		}
		b := plane(movesOf(drawn(1+r.IntN(5), near(2))...))
		if r.IntN(4) == 0 {
			b.Moves = horseMoves()
		}
		b.Blocks = drawn(r.IntN(3), near(7))
		from, to := at(drawn(1+r.IntN(3), near(3))...), graph.Ends{All: true}
		switch r.IntN(4) {
		case 0:
			b.Bounds, from, to = graph.Rect{X0: -8, Y0: -7, X1: 6, Y1: 9}, to, from
		case 1:
			to = at(drawn(1+r.IntN(3), near(5))...)
		}
		c.compare(t, r, b, from, to, r.Int64N(6), false)
	}
	c.require(t, 500)
}

func TestKnownCounts(t *testing.T) {
	twoMoves := movesOf(pt(1, 2), pt(2, 1))
	endless := &graph.Board{Bounds: graph.Rect{X1: 1e8 - 1, Y1: 1e8 - 1}, Moves: twoMoves}
	for i := 1; i <= 10; i++ {
		endless.Holes = append(endless.Holes, pt(9e6*i+3, 9e6*i))
	}
	everywhere := sum(plane(leaperMoves(1, 2)), pt(0, 0), 0, math.MaxInt64, 7)
	everywhere.To = graph.Ends{All: true}
	for name, c := range map[string]struct {
		q    method.Question
		want string
	}{
		"AtCoder ABC145 D, sample 3":            {with(sum(plane(twoMoves), pt(999999, 999999), 0, 0, 1e9+7), method.AnyLength), "151840682"},
		"Code Jam's Endless Knight at its size": {with(sum(endless, pt(1e8-1, 1e8-1), 0, 0, 10007), method.AnyLength), "8620"},
		"two long moves":                        {with(sum(plane(movesOf(pt(500, -499), pt(-499, 500))), pt(500, 500), 0, 0, 1e9+7), method.AnyLength), "159835829"},
		"two moves modulo 10^18":                {sum(plane(twoMoves), pt(196605, 196605), 131070, 131070, 1e18), "514219695120384000"},
		"one move of two, 10^9 times":           {with(sum(plane(movesOf(pt(0, 1), pt(1, 0))), pt(1e9, 1), 0, 0, 0), method.AnyLength), "1000000001"},
		"OEIS A254129, a(4)":                    {sum(plane(horseMoves()), pt(0, 0), 8, 8, 0), "261800"},
		"the shortest to 5000,5000":             {with(sum(plane(horseMoves()), pt(5000, 5000), 0, 0, 1e9+7), method.Shortest), "132609054"},
		"the one shortest along a ray":          {with(sum(plane(horseMoves()), pt(1e9, 5e8), 0, 0, 0), method.Shortest), "1"},
		"a long leaper":                         {sum(plane(leaperMoves(1000, 2001)), pt(0, 0), 4, 4, 0), "168"},
		"the longest leaper":                    {with(sum(plane(leaperMoves(999999999, 1e9)), pt(1, -1), 0, 0, 0), method.Shortest), "2"},
		"2^63 powers of 8, each 1 modulo 7":     {everywhere, "1"},
	} {
		read(t, c.q, planned(t, c.q), func(_, _ int64, got method.Number) {
			if got.String() != c.want {
				t.Errorf("%s: got %v, want %s", name, got, c.want)
			}
		})
	}
}

func TestAbsurdJobsArePricedAsSuch(t *testing.T) {
	for _, moves := range [][]graph.Move{horseMoves(), leaperMoves(999999999, 1e9), leaperMoves(0, 1)} {
		for _, mod := range []uint64{0, 1<<61 - 1} {
			q := sum(plane(moves), pt(1, 1), 0, math.MaxInt64, mod)
			for _, q := range []method.Question{q, q.Between(q.Max-1, q.Max-1), terms(q, 1)} {
				if p := planned(t, q); !(p.Seconds > 1e6) || math.IsInf(p.Seconds+p.Bytes, 0) || math.IsNaN(p.Bytes) {
					t.Errorf("%v, %+v: %+v", moves, q, p.Cost)
				}
			}
		}
	}
}

func TestLongJobsReportProgressAndStop(t *testing.T) {
	for name, q := range largeJobs() {
		ctx, cancel := context.WithCancel(t.Context())
		q.Progress = func(done float64) {
			if cancel(); done < 0 || done > 1 {
				t.Errorf("%s: progress %v", name, done)
			}
		}
		if q.To.All {
			cancel() // a power is too quick to report
		}
		counts, err := planned(t, q).Run(ctx)
		if err == nil {
			_, err = counts(ctx, q.Max, q.Max)
		}
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
