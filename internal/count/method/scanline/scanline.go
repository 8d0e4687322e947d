// Package scanline counts the walks of every length, for a piece whose moves all lead one way.
//
// Such a walk never comes back to a point, so the table needs no dimension for the number of moves:
//
//	count[p] = the sum, over the moves m, of count[p-m], plus 1 if p is a start; and 0 if p is an obstacle
//
// The board is cut into parallel lines that no move crosses backwards, and the lines are scanned in turn. With the
// moves right, up and diagonal they are the antidiagonals, each a sum of shifted copies of the two before it:
//
//	line 0:  1
//	line 1:  1  1
//	line 2:  1  3  1
//	line 3:  1  5  5  1
//	line 4:  1  7 13  7  1      13 = 5 + 5 + 3
//
// That is the kind of sum which the stencil's kernels take, a vector at a time. There is no search and no order to
// store, and only the lines within one move's reach are held. It takes O(M·n) additions for n points and M moves.
//
//   - Only the polygon that walks can pass is filled (region.go).
//   - The lines hold only the points that whole moves can reach, and may run in any of several directions (lines.go).
//     The quickest direction is taken (cost.go).
//   - A line is summed a chunk at a time, and its starts, targets and obstacles are then taken one by one
//     (scan.go, layout.go).
//   - The counts are residues, or else rows of decimal limbs (store.go). An exact count may also be joined from its
//     residues under many primes (primes.go), since its length can be bounded beforehand (growth.go).
package scanline

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Method is the table of one-way walks, filled a line at a time.
type Method struct{}

// Name returns "table", of which users see it as a form.
func (Method) Name() string { return "table" }

// PlanTotals prices the cheapest scan of the walks of any length.
func (Method) PlanTotals(_ context.Context, q method.Question) (method.TotalsPlan, error) {
	if q.Lengths != method.AnyLength {
		return method.TotalsPlan{}, method.ErrUnsupported
	}
	p, ok := newProblem(q.Board, q.From, q.To, q.Mod)
	if !ok {
		return method.TotalsPlan{}, method.ErrUnsupported
	}
	if p.isVoid() {
		return method.NoWalks(q, "no target is in reach"), nil
	}
	var plans []method.TotalsPlan
	for _, c := range p.cuts() {
		l := p.layOut(c, measuredTuning())
		if l.isAddressable() {
			plans = append(plans, l.plan(q, l.cost(q.Decimal), l.count))
		}
		if q.Mod == 0 {
			for _, u := range p.layOutUnderPrimes(c, measuredTuning()) {
				plans = append(plans, l.plan(q, u.cost().Then(q.DecimalCost(p.mostBits)), u.count))
			}
		}
	}
	if plans == nil {
		return method.TotalsPlan{}, method.ErrUnsupported
	}
	return plan.Cheapest(q.Limit, plans...), nil
}

// counter is a way to get the count.
type counter func(context.Context, cost.Progress) (method.Number, error)

func (l *layout) plan(q method.Question, c cost.Cost, count counter) method.TotalsPlan {
	totals := func(ctx context.Context, _, _ int64) (method.Number, error) { return count(ctx, q.Progress) }
	p := plan.New(c, func(context.Context) (method.Totals, error) {
		detail := message.New("one pass, with each point once")
		q.Report(method.Work{Method: "table", Amount: l.points(), Unit: "cells", Detail: detail})
		return totals, nil
	})
	p.Why = method.DigitsUpTo(l.mostBits)
	return p
}

// problem is the walks to be counted, with all that does not depend on the direction of the lines.
type problem struct {
	board    *graph.Board
	from, to graph.Ends // only those that are free, and lie in the region
	mod      uint64     // 0 for an exact count
	cone     cone
	region   region
	moves    []vector // only those that fit the region
	mostBits float64  // bounds the length of every count, if they are exact
}

// newProblem reports false unless the moves that fit the board lead one way, and the walks stay within farthest.
func newProblem(b *graph.Board, from, to graph.Ends, mod uint64) (*problem, bool) {
	if to.All && !from.All {
		// To start from every point costs as much as one more move, which is less than to add up every point.
		b, from, to = b.Reversed(), to, from
	}
	width, height := b.Bounds.Size()
	moves := slices.DeleteFunc(slices.Clone(b.Moves), func(m graph.Move) bool {
		return abs(int64(m.DX)) >= width || abs(int64(m.DY)) >= height
	})
	// Only the horse has legs, and its moves never lead one way.
	right, left, ok := graph.Cone(moves)
	if !ok || slices.ContainsFunc(moves, func(m graph.Move) bool { return m.HasLeg }) {
		return nil, false
	}

	p := &problem{board: b, from: from, to: to, mod: mod, cone: cone{stepOf(right), stepOf(left)}}
	p.from.Points = b.OnlyFree(from.Points)
	p.to.Points = b.OnlyFree(to.Points)
	for _, m := range moves {
		p.moves = append(p.moves, stepOf(m))
	}
	if p.isVoid() {
		return p, true
	}
	p.region, ok = newRegion(b.Bounds, p.cone, p.from, p.to)
	if !ok {
		return nil, false
	}
	if p.region.isEmpty() {
		p.from = graph.Ends{}
		return p, true
	}
	p.from.Points = p.region.keep(p.from.Points)
	p.to.Points = p.region.keep(p.to.Points)
	p.moves = slices.DeleteFunc(p.moves, func(m vector) bool { return !p.region.fits(m) })
	if mod == 0 && !p.isVoid() {
		p.mostBits = p.boundBits()
	}
	return p, true
}

// isVoid reports whether there is no start or no target.
func (p *problem) isVoid() bool {
	return !p.from.All && len(p.from.Points) == 0 || !p.to.All && len(p.to.Points) == 0
}

// tuning holds the choices that suit a machine. They change no result, so the tests try extreme ones.
type tuning struct {
	vectors    simd.Width
	chunkBytes int // how much of a line is summed at once
}

func measuredTuning() tuning { return tuning{vectors: simd.Widest(), chunkBytes: 8 << 10} }

// count scans the lines.
func (l *layout) count(ctx context.Context, progress cost.Progress) (method.Number, error) {
	s := newScan(l)
	if err := s.run(ctx, progress); err != nil {
		return method.Number{}, err
	}
	return s.store.total(), nil
}
