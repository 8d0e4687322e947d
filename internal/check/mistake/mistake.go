// Package mistake explains wrong answers. It holds a catalogue of mistakes, each of which changes a right program in
// one way. A model is a right program with a few of them applied, and it explains a learner's program only if it
// reproduces every answer that was seen, right or wrong.
package mistake

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Cause names a kind of mistake. Scripts rely on these names.
type Cause string

// The causes.
const (
	AxesSwapped        Cause = "axes-swapped"
	BoardSize          Cause = "board-size"
	OneBased           Cause = "one-based"
	WrongMoves         Cause = "wrong-moves"
	StepsOffByOne      Cause = "steps-off-by-one"
	AtMostSteps        Cause = "at-most-steps"
	NegativeForZero    Cause = "negative-for-zero"
	AlwaysZero         Cause = "always-zero"
	Int32Overflow      Cause = "int32-overflow"
	Int64Overflow      Cause = "int64-overflow"
	FloatRounding      Cause = "float-rounding"
	ExponentialTime    Cause = "exponential-time"
	ZeroMoves          Cause = "zero-moves"
	BoardStopsAtTarget Cause = "board-stops-at-target"
	InputOrder         Cause = "input-order"
	ExtraOutput        Cause = "extra-output"
)

// Causes lists them all.
func Causes() []Cause {
	return []Cause{
		AxesSwapped, BoardSize, BoardStopsAtTarget, OneBased, InputOrder, WrongMoves, StepsOffByOne, AtMostSteps, ZeroMoves,
		NegativeForZero, AlwaysZero, Int32Overflow, Int64Overflow, FloatRounding, ExponentialTime, ExtraOutput,
	}
}

// Mistake is one way of going wrong.
type Mistake struct {
	Cause Cause        // empty if no name covers it
	Does  message.Text // completes "The program ..."
	Fix   message.Text // what to change, in whole sentences

	// rarity is about how many mistakes are at least as likely as this one. It ranks the models that fit,
	// and tells how much evidence a model needs before its fit is more than chance.
	rarity float64
	apply  func(*program)
}

// exclusiveGroup is a list of mistakes of which a program makes at most one.
type exclusiveGroup []*Mistake

// Exponential returns the one mistake that shows in a program's times, not in its answers.
func Exponential() *Mistake {
	return &Mistake{
		Cause: ExponentialTime,
		Does:  message.New("takes several times longer with each extra move, as plain recursion does: it works out the same (x, y, k) again and again"),
		Fix: message.New("Store each result in a table, and look it up before you compute it; mark an empty entry with -1, since 0 is an answer. " +
			"Or fill the table one move at a time, from k=0 up."),
	}
}

// Labels returns the one mistake that shows in the text round a program's answers.
func Labels() *Mistake {
	return &Mistake{
		Cause: ExtraOutput,
		Does:  message.New("prints more than the number, such as a prompt or a label"),
		Fix:   message.New("Print the count alone, since a judge compares all the output. Other text can go to standard error."),
	}
}

// program is what a model does, in three stages.
type program struct {
	rules    // the walks that it counts
	reading  // the lengths that it takes k to mean
	printing // how it writes the count
}

func rightProgram(p *parse.Problem) program {
	return program{rules: rules{
		layout: p.Board.Layout(), starts: p.Query.From.List(), fromAnywhere: p.FromAnywhere, mod: p.Query.Mod,
	}}
}

// mistakeSet is a set of mistakes, from different groups.
type mistakeSet []*Mistake

func (b mistakeSet) rarity() float64 {
	product := 1.0
	for _, m := range b {
		product *= m.rarity
	}
	return product
}

func (b mistakeSet) applyTo(p program) program {
	for _, m := range b {
		m.apply(&p)
	}
	return p
}

// mistakeSets returns every choice of at most one mistake from each group, up to a rarity. The first is empty.
func mistakeSets(maxRarity float64, groups ...exclusiveGroup) []mistakeSet {
	all := []mistakeSet{nil}
	for _, f := range groups {
		for _, b := range all {
			for _, m := range f {
				if b.rarity()*m.rarity <= maxRarity {
					all = append(all, append(slices.Clip(b), m))
				}
			}
		}
	}
	return all
}

func mapPoints(points []horsewalk.Point, f func(horsewalk.Point) horsewalk.Point) []horsewalk.Point {
	mapped := make([]horsewalk.Point, len(points))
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
