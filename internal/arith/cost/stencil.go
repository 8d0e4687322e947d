package cost

// The seconds that the work of package stencil takes on one core with AVX2. The estimates take no account of AVX-512.
// That package's BenchmarkCalibrate reports the measured time over the one that these give.
const (
	StencilStart       = 3e-6
	StencilByte        = 0.7e-9  // of fresh memory
	StencilPoint       = 3e-9    // a start or a target, each time that it is placed or read
	StencilLookup      = 20e-9   // a count of a stored table, read by its point
	StencilStep        = 80e-9   // a layer, apart from its strips
	StencilStrip       = 10e-9   // a strip, apart from its sums
	StencilVector      = 0.45e-9 // adding in a vector, for one move
	StencilWord        = 0.8e-9  // adding in a word, without vectors
	StencilLimbPoint   = 20e-9   // an exact count that is summed by itself, apart from its limbs
	StencilPrintLimb   = 15e-9   // printing 16 digits
	StencilConvertLimb = 60e-9   // turning a limb of a short count into binary
	StencilWorker      = 150e-6  // the least work that repays waking another core
)

// The time of each of stencil's special kernels over that of its general one, by the same benchmark.
const (
	StencilEightFactor   = 0.65
	StencilAlignedFactor = 0.48 // a further factor, if the table is interleaved
	StencilHobbledFactor = 1.4
)

// SmallGarbage bounds the memory that a job wastes if it allocates so many bytes in small, short-lived pieces.
// Go's collector first runs when the heap holds 4 MiB, and the heap may double while it runs.
func SmallGarbage(allocatedBytes float64) float64 { return min(allocatedBytes, 8<<20) }
