package cost

// The seconds that the work of package scanline takes on one core, beside that of the stencil's kernels.
// That package's BenchmarkCalibrate reports the measured time over the one that these give.
const (
	ScanLine         = 30e-9   // a line, apart from its chunks
	ScanChunk        = 35e-9   // a chunk, apart from its sources
	ScanSource       = 4e-9    // finding where one move's counts for a chunk lie
	ScanMark         = 200e-9  // sorting a start, a target or an obstacle, and seeing to it
	ScanNearPoint    = 3e-9    // a point that must wait for those just before it in its line
	ScanNearMove     = 1e-9    // and adding in one of those
	ScanUncachedByte = 0.04e-9 // reading a table of more than ScanCacheBytes
)

// ScanCacheBytes is the size of a table that stays in a core's own cache.
const ScanCacheBytes = 2 << 20

// What other work on the limbs of an exact count takes, in passes that add in those limbs.
const (
	ScanCarryPasses = 2 // carrying, in vectors
	ScanTotalPasses = 2 // adding a count to the total, a word at a time
)
