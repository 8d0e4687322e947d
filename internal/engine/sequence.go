package engine

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Sequence passes the count for every stride'th length of the request to yield, until that returns false.
func Sequence(ctx context.Context, r Request, stride int64, yield func(steps int64, count *big.Int) bool) error {
	r.Max -= (r.Max - r.Min) % stride
	counts, err := carryOut(ctx, r, func(r Request) (plan[source[*big.Int]], error) { return r.planSequence(stride) })
	if err != nil {
		return err
	}
	return counts.each(ctx, steps(r.Min, r.Max, stride), yield)
}

func (r Request) planSequence(stride int64) (plan[source[*big.Int]], error) {
	if r.Method == Recursion {
		return r.planRecursiveSequence()
	}
	p, err := r.frame()
	if err != nil {
		return plan[source[*big.Int]]{}, err
	}
	terms := func(last int64) float64 { return float64((last-r.Min)/stride) + 1 }
	var plans []plan[source[*big.Int]]
	// Leaps answer for their memory only as far as the table gets. Otherwise it could win by being too slow to need much.
	tableHorizon := r.Max
	if r.allows(Table) { // one pass gives every term
		words := wordTableCost(p, r.lanesFor(p), terms(p.Max))
		upTo := func(k int64) cost.Cost { return words.Times((float64(k) + 1) / (float64(p.Max) + 1)) }
		plans, tableHorizon = append(plans, r.planTotals(p, r.wordCursor, upTo)), r.horizon(upTo)
		if r.Mod == 0 {
			upTo := func(k int64) cost.Cost { return tableCost(p, k) }
			plans, tableHorizon = append(plans, r.planTotals(p, r.tableCursor, upTo)), max(tableHorizon, r.horizon(upTo))
		}
	}
	if mayJump(r, p, plans) { // for terms far out or far apart
		plans = append(plans, r.planLeaps(p, terms, tableHorizon))
	}
	best := cheapest(r, plans...)
	best.why = digitsNote("up to", r.countBits(p, p.Min))
	return best, nil
}

func (r Request) planTotals(p graph.Problem, open func(graph.Problem) *cursor, upTo func(int64) cost.Cost) plan[source[*big.Int]] {
	return planStream(r, r.horizon(upTo), upTo, func(context.Context) (source[*big.Int], error) {
		c := open(p)
		r.reportTable(p, c.detail)
		return func(ctx context.Context, k int64) (*big.Int, error) {
			if err := c.seek(ctx, k); err != nil {
				return nil, err
			}
			return c.total(), nil
		}, nil
	})
}

func (r Request) planLeaps(p graph.Problem, terms func(last int64) float64, horizon int64) plan[source[*big.Int]] {
	s := r.splitOf(p)
	derive := r.quiet().planJumper(p, s, false)
	var j *jumper // once it is derived, it tells how fast the counts really grow
	upTo := func(k int64) cost.Cost {
		if j == nil || r.Mod != 0 {
			return derive.cost.Then(r.leapCost(p, s, k).Times(terms(k)))
		}
		return derive.cost.Then(j.exactLeapCost(k).Times(terms(k)))
	}
	term := func(ctx context.Context, k int64) (*big.Int, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		one := r
		one.Progress = r.Progress.Part((terms(k)-1)/terms(p.Max), terms(k)/terms(p.Max))
		n, err := one.leap(ctx, j.sumOver(k, k))
		return n.Int, err
	}
	open := func(ctx context.Context) (_ source[*big.Int], err error) {
		if j == nil {
			j, err = derive.run(ctx)
		}
		r.report(Work{Method: Jump, Amount: terms(p.Max), Unit: "leaps"})
		return term, err
	}
	horizon = min(horizon, r.horizon(upTo))
	leaps := planStream(r, horizon, upTo, open)
	if r.mayMeasureGrowth(derive) {
		leaps.refine = func(ctx context.Context) (closer plan[source[*big.Int]], err error) {
			if j, err = derive.run(ctx); err != nil {
				return closer, err
			}
			closer = planStream(r, horizon, upTo, open)
			closer.why = digitsNote("about", j.sumOver(p.Min, p.Min).Bits())
			return closer, nil
		}
	}
	return leaps
}

func (r Request) planRecursiveSequence() (plan[source[*big.Int]], error) {
	p, err := r.frameRecursion()
	if err != nil {
		return plan[source[*big.Int]]{}, err
	}
	model := newCallModel(p)
	stream := planStream(r, r.horizon(model.cost), model.cost, func(context.Context) (source[*big.Int], error) {
		return func(ctx context.Context, k int64) (*big.Int, error) {
			p.Min, p.Max = k, k
			return r.recurse(ctx, p, model.calls(k))
		}, nil
	})
	stream.why = model.note(p.Min)
	return stream, nil
}
