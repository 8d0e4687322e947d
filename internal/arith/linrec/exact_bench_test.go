package linrec

import (
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"
)

// calibrateSum tries low and high orders, on both sides of the change from math/big to transforms.
func calibrateSum(b *testing.B) {
	sums := map[string]func(n uint64) Sum{
		"order=2":   func(n uint64) Sum { return single(impulseOf(bigList(7, 9)), 8*n) },
		"horse":     func(n uint64) Sum { return horseSum(b, n) },
		"order=101": func(n uint64) Sum { return single(boardLike(seededRand(), 100), n) },
		"order=301": func(n uint64) Sum { return single(boardLike(seededRand(), 300), n) },
	}
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		for _, n := range []uint64{300, 1000, 3000, 1e4, 1e5, 1e6, 1e7} {
			if s := sums[name](n); s.Cost(true).Seconds < 2 {
				fast := anyTransforms(s.plans(true))
				b.Run(fmt.Sprintf("%s/n=%d/fast=%t", name, n, fast), func(b *testing.B) { calibrateOneSum(b, s) })
			}
		}
	}
}

func calibrateOneSum(b *testing.B, s Sum) {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // Linux: start the peak afresh
	before, estimate := peakResident(), s.Cost(true)
	used := 0.0
	for i := 0; b.Loop(); i++ {
		if _, err := s.Decimal(b.Context(), nil); err != nil {
			b.Fatal(err)
		}
		if i == 0 {
			b.StopTimer()
			used = peakResident() - before
			b.StartTimer()
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/estimate.Seconds, "measured/estimated")
	b.ReportMetric(used/estimate.Bytes, "peak/bound")
}

// peakResident returns the most memory that the process has held, or 0 if the system does not say.
func peakResident() float64 {
	status, _ := os.ReadFile("/proc/self/status")
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return 1024 * kibibytes
}

// BenchmarkExactCost times an estimate, which the planner makes before every jump.
func BenchmarkExactCost(b *testing.B) {
	s := horseSum(b, 1e7)
	for b.Loop() {
		s.Cost(true)
	}
}

// BenchmarkExactHorse times the count on the 9x10 board, beside the same method in math/big.
func BenchmarkExactHorse(b *testing.B) {
	for _, k := range []uint64{1e3, 1e4, 1e5, 1e6} {
		s := horseSum(b, k)
		b.Run(fmt.Sprint("k=", k), func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Decimal(b.Context(), nil); err != nil {
					b.Fatal(err)
				}
			}
			start := time.Now()
			n, err := s.plain(b.Context(), s.plans(true), nil)
			if err != nil {
				b.Fatal(err)
			}
			_ = n.String()
			b.ReportMetric(float64(time.Since(start))*float64(b.N)/float64(b.Elapsed()), "times-math/big")
		})
	}
}
