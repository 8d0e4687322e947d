// Package distance finds the fewest moves between points of a board.
//
// A [Finder] has three ways, which it tries in this order:
//
//   - Whole searches that it has kept, from starts or to targets that recur (cache.go).
//   - A formula, which visits no point between the ends (formula.go), perhaps after a short search around each.
//   - A breadth-first search (package search).
package distance

import (
	"context"
	"errors"
	"math"
	"math/big"
	"sync"
	"sync/atomic"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance/search"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

const (
	// A search that may take longer than this is first held against what the moves alone rule out.
	shortSearchSeconds = 1e-3
	// One that would take longer than this is put off until a search around the ends alone has been tried.
	longSearchSeconds = 1
)

// Finder finds the distances on one board. It keeps what it works out, and is safe for concurrent use.
type Finder struct {
	board      *graph.Board
	byCounting Rule
	prepared   atomic.Pointer[formula]
	cache      cache

	mutex    sync.Mutex
	searched cost.Rental // the seconds of the searches that were run before the formula was prepared
}

// A Rule returns the fewest moves from a start to a target, or -1 if there is no walk.
// If known is false the rule does not apply, and moves is only a lower bound.
type Rule func(ctx context.Context, b *graph.Board, from, to graph.Ends) (moves int64, known bool, err error)

// NewFinder returns the finder of a board, which must not change. A formula that counts walks among obstacles also
// knows their least length, so the finder falls back on such a rule before it searches.
func NewFinder(b *graph.Board, byCounting Rule) *Finder {
	return &Finder{board: b, byCounting: byCounting}
}

// Question names the ends of some walks, and sets the terms of the work.
// A method that takes one refuses with a [*plan.TooBig].
type Question struct {
	From, To graph.Ends
	Limit    plan.Limit
	Progress cost.Progress
}

// Answer is a distance, with the work that it took.
type Answer struct {
	Moves     int64 // -1 if there is no walk
	ByFormula bool
	Visited   int64 // points, if it came of a search
}

// Distance returns the fewest moves from a start to a target.
func (f *Finder) Distance(ctx context.Context, q Question) (Answer, error) {
	if moves, ok := f.cache.recall(q.From.Points, q.To.Points); ok {
		return Answer{Moves: moves, Visited: 1}, ctx.Err()
	}
	next := plainFormula
	if f.isFormulaDue(0) {
		moves, known, err := f.ByFormula(ctx, q.From, q.To)
		if known || err != nil {
			return Answer{Moves: moves, ByFormula: true}, err
		}
		next = formulaPastEnds
	}
	answer, err := f.search(ctx, q, math.MaxInt64, next)
	if err != nil || answer.ByFormula || q.Limit.Trial {
		return answer, err
	}
	return answer, f.record(ctx, q, answer.Visited)
}

// Within is Distance for walks of up to maxMoves, by a search alone. It is for use as a step of another question, and
// so builds and keeps nothing.
func (f *Finder) Within(ctx context.Context, q Question, maxMoves int64) (Answer, error) {
	return f.search(ctx, q, maxMoves, noShortcut)
}

// shortcut is something that may make a search needless. They are tried in this order, as the search grows long.
type shortcut int

const (
	plainFormula shortcut = iota
	formulaPastEnds
	noShortcut
)

func (f *Finder) search(ctx context.Context, q Question, maxMoves int64, next shortcut) (Answer, error) {
	if q.From.All || q.To.All {
		return f.withEveryPoint(q), ctx.Err()
	}
	s, ok := f.searchFor(q, maxMoves)
	if !ok {
		return Answer{Moves: -1}, ctx.Err()
	}
	answer, _, err := f.finish(ctx, q, s, search.New(s), next)
	return answer, orRoomForEnds(err, q.Limit)
}

// withEveryPoint is for ends of which one is every free point. Any free point of the other is then a walk of no moves.
func (f *Finder) withEveryPoint(q Question) Answer {
	other := q.From
	if other.All {
		other = q.To
	}
	if other.All {
		for range f.board.FreePoints {
			return Answer{Visited: 1}
		}
	}
	if len(f.board.OnlyFree(other.Points)) == 0 {
		return Answer{Moves: -1}
	}
	return Answer{Visited: 1}
}

// searchFor returns the search for the distance between listed ends, or false if there is plainly no walk.
func (f *Finder) searchFor(q Question, maxMoves int64) (_ search.Question, ok bool) {
	s := search.Question{
		Board: f.board, From: f.board.OnlyFree(q.From.Points), To: f.board.OnlyFree(q.To.Points),
		MaxMoves: maxMoves, Limit: q.Limit, Progress: q.Progress,
	}
	if len(s.From) == 0 || len(s.To) == 0 {
		return s, false
	}
	s.Window = f.board.ShortestWindow(graph.Ends{Points: s.From}, graph.Ends{Points: s.To}, maxMoves)
	return s, !s.Window.IsEmpty()
}

// finish runs a search between listed ends, unless the moves alone or a formula make a long one needless.
// If the search counts, it returns the number of the shortest walks too.
func (f *Finder) finish(
	ctx context.Context, q Question, s search.Question, running *search.Search, next shortcut,
) (_ Answer, count *big.Int, _ error) {
	noWalk := Answer{Moves: -1, ByFormula: true}
	if running.WorstCost().Seconds > shortSearchSeconds && !f.board.MayLink(q.From, q.To, 0, s.MaxMoves) {
		return noWalk, new(big.Int), ctx.Err()
	}
	for {
		var moves int64 // a lower bound, unless it is known
		var known bool
		var err error
		switch stage := running.Cost(); {
		case next <= formulaPastEnds && !q.Limit.Within(longSearchSeconds).Fits(stage):
			moves, known, err = f.AtLeast(ctx, q)
			next = noShortcut
		case next == plainFormula && f.isFormulaDue(stage.Seconds+cost.PlanningSeconds):
			moves, known, err = f.ByFormula(ctx, q.From, q.To)
			next = formulaPastEnds
		}
		switch {
		case err != nil:
			return Answer{}, nil, err
		case moves < 0 || moves > s.MaxMoves:
			return noWalk, new(big.Int), nil
		case known && s.Want == search.WantDistance:
			return Answer{Moves: moves, ByFormula: true}, nil, nil
		}
		result, isOver, err := running.Continue(ctx)
		if isOver || err != nil {
			return Answer{Moves: result.Moves, Visited: result.Points}, result.Count, err
		}
	}
}

// orRoomForEnds changes a refusal, if the limit did not allow for the search around the ends, and that takes less.
// Under limits that do, it may well give the answer.
func orRoomForEnds(err error, limit plan.Limit) error {
	ends := cost.PastEnds()
	refusal, ok := errors.AsType[*plan.TooBig](err)
	if ok && !limit.Fits(ends) && refusal.Seconds > longSearchSeconds && refusal.Bytes > ends.Bytes {
		return &plan.TooBig{Cost: ends}
	}
	return err
}

// Table returns the distance of every point of a bounded board from some listed starts, and how many a walk reaches.
func (f *Finder) Table(ctx context.Context, q Question) (table search.Table, visited int64, err error) {
	return tableOn(ctx, f.board, q.From.Points, q)
}

func tableOn(ctx context.Context, b *graph.Board, from []graph.Point, terms Question) (search.Table, int64, error) {
	result, err := search.New(search.Question{
		Board: b, From: b.OnlyFree(from), Window: b.Bounds, MaxMoves: math.MaxInt64, Want: search.WantTable,
		Limit: terms.Limit, Progress: terms.Progress,
	}).Finish(ctx)
	return result.Table, result.Points, err
}
