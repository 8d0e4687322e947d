package mistake

// The mistakes about the points on which no walk may land. Most have no cause's name, since the size of the board and
// the list of moves are right.

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// obstacleMistakes are the ways of misjudging blocks and holes.
func (c *catalogue) obstacleMistakes() exclusiveGroup {
	l := c.sample.Layout
	if len(l.Blocks)+len(l.Holes) == 0 {
		return nil
	}
	group := exclusiveGroup{{
		rarity: 3,
		Does:   message.New("walks as if the board had no block or hole"),
		Fix:    message.New("Leave out each move that lands on one."),
		apply:  func(p *program) { p.Layout.Blocks, p.Layout.Holes = nil, nil },
	}}
	if _, hasLegs := l.Piece.Leg(horsewalk.Pt(1, 2)); !hasLegs {
		return group
	}
	if len(l.Holes) > 0 {
		all := horsewalk.At(slices.Concat(l.Blocks, l.Holes)...).List()
		group = append(group, &Mistake{
			rarity: 5,
			Does:   message.New("lets a hole hobble the horse"),
			Fix:    message.New("Only a block bars the leg. A hole is just a point where nothing lands."),
			apply:  func(p *program) { p.Layout.Blocks, p.Layout.Holes = all, nil },
		})
	}
	if len(l.Blocks) > 0 {
		group = append(group, legMistakes()...)
	}
	return group
}

func legMistakes() exclusiveGroup {
	rule := message.New("The move (dx,dy) is barred if a block stands at (dx/2,dy/2), rounded towards 0, " +
		"from the point that the horse leaves.")
	return exclusiveGroup{{
		rarity: 3,
		Does:   message.New("lets the horse jump past a block that hobbles its leg"),
		Fix:    rule,
		apply:  func(p *program) { p.Layout.Piece = horsewalk.Knight() },
	}, {
		rarity: 5,
		Does:   message.New("looks for the hobbling block beside the point where the horse lands"),
		Fix:    Sentences(rule, message.New("That holds when you work back from the target too.")),
		apply:  func(p *program) { p.legAtLanding = true },
	}}
}

// enemyMistakes are the ways of misjudging the points that a standing horse bars.
func (c *catalogue) enemyMistakes() exclusiveGroup {
	if len(c.sample.Enemies) == 0 {
		return nil
	}
	reach, jumps := problem.EnemyReach(), horsewalk.Knight().Moves()
	fix := message.New("The horse bars its own point, and the eight at %s from it.", joined(jumps))
	barring := func(cause Cause, rarity float64, does message.Text, reach []horsewalk.Point) *Mistake {
		apply := func(p *program) { p.enemyReach = reach }
		return &Mistake{Cause: cause, rarity: rarity, Does: does, Fix: fix, apply: apply}
	}
	group := exclusiveGroup{
		barring("", 4, message.New("lets a walk land on the horse's own point"), jumps),
		barring("", 8, message.New("bars only the horse's own point"), []horsewalk.Point{{}}),
		barring("", 8, message.New("walks as if there were no horse"), nil),
		{
			rarity: 5,
			Does: message.New("counts one walk to each free point of the first row and column, " +
				"even behind a barred point"),
			Fix: message.New("A barred point cuts off the rest of its row or column. " +
				"Copy each entry from the one before it."),
			apply: startOnBothEdges,
		},
	}
	for _, jump := range jumps {
		missing := []horsewalk.Point{jump}
		does := message.New("lacks the standing horse's move %s", joined(missing))
		group = append(group, barring(WrongMoves, 16, does, without(reach, missing)))
	}
	return group
}

// startOnBothEdges starts a walk on each free point of the first row and column, and lets no walk land there.
func startOnBothEdges(p *program) {
	var edges []horsewalk.Point
	for x := range p.Layout.Width {
		edges = append(edges, horsewalk.Pt(x, 0))
	}
	for y := 1; y < p.Layout.Height; y++ {
		edges = append(edges, horsewalk.Pt(0, y))
	}
	p.From = without(edges, p.Barred(p.enemyReach))
	p.first = horsewalk.Pt(1, 1)
}
