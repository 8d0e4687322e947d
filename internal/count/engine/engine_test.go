package engine

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// knightQuestion asks for the walks from a corner of a board to a point near it.
func knightQuestion(width, height int, k int64, mod uint64, name string) method.Question {
	var moves []graph.Move
	for dx := -2; dx <= 2; dx++ {
		for dy := -2; dy <= 2; dy++ {
			if dx*dx+dy*dy == 5 {
				moves = append(moves, graph.Move{DX: dx, DY: dy})
			}
		}
	}
	board := &graph.Board{Bounds: graph.Rect{X1: int64(width - 1), Y1: int64(height - 1)}, Moves: moves}
	return method.Question{
		Walks: method.Walks{
			Board: board, Distances: distance.NewFinder(board, formula.Distance),
			From: graph.Ends{Points: []graph.Point{{}}}, To: graph.Ends{Points: []graph.Point{{X: 3, Y: 1}}},
			Min: k, Max: k,
		},
		Output: method.Output{Mod: mod, Stride: 1, Reads: 1},
		Method: name,
		Limit:  plan.Limit{Seconds: 1e9, Bytes: 1e12},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readsTotals(q method.Question) bool { return q.Reading == method.Sum || q.Reading == method.Terms }

func untyped[T any](p plan.Plan[T], err error) (plan.Plan[any], error) {
	return plan.Map(p, func(counts T) any { return counts }), err
}

// planBy returns one method's plan for the Totals or the PointCounts that the question reads.
func planBy(ctx context.Context, m method.Method, q method.Question) (plan.Plan[any], error) {
	if m, ok := m.(method.TotalsMethod); ok && readsTotals(q) {
		return untyped(m.PlanTotals(ctx, q))
	}
	if m, ok := m.(method.PointsMethod); ok && !readsTotals(q) {
		return untyped(m.PlanPoints(ctx, q))
	}
	return plan.Plan[any]{}, method.ErrUnsupported
}

// readAll reads counts as the question says, and returns those that it holds at the end.
func readAll(ctx context.Context, q method.Question, counts any) []method.Number {
	held := make([]method.Number, max(1, int(q.Held)))
	switch q.Reading {
	case method.Sum:
		held[0] = must(counts.(method.Totals)(ctx, q.Min, q.Max))
	case method.Terms:
		for k := q.Min; k <= q.Max; k++ {
			held[0] = must(counts.(method.Totals)(ctx, k, k))
		}
	default:
		goals := make([]method.Goal, len(held))
		for i := range goals {
			goals[i] = method.Goal{To: graph.Point{X: i % 8, Y: i / 8 % 8}, Steps: q.Max}
		}
		if err := counts.(method.PointCounts)(ctx, goals, held); err != nil {
			panic(err)
		}
	}
	return held
}

// What is live is measured when a method reports work or progress, and when its counts have been read.
func TestEachMethodKeepsWithinItsMemoryEstimate(t *testing.T) {
	const noise = 48 << 10 // the runtime's own, such as that of new goroutines
	measured := map[string]bool{}
	for _, c := range []struct {
		side   int
		k      int64
		mod    uint64
		search bool
	}{{9, 6, 0, false}, {9, 3000, 0, false}, {14, 400, 0, false}, {30, 5000, 1e9 + 7, false}, {31, 0, 97, false}, {24, 1e15, 1 << 32, false}, {400, 300, 97, false}, {300, 0, 0, true}, {500, 0, 97, true}} {
		for _, reading := range []method.Reading{method.Sum, method.Terms, method.Cells, method.Lookups} {
			q := knightQuestion(c.side, c.side+1, c.k, c.mod, "")
			if c.search {
				q.Lengths, q.To.Points = method.Shortest, []graph.Point{{X: c.side - 1, Y: c.side - 1}}
				if c.side == 500 { // the moves that lead right have no cycle, so the search sorts their points for one pass
					q.Board.Moves, q.Lengths, q.To = q.Board.Moves[4:], method.AnyLength, graph.Ends{All: true}
				}
				if q.Lengths == method.AnyLength || reading != method.Sum {
					q, _, _ = WithLengths(t.Context(), q)
				}
			}
			if c.side == 400 { // far from the edges, where a formula applies too
				q.Board.Bounds.X0, q.Board.Bounds.Y0 = -400, -400
			}
			if c.side == 31 && reading == method.Sum { // only the moves that lead right, so that a scan applies
				q.Board.Moves, q.Lengths = q.Board.Moves[4:], method.AnyLength
			}
			if q.Reading = reading; reading != method.Sum {
				q.Min, q.Reads, q.Held = max(0, q.Max-3), 64, 64
			}
			if reading == method.Cells || reading == method.Lookups {
				q.To = graph.Ends{All: true}
			}
			for _, m := range methods() {
				var most, next float64
				q.Method, q.Reporter = m.Name(), func(method.Work) { most = max(most, costtest.LiveBytes()) }
				q.Progress = func(done float64) {
					if done >= next {
						most, next = max(most, costtest.LiveBytes()), done+0.3
					}
				}
				p, err := planBy(t.Context(), m, q)
				if err != nil || p.Seconds > 0.15 {
					continue
				}
				before := costtest.LiveBytes()
				counts := must(p.Run(t.Context()))
				held := readAll(t.Context(), q, counts)
				if used := max(most, costtest.LiveBytes()) - before; used > p.Bytes+noise {
					t.Errorf("%T, reading %d of %+v: %.0f bytes, against an estimate of %.0f", m, reading, c, used, p.Bytes)
				}
				runtime.KeepAlive([]any{counts, held})
				measured[fmt.Sprintf("%T", m)] = true
			}
		}
	}
	if len(measured) != len(methods()) {
		t.Errorf("only these were measured: %v", measured)
	}
}

func TestAnEndlessSequenceRunsInStagesUntilItOutgrowsItsMemory(t *testing.T) {
	q := knightQuestion(9, 10, 0, 0, "table")
	q.Max, q.Limit = math.MaxInt64, plan.Limit{Seconds: 1e-3, Bytes: 4e5}
	var terms []string
	stages := 0
	q.Reporter = func(method.Work) { stages++ }
	err := must(must(Sequence(t.Context(), q)).Run(t.Context()))(t.Context(), func(_ int64, n method.Number) bool {
		terms = append(terms, n.String())
		return len(terms) < 1e5
	})
	if !IsRefusal(err) || len(terms) < 100 || stages < 2 {
		t.Fatalf("%d terms in %d stages, and then the error %v", len(terms), stages, err)
	}
	for k := len(terms) - 1; k >= 0; k -= 97 {
		if want := must(must(Count(t.Context(), knightQuestion(9, 10, int64(k), 0, "jump"))).Run(t.Context())); want.String() != terms[k] {
			t.Fatalf("term %d is %s, want %v", k, terms[k], want)
		}
	}
}
