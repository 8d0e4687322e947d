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

// Method is a way of counting. It is also one or more of [TotalsMethod], [PointsMethod] and [LayersMethod].
//
// The functions of those price a question, whether or not it fits the limit, and allocate nothing large.
// The price includes reading the counts as the question's [Output] says. If the method does not apply to the question,
// the error wraps ErrUnsupported. If it would have to hold too many points, the error is a [*graph.SizeError].
type Method interface {
	// Name is what the user calls it. Methods may share a name.
	Name() string
}

// TotalsMethod counts the walks that end on a set of targets. It serves the readings Sum and Terms.
type TotalsMethod interface {
	PlanTotals(context.Context, Question) (TotalsPlan, error)
}

// Totals returns the number of walks of minSteps to maxSteps moves that end on a target.
type Totals func(ctx context.Context, minSteps, maxSteps int64) (Number, error)

// TotalsPlan is a priced way to get Totals.
type TotalsPlan = plan.Plan[Totals]

// PointsMethod counts the walks that end on each point. It serves the readings Cells and Lookups.
type PointsMethod interface {
	PlanPoints(context.Context, Question) (PointsPlan, error)
}

// PointCounts sets counts[i] to the number of walks for goals[i].
type PointCounts func(ctx context.Context, goals []Goal, counts []Number) error

// PointsPlan is a priced way to get PointCounts.
type PointsPlan = plan.Plan[PointCounts]

// Goal stands for the walks that end on one point after so many moves.
type Goal struct {
	To    graph.Point
	Steps int64
}

// SlowToPrice is a method that must do noticeable work to price a question.
// It is not asked for a plan if another method can answer the question in less time than that.
type SlowToPrice interface {
	PricingSeconds(Question) float64
}

// ErrUnsupported says that a method does not apply to a question.
var ErrUnsupported = errors.ErrUnsupported

// Unsupported returns an error that wraps ErrUnsupported, with a reason for the user who asked for the method by name.
func Unsupported(reason message.Format) error {
	return &notApplicable{message.From(message.New(reason))}
}

type notApplicable struct{ message.Source }

func (e *notApplicable) Error() string { return message.SourceOf(e).String() }
func (*notApplicable) Unwrap() error   { return ErrUnsupported }

// NoWalks returns the plan for totals that are known to be 0, for the reason given.
func NoWalks(q Question, reason message.Format) TotalsPlan {
	zero := func(ctx context.Context, _, _ int64) (Number, error) { return Number{}, ctx.Err() }
	return TotalsPlan{Run: func(context.Context) (Totals, error) {
		q.Report(Work{Method: "table", Unit: "cells", Detail: message.New(reason)})
		return zero, nil
	}}
}
