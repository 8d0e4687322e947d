package judge

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
)

// coverageGoal is a kind of case that exposes a mistake. The suite takes one at the first k that has one.
type coverageGoal func(Case) bool

func (s *Suite) coverageGoals(ctx context.Context) []coverageGoal {
	layout := s.problem.Board.Layout()
	var goals []coverageGoal
	if !layout.Unbounded {
		goals = append(goals,
			func(c Case) bool { return c.Want.Sign() != 0 && c.To.X == layout.Width-1 },
			func(c Case) bool { return c.Want.Sign() != 0 && c.To.Y == layout.Height-1 })
	}
	for _, bits := range []int{31, 32, 63, 64} {
		goals = append(goals, func(c Case) bool { return c.Want.BitLen() > bits })
	}
	goals = append(goals, func(c Case) bool { return !mistake.FitsDouble(c.Want) })
	return append(goals, s.obstacleGoals(ctx, layout)...)
}

// obstacleGoals ask for an answer that is 0 only because of the last move: it would land on a block, or on a hole,
// or its leg is hobbled.
func (s *Suite) obstacleGoals(ctx context.Context, layout horsewalk.Layout) []coverageGoal {
	if len(layout.Blocks)+len(layout.Holes) == 0 {
		return nil
	}
	isBlock := func(p horsewalk.Point) bool { return mistake.Among(layout.Blocks, p) }
	isHole := func(p horsewalk.Point) bool { return mistake.Among(layout.Holes, p) }
	moves := layout.Piece.Moves()
	barred := func(isTarget func(horsewalk.Point) bool, hobbled bool) coverageGoal {
		return func(c Case) bool {
			if c.Steps == 0 || c.Want.Sign() != 0 || s.isCostly(c.Steps) || !isTarget(c.To) {
				return false
			}
			return slices.ContainsFunc(moves, func(move horsewalk.Point) bool {
				from := horsewalk.Pt(c.To.X-move.X, c.To.Y-move.Y)
				if _, isHobbled := s.problem.Board.Hobbled(from, c.To); isHobbled != hobbled || !s.problem.Board.IsFree(from) {
					return false
				}
				before, err := s.newCase(ctx, from, c.Steps-1)
				return err == nil && before.Want.Sign() != 0
			})
		}
	}
	return []coverageGoal{barred(isBlock, false), barred(isHole, false), barred(s.problem.Board.IsFree, true)}
}
