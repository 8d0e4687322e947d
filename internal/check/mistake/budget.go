package mistake

import (
	"context"

	"github.com/horsewalk/horsewalk"
)

// Work is counted in the nanoseconds that each step takes on a usual machine. No clock is read.
const (
	boardWork    = 6000   // to set up a model's board
	libraryWork  = 30_000 // to set up the library's counter for it
	obstacleWork = 50     // for each obstacle of that board
	questionWork = 250    // to find what a model takes an input to ask
	lookupWork   = 500    // to read a count
	printingWork = 60     // to compare that count with one printing
	edgeWork     = 150    // to find where a move leads, for a plain table
	layerWork    = 500    // for each layer of a plain table
	entryWork    = 8      // for each of its entries
	additionWork = 25     // for each move from an entry other than 0
	wordWork     = 2      // for each word that such a move adds
	cellWork     = 3      // for each word of the library's table
)

func (d Depth) budget() budget {
	if d == Thorough {
		return budget{left: 2.5e9, visitsLeft: 1e8}
	}
	return budget{left: 1e9, visitsLeft: 1.5e7}
}

// budget is the work that a search may still do. On a huge board, or with long walks, all the models would take hours.
type budget struct {
	left float64
	// visitsLeft is kept apart for the models that try every walk, which would soon leave nothing for the others.
	visitsLeft float64
}

// spend reports whether the work was within the budget.
func (b *budget) spend(work float64) bool {
	b.left -= work
	return b.left >= 0
}

// affords pays what the library estimates for a count, and reports whether the count may be made.
func (b *budget) affords(ctx context.Context, board *horsewalk.Board, q horsewalk.Query) bool {
	estimate, err := board.Estimate(ctx, q)
	return err == nil && b.spend(libraryWork+float64(estimate.Time))
}
