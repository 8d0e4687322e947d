// Package method says what a way of counting must offer. Each folder below it holds one, and package engine lists them.
//
// Every question is about u·A^k·v, for a graph's adjacency matrix A, its starts u and its targets v.
package method

import (
	"context"
	"errors"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is a way of counting.
type Method interface {
	// Name is what the user calls it. Methods may share a name.
	Name() string
	// Plan prices the question, whether or not it fits the limit, and allocates nothing large. It returns an error that
	// wraps ErrUnsupported if the method does not apply. No rectangle has been framed yet, since some methods need none.
	Plan(context.Context, Question) (Plan, error)
}

// Plan is a priced way to get the counts. Its cost includes reading them as the question says.
type Plan = plan.Plan[Counts]

// ErrUnsupported says that a method does not apply to a question.
var ErrUnsupported = errors.ErrUnsupported

// Counts gives the numbers that a question asked for. Only the function that its [Reading] names is called.
type Counts interface {
	// Total returns the number of walks of minSteps to maxSteps moves that end on a target.
	Total(ctx context.Context, minSteps, maxSteps int64) (Number, error)
	// At sets counts[i] to the number of walks for goals[i].
	At(ctx context.Context, goals []Goal, counts []Number) error
}

// Goal stands for the walks that end on one point after so many moves.
type Goal struct {
	To    graph.Point
	Steps int64
}

// TotalFunc is the Counts of a method that serves only a Sum or Terms.
type TotalFunc func(ctx context.Context, minSteps, maxSteps int64) (Number, error)

// Total calls f.
func (f TotalFunc) Total(ctx context.Context, minSteps, maxSteps int64) (Number, error) {
	return f(ctx, minSteps, maxSteps)
}

// At is not offered.
func (TotalFunc) At(context.Context, []Goal, []Number) error { return ErrUnsupported }

// AtFunc is the Counts of a method that serves only Cells or Lookups.
type AtFunc func(ctx context.Context, goals []Goal, counts []Number) error

// At calls f.
func (f AtFunc) At(ctx context.Context, goals []Goal, counts []Number) error {
	return f(ctx, goals, counts)
}

// Total is not offered.
func (AtFunc) Total(context.Context, int64, int64) (Number, error) { return Number{}, ErrUnsupported }

// NoWalks returns the plan for a Sum or Terms that are known to be 0, for the reason given.
func NoWalks(q Question, reason message.Format) Plan {
	return Plan{Run: func(context.Context) (Counts, error) {
		q.Report(Work{Method: "table", Unit: "cells", Detail: message.New(reason)})
		return TotalFunc(func(ctx context.Context, _, _ int64) (Number, error) { return Number{}, ctx.Err() }), nil
	}}
}

// Work tells how an answer was reached.
type Work struct {
	Method string
	Amount float64
	Unit   string
	Detail message.Text
}
