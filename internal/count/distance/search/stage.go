package search

// How a search keeps to its limit.
//
// The first stage goes a little further than the targets would be if nothing were in the way. Each later one goes twice
// as far, and the last goes as far as the window allows.

import (
	"context"
	"errors"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// A search of fewer moves than this is not run from both ends.
const leastMovesToMeet = 4

// Search is one that has been priced, and perhaps begun.
type Search struct {
	question   Question
	moves      int     // how many of the piece's fit the window
	reach      *reach  // nil if the search is too small to need more than one stage
	half       int64   // the moves that are sure to be made from each end, or 0 if only the starts are searched from
	backPoints float64 // about how many points those from the targets visit
	next       stage
	last       stage

	run    *run // nil until the first stage begins
	layout layout
}

// New prices a search. That takes well under a millisecond.
func New(q Question) *Search {
	s := &Search{question: q, moves: len(fittingMoves(q.Board.Moves, q.Window))}
	s.last = s.wholeWindow()
	s.next = s.last
	if s.last.Seconds < smallSeconds && q.Limit.Fits(s.last.Cost) {
		return s
	}
	s.reach = newReach(q)
	var least float64
	if len(q.To) > 0 {
		least = s.reach.leastMoves(graph.Around(q.From...), graph.Around(q.To...))
	}
	if q.Want != WantTable && least >= leastMovesToMeet {
		s.half = int64(min(least, float64(q.MaxMoves)) / 2)
		s.backPoints, _ = newReach(q.reversed()).points(float64(s.half))
	}
	s.last = s.price(wholeMoves(min(float64(q.MaxMoves), float64(s.half)+s.reach.mostMoves())), true)
	s.last.moves = q.MaxMoves
	s.next = s.last
	if len(q.To) > 0 {
		s.next = s.stageOf(wholeMoves(1.1*least + 4))
	}
	return s
}

func wholeMoves(moves float64) int64 { return int64(math.Ceil(max(0, min(moves, 1<<61)))) }

// stageOf returns the stage that goes so far, or the last if that is hardly more work.
func (s *Search) stageOf(moves int64) stage {
	if moves >= min(s.last.moves, 1<<61) {
		return s.last
	}
	near := s.price(moves, false)
	if s.last.Seconds < 1.2*near.Seconds && s.question.Limit.Fits(s.last.Cost) {
		return s.last
	}
	return near
}

// Cost is what the search will have cost by the end of its next stage. At first, that is the likely cost of it all.
func (s *Search) Cost() cost.Cost { return s.next.Cost }

// WorstCost is the cost of searching the whole window.
func (s *Search) WorstCost() cost.Cost { return s.last.Cost }

// Finish runs the rest of the search, or returns a [*plan.TooBig].
func (s *Search) Finish(ctx context.Context) (Result, error) {
	for {
		result, isOver, err := s.Continue(ctx)
		if isOver || err != nil {
			return result, err
		}
	}
}

// Continue runs the next stage, or returns a [*plan.TooBig].
func (s *Search) Continue(ctx context.Context) (_ Result, isOver bool, _ error) {
	limit, current := s.question.Limit, s.next
	if !limit.Fits(current.Cost) {
		result, err := s.tryBeforeRefusing(ctx)
		return result, true, err
	}
	stage := plan.New(current.Cost, func(ctx context.Context) (Result, error) {
		return s.advance(ctx, current, math.Inf(1))
	})
	result, err := plan.RunStage(ctx, limit, stage, nil)
	if errors.Is(err, errOutOfMemory) {
		return Result{}, true, &plan.TooBig{Cost: cost.Cost{Seconds: current.Seconds, Bytes: 2 * limit.Bytes}}
	}
	// In a part of the window, a search may find no way where there is one, and only the stage's moves are sure to fit.
	isSure := result.Moves >= 0 || s.run != nil && s.run.isOver() && current.window == s.question.Window
	if err != nil || isSure || current.moves == s.last.moves {
		return result, true, err
	}
	s.next = s.stageOf(2 * current.moves)
	if !limit.Fits(s.last.Cost) && !s.beforeRefusing().Fits(s.next.Cost) {
		s.next = s.last // the search has passed every likely distance, and may be bound to end in a refusal
	}
	return Result{}, false, nil
}

// beforeRefusing is the limit of each of the two things that may put a refusal off: more stages, and a last try.
func (s *Search) beforeRefusing() plan.Limit {
	limit := s.question.Limit.ForSearch()
	return limit.Within(limit.Seconds / 2)
}

// tryBeforeRefusing gives a search that seems too big a moment to prove otherwise. An estimate knows nothing of the
// obstacles, which may shut the starts in, and little of how often long moves lead to the same point.
func (s *Search) tryBeforeRefusing(ctx context.Context) (Result, error) {
	const shortWalk = 100
	q := s.question
	try := stage{layout: layout{window: q.Window}, moves: q.MaxMoves}
	try.points = s.beforeRefusing().Seconds / s.pointSeconds(try.layout, 0)
	if _, fillLattice := s.reach.points(shortWalk); fillLattice {
		try.points /= 5 // the moves are short, so only an obstacle can make the estimate wrong
	}
	result, err := s.advance(ctx, try, try.points)
	if errors.Is(err, errOutOfTime) || errors.Is(err, errOutOfMemory) {
		return Result{}, &plan.TooBig{Cost: s.next.Cost}
	}
	return result, err
}

// advance goes on with the search, or starts it afresh if the stage has another layout.
func (s *Search) advance(ctx context.Context, st stage, mostPoints float64) (Result, error) {
	q := s.question
	progress := func() { q.Progress.Report(min(1, float64(s.run.points)/(st.points+1))) }
	if s.run == nil || s.layout != st.layout {
		s.run = nil // so that the old frontier can be collected while the new one is made
		s.run, s.layout = newRun(q, st.layout), st.layout
		if s.half > 0 {
			s.run.back = newRun(q.reversed(), st.layout)
		}
	}
	if s.run.back != nil {
		if err := s.run.meet(ctx, q, s.reach, st.moves, mostPoints, progress); err != nil {
			return Result{}, err
		}
	}
	if s.run.back == nil {
		if err := s.run.advance(ctx, q, st.moves, mostPoints, progress); err != nil {
			return Result{}, err
		}
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	return s.run.result(ctx, q.Mod)
}
