package method

import (
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Question picks out some walks, says which of their counts will be read, and sets the terms of the work.
// The root package has checked every part.
type Question struct {
	Board     *graph.Board
	Distances *distance.Finder // the board's
	From, To  graph.Ends
	Lengths   Lengths
	Min, Max  int64
	Search    *SearchResult // if Min and Max came of a search for Shortest or AnyLength

	Reading Reading
	Stride  int64   // for Terms
	Reads   float64 // how many counts will be read
	Held    float64 // and how many of them the reader holds at once

	Mod     uint64 // 0 for exact counts
	Decimal bool   // the counts will be printed
	Method  string // the name of the one to use, or "" for the cheapest

	Limit plan.Limit
	// ToBeat is the time of the best plan so far. A method may decline if even to price it would not pay.
	ToBeat float64
	// Trial says that the plan is wanted only to see whether it fits, so no slow search may be run for it.
	Trial bool

	Progress cost.Progress
	Reporter func(Work) // may be nil
}

// Lengths says how a Question picks the lengths of its walks.
type Lengths uint8

// The ways to pick lengths. Shortest and AnyLength come only with the reading Sum, whose Total then ignores its lengths.
const (
	InRange Lengths = iota // from Min to Max
	Shortest
	AnyLength
)

// Reading says how the counts will be read.
type Reading uint8

// The ways to read. For Cells and Lookups every point is a target, and each goal's length is from Min to Max.
const (
	Sum     Reading = iota // Total, once, from Min to Max
	Terms                  // Total for one length at a time: Min, Min+Stride and so on, of which the last is Max
	Cells                  // At, with lengths that never fall from one goal to the next
	Lookups                // At, in any order, from many goroutines, and perhaps far more often than Reads says
)

// SearchResult is a problem with the levels that a search put its points in.
type SearchResult struct {
	graph.Problem
	*graph.Levels
	Linked bool // whether there is a walk at all
}

// Between returns the question for other lengths.
func (q Question) Between(minSteps, maxSteps int64) Question {
	q.Lengths, q.Min, q.Max, q.Search = InRange, minSteps, maxSteps, nil
	return q
}

// Quiet returns the question for use as a step of another, whose caller should hear nothing of it.
func (q Question) Quiet() Question {
	q.Progress, q.Reporter = nil, nil
	return q
}

// SecondsBeforeRefusing is how long a refusal may be put off for work that might avoid it. One refusal makes many trials.
func (q Question) SecondsBeforeRefusing() float64 {
	if q.Trial {
		return 0.03
	}
	return 0.5
}

// Report passes on what was done, if anyone listens.
func (q Question) Report(w Work) {
	if q.Reporter != nil {
		q.Reporter(w)
	}
}

// Frame returns the walks on a rectangle that holds them all. The error is a [*graph.SizeError], or ErrUnsupported
// if their lengths are not known yet.
func (q Question) Frame() (graph.Problem, error) {
	if q.Lengths != InRange {
		return graph.Problem{}, ErrUnsupported
	}
	return q.Board.Frame(q.From, q.To, q.Min, q.Max)
}
