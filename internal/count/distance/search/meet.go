package search

// Meeting in the middle.
//
// Suppose that no walk has fewer than a+b moves. Then every shortest walk, b moves before its end, is on the level b of
// a search that runs backwards from the targets. So that level can take the place of the targets, with each of its
// points weighted by its walks to them. And the forward search cannot come to it in fewer than a moves. So the two
// searches can go that far side by side, on two cores, without looking at each other. The same holds again between the
// levels that they have come to, so they go on in rounds until those are close. The forward search does the rest alone.
//
// Two searches of half the length also visit fewer points than one, on any board but a strip, and their exact counts
// are half as long. If the targets are shut in, the backward search soon ends, and shows that there is no walk.

import (
	"cmp"
	"context"
	"math/big"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// reversed returns the question of the same walks from end to start.
func (q Question) reversed() Question {
	q.Board = q.Board.Reversed()
	q.From, q.To = q.To, q.From
	return q
}

// meet advances a run and its backward one in rounds, and then aims the run at the other's level. It stops short of
// that if it finds that no walk has at most lastLevel moves.
func (r *run) meet(
	ctx context.Context, q Question, bounds *reach, lastLevel int64, mostPoints float64, progress func(),
) error {
	for !r.isOver() {
		gap := wholeMoves(bounds.leastMoves(r.box(), r.back.box()))
		if gap > lastLevel-r.moves-r.back.moves {
			return nil
		}
		if gap < 2 {
			r.aimAtBack()
			return nil
		}
		if err := r.advanceBoth(ctx, q, r.moves+gap/2, mostPoints, progress); err != nil {
			return err
		}
	}
	return nil
}

// box returns the least rectangle that holds the current level.
func (r *run) box() graph.Rect {
	box := graph.Around()
	for slot := range r.width() {
		p := r.point(slot)
		box = graph.Rect{X0: min(box.X0, p.x), Y0: min(box.Y0, p.y), X1: max(box.X1, p.x), Y1: max(box.Y1, p.y)}
	}
	return box
}

// advanceBoth takes a run and its backward one to the same level, side by side.
func (r *run) advanceBoth(ctx context.Context, q Question, level int64, mostPoints float64, progress func()) error {
	q.Limit.Bytes /= 2
	both, stop := context.WithCancel(ctx)
	defer stop()
	advance := func(one *run, progress func()) error {
		err := one.advance(both, q, level, mostPoints, progress)
		if one.isOver() {
			stop() // there is no walk, so the other has no more to do
		}
		return err
	}
	var backErr error
	var wait sync.WaitGroup
	wait.Go(func() { backErr = advance(r.back, func() {}) })
	err := advance(r, progress)
	wait.Wait()
	r.backPoints = r.back.points
	if r.isOver() || r.back.isOver() {
		r.isCutOff = true
		return ctx.Err()
	}
	return cmp.Or(err, backErr)
}

// aimAtBack makes the current level of the backward run the targets, and lets go of the rest of it.
func (r *run) aimAtBack() {
	back := r.back
	r.back = nil
	r.moves += back.moves
	goals := make([]point, back.width())
	for slot := range goals {
		goals[slot] = back.point(slot)
	}
	if r.counter != nil {
		r.onward = make(map[point]*big.Int, len(goals))
		for slot, p := range goals {
			r.onward[p] = back.counter.at(slot)
		}
		r.onwardBytes = back.counter.bytes() + sparsePointBytes*float64(len(goals))
	}
	r.aim(goals)
	r.found = r.targets()
}

// count returns the number of the walks that end on the targets which have been found, or that go on from them.
func (r *run) count(ctx context.Context, mod uint64) (*big.Int, error) {
	total := new(big.Int)
	for _, slot := range r.found {
		walks := r.counter.at(slot)
		if r.onward != nil {
			var err error
			if walks, err = bigmul.Mul(ctx, walks, r.onward[r.point(slot)]); err != nil {
				return nil, err
			}
		}
		total.Add(total, walks)
	}
	if mod != 0 {
		total.Mod(total, new(big.Int).SetUint64(mod))
	}
	return total, nil
}
