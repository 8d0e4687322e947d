package engine

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/bigmul"
	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/linrec"
)

// zero is shared, and never changed.
var zero = new(big.Int)

// Layer is every point's count after some number of moves. It never changes.
type Layer struct {
	*graph.Graph
	counts []*big.Int // by index; nil for 0
}

func (l Layer) at(index int) *big.Int {
	if n := l.counts[index]; n != nil {
		return n
	}
	return zero
}

// At returns the count at any point of the board. It is not to be changed.
func (l Layer) At(p graph.Point) *big.Int {
	if index, ok := l.Locate(p); ok {
		return l.at(index)
	}
	return zero
}

// Nonzero yields the points that walks reach, in order, with counts that are not to be changed.
func (l Layer) Nonzero(yield func(graph.Point, *big.Int) bool) {
	for index, n := range l.counts {
		if n != nil && !yield(l.Point(index), n) {
			return
		}
	}
}

// collect makes a layer of the counts that at returns, which it keeps.
func collect(ctx context.Context, g *graph.Graph, at func(point int) (*big.Int, error)) (Layer, error) {
	l := Layer{g, make([]*big.Int, g.Size())}
	for point := range g.Each(graph.Set{All: true}) {
		n, err := at(point)
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return Layer{}, err
		}
		if n.Sign() != 0 {
			l.counts[point] = n
		}
	}
	return l, nil
}

// snapshot advances to a layer, and returns a copy of it.
func (c *cursor) snapshot(ctx context.Context, g *graph.Graph, step int64) (Layer, error) {
	if err := c.seek(ctx, step); err != nil {
		return Layer{}, err
	}
	return collect(ctx, g, func(point int) (*big.Int, error) { return c.at(point), nil })
}

// snapshots returns a copy of every layer.
func (c *cursor) snapshots(ctx context.Context, g *graph.Graph) ([]Layer, error) {
	layers := make([]Layer, c.last+1)
	for step := range layers {
		var err error
		if layers[step], err = c.snapshot(ctx, g, int64(step)); err != nil {
			return nil, err
		}
	}
	return layers, nil
}

// copySeconds is the time to copy a count out of a table, and to collect it later.
func copySeconds(bits float64) float64 { return 12 * addSeconds(bits) }

// Tables passes the layer of each length of the request to yield, until that returns false.
// The targets serve only to say which length is the shortest.
func Tables(ctx context.Context, r Request, yield func(steps int64, l Layer) bool) error {
	r, linked, err := r.inRange(ctx)
	if err != nil || !linked {
		return err
	}
	r.To = graph.Ends{All: true}
	layers, err := carryOut(ctx, r, planTables)
	if err != nil {
		return err
	}
	return layers.each(ctx, steps(r.Min, r.Max, 1), yield)
}

func planTables(r Request) (plan[source[Layer]], error) {
	p, err := r.frame()
	if err != nil {
		return plan[source[Layer]]{}, err
	}
	layers, points, bits := float64(p.Max-p.Min)+1, float64(p.Size()), r.countBits(p, p.Max)
	reading := r.readingCost(p, bits)

	var plans []plan[source[Layer]]
	if r.allows(Table) {
		plans = append(plans, then(r.planLayers(p, layers*points), reading, func(_ context.Context, c *cursor) (source[Layer], error) {
			r.reportTable(p, c.detail)
			return func(ctx context.Context, k int64) (Layer, error) { return c.snapshot(ctx, p.Graph, k) }, nil
		}))
	}
	if mayJump(r, p, plans) {
		plans = append(plans, r.planJumpTables(p))
	}
	if r.Method == Recursion {
		model := newCallModel(p)
		plans = append(plans, newPlan(model.cost(p.Max).Times(points*min(layers, model.repeats(p.Max))).Then(reading), func(context.Context) (source[Layer], error) {
			r.report(Work{Method: Recursion, Amount: layers * points, Unit: "recursions"})
			return r.pointByPoint(p, func(ctx context.Context, point int, k int64) (*big.Int, error) {
				one := graph.Problem{Graph: p.Graph, From: p.From, To: graph.Set{Indexes: []int{point}}, Min: k, Max: k}
				return r.quiet().recurse(ctx, one, model.calls(k))
			}), nil
		}))
	}
	best := cheapest(r, plans...)
	best.why = digitsNote("up to", bits)
	return best, nil
}

// readingCost is the caller's: it is about to print each count, and to pass over each point of a bounded board.
func (r Request) readingCost(p graph.Problem, bits float64) cost.Cost {
	layers, points := float64(p.Max-p.Min)+1, float64(p.Size())
	c := cost.Cost{
		Seconds: layers * points * (copySeconds(bits) + bigmul.DecimalCost(bits).Seconds),
		Bytes:   withGarbage(min(layers, 2) * points * intBytes(bits)),
	}
	if width, height := r.Board.Bounds.Size(); r.Board.Bounds != graph.Plane() {
		c.Seconds += layers * float64(width*height) * copySeconds(0)
	}
	return c
}

func (r Request) planJumpTables(p graph.Problem) plan[source[Layer]] {
	s, derive := r.familySplitOf(p), r.quiet().planFamily(p)
	leaps := (float64(p.Max-p.Min) + 1) * float64(p.Size())
	priced := func(leap cost.Cost, bits float64) plan[source[Layer]] {
		return then(derive, leap.Times(leaps).Then(r.readingCost(p, bits)), func(_ context.Context, f *family) (source[Layer], error) {
			r.report(Work{Method: Jump, Amount: leaps, Unit: "leaps"})
			return r.pointByPoint(p, func(ctx context.Context, point int, k int64) (*big.Int, error) {
				n, err := f.count(ctx, r.quiet(), point, k)
				return n.Int, err
			}), nil
		})
	}
	tables := priced(r.leapCost(p, s, p.Max), r.countBits(p, p.Max))
	// No count is above the number of all the walks so far, so none grows faster.
	if totals := r.quiet().planJumper(p, s, true); r.mayMeasureGrowth(totals) {
		tables.refine = func(ctx context.Context) (closer plan[source[Layer]], err error) {
			j, err := totals.run(ctx)
			if err != nil {
				return closer, err
			}
			all := j.sumOver(0, p.Max)
			bits := all.Bits()
			closer = priced(linrec.SumCost(s.orders(), bits, false).Then(all.Cost(false)), bits)
			closer.why = digitsNote("about", bits)
			return closer, nil
		}
	}
	return tables
}

// pointByPoint returns the layers of a method that counts for one target at a time.
func (r Request) pointByPoint(p graph.Problem, count func(ctx context.Context, point int, k int64) (*big.Int, error)) source[Layer] {
	return func(ctx context.Context, k int64) (Layer, error) {
		return collect(ctx, p.Graph, func(point int) (*big.Int, error) {
			r.Progress.Report((float64(k-p.Min) + float64(point)/float64(p.Size())) / (float64(p.Max-p.Min) + 1))
			return count(ctx, point, k)
		})
	}
}
