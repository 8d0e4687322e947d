package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// readers plan each kind of question, and read its counts as the command does.
var readers = []struct {
	name string
	plan func(context.Context, method.Question) (plan.Plan[bool], error)
}{
	{"count", func(ctx context.Context, q method.Question) (plan.Plan[bool], error) {
		p, err := Count(ctx, q)
		return plan.Map(p, func(n method.Number) bool { return n.String() != "" }), err
	}},
	{"sequence", func(ctx context.Context, q method.Question) (plan.Plan[bool], error) {
		q.To, q.Reading, q.Held = graph.Ends{All: true}, method.Terms, 1
		s, err := planTerms(ctx, q, max(0, q.Max-300), q.Max)
		return plan.New(s.Cost, func(ctx context.Context) (bool, error) {
			return s.run(ctx, 1, func(_ int64, n method.Number) bool { return n.String() != "" })
		}), err
	}},
	{"table", func(ctx context.Context, q method.Question) (plan.Plan[bool], error) {
		p, err := Table(ctx, q.Between(q.Max-1, q.Max))
		return plan.Map(p, func(layers Stream[method.Layer]) bool {
			return nil == layers(ctx, func(_ int64, l method.Layer) bool {
				q.Board.FreePoints(func(p graph.Point) bool { return l.At(p).String() != "" })
				return true
			})
		}), err
	}},
	{"batch", func(ctx context.Context, q method.Question) (plan.Plan[bool], error) {
		goals := randomGoals(2000, int(min(q.Board.Bounds.X1, q.Board.Bounds.Y1)), q.Max)
		slices.SortFunc(goals, func(a, b method.Goal) int { return int(max(-1, min(1, a.Steps-b.Steps))) })
		p, _, err := choosePoints(ctx, group{count: len(goals), max: q.Max}.question(q, method.Cells))
		return plan.Map(p, func(at method.PointCounts) bool {
			counts := make([]method.Number, len(goals))
			return at(ctx, goals, counts) == nil && !slices.ContainsFunc(counts, func(n method.Number) bool { return n.String() == "" })
		}), err
	}},
}

// BenchmarkCalibrate reports how far the estimates of time are from the truth. It holds them to nothing.
func BenchmarkCalibrate(b *testing.B) {
	for _, c := range []struct {
		name                 string
		width, height, moves int // 0 moves stands for the knight
		obstacles            int
		k                    int64
		mod                  uint64
	}{
		{"recursion", 9, 10, 0, 0, 9, 0},
		{"recursion", 5, 5, 3, 0, 5, 0},
		{"table", 9, 10, 0, 0, 3000, 0},
		{"table", 9, 10, 0, 0, 200_000, 97},
		{"table", 30, 30, 12, 20, 400, 0},
		{"table", 100, 100, 0, 300, 200, 0},
		{"table", 100, 100, 4, 200, 5000, 1e18},
		{"table", 12, 8000, 6, 3, 2000, 1 << 32},
		{"table", 300, 300, 30, 300, 300, 1e9 + 7},
		{"table", 700, 700, 0, 0, 600, 1e9 + 7},
		{"table", 700, 700, 0, 5000, 400, 1e9 + 7},
		{"table", 1000, 1000, 3, 0, 10, 0},
		{"jump", 9, 10, 0, 0, 2000, 0},
		{"jump", 9, 10, 0, 0, 300_000, 0},
		{"jump", 14, 14, 6, 4, 2000, 0},
		{"jump", 9, 10, 0, 0, 1e18, 97},
		{"jump", 24, 25, 0, 0, 1e18, 1 << 32},
		{"jump", 24, 25, 12, 9, 1e18, 1e18},
		{"jump", 50, 51, 0, 5, 1e18, 1e9 + 7},
	} {
		r := rand.New(rand.NewPCG(uint64(c.width), uint64(c.moves)))
		q := knightQuestion(c.width, c.height, c.k, c.mod, c.name)
		q.Decimal = true
		if c.moves > 0 {
			q.Board.Moves = nil
			steps := []graph.Point{{X: 1}, {Y: 1}, {X: -1, Y: -1}}
			for len(steps) < c.moves {
				steps = sortedSet(append(steps, graph.Point{X: r.IntN(7) - 3, Y: r.IntN(7) - 3}))
			}
			for _, s := range sortedSet(steps) {
				q.Board.Moves = append(q.Board.Moves, graph.Move{DX: s.X, DY: s.Y})
			}
		}
		for range c.obstacles {
			q.Board.Holes = append(q.Board.Holes, graph.Point{X: 4 + r.IntN(c.width-4), Y: r.IntN(c.height)})
		}
		q.Board.Holes = sortedSet(q.Board.Holes)
		for _, reader := range readers {
			if p, err := reader.plan(b.Context(), q); err != nil || p.Seconds > 0.5 {
				continue
			}
			name := fmt.Sprintf("%s/%s/%dx%d/moves=%d/k=%d/mod=%d", c.name, reader.name, c.width, c.height, len(q.Board.Moves), c.k, c.mod)
			b.Run(name, func(b *testing.B) {
				var p plan.Plan[bool]
				for b.Loop() {
					p = must(reader.plan(b.Context(), q)) // a plan may keep what its run has worked out
					must(p.Run(b.Context()))
				}
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/p.Seconds, "measured/estimated")
			})
		}
	}
}

func sortedSet(points []graph.Point) []graph.Point {
	slices.SortFunc(points, graph.Compare)
	return slices.Compact(points)
}
