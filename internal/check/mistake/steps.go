package mistake

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// reading is what a program takes k to mean.
type reading struct {
	extraSteps int64 // it makes k+extraSteps moves
	atMost     bool  // it adds up the lengths from shortest on
	shortest   int64
	alwaysZero bool // for k above 0
	zeroAtZero bool // and for k=0 too
	anyAtZero  bool // at k=0 it may do anything but print -1, which has a cause of its own
}

// ignores reports whether an observation counts neither for nor against the program.
func (r reading) ignores(o Observation) bool {
	return r.anyAtZero && o.Steps == 0 && (o.Got == nil || !o.Got.Value.IsInt64() || o.Got.Value.Int64() != -1)
}

// defines reports whether the program has an answer. If not, it indexes a table out of range or recurses without end,
// so that it may crash or print anything.
func (r reading) defines(c *counter, g horsewalk.Goal) bool {
	g, onBoard := c.rules.meant(g)
	return onBoard && g.Steps+r.extraSteps >= 0
}

// count returns the number that the program computes, or nil if that is undefined.
func (r reading) count(ctx context.Context, c *counter, g horsewalk.Goal) (*big.Int, error) {
	if !r.defines(c, g) {
		return nil, nil
	}
	g, _ = c.rules.meant(g)
	to, last := g.To, g.Steps+r.extraSteps
	switch {
	case r.alwaysZero && (g.Steps > 0 || r.zeroAtZero):
		return new(big.Int), nil
	case r.atMost || c.rules.stopEarly:
		return c.total(ctx, to, r.shortest, last)
	}
	return c.count(ctx, to, last)
}

func stepMistakes() exclusiveGroup {
	fix := message.New("The piece stands on the start after 0 moves, and makes exactly k. Check the base case, the first and last turn of the loop, and the layer that you print.")
	return exclusiveGroup{
		{Cause: StepsOffByOne, rarity: 4, Does: message.New("makes k+1 moves"), Fix: fix, apply: func(p *program) { p.extraSteps = 1 }},
		{Cause: StepsOffByOne, rarity: 4, Does: message.New("makes k-1 moves"), Fix: fix, apply: func(p *program) { p.extraSteps = -1 }},
	}
}

func lengthMistakes() exclusiveGroup {
	exactly := message.New("Count only the walks of exactly k moves: take the last layer of the table, not the sum of the layers.")
	filled := message.New("Check that the start holds 1 before the first move, that the loops cover the whole board and all k moves, " +
		"and that the entry which you print is one that they fill.")
	return exclusiveGroup{{
		Cause: AtMostSteps, rarity: 3, Does: message.New("counts the walks of at most k moves"), Fix: exactly,
		apply: func(p *program) { p.atMost = true },
	}, {
		Cause: AtMostSteps, rarity: 8, Does: message.New("counts the walks of 1 to k moves"), Fix: exactly,
		apply: func(p *program) { p.atMost, p.shortest = true, 1 },
	}, {
		Cause: AlwaysZero, rarity: 2, Does: message.New("finds no walk for any k above 0"), Fix: filled,
		apply: func(p *program) { p.alwaysZero = true },
	}, {
		Cause: AlwaysZero, rarity: 3, Does: message.New("finds no walk for any k, even 0"), Fix: filled,
		apply: func(p *program) { p.alwaysZero, p.zeroAtZero = true, true },
	}}
}

// WrongAtZero returns the mistake that shows only when no move is made.
func WrongAtZero() *Mistake {
	return &Mistake{
		Cause: ZeroMoves, rarity: 2, Does: message.New("goes wrong when k is 0"), Fix: zeroMovesFix(),
		apply: func(p *program) { p.anyAtZero = true },
	}
}

func zeroMovesFix() message.Text {
	return message.New("With no move there is one walk, which stays on the start: the answer is 1 there, and 0 at every other point. " +
		"Make k=0 the base case, not k=1, and do not reject it as bad input.")
}

// earlyStops are the recursions that return 1 on reaching their goal, whatever is left of k.
func earlyStops() exclusiveGroup {
	fix := message.New("Test for the goal only when no move is left: a walk may pass through it on the way.")
	return exclusiveGroup{{
		Cause: AtMostSteps, rarity: 8, Fix: fix,
		Does:  message.New("counts a walk as soon as it reaches the target, though moves are left"),
		apply: func(p *program) { p.stopEarly = true },
	}, {
		Cause: AtMostSteps, rarity: 8, Fix: fix,
		Does:  message.New("works back from the target, and counts a walk as soon as it reaches the start, though moves are left"),
		apply: func(p *program) { p.stopEarly, p.backward = true, true },
	}}
}
