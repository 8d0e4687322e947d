package scanline

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

type point = graph.Point

func pt(x, y int) point { return point{X: x, Y: y} }

func sorted(points []point) []point {
	slices.SortFunc(points, graph.Compare)
	return slices.Compact(points)
}

func ends(points ...point) graph.Ends { return graph.Ends{Points: sorted(points)} }

func board(bounds graph.Rect, moves ...point) *graph.Board {
	b := &graph.Board{Bounds: bounds}
	for _, m := range sorted(slices.Clone(moves)) {
		b.Moves = append(b.Moves, graph.Move{DX: m.X, DY: m.Y})
	}
	return b
}

func rectangle(width, height int) graph.Rect {
	return graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}
}

func question(b *graph.Board, from, to graph.Ends, mod uint64) method.Question {
	return method.Question{
		Walks:  method.Walks{Board: b, From: from, To: to, Lengths: method.AnyLength},
		Output: method.Output{Mod: mod, Decimal: true},
		Limit:  plan.Limit{Seconds: 100, Bytes: 1 << 30},
	}
}

func cornerToCorner(width, height int, mod uint64, moves []point) method.Question {
	return question(board(rectangle(width, height), moves...), ends(pt(0, 0)), ends(pt(width-1, height-1)), mod)
}

var (
	delannoy = []point{pt(1, 0), pt(0, 1), pt(1, 1)}
	catalan  = []point{pt(1, 1), pt(1, -1)}
	forwards = []point{pt(1, 2), pt(1, -2), pt(2, 1), pt(2, -1)}
)

// fan returns the moves of up to so many points each way that lead right, or else straight up.
func fan(reach int) (moves []point) {
	for x := range reach + 1 {
		for y := -reach; y <= reach; y++ {
			if x > 0 || y > 0 {
				moves = append(moves, pt(x, y))
			}
		}
	}
	return moves
}

func count(ctx context.Context, q method.Question) (method.Number, error) {
	p, err := Method{}.PlanTotals(ctx, q)
	totals, err := plan.RunStage(ctx, q.Limit, p, err)
	if err != nil {
		return method.Number{}, err
	}
	return totals(ctx, 0, 0)
}

// plainCount is the scan's plain twin: the recursion, with a memo. On the unbounded board it stops at the points for
// which isBehind says that no start can reach them.
func plainCount(q method.Question, isBehind func(point) bool) *big.Int {
	memo := map[point]*big.Int{}
	var walksTo func(point) *big.Int
	walksTo = func(p point) *big.Int {
		if n, ok := memo[p]; ok {
			return n
		}
		n := new(big.Int)
		if q.Board.At(p) != graph.Free || isBehind(p) {
			return n
		}
		if q.From.All || slices.Contains(q.From.Points, p) {
			n.SetInt64(1)
		}
		for _, m := range q.Board.Moves {
			n.Add(n, walksTo(pt(p.X-m.DX, p.Y-m.DY)))
		}
		memo[p] = n
		return n
	}
	targets := q.To.Points
	if q.To.All {
		targets = slices.Collect(q.Board.FreePoints)
	}
	total := new(big.Int)
	for _, p := range targets {
		total.Add(total, walksTo(p))
	}
	return total
}

func nowhere(point) bool { return false }

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomQuestion favours what goes wrong: strips, sparse lattices, moves longer than the board, and crowded obstacles.
func randomQuestion(r *rand.Rand) (_ method.Question, isBehind func(point) bool) {
	heading := oneOf(r, pt(1, 0), pt(0, -1), pt(1, 1), pt(-2, 1), pt(5, 1), pt(-1, -7), pt(3, -4))
	ground := func(p point) int { return heading.X*p.X + heading.Y*p.Y }
	reach, scale := oneOf(r, 1, 2, 2, 3, 8, 30), oneOf(r, pt(1, 1), pt(1, 1), pt(1, 1), pt(2, 3))
	var moves []point
	for wanted := oneOf(r, 1, 2, 3, 3, 5, 12); len(moves) < wanted; {
		m := pt(scale.X*(r.IntN(2*reach+1)-reach), scale.Y*(r.IntN(2*reach+1)-reach))
		if ground(m) > 0 {
			moves = append(moves, m)
		}
	}
	size := oneOf(r, pt(1, 90), pt(3, 150), pt(150, 4), pt(9, 10), pt(24, 24), pt(45, 40))
	b := board(rectangle(size.X, size.Y), moves...)
	some := func(n int) (points []point) {
		for range n {
			points = append(points, pt(r.IntN(size.X), r.IntN(size.Y)))
		}
		return sorted(points)
	}
	b.Holes, b.Blocks = some(oneOf(r, 0, 3, size.X*size.Y/8)), some(oneOf(r, 0, 3))
	from, to := ends(some(oneOf(r, 1, 1, 2, 9))...), ends(some(oneOf(r, 1, 2, 40))...)

	// The end of a long walk is a target, so that the count is seldom 0.
	end := slices.MinFunc(from.Points, func(a, b point) int { return ground(a) - ground(b) })
	rear := ground(end)
	for range 200 {
		m := oneOf(r, moves...)
		next := pt(end.X+m.X, end.Y+m.Y)
		if b.At(next) == graph.Free {
			end = next
		}
	}
	to = ends(append(to.Points, end)...)

	mod := oneOf[uint64](r, 0, 0, 0, 1, 7, 1e9+7, 1<<31, 1<<31+1, 1<<63)
	if reach <= 3 && size.X*size.Y < 100 && r.IntN(2) == 0 {
		b.Bounds = graph.Plane()
		return question(b, from, to, mod), func(p point) bool { return ground(p) < rear }
	}
	if r.IntN(4) == 0 {
		from = graph.Ends{All: true}
	}
	if r.IntN(4) == 0 {
		to = graph.Ends{All: true}
	}
	return question(b, from, to, mod), nowhere
}

// checkEveryCut scans in each direction that the method would price, and returns the layouts.
func checkEveryCut(t *testing.T, q method.Question, tune func() tuning, want *big.Int) (layouts []*layout) {
	t.Helper()
	if q.Mod != 0 {
		want.Mod(want, new(big.Int).SetUint64(q.Mod))
	}
	p, ok := newProblem(q.Board, q.From, q.To, q.Mod)
	if !ok {
		return nil
	}
	if q.Mod == 0 && !p.isVoid() && len(p.to.Points) == 1 && float64(want.BitLen()) > p.mostBits {
		t.Fatalf("%+v from %v to %v: %v has more than %g bits", q.Board, q.From, q.To, want, p.mostBits)
	}
	if p.isVoid() {
		if want.Sign() != 0 {
			t.Fatalf("%+v from %v to %v: there is said to be no walk; want %v", q.Board, q.From, q.To, want)
		}
		return nil
	}
	for _, c := range p.cuts() {
		l := p.layOut(c, tune())
		got, err := l.count(t.Context(), nil)
		if err != nil || got.Int().Cmp(want) != 0 {
			t.Fatalf("%+v from %v to %v modulo %d, cut as %+v with %+v: got %v, %v; want %v",
				q.Board, q.From, q.To, q.Mod, c, l.tuning, got, err, want)
		}
		layouts = append(layouts, l)
		if q.Mod != 0 || p.mostBits > 700 {
			continue
		}
		u := p.layOutUnderPrimes(c, tune())[0]
		u.workers = 1 + len(layouts)%3
		got, err = u.count(t.Context(), nil)
		if err != nil || got.Int().Cmp(want) != 0 {
			t.Fatalf("%+v from %v to %v under %d primes, cut as %+v: got %v, %v; want %v",
				q.Board, q.From, q.To, u.primes, c, got, err, want)
		}
	}
	if layouts == nil {
		t.Fatalf("%+v from %v to %v has no cut", q.Board, q.From, q.To)
	}
	return layouts
}

func TestEveryCutAgreesWithTheRecursion(t *testing.T) {
	questions := uint64(700)
	if os.Getenv("HORSEWALK_LONG_TESTS") == "1" {
		questions *= 10
	}
	seen := map[string]int{}
	for seed := range questions {
		r := rand.New(rand.NewPCG(seed, 1))
		q, isBehind := randomQuestion(r)
		tune := func() tuning { return tuning{oneOf(r, simd.Widths()...), oneOf(r, 1, 64, 200, 8<<10)} }
		for _, l := range checkEveryCut(t, q, tune, plainCount(q, isBehind)) {
			for kind, is := range map[string]bool{
				"near moves":           len(l.nearSteps) > 0,
				"far moves in a line":  slices.ContainsFunc(l.farSteps, func(p place) bool { return p.line == 0 }),
				"several chunks":       l.longest > int64(l.chunk),
				"several limbs":        l.limbs > 1,
				"a sparse lattice":     l.cellArea > 1,
				"steeply sloped lines": l.along.dot(l.along) > 4*l.cellArea*l.cellArea,
				"the unbounded board":  q.Board.Bounds == graph.Plane(),
			} {
				times := seen[kind]
				if is {
					times++
				}
				seen[kind] = times
			}
		}
	}
	for kind, times := range seen {
		if times < 10 {
			t.Errorf("only %d scans had %s", times, kind)
		}
	}
}

// The counts grow at many rates, up to that of 220 moves. If one outgrew its slot, it would spill into the next.
func TestLongExactCounts(t *testing.T) {
	all := graph.Ends{All: true}
	for _, q := range []method.Question{
		cornerToCorner(130, 130, 0, delannoy),
		cornerToCorner(4, 2000, 0, delannoy),
		cornerToCorner(3, 900, 0, fan(2)),
		cornerToCorner(3000, 1, 0, []point{pt(1, 0), pt(2, 0)}),
		cornerToCorner(1500, 8, 0, forwards),
		cornerToCorner(30, 40, 0, fan(10)),
		question(board(rectangle(90, 70), fan(1)...), all, all, 0),
	} {
		want := plainCount(q, nowhere)
		for _, width := range simd.Widths() {
			checkEveryCut(t, q, func() tuning { return tuning{width, 8 << 10} }, want)
		}
	}
}

func TestTheBoundOnAnOpenBoardIsClose(t *testing.T) {
	for _, q := range []method.Question{
		cornerToCorner(300, 300, 0, delannoy),
		cornerToCorner(40, 3000, 0, delannoy),
		cornerToCorner(200, 100, 0, fan(1)[:1]),
	} {
		q.To = ends(append(q.To.Points, pt(0, 99))...)
		p, _ := newProblem(q.Board, q.From, q.To, 0)
		n, err := count(t.Context(), q)
		if bits := float64(n.Int().BitLen()); err != nil || p.mostBits < bits || p.mostBits > bits+12 {
			t.Errorf("%v: the count has %g bits, and the bound is %g: %v", q.Board, bits, p.mostBits, err)
		}
	}
}

// Between these edges there is only one walk, though the moves could make 2^100000.
func TestTheSlotsGrowOnlyWithTheCounts(t *testing.T) {
	q := cornerToCorner(100_000, 2, 0, catalan)
	p, _ := newProblem(q.Board, q.From, q.To, 0)
	s := newScan(p.layOut(p.cuts()[0], measuredTuning()))
	err := s.run(t.Context(), nil)
	if limbs := s.store.(*decimals).limbs; err != nil || limbs != 1 || s.store.total().String() != "1" {
		t.Errorf("got %v in %d limbs: %v", s.store.total(), limbs, err)
	}
}

// To stretch the board along with the moves changes no count, and neither does to move it far from 0,0.
func TestLongMovesAndFarPoints(t *testing.T) {
	want := plainCount(cornerToCorner(21, 21, 0, delannoy), nowhere)
	for _, c := range []struct{ u, v, start point }{
		{pt(1, 0), pt(0, 1), pt(1e9-20, -1e9)},
		{pt(1e8, 0), pt(0, 1e8), pt(-1e9, -1e9)},
		{pt(-9513, 2392), pt(9393, 9747), pt(5, 5)},
		{pt(1e7, 1), pt(1e7-1, 1), pt(0, 0)},
		{pt(1, 4e7), pt(1, -4e7), pt(0, 0)},
	} {
		diagonal := pt(c.u.X+c.v.X, c.u.Y+c.v.Y)
		target := pt(c.start.X+20*diagonal.X, c.start.Y+20*diagonal.Y)
		q := question(board(graph.Plane(), c.u, c.v, diagonal), ends(c.start), ends(target), 0)
		got, err := count(t.Context(), q)
		if err != nil || got.Int().Cmp(want) != 0 {
			t.Errorf("%v: got %v, %v; want %v", c, got, err, want)
		}
	}
}

func TestWhatCannotBeScannedIsDeclined(t *testing.T) {
	origin, all := ends(pt(0, 0)), graph.Ends{All: true}
	inRange := cornerToCorner(9, 9, 0, delannoy).Between(0, 10)
	withLeg := cornerToCorner(9, 9, 0, forwards)
	withLeg.Board.Moves[0].HasLeg = true
	for name, q := range map[string]method.Question{
		"a range of lengths": inRange,
		"a leg":              withLeg,
		"a pass":             cornerToCorner(9, 9, 0, []point{pt(0, 0), pt(1, 1)}),
		"a way back":         cornerToCorner(9, 9, 0, []point{pt(1, 0), pt(0, 1), pt(-1, -1)}),
		"no end":             question(board(graph.Plane(), delannoy...), origin, all, 0),
		"too wide a cone":    question(board(graph.Plane(), pt(1, 1e9), pt(1, -1e9)), origin, ends(pt(1000, 0)), 0),
	} {
		if _, err := count(t.Context(), q); !errors.Is(err, method.ErrUnsupported) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAScanStopsWithItsContext(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that no other worker can finish the job meanwhile
	for _, q := range []method.Question{
		cornerToCorner(3000, 3000, 7, delannoy),
		cornerToCorner(3e6, 1, 7, delannoy),
		cornerToCorner(1000, 1000, 0, delannoy),
	} {
		ctx, cancel := context.WithCancel(t.Context())
		last := 0.0
		q.Progress = func(done float64) {
			last = done
			if done > 0.2 {
				cancel()
			}
		}
		_, err := count(ctx, q)
		cancel()
		if !errors.Is(err, context.Canceled) || last > 0.4 {
			t.Errorf("got %v at %g of the way", err, last)
		}
	}
}

func TestTheEstimateBoundsTheMemory(t *testing.T) {
	holed := cornerToCorner(600, 600, 1e18, fan(8))
	for i := range 20_000 {
		holed.Board.Holes = append(holed.Board.Holes, pt(1+i/50, 1+i%50*11))
	}
	exact, strip := cornerToCorner(500, 500, 0, delannoy), cornerToCorner(9, 1e5, 7, fan(2))
	for _, q := range []method.Question{holed, exact, strip} {
		p, _ := newProblem(q.Board, q.From, q.To, q.Mod)
		for _, c := range p.cuts() {
			l := p.layOut(c, measuredTuning())
			used := costtest.AllocatedBytes(func() { _, _ = l.count(t.Context(), nil) })
			if bound := l.cost(true).Bytes; used > bound || used < bound/2-100<<10 {
				t.Errorf("%+v took %.0f bytes, against an estimate of %.0f", c, used, bound)
			}
		}
	}
}

func TestScansUnderPrimesHoldOneTableAtATime(t *testing.T) {
	q := cornerToCorner(400, 400, 0, fan(3))
	p, _ := newProblem(q.Board, q.From, q.To, 0)
	u := p.layOutUnderPrimes(p.cuts()[0], measuredTuning())[0]
	before, used, next := costtest.LiveBytes(), 0.0, 0.0
	_, err := u.count(t.Context(), func(done float64) {
		if done >= next {
			used, next = max(used, costtest.LiveBytes()-before), done+0.2
		}
	})
	if bound := u.first.cost(false).Bytes; used > bound || used < u.first.tableBytes()/2 || err != nil {
		t.Errorf("%d primes took %.0f bytes, against %.0f for one: %v", u.primes, used, bound, err)
	}
}

// BenchmarkCalibrate reports how well the speeds in package cost fit this machine, for each cut. It checks nothing.
func BenchmarkCalibrate(b *testing.B) {
	const prime = 1e9 + 7
	long := []point{pt(1, 0), pt(0, 1), pt(300, 7), pt(5, 900), pt(1000, 1000), pt(40, 9), pt(0, 2000), pt(700, 100)}
	for _, c := range []struct {
		name string
		method.Question
	}{
		{"square", cornerToCorner(4000, 4000, prime, delannoy)},
		{"fan", cornerToCorner(2000, 2000, prime, fan(3))},
		{"fan64", cornerToCorner(2000, 2000, 1e18, fan(3))},
		{"catalan", question(board(rectangle(1e9, 1e9), catalan...), ends(pt(0, 0)), ends(pt(1e4, 0)), prime)},
		{"long", cornerToCorner(3000, 3000, prime, long)},
		{"wide", cornerToCorner(2e5, 9, prime, fan(2))},
		{"tall", cornerToCorner(9, 2e5, prime, fan(2))},
		{"strip", cornerToCorner(5e5, 8, prime, forwards)},
		{"exact", cornerToCorner(1000, 1000, 0, delannoy)},
		{"exactFan", cornerToCorner(400, 400, 0, fan(3))},
		{"exactStrip", cornerToCorner(2e4, 8, 0, fan(1))},
	} {
		p, _ := newProblem(c.Board, c.From, c.To, c.Mod)
		for _, lines := range p.cuts() {
			l := p.layOut(lines, measuredTuning())
			name := fmt.Sprintf("%s/along=%d,%d", c.name, l.along.x, l.along.y)
			calibrate(b, name, l.count, l.cost(true).Seconds)
			if c.Mod != 0 {
				continue
			}
			for _, u := range p.layOutUnderPrimes(lines, measuredTuning()) {
				if u.cost().Seconds < 3*l.cost(true).Seconds {
					calibrate(b, fmt.Sprint(name, "/primes/workers=", u.workers), u.count, u.cost().Seconds)
				}
			}
		}
	}
}

func calibrate(b *testing.B, name string, count counter, estimate float64) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			_, _ = count(b.Context(), nil)
		}
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/estimate, "measured/estimated")
	})
}
