package cost

// What the steps of the search for distances take on one core. BenchmarkCalibrate in package search reports how well
// they fit a machine.
const (
	DenseMoveSeconds  = 2.5e-9 // to make one move from one point, with a bit for each point of the board
	SparseMoveSeconds = 70e-9  // the same, with a map of the points that have been seen
	LinkSeconds       = 13e-9  // to find the count at the end of a move, and to add a residue to it
	LevelSeconds      = 60e-9  // to go from one level to the next
	SectorStepSeconds = 1e-6   // to try one move from one point, for the tables of a formula for the distance
	FreshByteSeconds  = 0.6e-9 // to get one byte of memory from the system, and to write it
)
