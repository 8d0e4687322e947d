// Package costtest measures memory, for the tests that hold it to an estimate.
// It sees Go's heap, and also what is mapped beside it.
package costtest

import (
	"math"
	"runtime"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// AllocatedBytes returns what a job allocates, garbage included. Go counts for the whole process, and its runtime
// sometimes adds its own, such as 5 KiB for a new thread. So this is the least of three runs, and the job must keep
// nothing from one run to the next.
func AllocatedBytes(job func()) float64 {
	least := math.Inf(1)
	for range 3 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		mappedBefore := cost.Mapped.Total.Load()
		job()
		mapped := cost.Mapped.Total.Load() - mappedBefore
		runtime.ReadMemStats(&after)
		least = min(least, float64(after.TotalAlloc-before.TotalAlloc)+float64(mapped))
	}
	return least
}

// LiveBytes returns what the process holds once its garbage is collected.
func LiveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) + float64(cost.Mapped.Held.Load())
}
