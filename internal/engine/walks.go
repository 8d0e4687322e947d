package engine

// The walks themselves. They are sorted by length and then point by point, so those that share a beginning stand
// together, and the lookahead's counts say how many they are. That finds the nth walk without listing the others.

import (
	"context"
	"errors"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Visit is shown a walk, as indexes of the graph in a slice that will be reused, and says whether to go on.
type Visit func(g *graph.Graph, walk []int) bool

// Walks visits the walks in order, after skipping some, of which there may be none.
func Walks(ctx context.Context, r Request, skip *big.Int, visit Visit) error {
	skip = new(big.Int).Set(skip)
	if r.outgrowsFrame(skip) {
		return r.listInStages(ctx, skip, visit)
	}
	_, err := r.listInFrame(ctx, skip, visit)
	return err
}

// outgrowsFrame reports whether no frame holds the longest walks, though one may hold the first that is not skipped.
func (r Request) outgrowsFrame(skip *big.Int) bool {
	isFramed := func(longest int64) bool {
		_, err := r.between(r.Min, longest).frame()
		return err == nil
	}
	if r.Length != InRange || isFramed(r.Max) {
		return false
	}
	longest := lastTrue(r.Min, r.Max, isFramed)
	p, err := r.between(r.Min, longest).frame()
	return err == nil && float64(skip.BitLen()) <= exactBits(p, longest)
}

// listInStages lists a few lengths at a time, each time in a frame that holds just those.
func (r Request) listInStages(ctx context.Context, skip *big.Int, visit Visit) error {
	const leastLengths = 16
	nearest, err := Distance(ctx, r.quiet())
	if err != nil || nearest < 0 {
		return err
	}
	for first := max(r.Min, int64(nearest)); first <= r.Max; {
		last := first + min(r.Max-first, max(leastLengths, first/2))
		more, err := r.between(first, last).listInFrame(ctx, skip, visit)
		if refusal, ok := errors.AsType[*Refusal](err); ok && first > r.Min { // its remedies are for the stage alone
			refusal.Remedies = []Remedy{r.between(r.Min, first-1).stepsRemedy()}
		}
		if !more || last == r.Max {
			return err
		}
		first = last + 1
	}
	return nil
}

// listInFrame visits the walks after skipping some, which it takes off skip. It reports whether more are wanted.
func (r Request) listInFrame(ctx context.Context, skip *big.Int, visit Visit) (more bool, err error) {
	r, nearest, err := r.walkLengths(ctx)
	if err != nil || nearest < 0 {
		return err == nil, err
	}
	if r.Min, err = r.skipLengths(ctx, skip, nearest); err != nil || r.Min > r.Max {
		return err == nil, err
	}
	var ceiling *big.Int
	if skip.Sign() > 0 {
		ceiling = new(big.Int).Add(skip, big.NewInt(1)) // to know that a count is above skip is enough
	}
	a, err := carryOut(ctx, r, func(r Request) (plan[*lookahead], error) {
		return r.planLookahead(r.Min, nearest, ceiling != nil, ceiling)
	})
	if err != nil {
		return false, err
	}
	var walk []int
	for length := range steps(r.Min, r.Max, 1) {
		if length > r.Min {
			a.counting, a.progress = false, nil
			if err := r.Check(cost.Cost{Bytes: lookaheadCost(a.Problem, length, 0, 0).Bytes}, "the walks have grown long"); err != nil {
				return false, err
			}
		}
		if ok, err := a.extend(ctx, length); !ok || err != nil {
			return err == nil, err
		}
		walk = append(walk[:0], make([]int, length+1)...)
		if more, err := a.list(ctx, walk, skip, visit); !more || err != nil {
			return false, err
		}
	}
	return true, nil
}

// walkLengths narrows a request to a range of lengths that starts no lower than the nearest target's distance.
// It returns that distance, or -1 if there is plainly no walk.
func (r Request) walkLengths(ctx context.Context) (_ Request, nearest int64, err error) {
	r.ExactOnly = true
	r, linked, err := r.inRange(ctx)
	if err != nil || !linked || r.hasWrongParity() {
		return r, -1, err
	}
	if err := r.refuseBeforeSlowSearch(ctx); err != nil {
		return r, -1, err
	}
	l, err := r.search(ctx, r.frame)
	if err != nil || !l.linked {
		return r, -1, err
	}
	nearest = int64(l.Depth())
	r = r.between(max(r.Min, nearest), l.Trimmed().Max)
	// A walk with more moves than there are points needs a cycle. Without one, the range ends with the longest walk.
	if r.Max >= int64(l.Size()) && r.fits(searchCost(l.Graph, 3, graph.TopologicalBytes+graph.LayeringBytes)) {
		sorted, cycle, err := l.Topological(ctx)
		if err != nil {
			return r, -1, err
		}
		if cycle == nil {
			r.Max = int64(sorted.Depth())
		}
	}
	if r.Min > r.Max {
		return r, -1, nil
	}
	return r, nearest, nil
}

// refuseBeforeSlowSearch refuses walks that are surely too long for a lookahead, without first searching a large
// board to learn whether there are any.
func (r Request) refuseBeforeSlowSearch(ctx context.Context) error {
	p, err := r.frame()
	if err == nil && (r.Min > p.Trimmed().Max || searchCost(p.Graph, 4, 0).Seconds < quickSeconds) {
		return nil
	}
	_, err = admit(ctx, r, func(r Request) (plan[*lookahead], error) { return r.planLookahead(r.Min, r.Max, false, nil) })
	return err
}

// skipLengths returns the length of the walk after the skipped ones, or else Max, and takes the shorter walks off skip.
func (r Request) skipLengths(ctx context.Context, skip *big.Int, nearest int64) (length int64, err error) {
	if skip.Sign() == 0 || r.Min == r.Max {
		return r.Min, nil
	}
	// Counting is cheap beside a lookahead, so one that is too big for the least length is refused first.
	if _, err := admit(ctx, r, func(r Request) (plan[*lookahead], error) { return r.planLookahead(r.Min, nearest, false, nil) }); err != nil {
		return 0, err
	}
	skipped := new(big.Int)
	skipsAllBelow := func(length int64) bool {
		var shorter Number
		if err == nil {
			shorter, err = Count(ctx, r.quiet().between(r.Min, length-1))
		}
		if err != nil || shorter.Int.Cmp(skip) > 0 {
			return false
		}
		skipped = shorter.Int
		return true
	}
	// Gallop, so that no count is much longer than skip.
	length = r.Min
	ahead := int64(1)
	for ahead <= r.Max-length && skipsAllBelow(length+ahead) {
		length += ahead
		ahead = min(ahead, 1<<61) * 2
	}
	length = lastTrue(length, length+min(ahead-1, r.Max-length), skipsAllBelow)
	skip.Sub(skip, skipped)
	return length, err
}

// planLookahead plans a lookahead that will be extended to the given length.
func (r Request) planLookahead(length, nearest int64, counting bool, ceiling *big.Int) (plan[*lookahead], error) {
	p, err := r.frame()
	if err != nil {
		return plan[*lookahead]{}, err
	}
	// A point can be in a layer only if the starts reach it with that many moves to spare.
	members := float64(p.Size()) * (float64(min(length, max(0, p.Max-nearest))) + 1)
	countBits := 0.0
	if counting {
		countBits = exactBits(p, length/2+1)
	}
	if ceiling != nil {
		countBits = min(countBits, float64(ceiling.BitLen()))
	}
	return newPlan(lookaheadCost(p, length, members, countBits), func(ctx context.Context) (*lookahead, error) {
		reached, _, err := p.Search(ctx, p.From, graph.Set{})
		r.report(Work{Method: Table, Amount: float64(p.Size()) * float64(length), Unit: "cells", Detail: "filled backwards from the targets"})
		return &lookahead{Problem: p, back: p.Reversed(), reached: reached, counting: counting, ceiling: ceiling, progress: r.Progress}, err
	}), nil
}
