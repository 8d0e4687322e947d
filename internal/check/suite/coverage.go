package suite

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// goal is a kind of case that exposes a mistake. A suite takes such a case at the first size that offers one.
type goal func(problem.Case) bool

func hasNoWalk(c problem.Case) bool { return !c.HasWalk() }
func anything(problem.Case) bool    { return true }

// level is the choice of cases at one size.
type level struct {
	chosen, left []problem.Case
}

// take chooses the first case that meets a goal, and reports whether there was one.
func (l *level) take(wanted goal) bool {
	i := slices.IndexFunc(l.left, wanted)
	if i < 0 {
		return false
	}
	l.chosen = append(l.chosen, l.left[i])
	l.left = slices.Delete(l.left, i, i+1)
	return true
}

// meet takes a case for each goal that no chosen case meets. It returns the goals that the level cannot meet.
func (l *level) meet(goals []goal) []goal {
	return slices.DeleteFunc(goals, func(g goal) bool { return slices.ContainsFunc(l.chosen, g) || l.take(g) })
}

// fill takes cases until there are so many, those with a walk first.
func (l *level) fill(quota int) {
	for len(l.chosen) < quota && len(l.left) > 0 {
		if !l.take(problem.Case.HasWalk) {
			l.take(anything)
		}
	}
}

func (s *Suite) isSample(c problem.Case) bool {
	return slices.ContainsFunc(s.Problem.Samples, func(sample problem.Sample) bool { return sample.Input == c.Input })
}

// overflowGoals ask for the first answers that each of the usual types cannot hold.
func overflowGoals() []goal {
	var goals []goal
	for _, bits := range []int{31, 32, 63, 64} {
		goals = append(goals, func(c problem.Case) bool { return c.Want.BitLen() > bits })
	}
	return append(goals, func(c problem.Case) bool { return !mistake.FitsDouble(c.Want) })
}

// fixedBoardGoals ask for walks to the last file and the last rank, for large answers, and for barred moves.
func (s *Suite) fixedBoardGoals(ctx context.Context) []goal {
	layout, target := s.layout(), s.Problem.Target
	var goals []goal
	if !layout.Unbounded {
		goals = append(goals,
			func(c problem.Case) bool { return c.HasWalk() && target(c.Input).X == layout.Width-1 },
			func(c problem.Case) bool { return c.HasWalk() && target(c.Input).Y == layout.Height-1 })
	}
	goals = append(goals, overflowGoals()...)
	if len(layout.Blocks)+len(layout.Holes) == 0 {
		return goals
	}
	isBlock := func(p horsewalk.Point) bool { return mistake.Among(layout.Blocks, p) }
	isHole := func(p horsewalk.Point) bool { return mistake.Among(layout.Holes, p) }
	return append(goals,
		s.lastMoveBarred(ctx, isBlock, false),
		s.lastMoveBarred(ctx, isHole, false),
		s.lastMoveBarred(ctx, s.Problem.Fixed.Board.IsFree, true))
}

// lastMoveBarred asks for an answer that is 0, though a walk comes within one move of the target. The target must be
// of a given kind, and that move must be hobbled or not as is asked.
func (s *Suite) lastMoveBarred(ctx context.Context, isTarget func(horsewalk.Point) bool, hobbled bool) goal {
	p, board, moves := s.Problem, s.Problem.Fixed.Board, s.layout().Piece.Moves()
	return func(c problem.Case) bool {
		to := p.Target(c.Input)
		if c.NoMove || c.HasWalk() || s.IsCostly(c.Size) || !isTarget(to) {
			return false
		}
		return slices.ContainsFunc(moves, func(move horsewalk.Point) bool {
			from := horsewalk.Pt(to.X-move.X, to.Y-move.Y)
			_, isHobbled := board.Hobbled(from, to)
			if isHobbled != hobbled || !board.IsFree(from) {
				return false
			}
			before, err := s.Case(ctx, p.InputFor(from, c.Size-1))
			return err == nil && before.HasWalk()
		})
	}
}

// edgeGoals ask for the edges of a problem whose board is in the input.
func (s *Suite) edgeGoals() []goal {
	// Below this size, most answers are 0 or 1 whatever the program does.
	const telling = 3
	p := s.Problem
	var goals []goal
	for i, param := range p.Params {
		goals = append(goals,
			func(c problem.Case) bool { return c.Input[i] == param.Min && (param.Size || c.Size >= telling) },
			func(c problem.Case) bool { return c.Input[i] == param.Max && c.Size >= telling && c.HasWalk() })
	}
	if !p.IsReal() && p.Mod == 0 {
		goals = append(goals, overflowGoals()...)
	}
	onBoard := func(test func(w problem.Walks, last horsewalk.Point) bool) goal {
		return func(c problem.Case) bool {
			w := p.Bind(c.Input)
			last := horsewalk.Pt(w.Layout.Width-1, w.Layout.Height-1)
			return c.Size >= telling && c.HasWalk() && last.X >= telling && test(w, last)
		}
	}
	for _, corner := range corners(horsewalk.Layout{Width: 2, Height: 2}) {
		goals = append(goals, onBoard(func(w problem.Walks, last horsewalk.Point) bool {
			return slices.Contains(w.From, horsewalk.Pt(corner.X*last.X, corner.Y*last.Y))
		}))
	}
	for _, isTooLong := range []func(l horsewalk.Layout) bool{
		func(l horsewalk.Layout) bool { return l.Width > 2*l.Height },
		func(l horsewalk.Layout) bool { return l.Height > 2*l.Width },
	} {
		// A program that tests only on which diagonal the target lies still has to see that it is out of reach.
		goals = append(goals, func(c problem.Case) bool {
			return c.Size >= telling && c.Size%diagonals == 0 && !c.HasWalk() && isTooLong(p.Bind(c.Input).Layout)
		})
	}
	for _, place := range enemyPlaces() {
		goals = append(goals, onBoard(func(w problem.Walks, last horsewalk.Point) bool {
			return len(w.Enemies) > 0 && last.Y >= telling && place(w.Enemies[0], last)
		}))
	}
	return goals
}

// enemyPlaces tell whether a standing horse is on each edge of a board, next to the first ones, or outside the board.
// From the first edges and beside them, some of the points that it attacks have a coordinate below 0.
func enemyPlaces() []func(enemy, last horsewalk.Point) bool {
	type point = horsewalk.Point
	return []func(enemy, last point) bool{
		func(enemy, last point) bool { return enemy.X == 0 && enemy.Y < last.Y },
		func(enemy, last point) bool { return enemy.Y == 0 && enemy.X < last.X },
		func(enemy, last point) bool { return enemy.X == 1 && enemy.Y < last.Y },
		func(enemy, last point) bool { return enemy.Y == 1 && enemy.X < last.X },
		func(enemy, last point) bool { return enemy.X == last.X && enemy.Y < last.Y },
		func(enemy, last point) bool { return enemy.Y == last.Y && enemy.X < last.X },
		func(enemy, last point) bool { return enemy.X == last.X+1 && enemy.Y < last.Y },
		func(enemy, last point) bool { return enemy.Y == last.Y+1 && enemy.X < last.X },
		func(enemy, last point) bool { return enemy.X > last.X+2 || enemy.Y > last.Y+2 },
	}
}
