package mistake

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk"
)

// Work is counted in the nanoseconds that each step takes on a usual machine. No clock is read.
const (
	counterWork   = 20_000 // to set up a model
	pointWork     = 50     // and for each of its obstacles
	lookupWork    = 500    // to read a count, and compare it with the printings
	plainWordWork = 2      // for each move and word of a plain table
	cellWork      = 3      // for each word of the library's table
)

// work returns the budget of a search. A shallow one is awaited at once.
func (d Depth) work() float64 {
	if d == Thorough {
		return 8e9
	}
	return 3e9
}

// budget is the work that a search may still do. On a huge board, or with a huge k, all the models would take hours.
type budget struct{ left float64 }

// spend reports whether the work was within the budget.
func (b *budget) spend(work float64) bool {
	b.left -= work
	return b.left >= 0
}

// libraryCounter counts by the library, and pays beforehand. Short walks share a table, so only its new layers cost
// anything. A long one costs what the library estimates, the first time that it is asked for.
func (b *budget) libraryCounter(board *horsewalk.Board, q horsewalk.Query) (countFunc, error) {
	library, err := board.Counter(q)
	if err != nil {
		return nil, err
	}
	layout, starts := board.Layout(), len(q.From.List())
	layers, long := int64(0), map[horsewalk.Goal]*big.Int{}
	countLong := func(ctx context.Context, g horsewalk.Goal) (_ *big.Int, err error) {
		if long[g] == nil {
			q.To, q.Steps = horsewalk.At(g.To), horsewalk.Exactly(g.Steps)
			if estimate, err := board.Estimate(ctx, q); err != nil || !b.spend(counterWork+float64(estimate.Time)) {
				return nil, errNoModel
			}
			long[g], err = library.Count(ctx, g.To, g.Steps)
		}
		return long[g], err
	}
	return func(ctx context.Context, to horsewalk.Point, steps int64) (*big.Int, error) {
		if steps > maxLayers {
			return countLong(ctx, horsewalk.Goal{To: to, Steps: steps})
		}
		newLayers := max(0, steps-layers)
		layers += newLayers
		if !b.spend(lookupWork + cellWork*float64(newLayers)*layerWords(layout, starts, steps, q.Mod)) {
			return nil, errNoModel
		}
		return library.Count(ctx, to, steps)
	}, nil
}

// layerWords estimates the size of a layer as for the horse, which goes 2 points and gains 3 bits a move.
// No starts stands for all of them.
func layerWords(l horsewalk.Layout, starts int, steps int64, mod uint64) float64 {
	side, points := float64(4*steps+1), float64(l.Width)*float64(l.Height)
	if reach := side * side * float64(starts); l.Unbounded || starts > 0 && reach < points {
		points = reach
	}
	if mod != 0 {
		return points
	}
	return points * float64(1+3*steps/64)
}
