package queryfile

import (
	"fmt"
	"strings"
	"testing"
)

const benchmarkLines = 100_000

// benchmarkForm times the reading of many lines of one form, each of which has the numbers i%9, i%10 and a large one.
func benchmarkForm(b *testing.B, head, format string, read func(text string) error) {
	b.Helper()
	var text strings.Builder
	text.WriteString(head)
	for i := range benchmarkLines {
		fmt.Fprintf(&text, format, i%9, i%10, 9973*i)
	}
	b.Run(strings.TrimSpace(fmt.Sprintf(format, 7, 7, 10)), func(b *testing.B) {
		for b.Loop() {
			if err := read(text.String()); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*benchmarkLines), "ns/line")
	})
}

// BenchmarkQueries times the fast path, and then forms that take the general one.
func BenchmarkQueries(b *testing.B) {
	problem := mustRead(b, nil)
	read := func(text string) error {
		_, _, err := readAll(NewReader(strings.NewReader(text), problem, false), true)
		return err
	}
	benchmarkForm(b, "", "%d %d %d\n", read)
	benchmarkForm(b, "", "%d, %d, %d\n", read)
	benchmarkForm(b, "name,x,y,k,note\n", "Ann,%d,%d,%d,\"a, b\"\n", read)
	benchmarkForm(b, "", "x = %d, y = %d, k = %d\n", read)
}

// BenchmarkPairs does the same for pairs.
func BenchmarkPairs(b *testing.B) {
	problem := mustRead(b, map[string][]string{"board": {"unbounded"}})
	read := func(text string) (err error) {
		r := NewPairReader(strings.NewReader(text), problem)
		for pairs := []Pair(nil); err == nil && r.Fill() == nil; {
			pairs, _, err = r.ReadBuffered(pairs[:0])
		}
		return err
	}
	benchmarkForm(b, "", "%d %d -5 %d\n", read)
	benchmarkForm(b, "", "(%d, %d) (-5, %d)\n", read)
}
