package distance

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

func pt(x, y int) graph.Point { return graph.Point{X: x, Y: y} }

func movesOf(steps ...graph.Point) (moves []graph.Move) {
	slices.SortFunc(steps, graph.Compare)
	for _, p := range slices.Compact(steps) {
		moves = append(moves, graph.Move{DX: p.X, DY: p.Y})
	}
	return moves
}

func leaperMoves(m, n int) []graph.Move {
	return movesOf(pt(m, n), pt(m, -n), pt(-m, n), pt(-m, -n), pt(n, m), pt(n, -m), pt(-n, m), pt(-n, -m))
}

func horseMoves() []graph.Move {
	moves := leaperMoves(1, 2)
	for i, m := range moves {
		moves[i].HasLeg, moves[i].LegX, moves[i].LegY = true, m.DX/2, m.DY/2
	}
	return moves
}

func randomMoves(r *rand.Rand, count, part int) []graph.Move {
	steps := make([]graph.Point, count)
	shape, line := r.IntN(5), pt(r.IntN(5)-2, r.IntN(3))
	for i := range steps {
		p := pt(r.IntN(2*part+1)-part, r.IntN(2*part+1)-part)
		switch shape {
		case 0:
			p = pt(p.X/2*line.X, p.X/2*line.Y)
		case 1:
			p.Y = abs(p.Y) / 2 * 2 // a half plane, often with moves along its edge
		}
		steps[i] = p
	}
	return movesOf(steps...)
}

func rectangle(width, height int, moves []graph.Move) *graph.Board {
	return &graph.Board{Bounds: graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}, Moves: moves}
}

func prepared(t testing.TB, b *graph.Board) *formula {
	t.Helper()
	d, err := newFormula(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// Distance is least for one pair.
func (d *formula) Distance(from, to graph.Point) (moves int64, known bool) {
	moves, known, _ = d.least(context.Background(), []graph.Point{from}, []graph.Point{to})
	return moves, known
}

func onPlane(t testing.TB, moves []graph.Move) *formula {
	t.Helper()
	return prepared(t, &graph.Board{Bounds: graph.Plane(), Moves: moves})
}

// searched returns the distances from a point by a breadth-first search of a window.
func searched(t *testing.T, b *graph.Board, window graph.Rect, from graph.Point) func(graph.Point) int64 {
	t.Helper()
	g, err := b.Cut(window)
	if err != nil {
		t.Fatal(err)
	}
	l, err := g.Search(t.Context(), g.SetOf(graph.Ends{Points: []graph.Point{from}}))
	if err != nil {
		t.Fatal(err)
	}
	return func(p graph.Point) int64 {
		index, _ := g.Locate(p)
		return int64(l.Level[index]) - 1
	}
}

func compareWithSearch(t *testing.T, moves []graph.Move, radius, margin int) {
	t.Helper()
	d, far := onPlane(t, moves), int64(radius+margin)
	want := searched(t, d.board, graph.Rect{X0: -far, Y0: -far, X1: far, Y1: far}, pt(0, 0))
	for x := -radius; x <= radius; x++ {
		for y := -radius; y <= radius; y++ {
			if got, known := d.Distance(pt(3, -4), pt(x+3, y-4)); !known || got != want(pt(x, y)) {
				t.Fatalf("%v to %d,%d: got %d (known: %v), want %d", moves, x, y, got, known, want(pt(x, y)))
			}
		}
	}
}

func TestAnyMovesAgreeWithSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 250 {
		part := 1 + r.IntN(shortPart)
		compareWithSearch(t, randomMoves(r, 1+r.IntN(7), part), 5*part, 6*part)
	}
	compareWithSearch(t, randomMoves(r, 256, shortPart), 40, 40)
	compareWithSearch(t, movesOf(pt(10, 9), pt(-9, 10), pt(0, 9)), 400, 40) // up to 180 of the third move
	compareWithSearch(t, movesOf(pt(25, 3), pt(-7, 30), pt(-11, -13), pt(2, -1)), 100, 120)
}

func TestLeapersAgreeWithSearch(t *testing.T) {
	for n := 1; n <= 12; n++ {
		for m := 0; m <= n; m++ {
			compareWithSearch(t, leaperMoves(m, n), 4*n+6, 4*n)
		}
	}
	compareWithSearch(t, leaperMoves(2, 41), 130, 130)
	compareWithSearch(t, leaperMoves(40, 41), 130, 130)
}

// Far out, where no search can go, the two formulas check each other.
func TestLeapersAgreeWithSectorsFarOut(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for n := 1; n <= shortPart; n++ {
		for m := 0; m <= n; m++ {
			moves := leaperMoves(m, n)
			d := onPlane(t, moves)
			f, err := newFan(t.Context(), moves)
			if err != nil {
				t.Fatal(err)
			}
			for i := range 200 {
				to := pt(r.IntN(2e9)-1e9, r.IntN(2e9)-1e9)
				if times := r.IntN(9e7); i%2 == 0 {
					to = pt(times*m+r.IntN(61)-30, times*n+r.IntN(61)-30)
				}
				if got, _ := d.Distance(pt(0, 0), to); got != f.distance(pt(0, 0), to) {
					t.Fatalf("%d,%d to %v: %d as a leaper, %d by sectors", m, n, to, got, f.distance(pt(0, 0), to))
				}
			}
		}
	}
}

// Only the true distances are 0 at the start, and elsewhere 1 more than the least of the points one move before.
func TestFarDistancesObeyBellmansEquation(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 300 {
		moves := randomMoves(r, 1+r.IntN(8), shortPart)
		if i%3 == 0 {
			n := 2 + r.IntN(1<<r.IntN(29))
			moves = leaperMoves([]int{1, n - 1, r.IntN(n)}[r.IntN(3)], n)
		}
		d := onPlane(t, moves)
		for range 30 {
			ray := moves[r.IntN(len(moves))]
			times := r.IntN(1 + 5e8/max(1, abs(ray.DX), abs(ray.DY)))
			spread := 1 << r.IntN(28)
			to := pt(times*ray.DX+r.IntN(2*spread)-spread, times*ray.DY+r.IntN(2*spread)-spread)
			want := int64(-1)
			for _, m := range moves {
				if before, _ := d.Distance(pt(m.DX, m.DY), to); before >= 0 && (want < 0 || before+1 < want) {
					want = before + 1
				}
			}
			if got, _ := d.Distance(pt(0, 0), to); got != want && to != pt(0, 0) {
				t.Fatalf("%v to %v: got %d, and its neighbours give %d", moves, to, got, want)
			}
		}
	}
}

func TestKnownDistances(t *testing.T) {
	for _, c := range []struct {
		moves    []graph.Move
		from, to graph.Point
		want     int64
	}{
		{leaperMoves(1, 2), pt(1, 1), pt(10000000, 9999998), 6666666}, // Luogu P2060 at its limits
		{leaperMoves(1, 2), pt(0, 0), pt(1e9, -999999999), 666666667}, // UVa 11852
		{leaperMoves(2, 3), pt(0, 0), pt(987654321, 1), 329218108},
		{leaperMoves(0, 1), pt(-1e9, -1e9), pt(1e9, 1e9), 4e9},
		{leaperMoves(999999999, 1e9), pt(-1e9, -1e9), pt(999999999, 999999999), 2},
		{movesOf(pt(1, 2), pt(2, -1), pt(-3, 1)), pt(0, 0), pt(-500000001, 700000000), 471428579},
		{movesOf(pt(1, 2), pt(2, 1)), pt(0, 0), pt(9e8, 3e8), -1},
		{movesOf(pt(5, 0), pt(3, 0), pt(-1, 0)), pt(0, 0), pt(1001, 0), 201},
		// These moves have the area 1. A step of 1,-1 takes 1999999997 of the first and 1999999999 of the second.
		{movesOf(pt(1e9, 999999999), pt(-999999999, -999999998)), pt(1e9, -1e9), pt(-1e9, 1e9), 2e9 * 3999999996},
	} {
		if got, known := onPlane(t, c.moves).Distance(c.from, c.to); got != c.want || !known {
			t.Errorf("%v from %v to %v: got %d (known: %v), want %d", c.moves, c.from, c.to, got, known, c.want)
		}
	}
}

// These are the finite checks on which the proof in knight.go rests.
func TestKnightBaseCases(t *testing.T) {
	knight := leaperMoves(1, 2)
	plane := onPlane(t, knight).atLeast
	eachPair := func(width, height int, check func(from, to graph.Point, x, y int, distance, bound int64)) {
		b := rectangle(width, height, knight)
		for from := range b.FreePoints {
			distance := searched(t, b, b.Bounds, from)
			for to := range b.FreePoints {
				x, y := abs(from.X-to.X), abs(from.Y-to.Y)
				bound := max((x+1)/2, (y+1)/2, (x+y+2)/3)
				check(from, to, x, y, distance(to), int64(bound+(bound+x+y)%2))
			}
		}
	}
	eachPair(5, 5, func(from, to graph.Point, x, y int, distance, bound int64) {
		want := plane(from, to)
		if x == 1 && y == 1 && (from.X%4+from.Y%4 == 0 || to.X%4+to.Y%4 == 0) {
			want = 4
		}
		if distance != want || max(x, y) >= 3 && distance != bound {
			t.Errorf("5x5, %v to %v: %d moves", from, to, distance)
		}
	})
	for rows := 3; rows <= 4; rows++ {
		for length := stripFar + 1; length <= stripLength; length++ {
			eachPair(length, rows, func(from, to graph.Point, x, _ int, distance, bound int64) {
				if x >= stripFar && distance != bound || x < stripFar && (distance < 0 || distance > stripMargin+1) {
					t.Errorf("%dx%d, %v to %v: %d moves", length, rows, from, to, distance)
				}
			})
		}
	}
}

func TestKnightBetweenEdgesAgreesWithSearch(t *testing.T) {
	for short := 1; short <= 7; short++ {
		for _, long := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 22, 23, 24, 41} {
			for _, b := range []*graph.Board{rectangle(short, long, leaperMoves(1, 2)), rectangle(long, short, leaperMoves(1, 2))} {
				d := prepared(t, b)
				for from := range b.FreePoints {
					want := searched(t, b, b.Bounds, from)
					for to := range b.FreePoints {
						if got, known := d.Distance(from, to); got != want(to) || !known {
							t.Fatalf("%v, %v to %v: got %d, want %d", b.Bounds, from, to, got, want(to))
						}
					}
				}
			}
		}
	}
}

func TestEdgesAndObstaclesAreNeverIgnored(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	reached, unknown := 0, 0
	for i := range 300 {
		b := rectangle(10+r.IntN(30), 10+r.IntN(30), randomMoves(r, 2+r.IntN(6), 3))
		switch i % 3 {
		case 0:
			b.Moves, b.Blocks = horseMoves(), []graph.Point{pt(r.IntN(10), r.IntN(10))}
		case 1:
			b.Holes = []graph.Point{pt(r.IntN(10), r.IntN(10))}
		}
		points := slices.Collect(b.FreePoints)
		from := points[r.IntN(len(points))]
		d, want := prepared(t, b), searched(t, b, b.Bounds, from)
		for _, to := range points {
			switch got, known := d.Distance(from, to); {
			case !known:
				unknown++
			case got != want(to):
				t.Fatalf("%+v, %v to %v: got %d, want %d", b, from, to, got, want(to))
			case got > 0:
				reached++
			}
		}
	}
	if reached < 1000 || unknown < 1000 {
		t.Errorf("%d distances were known and %d unknown: too few to test", reached, unknown)
	}
}

func TestSearchesAroundTheEndsAgreeWithAWholeSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	byFormula, shutIn := 0, 0
	for i := range 400 {
		width, height := 40+r.IntN(200), 2+r.IntN(60)
		b := rectangle(width, height, randomMoves(r, 3+r.IntN(6), 3))
		if i%2 == 0 {
			b.Moves = [][]graph.Move{horseMoves(), leaperMoves(r.IntN(3), 3)}[r.IntN(2)]
		}
		left := func() graph.Point { return pt(r.IntN(6), r.IntN(min(6, height))) }
		right := func() graph.Point { return pt(width-1-r.IntN(6), height-1-r.IntN(min(6, height))) }
		for range r.IntN(12) {
			b.Blocks, b.Holes = append(b.Blocks, left(), right()), append(b.Holes, pt(r.IntN(width), r.IntN(height)))
		}
		slices.SortFunc(b.Blocks, graph.Compare)
		slices.SortFunc(b.Holes, graph.Compare)
		d := prepared(t, b)
		for _, from := range b.OnlyFree([]graph.Point{left(), right()}) {
			want := searched(t, b, b.Bounds, from)
			for _, to := range b.OnlyFree([]graph.Point{left(), right()}) {
				got, known, err := d.pastEnds(t.Context(), []graph.Point{from}, []graph.Point{to})
				if err != nil || got != want(to) && (known || want(to) >= 0 && got > want(to)) {
					t.Fatalf("%+v, %v to %v: got %d (known: %v), %v; want %d", b, from, to, got, known, err, want(to))
				}
				if _, atOnce := d.Distance(from, to); known && !atOnce && got < 0 {
					shutIn++
				} else if known && !atOnce && got > 20 {
					byFormula++
				}
			}
		}
	}
	if byFormula < 100 || shutIn < 20 {
		t.Errorf("%d far distances were found and %d ends were shut in: too few to test", byFormula, shutIn)
	}
}

func TestLongMovesAreGivenUp(t *testing.T) {
	for _, part := range []int{5000, 1e9} {
		d := onPlane(t, movesOf(pt(part, 1), pt(-3, part), pt(-part, 7-part)))
		if _, known := d.Distance(pt(0, 0), pt(1, 0)); known {
			t.Errorf("moves of %d claim a distance", part)
		}
	}
}

func TestPreparingObeysItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := &graph.Board{Bounds: graph.Plane(), Moves: movesOf(pt(10, 9), pt(-9, 10), pt(-10, -7), pt(3, -10))}
	if _, err := newFormula(ctx, b); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWholeLeapersAreRecognised(t *testing.T) {
	for _, steps := range [][][2]int{
		{{1, 2}, {2, 1}, {2, -1}, {1, -2}},
		{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
		{{0, 1}, {1, 0}, {0, -1}, {-2, 0}},
		{{0, 0}},
	} {
		var moves []graph.Move
		for _, d := range steps {
			moves = append(moves, graph.Move{DX: d[0], DY: d[1]})
		}
		if l, ok := LeaperOf(moves); ok {
			t.Errorf("%v passed for %+v", steps, l)
		}
	}
}

func BenchmarkKnight(b *testing.B) {
	d, r := prepared(b, rectangle(1e9, 1e9, leaperMoves(1, 2))), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		d.Distance(pt(0, 0), pt(r.IntN(1e9), r.IntN(1e9)))
	}
}
