// Package edit proposes small changes to a learner's source. It only proposes: package fix runs them, and keeps one
// that works. So a change here may be wrong, or may not even compile, and the price is only the time to find that out.
//
// The six languages share one light reading of the text: tokens, brackets, loops, and the variable behind each name.
//
// No change adds or removes a line, so a line's number means the same before and after. None adds a branch, or a number
// that the file and the problem do not suggest, so none can pass the cases by knowing their answers.
package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// Change is one proposal.
type Change struct {
	Replacements []source.Replacement
	// Undoes is the cause that the change takes out of the source, if it is made for one.
	Undoes mistake.Cause
	// InMemoTest is set if the change is to the test of whether an answer has been remembered.
	InMemoTest bool

	rank rank
}

type replacement = source.Replacement

// rank says how natural a change is. Several changes may mend one slip: s < k can become s <= k, s < k + 1 or
// s - 1 < k. The lowest rank is tried first, and so is the one that is shown.
type rank int

const (
	evident  rank = iota // the diagnosis calls for it, or the source is plainly inconsistent there
	usual                // a slip that everybody makes, such as < for <=
	frequent             // such as a number that is off by one
	likely               // such as i for j
	possible             // such as a + 1 that is missing
	rare                 // such as one variable for an unrelated one
)

// Hints are what the check has found out, and what the problem states.
type Hints struct {
	Endless       bool    // the program does not finish a small case
	Width, Height int     // of the board, if the problem has a fixed one
	Modulus       int64   // of the answer, if the problem has one
	Limits        []int64 // the largest value of each input
}

// causesWithChanges are those that a change made for them can undo. A change of one token mends most others.
var causesWithChanges = []mistake.Cause{
	mistake.AxesSwapped, mistake.BoardStopsAtTarget, mistake.LoopOrder, mistake.Int32Overflow,
}

// ForCauses returns the changes that undo some causes, or if none are given, any. Most touch several places.
func ForCauses(text string, syntax token.Syntax, hints Hints, causes ...mistake.Cause) []Change {
	c := read(text, syntax)
	changes := c.unshareRows()
	for _, cause := range causesWithChanges {
		if len(causes) == 0 || slices.Contains(causes, cause) {
			changes = append(changes, c.undo(cause, hints)...)
		}
	}
	return ordered(text, changes)
}

// All returns every change that is worth a trial, the most natural first.
func All(text string, syntax token.Syntax, hints Hints) []Change {
	c := read(text, syntax)
	changes := slices.Concat(c.operatorChanges(), c.numberChanges(hints.Modulus))
	changes = slices.Concat(changes, c.inEveryCopy(changes), c.nameChanges())
	changes = slices.Concat(changes, c.unshareRows(), c.enlargeTables(hints.Limits))
	for _, cause := range causesWithChanges {
		// A cause may be there unnamed, if the program crashes on it or a second fault hides it.
		for _, change := range c.undo(cause, hints) {
			change.rank += likely
			changes = append(changes, change)
		}
	}
	if hints.Endless {
		c.preferLoopControl(changes)
	}
	memoTests := c.memoTests()
	for i, change := range changes {
		changes[i].InMemoTest = c.startsIn(change, memoTests)
	}
	return ordered(text, changes)
}

// undo returns the changes that may take one cause out of the source.
func (c *code) undo(cause mistake.Cause, hints Hints) (changes []Change) {
	switch cause {
	case mistake.Int32Overflow:
		changes = c.widenIntegers()
	case mistake.AxesSwapped:
		changes = slices.Concat(c.exchangeSides(), c.exchangeInputs())
	case mistake.BoardStopsAtTarget:
		changes = c.coverBoard(hints.Width, hints.Height)
	case mistake.LoopOrder:
		changes = c.moveLoopsOut()
	}
	for i := range changes {
		changes[i].Undoes = cause
	}
	return changes
}

// ordered sorts changes by rank and then by size, and drops those that give the text of an earlier one.
func ordered(text string, changes []Change) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(len(a.Replacements), len(b.Replacements)))
	})
	seen := map[string]bool{text: true}
	lines := strings.Count(text, "\n")
	return slices.DeleteFunc(changes, func(change Change) bool {
		changed := change.Apply(text)
		drop := seen[changed] || strings.Count(changed, "\n") != lines
		seen[changed] = true
		return drop
	})
}

// Apply returns the changed text. Of two replacements that overlap, it makes the first.
func (c Change) Apply(text string) string {
	inOrder := slices.SortedStableFunc(slices.Values(c.Replacements), func(a, b replacement) int {
		return cmp.Compare(a.From, b.From)
	})
	var changed strings.Builder
	done := 0
	for _, r := range inOrder {
		if r.From >= done {
			changed.WriteString(text[done:r.From])
			changed.WriteString(r.Text)
			done = r.To
		}
	}
	changed.WriteString(text[done:])
	return changed.String()
}

func change(r rank, replacements ...replacement) Change {
	return Change{Replacements: replacements, rank: r}
}
