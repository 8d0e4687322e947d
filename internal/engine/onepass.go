package engine

// The shortest walks, and the walks of any length where those are finitely many, never come back to a point.
// So the table needs no dimension for the number of moves: one pass in the right order counts them.

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/modular"
)

// InfiniteError says that there are infinitely many walks.
type InfiniteError struct {
	Cycle  []graph.Point // one that a walk can go round, with its first point again last
	Adrift graph.Point   // if there is no Cycle, a point past every obstacle of an unbounded board
}

func (*InfiniteError) Error() string { return "there are infinitely many walks" }

// layered puts in order the points of the walks of a request for Shortest or AnyLength,
// and sets Min and Max to bounds on their lengths.
func (r Request) layered(ctx context.Context) (Layered, error) {
	if r.Length == AnyLength {
		return r.sortTopologically(ctx)
	}
	l, err := r.searchShortest(ctx)
	if err != nil {
		return l, err
	}
	length := int64(l.Depth())
	if l.linked && r.Board.Bounds == graph.Plane() { // that frame held one shortest walk, and this holds them all
		l, err = r.search(ctx, r.between(length, length).frame)
	}
	l.Min, l.Max = length, length
	return l, err
}

const nearMoves, nearPoints = 100, 1 << 18

func (r Request) sortTopologically(ctx context.Context) (Layered, error) {
	r.Method, r.ExactOnly = Auto, true // neither is a remedy
	// A cycle near the starts spares a large board its search.
	if near, err := r.between(0, nearMoves).frame(); err == nil && near.Size() <= nearPoints {
		if _, err := sortWithoutCycle(ctx, near); err != nil {
			return Layered{}, err
		}
	}
	return carryOut(ctx, r, func(Request) (plan[Layered], error) {
		p, err := r.Board.FrameAnyLength(r.From, r.To)
		if err != nil {
			return plan[Layered]{}, err
		}
		return newPlan(searchCost(p.Graph, 3, graph.TopologicalBytes), func(ctx context.Context) (Layered, error) {
			l, err := sortWithoutCycle(ctx, p)
			if err != nil {
				return Layered{}, err
			}
			if point, found := r.Board.Adrift(r.From, r.To, p.Graph, l); found {
				return Layered{}, &InfiniteError{Adrift: point}
			}
			p.Min, p.Max = 0, int64(l.Depth())
			return Layered{p, l, len(l.Order) > 0}, nil
		}), nil
	})
}

func sortWithoutCycle(ctx context.Context, p graph.Problem) (*graph.Layering, error) {
	l, cycle, err := p.Topological(ctx)
	if cycle == nil {
		return l, err
	}
	infinite := &InfiniteError{}
	for _, index := range cycle {
		infinite.Cycle = append(infinite.Cycle, p.Point(index))
	}
	return nil, infinite
}

// inRange returns a request for the same walks by their lengths, or false if there is no walk.
func (r Request) inRange(ctx context.Context) (Request, bool, error) {
	if r.Length == InRange {
		return r, true, nil
	}
	l, err := r.layered(ctx)
	return r.withLengthsOf(l), l.linked, err
}

func (r Request) withLengthsOf(l Layered) Request {
	r.foundLengths = true
	return r.between(l.Min, l.Max)
}

func countUnlimited(ctx context.Context, r Request) (Number, error) {
	l, err := r.layered(ctx)
	switch {
	case err != nil:
		return Number{}, err
	case !l.linked:
		return r.noWalks("no target is in reach"), nil
	case !r.allows(Table):
		return Count(ctx, r.withLengthsOf(l))
	}
	var size passSize
	if r.Mod == 0 {
		if size, err = measurePass(ctx, l); err != nil {
			return Number{}, err
		}
	}
	return carryOut(ctx, r, func(r Request) (plan[Number], error) {
		count, c := r.onePassModular, searchCost(l.Graph, 1, graph.TopologicalBytes+2+8)
		if r.Mod == 0 {
			count = r.onePassExact
			c = c.Then(cost.Cost{
				Seconds: float64(len(l.Order)) * float64(len(l.Moves)+4) * addSeconds(size.bits/2),
				Bytes:   withGarbage(float64(size.mostOpen)*intBytes(size.bits) + c.Bytes),
			})
		}
		return r.asNumber(newPlan(c, func(ctx context.Context) (*big.Int, error) {
			n, err := count(ctx, l)
			if err == nil {
				r.reportSearch(l, "one pass, with each point once")
			}
			return n, err
		}), size.bits), nil
	})
}

// onePass visits the points in order. It says which begin a walk, and along which moves to pass on each one's count.
func (r Request) onePass(ctx context.Context, l Layered, begin func(start int), pass func(from, to int), finish func(point int)) error {
	for i, point := range l.Order {
		if i%1024 == 0 {
			if r.Progress.Report(float64(i) / float64(len(l.Order))); ctx.Err() != nil {
				return ctx.Err()
			}
		}
		if l.From.Has(int(point)) {
			begin(int(point))
		}
		for next := range l.Next(int(point)) {
			if l.Level[next] > l.Level[point] {
				pass(int(point), next)
			}
		}
		finish(int(point))
	}
	return nil
}

func (r Request) onePassModular(ctx context.Context, l Layered) (*big.Int, error) {
	m := modular.New(r.Mod)
	ways := make([]uint64, l.Size())
	begin := func(start int) { ways[start] = m.Add(ways[start], 1%r.Mod) }
	var total uint64
	err := r.onePass(ctx, l, begin, func(from, to int) { ways[to] = m.Add(ways[to], ways[from]) }, func(point int) {
		if l.To.Has(point) {
			total = m.Add(total, ways[point])
		}
	})
	return new(big.Int).SetUint64(total), err
}

// onePassExact lets go of each count once it has been passed on.
func (r Request) onePassExact(ctx context.Context, l Layered) (*big.Int, error) {
	ways := make([]*big.Int, l.Size())
	add := func(point int, n *big.Int) {
		if ways[point] == nil {
			ways[point] = new(big.Int)
		}
		ways[point].Add(ways[point], n)
	}
	one, total := big.NewInt(1), new(big.Int)
	err := r.onePass(ctx, l, func(start int) { add(start, one) }, func(from, to int) { add(to, ways[from]) }, func(point int) {
		if l.To.Has(point) {
			total.Add(total, ways[point])
		}
		ways[point] = nil
	})
	return total, err
}

// passSize is what onePassExact will hold.
type passSize struct {
	mostOpen int     // counts at once
	bits     float64 // a bound on the longest
}

// measurePass makes the pass without the counts. The greatest count of a level is at most the greatest before it,
// times the most terms that one of its points adds up.
func measurePass(ctx context.Context, l Layered) (size passSize, err error) {
	terms, mostTerms, open := make([]uint16, l.Size()), make([]uint16, l.Depth()+2), 0
	addTerm := func(point int) {
		if terms[point]++; terms[point] == 1 {
			open++
			size.mostOpen = max(size.mostOpen, open)
		}
	}
	err = Request{}.onePass(ctx, l, addTerm, func(_, to int) { addTerm(to) }, func(point int) {
		mostTerms[l.Level[point]] = max(mostTerms[l.Level[point]], terms[point])
		open--
	})
	size.bits = math.Log2(float64(len(l.Order)))
	for _, most := range mostTerms[1:] {
		size.bits += math.Log2(float64(most))
	}
	return size, err
}
