package onepass

import (
	"fmt"
	"math"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// latticePaths asks for the walks across a square, by every move of up to so many points right and up.
func latticePaths(tb testing.TB, side, reach int, mod uint64) method.Question {
	tb.Helper()
	b := &graph.Board{Bounds: graph.Rect{X1: int64(side - 1), Y1: int64(side - 1)}}
	for i := 1; i < (reach+1)*(reach+1); i++ {
		b.Moves = append(b.Moves, graph.Move{DX: i / (reach + 1), DY: i % (reach + 1)})
	}
	from, to := graph.Ends{Points: []graph.Point{{}}}, graph.Ends{Points: []graph.Point{{X: side - 1, Y: side - 1}}}
	p, err := b.Frame(from, to, 0, math.MaxInt64)
	if err != nil {
		tb.Fatal(err)
	}
	levels, _, err := p.Topological(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	search := &method.SearchResult{Problem: p, Levels: levels, Linked: true}
	return method.Question{Walks: method.Walks{Board: b, Search: search}, Output: method.Output{Mod: mod, Reads: 1}}
}

// count returns the count, and the seconds that it was estimated to take.
func count(tb testing.TB, q method.Question) (method.Number, float64) {
	tb.Helper()
	p, err := Method{}.PlanTotals(tb.Context(), q)
	if err != nil {
		tb.Fatal(err)
	}
	totals, err := p.Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	n, err := totals(tb.Context(), 0, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return n, p.Seconds
}

// The central Delannoy number D(30) is the sum over k of C(30,k)·C(30+k,k).
func TestADelannoyNumber(t *testing.T) {
	for mod, want := range map[uint64]string{0: "9642641465118083682429", 1e9 + 7: "593899096", 1: "0"} {
		if got, _ := count(t, latticePaths(t, 31, 1, mod)); got.String() != want {
			t.Errorf("modulo %d: got %v, want %s", mod, got, want)
		}
	}
}

// BenchmarkCalibrate reports how well the speeds in package cost fit this machine. It checks nothing.
func BenchmarkCalibrate(b *testing.B) {
	for _, c := range []struct {
		side, reach int
		mod         uint64
	}{{200, 1, 7}, {200, 4, 7}, {2000, 1, 7}, {1000, 4, 7}, {100, 1, 0}, {800, 1, 0}, {300, 4, 0}} {
		q := latticePaths(b, c.side, c.reach, c.mod)
		b.Run(fmt.Sprint("sort/", c), func(b *testing.B) {
			for b.Loop() {
				_, _, _ = q.Search.Topological(b.Context())
			}
			estimate := method.SortCost(q.Search.Graph).Seconds
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/estimate, "measured/estimated")
		})
		b.Run(fmt.Sprint("pass/", c), func(b *testing.B) {
			var estimate float64
			for b.Loop() {
				_, estimate = count(b, q)
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/estimate, "measured/estimated")
		})
	}
}
