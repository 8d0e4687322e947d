// Package mistake explains wrong answers. It holds a catalogue of mistakes, each of which changes a right program in
// one way. A model is a right program with a few of them applied, and it explains a learner's program only if it
// reproduces every answer that was seen, right or wrong.
//
// A mistake changes the input, the walks that the problem binds it to, or the way in which they are counted.
// So the same mistakes serve every problem.
package mistake

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Mistake is one way of going wrong.
type Mistake struct {
	Cause Cause        // empty if no name covers it
	Does  message.Text // completes "The program ..."
	Fix   message.Text // what to change, in whole sentences

	// rarity is about how many mistakes are at least as likely as this one. It ranks the models that fit,
	// and tells how much evidence a model needs before its fit is more than chance.
	rarity float64

	// A mistake with a model has one of these two.
	misread func(problem.Input) problem.Input // returns the input for which the program answers
	apply   func(*program)

	// describe, if not nil, sets Does and Fix. There are thousands of wrong lists of moves, and few are ever shown.
	describe func()
	// lookalike, if not nil, is a mistake with another cause that often gives the very same answers.
	lookalike *Mistake
}

// program is what a model does with an input, in three stages.
type program struct {
	rules    // the walks that it counts
	reading  // the lengths of those walks
	printing // how it writes the count
}

// exclusiveGroup is a list of mistakes of which a program makes at most one.
type exclusiveGroup []*Mistake

// catalogue makes the mistakes that are possible in a problem, and words them in the problem's own names.
type catalogue struct {
	*problem.Problem
	sample problem.Walks     // of the first sample; every input has the same piece, and the same kind of ends
	moves  []horsewalk.Point // the piece's
	steps  string            // the name of the parameter that gives the number of moves, if there is one
}

func newCatalogue(p *problem.Problem) *catalogue {
	sample := p.Bind(p.Samples[0].Input)
	return &catalogue{Problem: p, sample: sample, moves: sample.Layout.Piece.Moves(), steps: p.NameOf(problem.Steps)}
}

// ruleGroups returns the mistakes that change which walks are counted, or how their table is filled.
func (c *catalogue) ruleGroups() []exclusiveGroup {
	return []exclusiveGroup{
		slices.Concat(c.swappedAxes(), c.wrongBoards()),
		slices.Concat(c.targetBounds(), c.negativeIndexes()),
		slices.Concat(c.numberings(), c.inputOrders(), c.fixedTarget()),
		slices.Concat(c.wrongMoves(), c.obstacleMistakes(), c.enemyMistakes()),
		slices.Concat(c.earlyStops(), c.tableMistakes()),
		c.sumMistakes(),
	}
}

// mistakeSet is a set of mistakes, from different groups.
type mistakeSet []*Mistake

func (set mistakeSet) rarity() float64 {
	product := 1.0
	for _, m := range set {
		product *= m.rarity
	}
	return product
}

func (set mistakeSet) applyTo(p program) program {
	for _, m := range set {
		if m.apply != nil {
			m.apply(&p)
		}
	}
	return p
}

// misread returns the input for which a program with these mistakes answers. The later groups hold the mistakes of
// reading, which a program makes first.
func (set mistakeSet) misread(in problem.Input) problem.Input {
	for _, m := range slices.Backward(set) {
		if m.misread != nil {
			in = m.misread(in)
		}
	}
	return in
}

// mistakeSets returns every choice of at most one mistake from each group, up to a rarity. The first is empty.
func mistakeSets(maxRarity float64, groups ...exclusiveGroup) []mistakeSet {
	sets := []mistakeSet{nil}
	for _, group := range groups {
		for _, set := range sets {
			rarity := set.rarity()
			for _, m := range group {
				if rarity*m.rarity <= maxRarity {
					sets = append(sets, append(slices.Clip(set), m))
				}
			}
		}
	}
	return sets
}

// mapPoints returns nil for nil, which stands for every point.
func mapPoints(points []horsewalk.Point, f func(horsewalk.Point) horsewalk.Point) []horsewalk.Point {
	mapped := slices.Clone(points)
	for i, p := range points {
		mapped[i] = f(p)
	}
	return mapped
}

func negated(p horsewalk.Point) horsewalk.Point { return horsewalk.Pt(-p.X, -p.Y) }

func sum(p, q horsewalk.Point) horsewalk.Point { return horsewalk.Pt(p.X+q.X, p.Y+q.Y) }

// Sentences puts whole sentences one after another.
func Sentences(texts ...message.Text) message.Text { return message.Join("%[1]v %[2]v", texts...) }

// Together joins phrases that each complete "The program ...".
func Together(phrases ...message.Text) message.Text { return message.Join("%v, and %v", phrases...) }
