package cost

// The speeds of packages modular, linrec and bigmul, in seconds, on one core of a 2 GHz Xeon.
//
// Each group names the benchmark that measures it. A benchmark only reports: it prints a time, or the ratio of
// a measured time to its estimate, and whoever changes the code reads that and corrects the constant.

// RowSpeed is the time of one product within each of package modular's routines on rows of residues.
type RowSpeed struct {
	Combine, Dot, AddMul, SumProducts float64
	Reduction                         float64 // of one of Combine's sums
}

// The speeds with AVX2 under a modulus below 2^31, and under a larger power of two, and those in plain Go.
// They are from modular's BenchmarkKernels.
var (
	VectorRows   = RowSpeed{Combine: 0.06e-9, Dot: 0.12e-9, AddMul: 0.25e-9, SumProducts: 0.12e-9, Reduction: 0.3e-9}
	WrappingRows = RowSpeed{Combine: 0.12e-9, Dot: 0.15e-9, AddMul: 0.25e-9, Reduction: 0.3e-9}
	PlainRows    = RowSpeed{Combine: 0.8e-9, Dot: 0.8e-9, AddMul: 1.4e-9, SumProducts: 1.2e-9, Reduction: 5e-9}
)

// Recurrences under a modulus, from the parts Find, Term and Tables of linrec's BenchmarkCalibrate.
const (
	ResidueProduct     = 2e-9   // a single product and its reduction
	RowCall            = 14e-9  // a call of a routine on rows, beside its products
	ResidueMove        = 1e-9   // a residue that is copied, packed or looked up
	MasseyTerm         = 100e-9 // a term of Berlekamp–Massey, beside its rows: mostly one inverse
	NextPrime          = 10e-6  // finding a prime of 62 bits
	PowerTablesSetup   = 30e-6  // starting the goroutines that fill a batch's tables
	GrowthPerOrder     = 5e-6   // Newton's method for the growth, per unit of the order d
	GrowthPerOrderCube = 0.3e-9 // and per unit of d³
)

// Exact terms by math/big, from the part Sum of linrec's BenchmarkCalibrate and from bigmul's.
const (
	BigProductCall = 20e-9  // a product and a sum, beside their words
	BigWordProduct = 0.5e-9 // a word times a word
	BigWordSum     = 1e-9   // a word added to a word
	BigTermSetup   = 200e-9 // measuring a recurrence's growth and checking a term, per unit of d²
	BigTextCall    = 50e-9  // printing a number, beside its words
	BigTextWord    = 20e-9  // and per unit of words^1.45
)

// Exact terms by transforms, with AVX2, from the same benchmarks.
const (
	TransformPoint    = 0.2e-9  // a point, at one level of a transform
	TransformProduct  = 0.22e-9 // a product of two points
	TransformPlan     = 15e-6   // preparing the roots of unity, beside their number
	LimbProduct       = 0.05e-9 // a limb times a piece of a small number
	LimbCarry         = 0.6e-9  // a limb that is loaded, carried and stored
	LimbFromBinary    = 50e-9   // a decimal limb that math/big converts
	ResultBit         = 1e-9    // a bit of the result that is checked and written out
	FreshByte         = 0.4e-9  // the first touch of a byte of new memory
	PlainLimbSlowdown = 6       // how many times longer the arithmetic takes without AVX2
)
