package render

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Sum is one step of the dynamic programme: the count at a point, and the counts of the layer before that make it.
type Sum struct {
	Term           // the target and its count
	Steps   int64  // of the target's layer; at least 1
	Mod     uint64 // 0 if the counts are exact
	Terms   []Term
	Hobbled []Hobble // the moves that would have added a term
}

// Term is the count at a point.
type Term struct {
	At    horsewalk.Point
	Count *big.Int
}

// Hobble is a move from a point that a block prevents.
type Hobble struct{ From, Block horsewalk.Point }

func (h Hobble) sentence() message.Text {
	return message.New("The move from %v is hobbled by the block at %v.", h.From, h.Block)
}

func (s Sum) heading() message.Text {
	switch {
	case len(s.Terms) == 0:
		return message.New("No move leads to %v.", s.At)
	case s.Mod != 0:
		return message.New("The count at %v is a sum from the layer of %v, modulo %d:", s.At, Moves(s.Steps-1), s.Mod)
	}
	return message.New("The count at %v is a sum from the layer of %v:", s.At, Moves(s.Steps-1))
}

// writeText sets the sum out in a column, as on paper. It reports whether every number is exact.
func (s Sum) writeText(b *strings.Builder, scene *Scene, width int) (exact bool) {
	const room = 30 // for the sign and the point beside each number
	writeLines(b, "", scene.wrap(s.heading(), width))
	exact = true
	if len(s.Terms) > 0 {
		rows := slices.Concat(s.Terms, []Term{s.Term})
		numbers, widest := make([]string, len(rows)), 0
		for i, row := range rows {
			text, whole := Shorten(row.Count, max(width-room, 20))
			numbers[i], widest, exact = text, max(widest, len(text)), exact && whole
		}
		signs := " " + strings.Repeat("+", len(rows)-2) + "="
		for i, row := range rows {
			fmt.Fprintf(b, "  %c %*s  %s\n", signs[i], widest, numbers[i], scene.printer.Sprintf("at %v", row.At))
		}
	}
	for _, h := range s.Hobbled {
		writeLines(b, "", scene.wrap(h.sentence(), width))
	}
	return exact
}

// equation returns the sum as "7 = 3 + 4", in pieces between which a line may break.
func (s Sum) equation() (pieces []string, exact bool) {
	room := 20
	if !s.Count.IsUint64() {
		room = 9 // if the numbers must be rounded, a few digits read best
	}
	total, exact := Shorten(s.Count, room)
	pieces = []string{total}
	for i, term := range s.Terms {
		sign := "+ "
		if i == 0 {
			sign = "= "
		}
		text, whole := Shorten(term.Count, room)
		pieces, exact = append(pieces, sign+text), exact && whole
	}
	return pieces, exact
}
