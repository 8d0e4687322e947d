package engine

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// knightRequest asks for the walks from a corner of a board to a point near it.
func knightRequest(width, height int, k int64, mod uint64, method Method) Request {
	var moves []graph.Move
	for dx := -2; dx <= 2; dx++ {
		for dy := -2; dy <= 2; dy++ {
			if dx*dx+dy*dy == 5 {
				moves = append(moves, graph.Move{DX: dx, DY: dy})
			}
		}
	}
	return Request{
		Board: &graph.Board{Bounds: graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}, Moves: moves},
		From:  graph.Ends{Points: []graph.Point{{}}}, To: graph.Ends{Points: []graph.Point{{X: 3, Y: 1}}},
		Min: k, Max: k, Mod: mod, Method: method, Limit: cost.Cost{Seconds: math.MaxFloat64, Bytes: math.MaxFloat64},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The lengths lie around where a count stops fitting one word, and then each further prime.
func TestWordTablesAgreeWithThePlainTable(t *testing.T) {
	for _, k := range []int64{0, 18, 19, 20, 21, 28, 29, 30, 200} {
		r := knightRequest(7, 12, k, 0, Table)
		r.From.All, r.To.All, r.Min = true, true, k/2
		p := must(r.frame())
		plain, words, sum := r.tableCursor(p), r.wordCursor(p), new(big.Int)
		for step := range steps(p.Min, p.Max, 1) {
			want, got := must(plain.snapshot(t.Context(), p.Graph, step)), must(words.snapshot(t.Context(), p.Graph, step))
			if fmt.Sprint(got.counts, words.total()) != fmt.Sprint(want.counts, plain.total()) {
				t.Fatalf("k=%d: layer %d is %v, want %v", k, step, got.counts, want.counts)
			}
			sum.Add(sum, plain.total())
		}
		if got := must(r.planWordCount(p).run(t.Context())); got.Cmp(sum) != 0 {
			t.Errorf("k=%d: count %v, want %v", k, got, sum)
		}
	}
}

func TestRemaindersRebuildTheLargestCount(t *testing.T) {
	for _, bits := range []uint{64, 89, 90, 2990} {
		crt := lanes{math.Ceil(float64(bits) / primeBits), primesBelow - 1}.remainders()
		want := new(big.Int).Lsh(big.NewInt(1), bits)
		if got := crt.join(func(lane int) uint64 {
			return new(big.Int).Mod(want, new(big.Int).SetUint64(crt.moduli[lane])).Uint64()
		}); got.Cmp(want) != 0 {
			t.Errorf("2^%d came back as %v", bits, got)
		}
	}
}

func TestParityAndSymmetryAreFound(t *testing.T) {
	for _, c := range []struct {
		width, height  int
		mod            uint64
		block          bool
		mirrors, order int
	}{
		{9, 10, 0, false, 2, 26},
		{9, 10, 1 << 32, false, 2, 26},
		{9, 10, 1 << 63, false, 1, 46},
		{9, 10, 0, true, 1, 45},
		{8, 8, 1000007, false, 4, 11},
		{9, 9, 0, false, 4, 13},
	} {
		r := knightRequest(c.width, c.height, 1000, c.mod, Jump)
		if c.block {
			r.Board.Blocks = []graph.Point{{X: 1, Y: 5}}
		}
		if s := r.splitOf(must(r.frame())); s.stride != 2 || len(s.mirrors) != c.mirrors || s.order != c.order {
			t.Errorf("%+v: got %+v", c, s)
		}
	}
}

func TestAWrongSharedRecurrenceIsCaught(t *testing.T) {
	r := knightRequest(5, 6, 1000, 0, Jump)
	p := must(r.frame())
	f := &family{split: r.splitOf(p), Graph: p.Graph}
	layers := must(r.tableCursor(f.firstLayers(p)).snapshots(t.Context(), p.Graph))
	found := must(r.find(t.Context(), must(f.mix(t.Context(), layers, 0, rand.New(rand.NewPCG(1, 2))))))
	if !f.holdsEverywhere(t.Context(), r, layers, 0, found) {
		t.Fatal("the right recurrence was rejected")
	}
	found.Coeffs[len(found.Coeffs)-1].Add(found.Coeffs[len(found.Coeffs)-1], big.NewInt(1))
	if f.holdsEverywhere(t.Context(), r, layers, 0, found) {
		t.Error("a wrong recurrence was accepted")
	}
}

func TestCounterBuysWhatPays(t *testing.T) {
	for _, c := range []struct {
		questions     int
		k             int64
		table, family bool
	}{{1, 10, false, false}, {1000, 10, true, false}, {1000, 1e18, false, true}} {
		counter := NewCounter(knightRequest(9, 10, 0, 1e9+7, Auto))
		for range c.questions {
			must(counter.Count(t.Context(), Goal{graph.Point{X: 7, Y: 7}, c.k}, false))
		}
		if table, family := len(*counter.table.Load()) > 0, counter.family.Load() != nil; table != c.table || family != c.family {
			t.Errorf("%+v: bought a table %v, a family %v", c, table, family)
		}
	}
}

func TestCounterBuysNothingThatItsDeadlineWouldCutShort(t *testing.T) {
	counter := NewCounter(knightRequest(60, 60, 0, 1e9+7, Auto))
	ctx, cancel := context.WithDeadline(t.Context(), time.Now())
	defer cancel()
	if counter.due(ctx, 1e6, 1e18) != nil {
		t.Error("a purchase is due with no time left")
	}
	if counter.due(t.Context(), 0, 1e18) == nil || counter.due(t.Context(), 1e6, 1e18) != nil {
		t.Error("with time left, just one caller should buy")
	}
}

func TestAStreamThatOutgrowsItsMemoryEnds(t *testing.T) {
	r := knightRequest(9, 10, 0, 0, Table)
	r.Max, r.Limit = math.MaxInt64, cost.Cost{Seconds: 1e-4, Bytes: 1e5}
	terms := 0
	err := Sequence(t.Context(), r, 1, func(int64, *big.Int) bool { terms++; return terms < 1e5 })
	if err == nil || terms < 100 {
		t.Errorf("%d terms, and then the error %v", terms, err)
	}
}

// BenchmarkCalibrate shows how far the planner's estimates are from the truth.
func BenchmarkCalibrate(b *testing.B) {
	measure := func(name string, estimate float64, run func(context.Context) error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := run(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/estimate, "measured/estimated")
		})
	}
	for _, c := range []struct {
		side   int
		k      int64
		mod    uint64
		method Method
	}{
		{9, 8, 0, Recursion}, {9, 10, 0, Recursion},
		{9, 10, 0, Table}, {9, 100, 0, Table}, {9, 1000, 0, Table}, {9, 10000, 0, Table}, {200, 200, 0, Table}, {9, 10000, 97, Table},
		{9, 100, 0, Jump}, {9, 1000, 0, Jump}, {9, 100000, 0, Jump}, {20, 10000, 0, Jump},
		{9, 1e18, 97, Jump}, {9, 1e18, 1 << 32, Jump}, {24, 1e18, 1000007, Jump}, {24, 1e18, 1 << 32, Jump}, {60, 1e18, 97, Jump},
	} {
		p := must(planCount(knightRequest(c.side, c.side+1, c.k, c.mod, c.method)))
		measure(fmt.Sprintf("%s/side=%d/k=%d/mod=%d", c.method, c.side, c.k, c.mod), p.seconds, func(ctx context.Context) error {
			_, err := p.run(ctx)
			return err
		})
	}
	for _, side := range []int{9, 20} {
		r := knightRequest(side, side+1, 1e18, 1e9+7, Jump)
		p := r.planFamily(must(r.frame()))
		measure(fmt.Sprintf("family/side=%d", side), p.seconds, func(ctx context.Context) error {
			_, err := p.run(ctx)
			return err
		})
		r.Mod = 0
		found := must(planRecurrence(r))
		measure(fmt.Sprintf("recurrence/side=%d", side), found.seconds, func(ctx context.Context) error {
			_, err := found.run(ctx)
			return err
		})
	}
	r := knightRequest(1000, 1000, 1e6, 0, Auto)
	p := must(r.frame())
	p.To = graph.Set{}
	search := planSearch(p)
	measure("search/side=1000", search.seconds, func(ctx context.Context) error {
		_, err := search.run(ctx)
		return err
	})
}
