package method

import (
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Question is a query that the root package has checked.
type Question struct {
	Walks    // which walks to count
	Output   // which of their counts will be read, and in what form
	Observer // who is told about the work

	Method string // the name of the one to use, or "" for the cheapest
	Limit  plan.Limit
}

// Between returns the question for other lengths.
func (q Question) Between(minSteps, maxSteps int64) Question {
	q.Lengths = InRange
	q.Min, q.Max = minSteps, maxSteps
	q.Search = nil
	return q
}

// Quiet returns the question for use as a step of another, whose observer should hear nothing of it.
func (q Question) Quiet() Question {
	q.Observer = Observer{}
	return q
}

// ForDistance returns the question of the fewest moves between the same ends.
func (q Question) ForDistance() distance.Question {
	return distance.Question{From: q.From, To: q.To, Limit: q.Limit, Progress: q.Progress}
}

// Walks picks out some walks on a board, by their ends and their lengths.
type Walks struct {
	Board     *graph.Board
	Distances *distance.Finder // the board's
	From, To  graph.Ends
	Lengths   Lengths
	Min, Max  int64
	Search    *SearchResult // if Min and Max came of a search for AnyLength
}

// Frame returns the walks on a rectangle that holds them all, without any columns and rows that they all skip.
// The error is a [*graph.SizeError], or ErrUnsupported if their lengths are not known yet.
func (w Walks) Frame() (graph.Problem, error) {
	if w.Lengths != InRange {
		return graph.Problem{}, ErrUnsupported
	}
	return w.Board.SpacedFrame(w.From, w.To, w.Min, w.Max)
}

// SearchResult is a problem with the levels that a search put its points in.
type SearchResult struct {
	graph.Problem
	*graph.Levels
	Linked bool // whether there is a walk at all
}

// Lengths says how the lengths of some walks are picked.
type Lengths uint8

// The ways to pick lengths. Shortest and AnyLength come only with the reading Sum.
// The reader does not know which lengths they are, so the method's [Totals] must then ignore its arguments.
const (
	InRange Lengths = iota // from Min to Max
	Shortest
	AnyLength
)

// Output says which counts will be read, and in what form.
type Output struct {
	Reading Reading
	Stride  int64   // for Terms
	Reads   float64 // how many counts will be read
	Held    float64 // how many of them the reader holds at once

	Mod     uint64 // 0 for exact counts
	Decimal bool   // the counts will be printed
}

// Reading says in which order the counts will be read.
type Reading uint8

// The ways to read. For Cells and Lookups every point is a target, and each goal's length is from Min to Max.
const (
	Sum     Reading = iota // Totals, once, from Min to Max
	Terms                  // Totals, for one length at a time: Min, Min+Stride and so on, of which the last is Max
	Cells                  // PointCounts, with lengths that never fall from one goal to the next
	Lookups                // PointCounts, in any order, from many goroutines, and perhaps far more than Reads times
)

// Observer is told how far a job has come, and what was done. Either function may be nil.
type Observer struct {
	Progress cost.Progress
	Reporter func(Work)
}

// Report passes on what was done, if anyone listens.
func (o Observer) Report(w Work) {
	if o.Reporter != nil {
		o.Reporter(w)
	}
}

// Work tells how an answer was reached.
type Work struct {
	Method string
	Amount float64
	Unit   string
	Detail message.Text
}
