package mistake

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// wrongMoves are the wrong lists of moves. A program that works back from the target counts the same walks as one that
// goes forward by the opposite moves, so these cover it too.
func (c *catalogue) wrongMoves() exclusiveGroup {
	list := moveList{catalogue: c, seen: map[string]bool{}}
	if !c.isSymmetric() {
		list.mistakes = append(list.mistakes, &Mistake{
			Cause:  WrongMoves,
			rarity: 5,
			Does:   message.New("makes every move in the opposite direction"),
			Fix: message.New("These moves are one-way. Going forward from the start, add each move; " +
				"working back from the target, subtract it."),
			apply: func(p *program) { p.moves = mapPoints(c.moves, negated) },
		})
	}
	for _, m := range c.moves {
		list.add(16, []horsewalk.Point{m}, nil)
		list.add(50, nil, []horsewalk.Point{m})
	}
	list.add(30, nil, []horsewalk.Point{{}})
	list.addOtherPieces()
	list.addTypos()
	if len(c.moves) <= fewMoves {
		list.addSubsets()
		list.addCrossedPairs()
		list.addTwoRepeats()
	}
	return list.mistakes
}

// isSymmetric reports whether the opposite of each move is a move.
func (c *catalogue) isSymmetric() bool {
	for _, move := range c.moves {
		if !Among(c.moves, negated(move)) {
			return false
		}
	}
	return true
}

// A list of up to fewMoves moves is short enough to print, and to change in several places at once.
const fewMoves = 8

// moveList gathers the wrong lists for a piece, each once.
type moveList struct {
	*catalogue
	seen     map[string]bool
	mistakes exclusiveGroup
}

// addOtherPieces takes the whole list of another leaper, as a solution to a neighbouring problem does.
func (l *moveList) addOtherPieces() {
	for long := 1; long <= 4; long++ {
		for short := 0; short <= long; short++ {
			l.add(100, l.moves, horsewalk.Leaper(short, long).Moves())
		}
	}
	l.add(100, l.moves, horsewalk.King().Moves())
}

// addTypos puts in place of each move, or beside them all, another move, a wrong sign or any short step.
func (l *moveList) addTypos() {
	const maxTypos = 4000
	var short []horsewalk.Point
	for x := -3; x <= 3; x++ {
		for y := -3; y <= 3; y++ {
			short = append(short, horsewalk.Pt(x, y))
		}
	}
	for _, m := range l.moves {
		mirrored := []horsewalk.Point{{X: -m.X, Y: m.Y}, {X: m.X, Y: -m.Y}, negated(m), {X: m.Y, Y: m.X}}
		for _, typo := range slices.Concat(mirrored, l.moves) {
			if len(l.mistakes) < maxTypos {
				l.add(100, []horsewalk.Point{m}, []horsewalk.Point{typo})
			}
		}
	}
	for _, typo := range short {
		l.add(400, nil, []horsewalk.Point{typo})
		for _, m := range l.moves {
			if len(l.mistakes) < maxTypos {
				l.add(400, []horsewalk.Point{m}, []horsewalk.Point{typo})
			}
		}
	}
}

// addSubsets drops several moves, as a loop that stops early does, or a list with only the forward ones.
func (l *moveList) addSubsets() {
	for set := uint(1); set < 1<<len(l.moves)-1; set++ {
		var dropped []horsewalk.Point
		for i, m := range l.moves {
			if set>>i&1 == 1 {
				dropped = append(dropped, m)
			}
		}
		l.add(float64(min(100*bits.OnesCount(set), 400)), dropped, nil)
	}
}

// addCrossedPairs exchanges two entries in one of the arrays dx and dy.
func (l *moveList) addCrossedPairs() {
	for i, a := range l.moves {
		for _, b := range l.moves[:i] {
			l.add(400, []horsewalk.Point{b, a}, []horsewalk.Point{horsewalk.Pt(b.X, a.Y), horsewalk.Pt(a.X, b.Y)})
		}
	}
}

// addTwoRepeats puts moves of the list in place of two others, as two wrong signs do.
func (l *moveList) addTwoRepeats() {
	for i, a := range l.moves {
		for _, b := range l.moves[:i] {
			dropped := []horsewalk.Point{b, a}
			kept := without(l.moves, dropped)
			for j, d := range kept {
				for _, c := range kept[:j+1] {
					l.add(2000, dropped, []horsewalk.Point{c, d})
				}
			}
		}
	}
}

func (l *moveList) add(rarity float64, dropped, added []horsewalk.Point) {
	dropped, added = without(dropped, added), without(added, dropped)
	key := editKey(dropped, added)
	if len(dropped)+len(added) == 0 || l.seen[key] {
		return
	}
	l.seen[key] = true
	l.mistakes = append(l.mistakes, l.editedMoves(rarity, dropped, added))
}

func editKey(dropped, added []horsewalk.Point) string {
	key := binary.AppendVarint(nil, int64(len(dropped)))
	for _, move := range slices.Concat(dropped, added) {
		key = binary.AppendVarint(key, int64(move.X))
		key = binary.AppendVarint(key, int64(move.Y))
	}
	return string(key)
}

// editedMoves returns the mistake of leaving some moves out of the piece's list, and putting others in.
func (c *catalogue) editedMoves(rarity float64, dropped, added []horsewalk.Point) *Mistake {
	kept := without(c.moves, dropped)
	moves := append(slices.Clip(kept), added...)
	m := &Mistake{Cause: WrongMoves, rarity: rarity, apply: func(p *program) { p.moves = moves }}
	m.describe = func() { m.Does, m.Fix = describeEdit(kept, dropped, added), c.movesAdvice(dropped, added) }
	return m
}

func describeEdit(kept, dropped, added []horsewalk.Point) message.Text {
	foreign := without(added, kept)
	repeated := slices.Compact(without(added, foreign))
	var parts []message.Text
	say := func(format message.Format, moves []horsewalk.Point) {
		if len(moves) == 1 {
			parts = append(parts, message.New(format, message.New("the move %s", joined(moves))))
		} else if len(moves) > 1 {
			parts = append(parts, message.New(format, message.New("the moves %s", joined(moves))))
		}
	}
	say("lacks %v", dropped)
	say("repeats %v", repeated)
	say("makes %v, which the piece does not have", foreign)
	return Together(parts...)
}

func (c *catalogue) movesAdvice(dropped, added []horsewalk.Point) message.Text {
	if len(dropped) == 0 && slices.Contains(added, horsewalk.Pt(0, 0)) {
		return message.New("The piece may not stand still. Take (0,0) out of the moves.")
	}
	advice := message.New("Compare your list of moves with the piece's.")
	if len(c.moves) <= fewMoves {
		advice = message.New("The moves, as (dx,dy), are %s, once each.", joined(c.moves))
	}
	if !c.isSymmetric() {
		return advice
	}
	example := slices.Concat(dropped, added)[0]
	return Sentences(advice, message.New("If your code looks back to where the piece came from, "+
		"the signs are reversed: "+
		"there the move (%v) is written (%v).", example, negated(example)))
}

// without returns the points that are not among the others. It is never nil.
func without(points, others []horsewalk.Point) []horsewalk.Point {
	kept := append([]horsewalk.Point{}, points...)
	return slices.DeleteFunc(kept, func(p horsewalk.Point) bool { return slices.Contains(others, p) })
}

func joined(moves []horsewalk.Point) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = "(" + m.String() + ")"
	}
	return strings.Join(words, " ")
}
