package mistake

// Counting by the library, for the mistakes that only change the board.

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk"
)

// libraryCounter counts on a fixed board, and pays for each count before it is made.
type libraryCounter struct {
	rules  *rules
	limits horsewalk.Query // only its limits on time and memory are used
	work   *budget

	// These are set by the first count, since a crash rules out many models before they count anything.
	board   *horsewalk.Board
	query   horsewalk.Query
	counter *horsewalk.Counter
	long    map[horsewalk.Goal]*big.Int // the counts of walks that are too long for the counter's shared table

	layers int64 // how many layers of that table have been paid for
}

func (l *libraryCounter) open() (err error) {
	l.work.spend(libraryWork)
	l.board, l.query, err = l.rules.forLibrary()
	if err != nil {
		return err
	}
	l.query.MaxMemory, l.query.MaxTime = l.limits.MaxMemory, l.limits.MaxTime
	l.long = map[horsewalk.Goal]*big.Int{}
	l.counter, err = l.board.Counter(l.query)
	return err
}

func (r *rules) forLibrary() (*horsewalk.Board, horsewalk.Query, error) {
	offBoard := func(p horsewalk.Point) bool { return !r.holds(p) }
	layout := r.Layout
	layout.Blocks = slices.DeleteFunc(slices.Clone(layout.Blocks), offBoard)
	layout.Holes = slices.DeleteFunc(slices.Clone(layout.Holes), offBoard)
	if layout.Unbounded {
		layout.Width, layout.Height = 0, 0
	}
	q := horsewalk.Query{From: horsewalk.Anywhere(), Mod: r.mod}
	if r.From != nil {
		q.From = horsewalk.At(r.From...)
	}
	board, err := horsewalk.NewBoard(layout)
	return board, q, err
}

func (l *libraryCounter) count(ctx context.Context, to []horsewalk.Point, steps int64) (*big.Int, error) {
	if l.counter == nil {
		if err := l.open(); err != nil {
			return nil, err
		}
	}
	if steps > maxLayers {
		return l.countLong(ctx, horsewalk.Goal{To: to[0], Steps: steps})
	}
	newLayers := max(0, steps-l.layers)
	l.layers += newLayers
	if !l.work.spend(lookupWork + cellWork*float64(newLayers)*l.layerWords(steps)) {
		return nil, errNoModel
	}
	return l.counter.Count(ctx, to[0], steps)
}

// layerWords estimates the size of a layer as for the horse, which goes 2 points and gains 3 bits with each move.
func (l *libraryCounter) layerWords(steps int64) float64 {
	r := l.rules
	points := float64(r.Layout.Width) * float64(r.Layout.Height)
	side := float64(4*steps + 1)
	reach := side * side * float64(len(r.From))
	if r.Layout.Unbounded || r.From != nil && reach < points {
		points = reach
	}
	if r.mod != 0 {
		return points
	}
	return points * float64(1+3*steps/64)
}

func (l *libraryCounter) countLong(ctx context.Context, goal horsewalk.Goal) (*big.Int, error) {
	if known, ok := l.long[goal]; ok {
		return known, nil
	}
	q := l.query
	q.To, q.Steps = horsewalk.At(goal.To), horsewalk.Exactly(goal.Steps)
	if !l.work.affords(ctx, l.board, q) {
		return nil, errNoModel
	}
	count, err := l.counter.Count(ctx, goal.To, goal.Steps)
	if err == nil {
		l.long[goal] = count
	}
	return count, err
}

// countOnHugeBoard counts walks of any length where no table would fit, if the library has a formula for them.
func (b *board) countOnHugeBoard(ctx context.Context, asked question, work *budget) (*big.Int, error) {
	if b.needsPlainTable() || !asked.anyLength {
		return nil, errNoModel
	}
	board, q, err := b.forLibrary()
	if err != nil {
		return nil, err
	}
	q.To, q.Steps, q.MaxTime = horsewalk.At(asked.to...), horsewalk.AnyLength(), time.Second
	if !work.affords(ctx, board, q) {
		return nil, errNoModel
	}
	return board.Count(ctx, q)
}
