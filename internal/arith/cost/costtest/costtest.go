// Package costtest measures memory, for the tests that hold it to an estimate.
package costtest

import (
	"math"
	"runtime"
)

// AllocatedBytes returns what a job allocates, garbage included. Go counts for the whole process, and its runtime
// sometimes adds its own, such as 5 KiB for a new thread. So this is the least of three runs, and the job must keep
// nothing from one run to the next.
func AllocatedBytes(job func()) float64 {
	least := math.Inf(1)
	for range 3 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		job()
		runtime.ReadMemStats(&after)
		least = min(least, float64(after.TotalAlloc-before.TotalAlloc))
	}
	return least
}

// LiveBytes returns what the heap holds once its garbage is collected.
func LiveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
