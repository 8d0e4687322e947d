package modular

import (
	"fmt"
	"testing"
)

// BenchmarkKernels times one product within each routine, under a modulus for each set of kernels and for their plain twins.
func BenchmarkKernels(b *testing.B) {
	const n = 256
	for _, m := range []Modulus{New(1e9 + 7), New(1 << 63), New(1<<61 - 1)} {
		x, y, dst := residues(seeded(), m.m, n, false), residues(seeded(), m.m, 2*n, false), make([]uint64, n)
		table := m.NewTable(1, n)
		table.Set(0, 0, x)
		rows := make([]int, 7*16)
		run := func(name string, products float64, routine func()) {
			b.Run(fmt.Sprintf("%s/mod=%d", name, m.m), func(b *testing.B) {
				for b.Loop() {
					routine()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/products, "ns/product")
			})
		}
		run("Dot", n, func() { m.Dot(x, y) })
		run("AddMul", n, func() { m.AddMul(dst, x, 12345) })
		run("Correlate24", 24*24, func() { m.Correlate(dst[:24], x[:24], y) })
		run("Correlate256", n*n, func() { m.Correlate(dst, x, y) })
		if m.m%2 == 1 {
			run("SumProducts", 6*16*n, func() { table.SumProducts(dst[:16], rows, 7) })
		}
	}
}

// BenchmarkKaratsuba compares one split with none, around the length where splitting starts.
func BenchmarkKaratsuba(b *testing.B) {
	for _, mod := range []uint64{1e9 + 7, 1 << 63, 1<<61 - 1} {
		limit := KaratsubaLength(mod)
		for _, n := range []int{limit / 2, limit, 2 * limit} {
			for _, threshold := range []int{n + 1, n} {
				b.Run(fmt.Sprintf("mod=%d/length=%d/split=%t", mod, n, threshold == n), func(b *testing.B) {
					p, a, dst := New(mod).NewMultiplier(n), residues(seeded(), mod, n, false), make([]uint64, 2*n)
					p.threshold = threshold
					for b.Loop() {
						p.Mul(b.Context(), dst, a, a)
					}
				})
			}
		}
	}
}
