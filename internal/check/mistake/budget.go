package mistake

import (
	"context"

	"github.com/horsewalk/horsewalk"
)

// Work is counted in the nanoseconds that each step takes on a usual machine. No clock is read.
const (
	boardWork     = 20_000 // to set up a model's board
	obstacleWork  = 50     // for each obstacle of that board
	questionWork  = 150    // to find what a model takes an input to ask
	lookupWork    = 500    // to read a count, and compare it with the printings
	edgeWork      = 80     // to find where a move leads, for a plain table
	plainWordWork = 2      // for each move and word of a plain table
	visitWork     = 10     // for each walk that a search without a table tries
	cellWork      = 3      // for each word of the library's table
)

// work returns the budget of a search.
func (d Depth) work() float64 {
	if d == Thorough {
		return 5e9
	}
	return 2e9
}

// budget is the work that a search may still do. On a huge board, or with long walks, all the models would take hours.
type budget struct{ left float64 }

// spend reports whether the work was within the budget.
func (b *budget) spend(work float64) bool {
	b.left -= work
	return b.left >= 0
}

// affords pays what the library estimates for a count, and reports whether the count may be made.
func (b *budget) affords(ctx context.Context, board *horsewalk.Board, q horsewalk.Query) bool {
	estimate, err := board.Estimate(ctx, q)
	return err == nil && b.spend(boardWork+float64(estimate.Time))
}
