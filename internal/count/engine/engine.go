// Package engine lists the methods of counting, picks the cheapest for a question, and reads its counts.
//
// Each kind of question is a function that returns a plan which fits the limit, or else a refusal: a [*plan.TooBig] or
// a [*graph.SizeError]. To make the plan, it may run a search.
package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula"
	"github.com/horsewalk/horsewalk/internal/count/method/jump"
	"github.com/horsewalk/horsewalk/internal/count/method/onepass"
	"github.com/horsewalk/horsewalk/internal/count/method/recursion"
	"github.com/horsewalk/horsewalk/internal/count/method/scanline"
	"github.com/horsewalk/horsewalk/internal/count/method/shortest"
	"github.com/horsewalk/horsewalk/internal/count/method/sparse"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// methods returns every method. Those that are slow to price come last, when the time to beat is known.
func methods() []method.Method {
	return []method.Method{
		formula.Method{},
		recursion.Method{},
		scanline.Method{},
		onepass.Method{},
		shortest.Method{},
		table.Method{},
		sparse.Method{},
		jump.Method{},
	}
}

// Names returns the names by which a method can be asked for.
func Names() []string {
	var names []string
	for _, m := range methods() {
		if !slices.Contains(names, m.Name()) {
			names = append(names, m.Name())
		}
	}
	return names
}

// chooseTotals returns the best plan for the readings Sum and Terms, whether or not it fits.
func chooseTotals(ctx context.Context, q method.Question) (method.TotalsPlan, error) {
	best, _, err := choose(ctx, q, method.TotalsMethod.PlanTotals)
	return best, err
}

// choosePoints returns the best plan for the readings Cells and Lookups, whether or not it fits, and its method's name.
func choosePoints(ctx context.Context, q method.Question) (method.PointsPlan, string, error) {
	return choose(ctx, q, method.PointsMethod.PlanPoints)
}

// chooseLayers returns the best plan for whole layers, whether or not it fits.
func chooseLayers(ctx context.Context, q method.Question) (method.LayersPlan, error) {
	best, _, err := choose(ctx, q, method.LayersMethod.PlanLayers)
	return best, err
}

// errOnlyTotals says that the method which a question names is not of the kind that the question needs.
// Every name has a method that gives totals, so it is the counts at points that are missing.
var errOnlyTotals = method.Unsupported("it gives one count or a sequence, and not a table")

// choose asks each method of the kind M that the question allows for a plan,
// and returns the best with its method's name.
// If there is no plan, the error says why: that the board is too large to hold, or else that no method applies.
func choose[M, T any](
	ctx context.Context, q method.Question, planBy func(M, context.Context, method.Question) (plan.Plan[T], error),
) (best plan.Plan[T], name string, _ error) {
	whyNot := errOnlyTotals
	for _, m := range methods() {
		ofKind, ok := m.(M)
		if !ok || q.Method != "" && q.Method != m.Name() {
			continue
		}
		if slow, ok := m.(method.SlowToPrice); ok && name != "" && q.Limit.Fits(best.Cost) {
			if best.Seconds < slow.PricingSeconds(q) {
				continue
			}
		}
		p, err := planBy(ofKind, ctx, q)
		switch {
		case err == nil:
			if name == "" || plan.IsBetter(q.Limit, p, best) {
				best, name = p, m.Name()
			}
		case !isTooWide(err) && !errors.Is(err, method.ErrUnsupported):
			return p, "", err
		case !isTooWide(whyNot):
			whyNot = err
		}
	}
	if name == "" {
		return best, "", whyNot
	}
	return best, name, nil
}

func isTooWide(err error) bool {
	_, is := errors.AsType[*graph.SizeError](err)
	return is
}

// IsRefusal reports whether an error says that a job is too big.
func IsRefusal(err error) bool {
	_, is := errors.AsType[*plan.TooBig](err)
	return is || isTooWide(err)
}
