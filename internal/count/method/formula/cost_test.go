package formula

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// latticePaths is the question of the paths across a square, among random holes.
func latticePaths(side, holes int, mod uint64) method.Question {
	r := rand.New(rand.NewPCG(1, 2))
	b := plane(movesOf(pt(0, 1), pt(1, 0)), drawn(holes, func() graph.Point { return pt(1+r.IntN(side-1), 1+r.IntN(side-1)) })...)
	return with(sum(b, pt(side, side), 0, 0, mod), method.AnyLength)
}

// largeJobs has one for each way of working, each of some milliseconds.
func largeJobs() map[string]method.Question {
	knight, anywhere := plane(horseMoves()), sum(plane(horseMoves()), pt(0, 0), 0, 300_000, 0)
	anywhere.To = graph.Ends{All: true}
	return map[string]method.Question{
		"exact binomials":       latticePaths(100_000, 2, 0),
		"large primes":          latticePaths(500, 300, 0),
		"factors":               latticePaths(20_000, 0, 9007199254740881*1021),
		"stored factorials":     latticePaths(100_000, 500, 1e9+7),
		"checkpoints":           latticePaths(10_000_000, 100, 1e9+7),
		"a small prime":         latticePaths(1e9, 500, 10007),
		"digits":                latticePaths(1e9, 100, 1e18),
		"a leaper's sums":       sum(plane(leaperMoves(100, 201)), pt(0, 0), 4000, 4000, 1e9+7),
		"a leaper's exact sums": sum(plane(leaperMoves(100, 201)), pt(0, 0), 1000, 1000, 0),
		"far and shortest":      with(sum(knight, pt(100_000, 3), 0, 0, 0), method.Shortest),
		"four moves":            terms(sum(plane(leaperMoves(0, 1)), pt(1, 1), 0, 2000, 0), 1),
		"recurrence":            sum(knight, pt(3, 5), 3000, 3000, 6000000042),
		"exact recurrence":      terms(sum(plane(leaperMoves(2, 3)), pt(3, 5), 0, 600, 0), 1),
		"anywhere":              anywhere,
	}
}

func TestEstimatesBoundMemory(t *testing.T) {
	for name, q := range largeJobs() {
		before, peak, next := costtest.LiveBytes(), 0.0, 0.0
		q.Progress = func(done float64) {
			if done >= next {
				peak, next = max(peak, costtest.LiveBytes()-before), done+0.1
			}
		}
		p := planned(t, q)
		read(t, q, p, func(_, k int64, count method.Number) {
			if k == q.Max {
				peak = max(peak, costtest.LiveBytes()-before)
				runtime.KeepAlive(count)
			}
		})
		if peak > p.Bytes {
			t.Errorf("%s held %.0f bytes, against an estimate of %.0f", name, peak, p.Bytes)
		}
	}
}

// BenchmarkCalibrate reports each job's time over its estimate, which the speeds in package cost should keep near 1.
func BenchmarkCalibrate(b *testing.B) {
	for name, q := range largeJobs() {
		b.Run(name, func(b *testing.B) {
			p := planned(b, q)
			for b.Loop() {
				read(b, q, p, func(_, _ int64, _ method.Number) {})
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/p.Seconds, "time/estimate")
		})
	}
}
