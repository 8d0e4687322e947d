package distance

// Which formulas a Finder tries. None of them visits the points between the ends.

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	// Beyond so many pairs of a start and a target, or of those and the obstacles, a search is the better way.
	maxPairs, maxChecks = 1 << 22, 1 << 26
	// A board of up to so many points is searched sooner than the rule of a formula that counts is applied.
	smallBoard = 1 << 16
)

// ByFormula returns the fewest moves from a start to a target, or -1 if there is no walk.
// If known is false no formula applies, and moves is only a lower bound.
func (f *Finder) ByFormula(ctx context.Context, from, to graph.Ends) (moves int64, known bool, err error) {
	b := f.board
	pairs := int64(len(from.Points)) * int64(len(to.Points))
	if from.All || to.All || pairs > maxPairs || pairs*int64(len(b.Blocks)+len(b.Holes)) > maxChecks {
		return 0, false, ctx.Err()
	}
	formula, err := f.prepare(ctx)
	if err != nil {
		return 0, false, err
	}
	moves, known, err = formula.least(ctx, b.OnlyFree(from.Points), b.OnlyFree(to.Points))
	if known || err != nil || f.isSmall() {
		return moves, known, err
	}
	counted, known, err := f.byCounting(ctx, b, from, to)
	if known {
		return counted, true, err
	}
	return max(moves, counted), false, err
}

// AtLeast is ByFormula, but also searches around the ends if the limit allows. That takes milliseconds, and joins ends
// that have edges or obstacles near them.
func (f *Finder) AtLeast(ctx context.Context, q Question) (moves int64, known bool, err error) {
	moves, known, err = f.ByFormula(ctx, q.From, q.To)
	if known || err != nil || q.From.All || q.To.All || !q.Limit.Fits(cost.PastEnds()) {
		return moves, known, err
	}
	formula, err := f.prepare(ctx)
	if err != nil {
		return moves, false, err
	}
	further, known, err := formula.pastEnds(ctx, f.board.OnlyFree(q.From.Points), f.board.OnlyFree(q.To.Points))
	if known {
		return further, true, nil
	}
	return max(moves, further), false, err
}

func (f *Finder) isSmall() bool {
	width, height := f.board.Bounds.Size()
	return width <= smallBoard/height
}

// isFormulaDue reports whether to try the formula before a search of so many seconds. If not, it notes that time as
// spent. Most moves need tables for their formula, and those pay only once the searches have taken as long as they do
// to build.
func (f *Finder) isFormulaDue(searchSeconds float64) bool {
	if f.prepared.Load() != nil {
		return true
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.searched.Pay(searchSeconds)
	return f.searched.IsDue(preparingSeconds(f.board.Moves))
}

// preparingSeconds is about the time that newFormula takes. It tries each move from each point of the moves' hull.
func preparingSeconds(moves []graph.Move) float64 {
	if _, isLeaper := LeaperOf(moves); isLeaper || len(moves) <= 2 {
		return 0
	}
	width, height := graph.Span(moves).Size()
	return min(float64(len(moves))*float64(width)*float64(height), 2*maxQueued) * cost.SectorStepSeconds
}

// prepare returns the board's formula.
// Two callers may both do the work, so that neither waits on the other's context.
func (f *Finder) prepare(ctx context.Context) (*formula, error) {
	prepared := f.prepared.Load()
	if prepared != nil {
		return prepared, nil
	}
	prepared, err := newFormula(ctx, f.board)
	if err == nil {
		f.prepared.Store(prepared)
	}
	return prepared, err
}
