package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// answer returns the goals' counts, and the work that was reported, asking for so many goals at a time.
func answer(ctx context.Context, t *testing.T, q method.Question, goals []method.Goal, atOnce int) (c *Counter, counts []string, work []method.Work) {
	q.Reporter = func(w method.Work) { work = append(work, w) }
	c = NewCounter(q)
	for some := range slices.Chunk(goals, atOnce) {
		err := c.Each(ctx, some, true, func(numbers []method.Number) bool {
			for _, n := range numbers {
				counts = append(counts, n.String())
			}
			return true
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return c, counts, work
}

func randomGoals(n, side int, longest int64) []method.Goal {
	r, goals := rand.New(rand.NewPCG(uint64(n), 1)), make([]method.Goal, n)
	for i := range goals {
		goals[i] = method.Goal{To: graph.Point{X: r.IntN(side), Y: r.IntN(side)}, Steps: r.Int64N(longest + 1)}
	}
	return goals
}

func TestCounterSharesWhatPays(t *testing.T) {
	for name, c := range map[string]struct {
		side, goals, atOnce int
		longest, outlier    int64
		mod                 uint64
		maxBytes            float64
		cached              bool
		mostWork            int
	}{
		"one goal":                  {9, 1, 1, 10, 0, 97, 1e9, false, 1},
		"short goals, one by one":   {9, 1000, 1, 10, 0, 97, 1e9, true, 1001},
		"far goals, one by one":     {9, 300, 1, 1e18, 0, 1e9 + 7, 1e9, true, 301},
		"far goals, a composite":    {9, 3000, 3000, 1e18, 0, 720720, 1e9, true, 2},
		"a sweep that costs little": {100, 3000, 3000, 2, 0, 97, 1e9, false, 1},
		"a table that does not fit": {60, 3000, 3000, 900, 0, 97, 3e6, false, 1},
		"the same, in chunks":       {60, 3000, 1000, 900, 0, 97, 3e6, false, 3},
		"exact answers in parts":    {9, 3000, 3000, 900, 0, 0, 3e6, false, 20},
		"one far goal among short":  {20, 2000, 2000, 200, 20000, 0, 1e9, true, 8},
	} {
		q, goals := knightQuestion(c.side, c.side+1, 0, c.mod, ""), randomGoals(c.goals, c.side, c.longest)
		if q.Limit.Bytes = c.maxBytes; c.outlier > 0 {
			goals[len(goals)/2] = method.Goal{Steps: c.outlier}
		}
		counter, counts, work := answer(t.Context(), t, q, goals, c.atOnce)
		if cached := len(*counter.caches.Load()) > 0; cached != c.cached || len(work) > c.mostWork {
			t.Errorf("%s: cached %v, after %d pieces of work", name, cached, len(work))
		}
		for i := 0; i < len(goals); i += max(1, len(goals)/20) {
			if want := must(counter.countAlone(t.Context(), q, goals[i])); counts[i] != want.String() {
				t.Errorf("%s: %+v gave %s, but alone %v", name, goals[i], counts[i], want)
			}
		}
	}
}

// deadlineOnly has a deadline that never ends it, so that the test does not depend on the clock.
type deadlineOnly struct{ context.Context }

func (deadlineOnly) Deadline() (time.Time, bool) { return time.Time{}, true }

func TestCounterBuildsNothingThatItsDeadlineWouldCutShort(t *testing.T) {
	c, _, _ := answer(deadlineOnly{t.Context()}, t, knightQuestion(9, 10, 0, 1e9+7, ""), randomGoals(100, 9, 1e18), 1)
	if len(*c.caches.Load()) > 0 {
		t.Error("a cache was built with no time left")
	}
}

func TestCounterWaitsForTheCacheWithQuickLookups(t *testing.T) {
	_, _, work := answer(t.Context(), t, knightQuestion(4, 5, 0, 0, ""), randomGoals(2000, 4, 2000), 1)
	for _, w := range work[len(work)-500:] {
		if w.Method != "table" || w.Amount != 0 {
			t.Fatalf("a late goal was not looked up in a stored table: %+v", w)
		}
	}
}

func TestSortByLengthIsAStableSort(t *testing.T) {
	for _, longest := range []int64{0, 1, 1<<11 - 1, 1 << 11, 1 << 22, 1<<63 - 2} {
		goals, places := append(randomGoals(500, 9, longest), method.Goal{Steps: longest}), []int32{}
		for place := 0; place < len(goals); place += 2 {
			places = append(places, int32(place))
		}
		want := slices.SortedStableFunc(slices.Values(places), func(a, b int32) int { return cmp.Compare(goals[a].Steps, goals[b].Steps) })
		if got := sortByLength(places, goals, longest); !slices.Equal(got, want) {
			t.Errorf("up to %d moves: got %v; want %v", longest, got, want)
		}
	}
}
