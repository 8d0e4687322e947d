package leaper

import (
	"math/rand/v2"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// The tests of package formula hold whichever is cheaper to the table. This holds each to the other, and goes further.
func TestRecurrenceAgreesWithSums(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	moduli := []uint64{0, 0, 0, 1, 2, 9, 1e9 + 7, 6000000042, 1 << 63}
	nonzero := 0
	for i := range 150 {
		n := 2 + r.IntN(7)
		if i%30 == 0 {
			n = 97 // its Dickson coefficients pass 2^63
		}
		m := 1 + r.IntN(n-1)
		var moves []graph.Move
		for _, d := range [][2]int{{m, n}, {n, m}, {-m, n}, {-n, m}} {
			moves = append(moves, graph.Move{DX: d[0], DY: d[1]}, graph.Move{DX: -d[0], DY: -d[1]})
		}
		leaper, _ := distance.LeaperOf(moves)
		l := piece{leaper}
		q := method.Question{
			Walks:  method.Walks{Min: r.Int64N(5), Max: 4 + l.N + r.Int64N(40)},
			Output: method.Output{Reading: method.Terms, Stride: 1, Mod: moduli[r.IntN(len(moduli))]},
			Limit:  plan.Limit{Seconds: 600, Bytes: 1 << 30},
		}
		var goals []goal
		for len(goals) < 2 {
			to := graph.Point{X: r.IntN(n * int(q.Max) / 2), Y: r.IntN(3) * r.IntN(n*int(q.Max)/4)}
			if o, ok := l.OffsetOf(graph.Point{}, to); ok {
				goals = append(goals, goal{o, l.Moves(o), 1 + r.Uint64N(3)})
			}
		}
		if i%2 == 0 {
			goals[0] = goal{pairs: 1}
		}
		bySums, _ := l.planSums(q, goals).Run(t.Context())
		byRecurrence, _ := l.planRecurrence(q, goals).Run(t.Context())
		for k := q.Min; k <= q.Max; k++ {
			a, errA := bySums(t.Context(), k, k)
			b, errB := byRecurrence(t.Context(), k, k)
			if errA != nil || errB != nil || a.String() != b.String() {
				t.Fatalf("%+v, %+v, %d moves, mod %d: %v (%v) by sums, %v (%v) by the recurrence", l, goals, k, q.Mod, a, errA, b, errB)
			}
			if !a.IsZero() {
				nonzero++
			}
		}
	}
	if nonzero < 1000 {
		t.Errorf("only %d counts were not 0", nonzero)
	}
}
