package horsewalk_test

import (
	"testing"
	"time"

	"github.com/horsewalk/horsewalk"
)

// BenchmarkCount times each method beside the tests' naive counter. The whole command is measured by ./bench.
func BenchmarkCount(b *testing.B) {
	for name, p := range map[string]problem{
		"9x10/k=2000":   {width: 9, height: 10, least: 2000, longest: 2000},
		"100x100/k=100": {width: 100, height: 100, least: 100, longest: 100},
	} {
		p.moves, p.hobbles, p.starts, p.ends = horseMoves, true, []point{{}}, []point{{7, 7}}
		began := time.Now()
		want := p.count()
		naive, board, q := time.Since(began), p.board(b), p.query()
		for _, q.Method = range []horsewalk.Method{horsewalk.MethodTable, horsewalk.MethodAuto} {
			b.Run(name+"/"+string(q.Method), func(b *testing.B) {
				for b.Loop() {
					if got, err := board.Count(b.Context(), q); err != nil || got.Cmp(want) != 0 {
						b.Fatal(got, err)
					}
				}
				b.ReportMetric(naive.Seconds()*float64(b.N)/b.Elapsed().Seconds(), "x-naive")
			})
		}
	}
}
