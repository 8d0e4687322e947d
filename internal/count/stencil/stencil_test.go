package stencil

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

var longTests = os.Getenv("HORSEWALK_LONG_TESTS") == "1"

// bigModuli returns the moduli for the tests on big boards. The long tests add one that needs 64-bit words.
func bigModuli() []uint64 {
	if longTests {
		return []uint64{prime, 1 << 63}
	}
	return []uint64{prime}
}

var problems = flag.Uint64("problems", 3000, "how many random problems to try")

const prime = 1e9 + 7

func at(x, y int) graph.Point { return graph.Point{X: x, Y: y} }

func describe(p *plan) string {
	return fmt.Sprintf("%+v from %v to %v in %d..%d modulo %d, %+v, folded %v, %d lanes",
		*p.Graph, p.From, p.To, p.Min, p.Max, p.mod, p.tuning, p.folded, 1<<p.laneBits)
}

func checkCount(t *testing.T, p *plan, want uint64) {
	t.Helper()
	if got, err := p.count(t.Context(), nil); got != want || err != nil {
		t.Fatalf("%s: counted %d, %v; want %d", describe(p), got, err, want)
	}
}

func checkSweep(t *testing.T, p *plan, want [][]uint64) {
	t.Helper()
	s := p.start()
	var snapshots []Snapshot
	for step, layer := range want {
		if step > 0 {
			s.Advance()
		}
		snapshots = append(snapshots, s.Snapshot())
		for index := range p.Each(p.To) {
			if got := s.At(index); got != layer[index] {
				t.Fatalf("%s: step %d has %d at %d; want %d", describe(p), step, got, index, layer[index])
			}
		}
		if got, total := s.Total(), naiveTotal(p.Problem, want[step:step+1], p.mod); got != total {
			t.Fatalf("%s: step %d has the total %d; want %d", describe(p), step, got, total)
		}
	}
	skipping, skipped := p.start(), len(want)/2
	if err := skipping.Skip(t.Context(), int64(skipped)); err != nil {
		t.Fatal(err)
	}
	for index := range p.Each(p.To) {
		if got := skipping.At(index); got != want[skipped][index] {
			t.Fatalf("%s: skipping to step %d gives %d at %d; want %d", describe(p), skipped, got, index, want[skipped][index])
		}
		for step, snapshot := range snapshots {
			if got := snapshot.At(index); got != want[step][index] {
				t.Fatalf("%s: the snapshot of step %d has %d at %d; want %d", describe(p), step, got, index, want[step][index])
			}
		}
	}
}

// Each problem runs under every plan that is open to it, not only the quickest.
func TestRandomProblems(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	used := map[string]int{}
	for seed := range *problems {
		d := newGenerator(seed)
		p, mod, tuning := d.problem(), d.modulus(), d.tuning()
		layers := naiveLayers(p, mod)
		want := naiveTotal(p, layers[p.Min:], mod)
		if got, err := Count(t.Context(), p, mod, nil); got != want || err != nil {
			t.Fatalf("seed %d: counted %d, %v; want %d", seed, got, err, want)
		}
		checkCount(t, tuning.planCount(p, mod), want)
		plans := []*plan{tuning.newPlan(p, mod, countHobblers(p.Graph))}
		if plans[0].canFold() {
			plans = append(plans, plans[0].fold())
		}
		if plans[0].canInterleave() {
			plans = append(plans, plans[0].interleave())
		}
		for _, plan := range plans {
			checkSweep(t, plan, layers)
			checkCount(t, plan, want)
			if plan.meets = plan.canMeet(); plan.meets {
				checkCount(t, plan, want)
			}
			if want != 0 {
				noteFeatures(used, plan)
			}
		}
	}
	for feature, times := range used {
		if times < 5 {
			t.Errorf("only %d problems with a nonzero count were %s", times, feature)
		}
	}
}

func noteFeatures(used map[string]int, p *plan) {
	for feature, has := range map[string]bool{
		"transposed": p.transposed, "halved": p.halved == 1, "hobbled here and there": p.hobblers > 0 && !p.denseBlocks, "denseBlocks": p.denseBlocks,
		"interleaved and halved": p.laneBits > 0 && p.halved == 1, "interleaved and hobbled": p.laneBits > 0 && p.hobblers > 0,
		"interleaved and met": p.laneBits > 0 && p.meets, "interleaved by eights": p.laneBits > 0 && p.sumsEight(),
		"tiny": p.tiny, "summed by eights": p.sumsEight(),
		"folded": p.folded, "met": p.meets, "folded and met": p.folded && p.meets, "folded and halved": p.folded && p.halved == 1,
		"shared among cores": p.workersFor(1e-6, p.stripCount) > 1,
	} {
		used[feature] += map[bool]int{true: 1}[has]
	}
}

// Few of the random problems are tall enough for the widest vectors. These start at the least height that is.
func TestInterleavingAtEveryWidth(t *testing.T) {
	for _, width := range simd.Widths() {
		for seed := range uint64(16) {
			d := newGenerator(seed)
			tuning, mod := d.tuning(), oneOf[uint64](d, 7, prime, lazyLimit, lazyLimit+1, 1<<62)
			tuning.vectors, tuning.tallColumn = width, 1
			piece := func(side int) graph.Problem {
				return between(side+3, side, [][]graph.Move{horse(), horse(), king(), leaper(1, 3)}[seed%4], at(0, 0), at(0, 0), 30)
			}
			least := 4
			for !tuning.newPlan(piece(least), mod, 0).canInterleave() {
				least++
			}
			p := piece(least + oneOf(d, 0, 1, d.IntN(40)))
			if d.oneIn(2) {
				d.scatter(p.Graph, oneOf(d, 3, 300))
			}
			p.From, p.To = d.set(p.Graph), graph.Set{All: true}
			checkSweep(t, tuning.newPlan(p, mod, countHobblers(p.Graph)).interleave(), naiveLayers(p, mod))
		}
	}
}

// These are big enough for the measured tuning to cut them into tiles, for any number of cores.
func TestBigBoards(t *testing.T) {
	var many []graph.Move
	for i := range 256 {
		many = append(many, graph.Move{DX: i/16 - 7, DY: i%16 - 8})
	}
	blocked := between(150, 190, horse(), at(70, 90), at(70, 90), 100)
	newGenerator(1).scatter(blocked.Graph, 40)
	toAll := between(140, 140, king(), at(3, 3), at(0, 0), 270)
	toAll.To, toAll.Min = graph.Set{All: true}, 7
	for name, p := range map[string]graph.Problem{
		"closed":     between(160, 160, horse(), at(80, 80), at(80, 80), 120),
		"backwards":  between(160, 160, leaper(1, 3), at(8, 80), at(70, 70), 90),
		"blocked":    blocked,
		"range":      toAll,
		"256 moves":  between(130, 129, many, at(1, 2), at(30, 20), 12),
		"long moves": between(1, 300000, sortedMoves([]graph.Move{{DY: 299990}, {DY: -299989}, {DY: 1}, {}}), at(0, 0), at(0, 6), 9),
	} {
		for _, mod := range bigModuli() {
			want := naiveTotal(p, naiveLayers(p, mod)[p.Min:], mod)
			if want == 0 {
				t.Fatalf("%s has no walk, and so tests little", name)
			}
			for _, cores := range []int{1, 2, 64} {
				before := runtime.GOMAXPROCS(cores)
				checkCount(t, measuredTuning().planCount(p, mod), want)
				runtime.GOMAXPROCS(before)
			}
		}
	}
}

func TestPlansFindTheShortcuts(t *testing.T) {
	type shortcuts struct{ halved, folded, meets, interleaved bool }
	fromAll := between(300, 200, horse(), at(0, 0), at(5, 6), 500)
	fromAll.From = graph.Set{All: true}
	for name, c := range map[string]struct {
		p    graph.Problem
		want shortcuts
	}{
		"from a corner":        {between(500, 500, horse(), at(0, 0), at(200, 250), 900), shortcuts{halved: true, folded: true}},
		"to a corner":          {between(500, 500, horse(), at(200, 250), at(0, 0), 900), shortcuts{halved: true, folded: true}},
		"closed":               {between(500, 400, leaper(1, 3), at(9, 8), at(9, 8), 900), shortcuts{halved: true, meets: true, interleaved: true}},
		"king":                 {between(500, 500, king(), at(9, 8), at(8, 9), 5000), shortcuts{interleaved: true}},
		"from any to one only": {fromAll, shortcuts{halved: true, interleaved: true}},
	} {
		p := measuredTuning().planCount(c.p, prime)
		c.want.interleaved = c.want.interleaved && p.vectors != simd.Plain // only vector loads need aligning
		if got := (shortcuts{p.halved == 1, p.folded, p.meets, p.laneBits > 0}); got != c.want {
			t.Errorf("%s: %+v; want %+v", name, got, c.want)
		}
	}
}

func TestWalksThatDieOutEndAnEndlessRange(t *testing.T) {
	p := between(11, 11, []graph.Move{{DY: 1}, {DX: 1}}, at(0, 0), at(10, 10), 0)
	p.Max = math.MaxInt64
	if got, err := Count(t.Context(), p, prime, nil); got != 184756 || err != nil { // 20 choose 10
		t.Errorf("counted %d, %v", got, err)
	}
}

func TestCountStopsWithItsContext(t *testing.T) {
	for _, side := range []int{9, 300} {
		ctx, cancel := context.WithCancel(t.Context())
		p := between(side, side, horse(), at(0, 0), at(1, 2), math.MaxInt64)
		if _, err := Count(ctx, p, prime, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("side %d: the error is %v", side, err)
		}
		cancel()
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var reports []float64
	p := between(20, 20, horse(), at(0, 0), at(0, 0), 2000)
	if _, err := Count(t.Context(), p, prime, func(done float64) { reports = append(reports, done) }); err != nil {
		t.Fatal(err)
	}
	if len(reports) < 2 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("the reports were %v", reports)
	}
}

func TestSmallSweepsAllocateNothingPerStep(t *testing.T) {
	for _, side := range []int{9, 200} {
		p := between(side, side, horse(), at(0, 0), at(0, 0), 1000)
		p.To = graph.Set{All: true}
		s := NewSweep(p, prime)
		if allocations := testing.AllocsPerRun(100, func() { s.Advance(); s.Total() }); allocations != 0 {
			t.Errorf("side %d: %v allocations a step", side, allocations)
		}
	}
}

// Tiles run side by side on the strength of this. Even a write that is undone at once would be seen by a neighbour.
func TestFillWritesOnlyFromItsFirstPointToItsLast(t *testing.T) {
	for seed := range uint64(300) {
		d := newGenerator(seed)
		problem := d.problem()
		problem.From, problem.To = graph.Set{All: true}, graph.Set{All: true}
		p := d.tuning().newPlan(problem, prime, countHobblers(problem.Graph))
		if p.stripCount == 1 {
			continue // it has no neighbour
		}
		s, l := p.start(), p.extentOf(1, p.regionAt(0))
		counts, strip := s.table.(*tableOf[uint32]).slotsAt(1), d.IntN(p.stripCount)
		const untouched = prime + 1
		for slot := range counts {
			counts[slot] = untouched
		}
		strips := span{strip, min(strip+3, p.stripCount)}
		s.table.fill(&l, strips)
		for slot, count := range counts {
			place := slot<<p.halved + l.parity
			x, y := place/p.stride, place%p.stride
			first, last := strips.lo*p.columns, min(strips.hi*p.columns, p.width)-1
			if count != untouched && (x < first || x > last || x == last && y >= p.height) {
				t.Fatalf("%s: filling the strips %v wrote to %d,%d", describe(p), strips, x, y)
			}
		}
	}
}
