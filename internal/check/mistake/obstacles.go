package mistake

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// obstacleMistakes are the ways of misjudging blocks and holes. They have no cause's name, since the board's size
// and the list of moves are right.
func obstacleMistakes(l horsewalk.Layout) exclusiveGroup {
	if len(l.Blocks)+len(l.Holes) == 0 {
		return nil
	}
	mistakes := exclusiveGroup{{
		rarity: 3, Does: message.New("walks as if the board had no block or hole"), Fix: message.New("Leave out each move that lands on one."),
		apply: func(p *program) { p.layout.Blocks, p.layout.Holes = nil, nil },
	}}
	if _, hasLegs := l.Piece.Leg(horsewalk.Pt(1, 2)); !hasLegs {
		return mistakes
	}
	if len(l.Holes) > 0 {
		mistakes = append(mistakes, &Mistake{
			rarity: 5, Does: message.New("lets a hole hobble the horse"), Fix: message.New("Only a block bars the leg. A hole is just a point where nothing lands."),
			apply: func(p *program) {
				p.layout.Blocks, p.layout.Holes = horsewalk.At(slices.Concat(p.layout.Blocks, p.layout.Holes)...).List(), nil
			},
		})
	}
	if len(l.Blocks) > 0 {
		mistakes = append(mistakes, legMistakes()...)
	}
	return mistakes
}

func legMistakes() exclusiveGroup {
	rule := message.New("The move (dx,dy) is barred if a block stands at (dx/2,dy/2), rounded towards 0, from the point that the horse leaves.")
	return exclusiveGroup{{
		rarity: 3, Does: message.New("lets the horse jump past a block that hobbles its leg"), Fix: rule,
		apply: func(p *program) { p.layout.Piece = horsewalk.Knight() },
	}, {
		rarity: 5, Does: message.New("looks for the hobbling block beside the point where the horse lands"),
		Fix:   Sentences(rule, message.New("That holds when you work back from the target too.")),
		apply: func(p *program) { p.legAtLanding = true },
	}}
}
