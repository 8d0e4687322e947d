package search

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

var roomy = plan.Limit{Seconds: 600, Bytes: 1 << 30}

func pt(x, y int) graph.Point { return graph.Point{X: x, Y: y} }

func drawn(n int, draw func() graph.Point) []graph.Point {
	points := map[graph.Point]bool{}
	for range n {
		points[draw()] = true
	}
	return slices.SortedFunc(maps.Keys(points), graph.Compare)
}

func movesOf(steps ...graph.Point) (moves []graph.Move) {
	slices.SortFunc(steps, graph.Compare)
	for _, p := range slices.Compact(steps) {
		moves = append(moves, graph.Move{DX: p.X, DY: p.Y})
	}
	return moves
}

func leaper(m, n int) []graph.Move {
	return movesOf(pt(m, n), pt(m, -n), pt(-m, n), pt(-m, -n), pt(n, m), pt(n, -m), pt(-n, m), pt(-n, -m))
}

func horse() []graph.Move {
	moves := leaper(1, 2)
	for i, m := range moves {
		moves[i].HasLeg, moves[i].LegX, moves[i].LegY = true, m.DX/2, m.DY/2
	}
	return moves
}

// across is the question of the walks between opposite corners of an empty board.
func across(width, height int, moves []graph.Move, want Want) Question {
	b := &graph.Board{Bounds: graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}, Moves: moves}
	return Question{
		Board: b, From: []graph.Point{{}}, To: []graph.Point{pt(width-1, height-1)},
		Window: b.Bounds, MaxMoves: math.MaxInt64, Want: want, Limit: roomy,
	}
}

// plainSearch is the textbook's. It returns the distance of each point that it visits, that of the nearest target or -1,
// and the number of the shortest walks.
func plainSearch(q Question) (distances map[graph.Point]int, moves int64, walks *big.Int) {
	b := q.Board
	isOpen := func(p graph.Point) bool { return q.Window.Holds(p) && b.At(p) == graph.Free }
	distances, level := map[graph.Point]int{}, map[graph.Point]*big.Int{}
	for _, p := range q.From {
		if isOpen(p) {
			level[p] = big.NewInt(1)
		}
	}
	for k := 0; len(level) > 0 && int64(k) <= q.MaxMoves; k++ {
		walks = new(big.Int)
		for p, ways := range level {
			distances[p] = k
			if slices.Contains(q.To, p) {
				walks.Add(walks, ways)
			}
		}
		if walks.Sign() > 0 {
			return distances, int64(k), walks
		}
		next := map[graph.Point]*big.Int{}
		for p, ways := range level {
			for _, m := range b.Moves {
				to := pt(p.X+m.DX, p.Y+m.DY)
				_, seen := distances[to]
				if _, hobbled := b.BlockOnLeg(p, m); seen || hobbled || !isOpen(to) {
					continue
				}
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], ways)
			}
		}
		level = next
	}
	return distances, -1, new(big.Int)
}

// drawQuestion returns a small one.
func drawQuestion(r *rand.Rand) Question {
	x, y, width, height := r.IntN(40)-30, r.IntN(40)-30, 1+r.IntN(45), 1+r.IntN(45)
	b := &graph.Board{Bounds: graph.Rect{X0: int64(x), Y0: int64(y), X1: int64(x + width - 1), Y1: int64(y + height - 1)}}
	point := func() graph.Point { return pt(x+r.IntN(width), y+r.IntN(height)) }
	switch reach := []int{1, 2, 3, 8, 9, 20}[r.IntN(6)]; r.IntN(3) {
	case 0:
		b.Moves = horse()
	case 1:
		b.Moves = leaper(r.IntN(reach), reach)
	default:
		step := func() graph.Point { return pt(r.IntN(2*reach+1)-reach, r.IntN(2*reach+1)-reach) }
		b.Moves = movesOf(drawn(1+r.IntN(12), step)...)
	}
	b.Blocks, b.Holes = drawn(r.IntN(1+width*height/5), point), drawn(r.IntN(1+width*height/9), point)
	q := Question{Board: b, Window: b.Bounds, Limit: roomy}
	q.From, q.To = b.OnlyFree(drawn(1+r.IntN(3), point)), b.OnlyFree(drawn(1+r.IntN(4), point))
	q.MaxMoves = []int64{math.MaxInt64, math.MaxInt64, r.Int64N(12)}[r.IntN(3)]
	if r.IntN(4) == 0 {
		q.Window = graph.Around(point(), point(), point())
	}
	return q
}

// withLayout runs a search to its end on one kind of frontier.
func withLayout(t testing.TB, q Question, dense bool) *run {
	t.Helper()
	r := newRun(q, layout{dense, q.Window})
	if err := r.advance(t.Context(), q, q.MaxMoves, math.Inf(1), func() {}); err != nil {
		t.Fatal(err)
	}
	return r
}

func resultOf(t *testing.T, q Question, r *run) Result {
	t.Helper()
	result, err := r.result(t.Context(), q.Mod)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantPlain holds a result to the plain search's.
func wantPlain(t *testing.T, q Question, got Result) {
	t.Helper()
	_, moves, walks := plainSearch(q)
	if q.Mod != 0 {
		walks.Mod(walks, new(big.Int).SetUint64(q.Mod))
	}
	if got.Moves != moves || q.Want == WantCount && got.Count.Cmp(walks) != 0 {
		t.Fatalf("%+v, %+v: %d moves and %v walks, want %d and %v", q.Board, q, got.Moves, got.Count, moves, walks)
	}
}

func TestBothFrontiersAgreeWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	long := 0
	for i := range 900 {
		q := drawQuestion(r)
		q.Want = []Want{WantDistance, WantCount, WantCount}[i%3]
		q.Mod = []uint64{0, 0, 1, 2, 7, 1 << 32, 1 << 63}[r.IntN(7)]
		got := resultOf(t, q, withLayout(t, q, i%2 == 0))
		wantPlain(t, q, got)
		if got.Moves > 4 {
			long++
		}
	}
	if long < 90 {
		t.Errorf("only %d distances were above 4", long)
	}
}

func TestMeetingInTheMiddleAgreesWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	met, cutOff := 0, 0
	for i := 0; met < 100 || cutOff < 10; i++ {
		q := drawQuestion(r)
		if len(q.From) == 0 || len(q.To) == 0 {
			continue
		}
		q.Want, q.Mod = []Want{WantDistance, WantCount, WantCount}[i%3], []uint64{0, 6, 1 << 63}[r.IntN(3)]
		if r.IntN(3) > 0 {
			q.From, q.To = q.From[:1], q.To[len(q.To)-1:]
		}
		s := &Search{question: q, half: 1, reach: newReach(q)}
		got, err := s.advance(t.Context(), stage{layout: layout{i%2 == 0, q.Window}, moves: q.MaxMoves}, math.Inf(1))
		if err != nil {
			t.Fatal(err)
		}
		wantPlain(t, q, got)
		if s.run.isCutOff {
			cutOff++
		} else if s.run.backPoints > 0 && got.Moves > 0 {
			met++
		}
	}
}

func TestTablesAgreeWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 200 {
		q := drawQuestion(r)
		b := q.Board
		q.To, q.Want = nil, WantTable
		table := resultOf(t, q, withLayout(t, q, i%2 == 0)).Table
		distances, _, _ := plainSearch(q)
		for x := int(b.Bounds.X0) - 9; x <= int(b.Bounds.X1)+9; x++ {
			for y := int(b.Bounds.Y0) - 9; y <= int(b.Bounds.Y1)+9; y++ {
				want, ok := distances[pt(x, y)]
				if !ok {
					want = -1
				}
				if got := table.At(pt(x, y)); got != want {
					t.Fatalf("%+v, %+v: %d moves to %d,%d; want %d", b, q, got, x, y, want)
				}
			}
		}
	}
}

func TestSearchesInStagesAgreeWithAPlainSearch(t *testing.T) {
	detour := across(20000, 6, leaper(0, 1), WantCount)
	detour.To = []graph.Point{pt(0, 5)}
	for x := range 3000 {
		detour.Board.Holes = append(detour.Board.Holes, pt(x, 3))
	}
	// The first windows are too small to hold the way round this wall.
	walled := across(1e9, 1e9, leaper(0, 1), WantCount)
	walled.To = []graph.Point{pt(0, 5)}
	walled.Board.Holes = detour.Board.Holes[:60]
	longMoves := across(1e9, 1e9, movesOf(pt(9001, 17), pt(23, 8999), pt(4000, 5003), pt(7001, 7001)), WantCount)
	longMoves.To = []graph.Point{pt(6*(9001+23+4000+7001), 6*(17+8999+5003+7001))}
	// Its levels are spread in several parts, and its counts pass 64 bits.
	square := across(240, 240, horse(), WantCount)
	square.Board.Blocks = []graph.Point{pt(100, 100)}
	manyEnds := across(150, 150, horse(), WantCount)
	manyEnds.From, manyEnds.To = nil, nil
	for i := range 600 {
		manyEnds.From, manyEnds.To = append(manyEnds.From, pt(i/150, i%150)), append(manyEnds.To, pt(146+i/150, i%150))
	}
	for name, c := range map[string]struct {
		Question
		dense, whole bool
	}{
		"a detour": {detour, true, true}, "a wall": {walled, true, false}, "long moves": {longMoves, false, true},
		"a square": {square, true, true}, "many ends": {manyEnds, true, true},
	} {
		s := New(c.Question)
		got, err := s.Finish(t.Context())
		if err != nil || s.layout.dense != c.dense || (s.layout.window == c.Window) != c.whole {
			t.Fatalf("%s: the layout %+v, and the error %v", name, s.layout, err)
		}
		wantPlain(t, c.Question, got)
	}
}

func TestSlotsSurviveTheWrappingOfTheirBase(t *testing.T) {
	q := across(60, 60, leaper(1, 2), WantCount)
	r := newRun(q, layout{true, q.Window})
	slots := &r.frontier.(*dense).slots
	slots.rebuild(nil, 16)
	slots.base = 1<<31 - 500
	if err := r.advance(t.Context(), q, q.MaxMoves, math.Inf(1), func() {}); err != nil || slots.base > 1<<30 {
		t.Fatalf("the base is %d, and the error %v", slots.base, err)
	}
	wantPlain(t, q, resultOf(t, q, r))
}

func TestOnlyTheWorkThatIsNeededMustFit(t *testing.T) {
	q := across(1e9, 1e9, leaper(1, 2), WantDistance)
	q.Limit.Seconds = 0.1
	if _, err := New(q).Finish(t.Context()); !errors.As(err, new(*plan.TooBig)) {
		t.Errorf("the far corner: error %v", err)
	}
	q.To = []graph.Point{pt(400, 200)}
	if got, err := New(q).Finish(t.Context()); err != nil || got.Moves != 200 {
		t.Errorf("a near target: %d moves, %v", got.Moves, err)
	}
	q.Board.Moves, q.To = leaper(0, 1), []graph.Point{pt(1e8, 1e8)}
	for x := range 101 {
		q.Board.Holes = append(q.Board.Holes, pt(x, 100-x))
	}
	if got, err := New(q).Finish(t.Context()); err != nil || got.Moves != -1 {
		t.Errorf("a start that is shut in: %+v, %v", got, err)
	}
}

func TestMemoryIsWithinWhatIsCountedAndEstimated(t *testing.T) {
	for _, want := range []Want{WantDistance, WantTable, WantCount} {
		for _, dense := range []bool{false, true} {
			side := 250
			if dense {
				side = 700
			}
			q := across(side, side, leaper(1, 2), want)
			before := costtest.LiveBytes()
			r := withLayout(t, q, dense)
			held := costtest.LiveBytes() - before
			runtime.KeepAlive(r)

			q.Limit.Bytes = held - 1<<14 // the runtime's own
			if err := r.poll(t.Context(), q.Limit.Bytes); !errors.Is(err, errOutOfMemory) {
				t.Errorf("wanting %d, dense %v: %.0f bytes are held, and fewer are counted", want, dense, held)
			}
			if s := New(q); dense && q.Limit.Fits(s.WorstCost()) {
				t.Errorf("wanting %d: %.0f bytes are held, and %.0f estimated", want, held, s.Cost().Bytes)
			}
		}
	}
}

func TestASearchObeysItsContext(t *testing.T) {
	q := across(600, 600, leaper(1, 2), WantCount)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	q.Progress = func(done float64) {
		if done > 0.5 {
			cancel()
		}
	}
	if _, err := New(q).Finish(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}

// jobs has one of each shape, of about side² points.
func jobs(side int, want Want) map[string]Question {
	r := rand.New(rand.NewPCG(1, 1))
	many := movesOf(drawn(30, func() graph.Point { return pt(r.IntN(17)-8, r.IntN(17)-8) })...)
	far := side / 20 * 9001
	return map[string]Question{
		"knight":   across(side, side, leaper(1, 2), want),
		"wazir":    across(side, side, leaper(0, 1), want),
		"7,8":      across(side, side, leaper(7, 8), want),
		"camel":    across(side, side, leaper(1, 3), want),
		"30 moves": across(side, side, many, want),
		"cone":     across(side+1, side+1, movesOf(pt(1, 1), pt(2, 3), pt(3, 2)), want),
		"wide":     across(side*side/9, 9, leaper(1, 2), want),
		"tall":     across(30, side*side/30, leaper(2, 3), want),
		"sparse":   across(far+1, far+1, movesOf(pt(9001, 9001), pt(9001, 17), pt(23, 8999)), want),
	}
}

func TestEstimatesAreNearThePointsVisited(t *testing.T) {
	for name, q := range jobs(500, WantDistance) {
		s := New(q)
		estimated := s.next.points + s.backPoints
		got, err := s.Finish(t.Context())
		if visited := float64(got.Points); err != nil || visited > 2*estimated || visited < estimated/3 {
			t.Errorf("%s: %.0f points were visited, and %.0f estimated; error %v", name, visited, estimated, err)
		}
	}
}

// BenchmarkCalibrate reports each job's time over its estimate, which the speeds in package cost should keep near 1.
func BenchmarkCalibrate(b *testing.B) {
	for kind, c := range map[string]struct {
		side int
		want Want
		mod  uint64
	}{
		"distance": {2000, WantDistance, 0}, "table": {2000, WantTable, 0},
		"modular": {2000, WantCount, 1e9 + 7}, "exact": {600, WantCount, 0},
	} {
		for name, q := range jobs(c.side, c.want) {
			q.Mod = c.mod
			b.Run(kind+"/"+name, func(b *testing.B) {
				var found Result
				var err error
				for b.Loop() {
					if found, err = New(q).Finish(b.Context()); err != nil {
						b.Fatal(err)
					}
				}
				seconds := b.Elapsed().Seconds() / float64(b.N)
				b.ReportMetric(1e9*seconds/float64(found.Points), "ns/point")
				b.ReportMetric(seconds/New(q).Cost().Seconds, "time/estimate")
			})
		}
	}
}
