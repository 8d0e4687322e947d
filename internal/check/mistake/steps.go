package mistake

// The mistakes about the number of moves.

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// reading tells which lengths of walk a program counts.
type reading struct {
	extraSteps int64 // it makes so many moves more than it is asked to
	atMost     bool  // it adds up all the lengths from shortest on
	shortest   int64
	alwaysZero bool // it finds no walk that has a move
	zeroAtZero bool // it does not find the walk with no move either
	anyAtZero  bool // with no move to make it may do anything but print -1, which has a cause of its own
}

// ignores reports whether an observation counts neither for nor against the program.
func (r reading) ignores(o Observation) bool {
	return r.anyAtZero && o.NoMove && !o.Got.isMinusOne()
}

// question returns what the program takes an input to ask. If that makes no sense, the program indexes a table out of
// range or recurses without end, so it may crash or print anything.
func (r reading) question(c *counter, in problem.Input) (q question, defined bool) {
	q, defined = c.question(in)
	return q, defined && (q.anyLength || q.steps+r.extraSteps >= 0)
}

// count returns the number that the program computes for an input, or nil if that is undefined.
func (r reading) count(ctx context.Context, c *counter, in problem.Input) (*big.Int, error) {
	q, defined := r.question(c, in)
	if !defined {
		return nil, nil
	}
	if r.alwaysZero && (q.steps > 0 || r.zeroAtZero) {
		return new(big.Int), nil
	}
	last := q.steps + r.extraSteps
	first := last
	if r.atMost || q.anyLength || q.board.stopEarly {
		first = r.shortest
	}
	return c.answer(ctx, q, first, last)
}

func (c *catalogue) stepMistakes() exclusiveGroup {
	if c.steps == "" {
		return nil
	}
	fix := message.New("The piece stands on the start after 0 moves. " +
		"Check the base case, the first and last turn of the loop, and the layer that you print.")
	return exclusiveGroup{{
		Cause: StepsOffByOne, rarity: 4, Fix: fix,
		Does:  message.New("makes one move too many: it answers for %s+1", c.steps),
		apply: func(p *program) { p.extraSteps = 1 },
	}, {
		Cause: StepsOffByOne, rarity: 4, Fix: fix,
		Does:  message.New("makes one move too few: it answers for %s-1", c.steps),
		apply: func(p *program) { p.extraSteps = -1 },
	}}
}

func (c *catalogue) lengthMistakes() exclusiveGroup {
	filled := message.New("Check that the start holds 1 before the first move, that the loops cover the whole board " +
		"and every move, and that the entry which you print is one that they fill. " +
		"A memo must first be filled with the value that means not yet known.")
	if c.IsReal() {
		filled = Sentences(realDivision(), filled)
	}
	group := exclusiveGroup{{
		Cause: AlwaysZero, rarity: 2, Fix: filled,
		Does:  message.New("finds no walk whenever there is a move to make"),
		apply: func(p *program) { p.alwaysZero = true },
	}}
	if c.steps == "" {
		return group
	}
	group = append(group, &Mistake{
		Cause: AlwaysZero, rarity: 3, Fix: filled,
		Does:  message.New("finds no walk at all, even when there is no move to make"),
		apply: func(p *program) { p.alwaysZero, p.zeroAtZero = true, true },
	})
	if c.Answer != problem.Count {
		return group
	}
	exactly := message.New("Count only the walks of the full length: take the last layer of the table, " +
		"not the sum of the layers.")
	return append(group, &Mistake{
		Cause: AtMostSteps, rarity: 3, Fix: exactly,
		Does:  message.New("counts all the shorter walks too"),
		apply: func(p *program) { p.atMost = true },
	}, &Mistake{
		Cause: AtMostSteps, rarity: 8, Fix: exactly,
		Does:  message.New("counts the shorter walks too, from one move up"),
		apply: func(p *program) { p.atMost, p.shortest = true, 1 },
	})
}

// WrongAtZero returns the mistake that shows only when no move is made.
func WrongAtZero(p *problem.Problem) *Mistake {
	c := newCatalogue(p)
	return &Mistake{
		Cause:  ZeroMoves,
		rarity: 2,
		Does:   message.New("goes wrong when %s is %d", c.steps, c.Params[c.Index(problem.Steps)].Min),
		Fix:    c.zeroMovesFix(),
		apply:  func(p *program) { p.anyAtZero = true },
	}
}

func (c *catalogue) zeroMovesFix() message.Text {
	answer := message.New("With no move to make, the piece stays on its start, wherever that is.")
	if c.Has(problem.TargetX) {
		answer = message.New("With no move there is one walk, which stays on the start: " +
			"the answer is 1 there, and 0 at every other point.")
	}
	return Sentences(answer, message.New("Make that the base case, and do not reject it as bad input."))
}
