package cost

import "math"

// What the general operations take on one core. BenchmarkCalibrate in package engine reports how well they fit a machine.
const (
	EdgeSeconds     = 4e-9  // to try one move from one point, in a search
	CallSeconds     = 8e-9  // one call of the recursion
	PlanningSeconds = 3e-5  // to choose a method for one question
	PrimeSeconds    = 3e-6  // to find the next prime of 30 bits
	ClearSeconds    = 2e-10 // to clear one byte
)

// SortedSeconds is the time to visit one point, and try its moves, in a topological order. That order jumps about in
// memory. BenchmarkCalibrate in package onepass reports how well this fits a machine.
func SortedSeconds(moves int) float64 { return 45e-9 + float64(moves)*10e-9 }

// SharedCacheBytes is the size of a table that stays in the cache which the cores share.
const SharedCacheBytes = 16 << 20

// AddSeconds is the time to add two big.Ints of the given size.
func AddSeconds(bits float64) float64 { return 5e-9 + bits/64*0.4e-9 }

// CopySeconds is the time to copy a count out of a table, and to collect it later.
func CopySeconds(bits float64) float64 { return 12 * AddSeconds(bits) }

// ProductSeconds is the time of a product in math/big, which uses the method of Karatsuba.
func ProductSeconds(bits float64) float64 { return 1e-8 * math.Pow(bits/64, 1.585) }

// IntBytes bounds the memory of a big.Int and a pointer to it, with the spare words and the rounding of its allocation.
func IntBytes(bits float64) float64 { return 88 + bits/8*1.15 }

// What the sparse table takes on one core. BenchmarkCalibrate in package sparse reports how well these fit a machine.
const (
	SparseStep   = 150e-9 // a merge, apart from its points
	SparseMerge  = 12e-9  // a point that a merge makes, apart from its count
	SparseWord   = 2.5e-9 // a word of its count
	SparseLookup = 100e-9 // to find a point in a layer
)
