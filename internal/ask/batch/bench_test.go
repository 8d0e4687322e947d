package batch

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// randomLines writes queries on a board, with k from 0 to most, in a format such as "%d %d %d\n".
func randomLines(lines int, format string, shape parse.Shape, most int64) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range lines {
		text = fmt.Appendf(text, format, random.IntN(shape.Width), random.IntN(shape.Height), random.Int64N(most+1))
	}
	return text
}

// BenchmarkRun times whole batches, each beside the same batch without the fast paths.
func BenchmarkRun(b *testing.B) {
	modular := parse.Flags{"mod": {"1e9+7"}}
	for _, c := range []struct {
		name           string
		flags          parse.Flags
		header, format string
		lines          int
		most           int64
	}{
		{"small", nil, "", "%d %d %d\n", 1e6, 20},
		{"crlf-to-100", nil, "", "%d %d %d\r\n", 1e6, 100},
		{"csv", nil, "x,y,k,note\n", "%d,%d,%d,a longer remark\n", 1e5, 20},
		{"small-modular", modular, "", "%d %d %d\n", 1e6, 20},
		{"huge-modular", modular, "", "%d %d %d\n", 1e5, 1e18},
	} {
		problem := mustRead(b, c.flags)
		for _, path := range []string{"fast", "plain"} {
			b.Run(c.name+"/"+path, func(b *testing.B) {
				input := append([]byte(c.header), randomLines(c.lines, c.format, problem.Shape, c.most)...)
				for b.Loop() {
					if err := Run(b.Context(), problem, bytes.NewReader(input), Options{Out: io.Discard, Note: func(string) {}, plain: path == "plain"}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*c.lines), "ns/line")
			})
		}
	}
}
