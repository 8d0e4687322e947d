package sparse

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func sorted(points []graph.Point) []graph.Point {
	slices.SortFunc(points, graph.Compare)
	return slices.Compact(points)
}

func movesOf(steps ...graph.Point) []graph.Move {
	var moves []graph.Move
	for _, s := range sorted(steps) {
		moves = append(moves, graph.Move{DX: s.X, DY: s.Y})
	}
	return moves
}

func leaper(m, n int) []graph.Point {
	var steps []graph.Point
	for _, s := range [][2]int{{m, n}, {n, m}, {-m, n}, {-n, m}} {
		steps = append(steps, graph.Point{X: s[0], Y: s[1]}, graph.Point{X: -s[0], Y: -s[1]})
	}
	return steps
}

// randomMoves draws moves of each kind that one of the bounds on the spread is made for.
func randomMoves(r *rand.Rand) []graph.Move {
	some := func(n, reach int) (steps []graph.Point) {
		for range n {
			steps = append(steps, graph.Point{X: r.IntN(2*reach+1) - reach, Y: r.IntN(2*reach+1) - reach})
		}
		return steps
	}
	switch r.IntN(6) {
	case 0:
		horse := movesOf(leaper(1, 2)...)
		for i, m := range horse {
			horse[i].HasLeg, horse[i].LegX, horse[i].LegY = true, m.DX/2, m.DY/2
		}
		return horse
	case 1:
		return movesOf(leaper(pick(r, 0, 100, 101), pick(r, 100, 200))...)
	case 2:
		return movesOf(append(some(3, 1), some(1+r.IntN(2), 1e6)...)...)
	case 3:
		line := some(1+r.IntN(4), 9)
		for i, s := range line {
			line[i] = graph.Point{X: 7 + 300*s.X, Y: -200 * s.X}
		}
		return movesOf(line...)
	}
	return movesOf(some(1+r.IntN(5), pick[int](r, 1, 3, 1e7))...)
}

// randomQuestion puts its ends and obstacles where walks go, since points drawn evenly would never be met.
func randomQuestion(r *rand.Rand) method.Question {
	b := &graph.Board{Bounds: graph.Plane(), Moves: randomMoves(r)}
	longest := int64(r.IntN(7))
	if len(b.Moves) <= 3 && r.IntN(2) == 0 {
		longest = int64(36 + r.IntN(10)) // three moves pass 2^64 at 41
	}
	var origin graph.Point
	if r.IntN(3) == 0 {
		span := graph.Span(b.Moves)
		origin = graph.Point{X: int(-2 * span.X0), Y: int(-2 * span.Y0)}
		b.Bounds = graph.Rect{X1: int64(origin.X) + 3*span.X1, Y1: int64(origin.Y) + 3*span.Y1}
	}
	somePoints := func(n int, steps int64) (points []graph.Point) {
		for range n {
			p := origin
			for range r.Int64N(steps + 1) {
				m := pick(r, b.Moves...)
				p = graph.Point{X: p.X + m.DX, Y: p.Y + m.DY}
			}
			if b.Bounds.Holds(p) {
				points = append(points, p)
			}
		}
		return sorted(points)
	}
	b.Holes, b.Blocks = somePoints(r.IntN(3), longest+9), somePoints(r.IntN(3), longest+9)
	if leg := (graph.Point{X: origin.X + 1, Y: origin.Y}); b.Bounds.Holds(leg) {
		b.Blocks = sorted(append(b.Blocks, leg))
	}
	q := method.Question{Walks: method.Walks{Board: b, Min: r.Int64N(longest + 1), Max: longest}}
	q.From.Points, q.To.Points = somePoints(1+r.IntN(3), 2), somePoints(1+r.IntN(9), longest)
	q.Mod = pick[uint64](r, 0, 0, 0, 1, 2, 1e9+7, 1<<63)
	return q
}

type plainLayer map[graph.Point]*big.Int

// plainLayers is the plain twin: a map for each layer, with exact counts.
func plainLayers(b *graph.Board, starts []graph.Point, last int64) []plainLayer {
	layers := []plainLayer{{}}
	for _, p := range b.OnlyFree(starts) {
		layers[0][p] = big.NewInt(1)
	}
	for k := range last {
		next := plainLayer{}
		for from, count := range layers[k] {
			for _, m := range b.Moves {
				to := graph.Point{X: from.X + m.DX, Y: from.Y + m.DY}
				if _, hobbled := b.BlockOnLeg(from, m); hobbled || b.At(to) != graph.Free {
					continue
				}
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], count)
			}
		}
		layers = append(layers, next)
	}
	return layers
}

func reduced(n *big.Int, mod uint64) string {
	switch {
	case n == nil:
		return "0"
	case mod == 0:
		return n.String()
	}
	return new(big.Int).Mod(n, new(big.Int).SetUint64(mod)).String()
}

func plainTotal(layers []plainLayer, to graph.Ends, mod uint64) string {
	sum := new(big.Int)
	for _, layer := range layers {
		for p, count := range layer {
			if to.All || slices.Contains(to.Points, p) {
				sum.Add(sum, count)
			}
		}
	}
	return reduced(sum, mod)
}

func TestTotalsAgreeWithMaps(t *testing.T) {
	nonzero, long := 0, 0
	for seed := range uint64(250) {
		q := randomQuestion(rand.New(rand.NewPCG(seed, 1)))
		if seed%3 == 0 {
			q.To = graph.Ends{All: true}
		}
		layers := plainLayers(q.Board, q.From.Points, q.Max)
		want := plainTotal(layers[q.Min:], q.To, q.Mod)
		backwards := q
		backwards.Board, backwards.From, backwards.To = q.Board.Reversed(), q.To, q.From
		for _, q := range []method.Question{q, backwards} {
			totals := must(must(Method{}.PlanTotals(t.Context(), q)).Run(t.Context()))
			if got := must(totals(t.Context(), q.Min, q.Max)).String(); got != want {
				t.Fatalf("seed %d: the sum is %s, want %s", seed, got, want)
			}
		}
		q.Reading = method.Terms
		totals := must(must(Method{}.PlanTotals(t.Context(), q)).Run(t.Context()))
		for k := q.Min; k <= q.Max; k++ {
			if got, want := must(totals(t.Context(), k, k)).String(), plainTotal(layers[k:k+1], q.To, q.Mod); got != want {
				t.Fatalf("seed %d: term %d is %s, want %s", seed, k, got, want)
			}
		}
		if want != "0" {
			nonzero++
		}
		if len(want) > 20 {
			long++
		}
	}
	if nonzero < 90 || long < 1 {
		t.Errorf("only %d sums were not 0, and %d passed one word", nonzero, long)
	}
}

func TestLayersAndPointsAgreeWithMaps(t *testing.T) {
	for seed := range uint64(120) {
		q := randomQuestion(rand.New(rand.NewPCG(seed, 2)))
		probes := slices.Concat(q.To.Points, q.Board.Holes)
		q.To, q.Reading = graph.Ends{All: true}, method.Cells
		layers := must(must(Method{}.PlanLayers(t.Context(), q)).Run(t.Context()))
		swept := must(must(Method{}.PlanPoints(t.Context(), q)).Run(t.Context()))
		q.Reading = method.Lookups
		stored := must(must(Method{}.PlanPoints(t.Context(), q)).Run(t.Context()))
		var made []method.Layer // all are made before any is read, since a layer must never change
		for k := q.Min; k <= q.Max; k++ {
			made = append(made, must(layers(t.Context(), k)))
		}
		for i, plain := range plainLayers(q.Board, q.From.Points, q.Max)[q.Min:] {
			var got, want []string
			for p, n := range made[i].Nonzero {
				got = append(got, fmt.Sprint(p, n))
			}
			for _, p := range slices.SortedFunc(maps.Keys(plain), graph.Compare) {
				if n := reduced(plain[p], q.Mod); n != "0" {
					want = append(want, fmt.Sprint(p, " ", n))
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: layer %d is %v, want %v", seed, i, got, want)
			}
			for _, p := range probes {
				goal, counts := []method.Goal{{To: p, Steps: q.Min + int64(i)}}, make([]method.Number, 2)
				if err := errors.Join(swept(t.Context(), goal, counts), stored(t.Context(), goal, counts[1:])); err != nil {
					t.Fatal(err)
				}
				for _, n := range append(counts, made[i].At(p)) {
					if want := reduced(plain[p], q.Mod); n.String() != want {
						t.Fatalf("seed %d: %v has %v, want %s", seed, goal, n, want)
					}
				}
			}
		}
	}
}

func TestSpreadIsAnUpperBound(t *testing.T) {
	for seed := range uint64(200) {
		b := &graph.Board{Bounds: graph.Plane(), Moves: randomMoves(rand.New(rand.NewPCG(seed, 3)))}
		s := newSpread(b.Moves)
		for k, layer := range plainLayers(b, []graph.Point{{}}, 5) {
			if bound := s.points(float64(k)); bound+1e-6 < float64(len(layer)) {
				t.Fatalf("%v: %d moves reach %d points, and the bound is %v", b.Moves, k, len(layer), bound)
			}
		}
	}
}

func TestSpreadIsClose(t *testing.T) {
	king := append(leaper(0, 1), leaper(1, 1)...)
	for name, steps := range map[string][]graph.Point{
		"unrelated moves":      {{X: 9001, Y: 17}, {X: -523, Y: 7001}, {X: 77, Y: -8111}, {X: 4000, Y: 4001}},
		"a knight, enlarged":   leaper(1000, 2000),
		"a long leaper":        leaper(1000, 2001),
		"a king with one jump": append(king, graph.Point{X: 1e6, Y: 5}),
		"a line":               {{X: 1e6}, {X: 2e6}, {X: 3e6}, {X: 5e6}},
	} {
		const k = 12
		b := &graph.Board{Bounds: graph.Plane(), Moves: movesOf(steps...)}
		s := newSpread(b.Moves)
		points := float64(len(plainLayers(b, []graph.Point{{}}, k)[k]))
		if bound := s.points(k); bound+1e-6 < points || bound > 1.5*points {
			t.Errorf("%s: %v points, and the bound is %v", name, points, bound)
		}
	}
}

func TestALayerHoldsAtMostMaxPoints(t *testing.T) {
	b := &graph.Board{Bounds: graph.Plane(), Moves: movesOf(graph.Point{X: 9}, graph.Point{Y: 9}, graph.Point{X: -9, Y: -9})}
	for k, fits := range map[int64]bool{5791: true, 5792: false} { // C(5793, 2) is just below 2^24
		walks := method.Walks{Board: b, From: graph.Ends{Points: []graph.Point{{}}}, To: graph.Ends{All: true}, Min: k, Max: k}
		_, err := Method{}.PlanTotals(t.Context(), method.Question{Walks: walks})
		if _, tooWide := errors.AsType[*graph.SizeError](err); tooWide == fits {
			t.Errorf("%d moves: error %v", k, err)
		}
	}
}

// BenchmarkCalibrate reports how far the estimates of time are from the truth. It holds them to nothing.
func BenchmarkCalibrate(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	unrelated := func(n int) (steps []graph.Point) {
		for range n {
			steps = append(steps, graph.Point{X: r.IntN(2e6) - 1e6, Y: r.IntN(2e6) - 1e6})
		}
		return steps
	}
	for _, c := range []struct {
		steps []graph.Point
		k     int64
	}{{unrelated(2), 2000}, {unrelated(3), 150}, {unrelated(4), 50}, {unrelated(30), 5}, {unrelated(200), 2}, {leaper(1000, 2000), 60}} {
		for _, mod := range []uint64{0, 1e9 + 7} {
			board := &graph.Board{Bounds: graph.Plane(), Moves: movesOf(c.steps...)}
			q := method.Question{
				Walks:  method.Walks{Board: board, From: graph.Ends{Points: []graph.Point{{}}}, To: graph.Ends{All: true}, Min: c.k, Max: c.k},
				Output: method.Output{Reads: 1, Mod: mod},
			}
			b.Run(fmt.Sprintf("moves=%d/k=%d/mod=%d", len(c.steps), c.k, mod), func(b *testing.B) {
				p := must(Method{}.PlanTotals(b.Context(), q))
				for b.Loop() {
					must(must(p.Run(b.Context()))(b.Context(), c.k, c.k))
				}
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/p.Seconds, "measured/estimated")
			})
		}
	}
}
