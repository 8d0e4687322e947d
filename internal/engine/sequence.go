package engine

import (
	"context"
	"errors"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Sequence passes the count for every stride'th length of the request to yield, until that returns false.
func Sequence(ctx context.Context, r Request, stride int64, yield func(steps int64, count *big.Int) bool) error {
	r.Max -= (r.Max - r.Min) % stride
	var planned planner[source[*big.Int]] = func(r Request) (plan[source[*big.Int]], error) { return r.planSequence(stride) }
	counts, err := carryOut(ctx, r, planned)
	if err != nil {
		return err
	}
	err = counts.each(ctx, steps(r.Min, r.Max, stride), yield)
	if refusal, ok := errors.AsType[*Refusal](err); ok { // what can make the last term can make them all
		refusal.Remedies = append(r.between(r.Max, r.Max).otherWays(planned.fits), refusal.Remedies...)
	}
	return err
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
		inWords := passCost(func(k int64) cost.Cost { return words.Times((float64(k) + 1) / (float64(p.Max) + 1)) })
		plans, tableHorizon = append(plans, r.planTotals(p, r.wordCursor, inWords)), r.horizon(inWords)
		if r.Mod == 0 {
			inBigInts := passCost(func(k int64) cost.Cost { return tableCost(p, k) })
			plans, tableHorizon = append(plans, r.planTotals(p, r.tableCursor, inBigInts)), max(tableHorizon, r.horizon(inBigInts))
		}
	}
	if mayJump(r, p, plans) { // for terms far out or far apart
		plans = append(plans, r.planLeaps(p, terms, tableHorizon))
	}
	best := cheapest(r, plans...)
	best.why = digitsNote("up to", r.countBits(p, p.Min))
	return best, nil
}

func (r Request) planTotals(p graph.Problem, open func(graph.Problem) *cursor, price streamCost) plan[source[*big.Int]] {
	return planStream(r, r.horizon(price), price, func(context.Context) (source[*big.Int], error) {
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
	leap := func(k int64) cost.Cost {
		if j == nil || r.Mod != 0 {
			return r.leapCost(p, s, k)
		}
		return j.exactLeapCost(k)
	}
	price := streamCost{
		upTo: func(k int64) cost.Cost { return derive.cost.Then(leap(k).Times(terms(k))) },
		item: func(_, k int64) cost.Cost { return leap(k).Then(cost.Cost{Bytes: derive.cost.Bytes}) },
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
	horizon = min(horizon, r.horizon(price))
	leaps := planStream(r, horizon, price, open)
	if r.mayMeasureGrowth(derive) {
		leaps.refine = func(ctx context.Context) (closer plan[source[*big.Int]], err error) {
			if j, err = derive.run(ctx); err != nil {
				return closer, err
			}
			closer = planStream(r, horizon, price, open)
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
	price := streamCost{upTo: model.cost, item: func(_, k int64) cost.Cost { return model.cost(k) }} // the last term outweighs the rest
	stream := planStream(r, r.horizon(price), price, func(context.Context) (source[*big.Int], error) {
		return func(ctx context.Context, k int64) (*big.Int, error) {
			p.Min, p.Max = k, k
			return r.recurse(ctx, p, model.calls(k))
		}, nil
	})
	stream.why = model.note(p.Min)
	return stream, nil
}
