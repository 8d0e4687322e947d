package mistake

// The mistakes in the way that a table is filled, or a search is run.

import (
	"cmp"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (c *catalogue) tableMistakes() exclusiveGroup {
	if c.steps == "" {
		return nil // no walk of such a problem comes back to a point, and its table has no layers
	}
	return slices.Concat(c.loopOrders(), c.staleLayers(), c.visitMarks())
}

// loopOrders put the loop over the moves made inside the loops over the board.
//
// Such a program finishes each point before it goes on to the next. So it passes a count on only from an earlier point
// to a later one, and its walks make only the moves that lead to a later point. The first layer is complete before the
// loops begin, so the move that leaves it is free of this rule.
func (c *catalogue) loopOrders() exclusiveGroup {
	byX := func(move horsewalk.Point) int { return cmp.Or(move.X, move.Y) }
	byY := func(move horsewalk.Point) int { return cmp.Or(move.Y, move.X) }
	var group exclusiveGroup
	for _, order := range []struct {
		rarity float64
		axis   func(horsewalk.Point) int
		sign   int // it is -1 for a table that runs from the target, or for loops that count down
	}{{12, byX, 1}, {16, byY, 1}, {24, byX, -1}, {32, byY, -1}} {
		leadsOn := func(move horsewalk.Point) bool { return order.sign*order.axis(move) > 0 }
		lost := slices.DeleteFunc(slices.Clone(c.moves), leadsOn)
		if len(lost) == 0 {
			continue
		}
		group = append(group, bothWays(&Mistake{
			Cause:  LoopOrder,
			rarity: order.rarity,
			Does: message.New("has its loop over the moves made inside the loops over the board, so it reads entries " +
				"that are not filled yet, and loses every walk that turns back"),
			Fix: message.New("Make the loop up to %s the outermost: finish the whole board for one number of moves "+
				"before you begin the next.", c.steps),
			apply:     func(p *program) { p.leadsOn = leadsOn },
			lookalike: c.editedMoves(order.rarity, lost, nil),
		})...)
	}
	return group
}

// staleness tells what a layer holds before the counts of the next move are added to it.
type staleness uint8

const (
	cleared      staleness = iota
	twoLayersAgo           // two tables take turns
	lastLayer              // the new table begins as a copy of the old one
	lastSum                // the new table is copied into the old one after each move, and is 0 only before the first
)

func (c *catalogue) staleLayers() exclusiveGroup {
	stale := func(rarity float64, kept staleness, does message.Format) *Mistake {
		return &Mistake{
			Cause:  LayerNotCleared,
			rarity: rarity,
			Does:   message.New(does),
			Fix: message.New("At the start of each move, " +
				"set every entry of the layer that you are about to fill to 0."),
			apply: func(p *program) { p.stale = kept },
		}
	}
	copied := stale(20, lastLayer, "begins each layer as a copy of the one before, so shorter walks are counted again")
	copied.lookalike = c.editedMoves(copied.rarity, nil, []horsewalk.Point{{}})
	return exclusiveGroup{
		stale(10, twoLayersAgo, "fills two layers in turn and never clears them, "+
			"so each still holds the counts from two moves before"),
		stale(10, lastSum, "adds to its new layer without clearing it, "+
			"so that it still holds the counts of the move before"),
		copied,
	}
}

// marking tells which points a search refuses to visit again.
type marking uint8

const (
	marksNothing marking = iota
	marksAll
	marksAllButStart // it marks a point only on moving to it
	marksAllButEnd   // it tests for the end of the walk before it looks at the mark
)

func (c *catalogue) visitMarks() exclusiveGroup {
	var group exclusiveGroup
	for i, marks := range []marking{marksAll, marksAllButStart, marksAllButEnd} {
		group = append(group, &Mistake{
			Cause:  NoRevisits,
			rarity: float64(10 + i),
			Does:   message.New("marks the points that a walk has visited, and never lands on one again"),
			Fix: message.New("A walk may visit a point many times, and may even jump straight back. " +
				"Take out the table of visited points."),
			apply: func(p *program) { p.marks = marks },
		})
	}
	return group
}

// earlyStops are the recursions that return 1 on reaching their goal, however many moves are left.
func (c *catalogue) earlyStops() exclusiveGroup {
	if !c.Has(problem.TargetX) {
		return nil
	}
	fix := message.New("Test for the goal only when no move is left: a walk may pass through it on the way.")
	return exclusiveGroup{{
		Cause: AtMostSteps, rarity: 8, Fix: fix,
		Does:  message.New("counts a walk as soon as it reaches the target, though moves are left"),
		apply: func(p *program) { p.stopEarly = true },
	}, {
		Cause: AtMostSteps, rarity: 8, Fix: fix,
		Does: message.New("works back from the target, and counts a walk as soon as it reaches the start, " +
			"though moves are left"),
		apply: func(p *program) { p.stopEarly, p.backward = true, true },
	}}
}

// bothWays returns a mistake, and the same mistake in a table that is filled from the target.
func bothWays(forward *Mistake) exclusiveGroup {
	backward := *forward
	backward.rarity *= 1.5
	backward.apply = func(p *program) {
		forward.apply(p)
		p.backward = true
	}
	return exclusiveGroup{forward, &backward}
}
