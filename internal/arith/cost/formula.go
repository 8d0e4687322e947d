package cost

// What the steps of the formulas take on one core. BenchmarkCalibrate in package formula reports how well they fit a machine.
const (
	TermSeconds           = 25e-9  // one binomial coefficient from stored factorials, with a product and a sum
	UncachedTermSeconds   = 25e-9  // and what that takes besides, if they fill more than SharedCacheBytes
	StoreFactorialSeconds = 20e-9  // to store one factorial and its inverse
	FactorSeconds         = 25e-9  // to write C(n,k) as a product, for each unit of k
	WordProductSeconds    = 5e-9   // one product under a modulus, that waits for the one before
	LongRunSeconds        = 0.7e-9 // one factor of a long run of consecutive numbers
	InverseSecondsPerBit  = 4e-9   // an inverse under a modulus, for each bit of the modulus
	RowEntrySeconds       = 1.5e-9 // to add a multiple of one residue of a row to another
)

// PastEnds is the most that the searches around the ends of a far distance take.
func PastEnds() Cost { return Cost{Seconds: 0.1, Bytes: 32 << 20} }
