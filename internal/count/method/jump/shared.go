package jump

// The jump method for every point at once: one recurrence for each part, which the counts at all points obey.
//
// A random weighted sum of the points' counts almost always needs the whole of that recurrence,
// so it is found from one.
// It is then checked at every point of one layer. That proves it, since if f(A)·u is zero, so is A·f(A)·u.

import (
	"context"
	"math/big"
	"math/rand/v2"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
	"github.com/horsewalk/horsewalk/internal/message"
)

// firstLayers is the first layers of the table: enough of them to find a shared recurrence, and to prove it.
type firstLayers struct {
	split
	*graph.Graph
	layers []table.Snapshot
}

// planPoints is the leapPlanner of Cells or Lookups.
func planPoints(q method.Question, p graph.Problem, s split, leap cost.Cost) method.PointsPlan {
	deriving := q.Quiet()
	deriving.Decimal = false
	first := plan.Map(table.PlanSnapshots(deriving, s.firstLayers(p)), func(layers []table.Snapshot) firstLayers {
		return firstLayers{s, p.Graph, layers}
	})
	if q.Mod != 0 {
		return planResidues(q, p, s, first)
	}
	// To form the weighted sums, each count that a part reads is copied out of its layer and turned into a big.Int.
	cells := float64(s.layersNeeded()) * float64(p.Size()) / float64(s.stride*s.period())
	bits := q.Bits(p, s.layersNeeded()/2)
	summing := cost.Cost{Seconds: cells * float64(len(s.mirrors)) * (cost.CopySeconds(bits) + stencil.IntSeconds(bits))}
	rest := findCost(q, p, s, len(s.mirrors)).Then(summing).Then(leap.Times(q.Reads))
	return plan.Then(first, rest, func(ctx context.Context, f firstLayers) (method.PointCounts, error) {
		shared := make([]linrec.Recurrence, len(s.mirrors))
		for part := range shared {
			var err error
			shared[part], err = f.findShared(ctx, part)
			if err != nil {
				return nil, err
			}
		}
		q.Report(method.Work{Method: "jump", Amount: q.Reads, Unit: "leaps"})
		return f.exactLeaps(q, shared), nil
	})
}

// exactLeaps returns the counts that the shared recurrences give, by a leap for each goal.
func (f firstLayers) exactLeaps(q method.Question, shared []linrec.Recurrence) method.PointCounts {
	leaps := 0.0 // counted only for Cells, since Lookups come from many goroutines, and nobody knows how many
	return func(ctx context.Context, goals []method.Goal, counts []method.Number) error {
		for i, g := range goals {
			leaping := q
			if q.Reading == method.Cells {
				leaping.Progress = q.Progress.Part(leaps/q.Reads, (leaps+1)/q.Reads)
				leaps++
			}
			var err error
			counts[i], err = leapTo(ctx, leaping, f.split, f.sumFor(g, shared))
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// sumFor gives each shared recurrence the first terms at a goal's point.
func (f firstLayers) sumFor(g method.Goal, shared []linrec.Recurrence) linrec.Sum {
	sum := linrec.Sum{Divisor: int64(len(f.mirrors))}
	if point, ok := f.Locate(g.To); ok && f.isReached(point, g.Steps%f.period()) {
		for part, r := range shared {
			r.Initial = make([]*big.Int, len(r.Initial))
			for n := range r.Initial {
				r.Initial[n] = f.part(int64(n), g.Steps%f.period(), part, point)
			}
			sum.Terms = append(sum.Terms, linrec.Term{Recurrence: r, N: uint64(g.Steps / f.stride)})
		}
	}
	return sum
}

// isReached reports whether any part is ever other than 0 at a point,
// for the lengths that leave a remainder by the period.
func (f firstLayers) isReached(point int, remainder int64) bool {
	for n := int64(f.order) - 1; n >= 0 && f.IsFree(point); n-- {
		for _, mirror := range f.mirrors {
			if !f.term(n, remainder, f.Image(mirror, point)).IsZero() {
				return true
			}
		}
	}
	return false
}

// representatives returns enough points to determine a part of every stride'th layer: one of each set of mirror images.
func (f firstLayers) representatives() (points []int) {
	seen := make([]bool, f.Size())
	for point := range f.Size() {
		if !seen[point] && f.isReached(point, 0) {
			points = append(points, point)
			for _, mirror := range f.mirrors {
				seen[f.Image(mirror, point)] = true
			}
		}
	}
	return points
}

// term returns term n of a point's sequence for a remainder.
func (f firstLayers) term(n, remainder int64, point int) method.Number {
	k, swapped := f.source(n, remainder)
	if swapped {
		point = f.Image(f.swap, point)
	}
	return f.layers[k](point)
}

// part returns one part of a term.
func (f firstLayers) part(n, remainder int64, part, point int) *big.Int {
	return f.combine(part, func(mirror int) *big.Int {
		return f.term(n, remainder, f.Image(f.mirrors[mirror], point)).Int()
	})
}

// findShared returns a recurrence that one part obeys at every point. Its initial terms are those of a weighted sum,
// so only their number matters: the recurrence gives every term after them.
func (f firstLayers) findShared(ctx context.Context, part int) (linrec.Recurrence, error) {
	const tries = 64 // each fails with a chance of about 2^-20
	random, points := rand.New(rand.NewPCG(1, uint64(part))), f.representatives()
	for range tries {
		terms, product := make([]*big.Int, 2*f.order), new(big.Int)
		for n := range terms {
			terms[n] = new(big.Int)
		}
		for _, point := range points {
			weight := big.NewInt(random.Int64N(1 << 20))
			for n := 0; n < len(terms) && ctx.Err() == nil; n++ {
				terms[n].Add(terms[n], product.Mul(weight, f.part(int64(n), 0, part, point)))
			}
		}
		if err := ctx.Err(); err != nil {
			return linrec.Recurrence{}, err
		}
		if found, err := linrec.Find(ctx, terms, nil); err != nil || f.holdsAt(ctx, points, part, found) {
			return found, err
		}
	}
	return linrec.Recurrence{}, message.Errorf("no recurrence was found that holds at every point")
}

// holdsAt reports whether a recurrence gives the first term that it should, at each of the points.
func (f firstLayers) holdsAt(ctx context.Context, points []int, part int, r linrec.Recurrence) bool {
	n, product := int64(len(r.Initial)), new(big.Int)
	for _, point := range points {
		rest := f.part(n, 0, part, point)
		for i, c := range r.Coeffs {
			rest.Sub(rest, product.Mul(c, f.part(n-1-int64(i), 0, part, point)))
		}
		if rest.Sign() != 0 || ctx.Err() != nil {
			return false
		}
	}
	return true
}
