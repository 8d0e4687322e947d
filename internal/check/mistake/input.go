package mistake

// The mistakes of reading the input, and of numbering the points.

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// places returns the places of the parameters that have any of some roles.
func (c *catalogue) places(roles ...problem.Role) []int {
	var places []int
	for i, param := range c.Params {
		if slices.Contains(roles, param.Role) {
			places = append(places, i)
		}
	}
	return places
}

// names lists the parameters at some places.
func (c *catalogue) names(places []int) message.Text {
	var names []string
	for _, i := range places {
		names = append(names, c.Params[i].Name)
	}
	return message.And(names...)
}

// shifted returns the misreading that adds a number to the parameters at some places.
func shifted(places []int, by int64) func(problem.Input) problem.Input {
	return func(in problem.Input) problem.Input {
		for _, i := range places {
			in[i] += by
		}
		return in
	}
}

// swappedAxes exchanges the two sides of the board, or the two coordinates of a point. On a fixed board these two
// mistakes differ only if the start, the moves or the blocks are not symmetric.
func (c *catalogue) swappedAxes() exclusiveGroup {
	group := c.transposedBoard()
	for _, pair := range [][]int{
		c.places(problem.Width, problem.Height), c.places(problem.X, problem.Y),
		c.places(problem.TargetX, problem.TargetY),
	} {
		if len(pair) != 2 {
			continue
		}
		i, j := pair[0], pair[1]
		first, second := c.Params[i].Name, c.Params[j].Name
		group = append(group, &Mistake{
			Cause:  AxesSwapped,
			rarity: 1.5,
			Does:   message.New("has %s and %s the other way round: it answers for %[2]s,%[1]s", first, second),
			Fix: message.New("The input has %s before %s. Exchange the two where you read them, or where you use them.",
				first, second),
			misread: func(in problem.Input) problem.Input {
				in[i], in[j] = in[j], in[i]
				return in
			},
		})
	}
	return group
}

// inputOrders read the numbers in one of the orders in which a function may take them.
func (c *catalogue) inputOrders() exclusiveGroup {
	var group exclusiveGroup
	for _, order := range c.Orders {
		var read []string
		for _, i := range order {
			read = append(read, c.Params[i].Name)
		}
		group = append(group, &Mistake{
			Cause:  InputOrder,
			rarity: 4,
			Does:   message.New("reads its input as %s", strings.Join(read, " ")),
			Fix: message.New("The input is %s. Read the numbers in that order, "+
				"and check the order in which you pass them on.",
				strings.Join(c.Names(), " ")),
			misread: func(in problem.Input) (taken problem.Input) {
				for place, i := range order {
					taken[i] = in[place]
				}
				return taken
			},
		})
	}
	return group
}

// numberings are the ways of counting from 1 where the problem counts from 0, or the reverse.
func (c *catalogue) numberings() exclusiveGroup {
	coordinates := c.places(problem.X, problem.Y, problem.TargetX, problem.TargetY)
	if len(coordinates) > 0 && c.Params[coordinates[0]].Min == 1 {
		return exclusiveGroup{{
			Cause:  OneBased,
			rarity: 4,
			Does:   message.New("takes %v to be counted from 0", c.names(coordinates)),
			Fix: message.New("They are counted from 1. If the table begins at 0, " +
				"subtract 1 from each after you read it."),
			misread: shifted(coordinates, 1),
		}}
	}

	group := c.firstLinesLeftOut()
	if len(coordinates) == 0 {
		return group
	}
	fix := message.New("Points are numbered from 0: the corner is 0,0, and %v are used just as they are read.",
		c.names(coordinates))
	group = append(group, &Mistake{
		Cause:   OneBased,
		rarity:  4,
		Does:    message.New("numbers the points from 1, so it answers as if %v were less by 1", c.names(coordinates)),
		Fix:     fix,
		misread: shifted(coordinates, -1),
	})
	if c.Fixed == nil {
		return group
	}
	diagonal := horsewalk.Pt(1, 1)
	return append(group, &Mistake{
		Cause:  OneBased,
		rarity: 12,
		Does:   message.New("has a board that begins at 1,1, so it never lands where x or y is 0"),
		Fix:    fix,
		apply: func(p *program) {
			p.first = diagonal
			p.Layout.Width++
			p.Layout.Height++
		},
	}, &Mistake{
		Cause:  OneBased,
		rarity: 12,
		Does:   message.New("starts one file and one rank too far in, as if the corner were 1,1"),
		Fix:    fix,
		apply: func(p *program) {
			p.From = mapPoints(p.From, func(start horsewalk.Point) horsewalk.Point { return sum(start, diagonal) })
		},
	})
}

// firstLinesLeftOut test a coordinate by > 0 in the place of >= 0.
func (c *catalogue) firstLinesLeftOut() exclusiveGroup {
	if c.sample.Layout.Unbounded {
		return nil
	}
	leftOut := func(rarity float64, first horsewalk.Point, lines message.Format) *Mistake {
		return &Mistake{
			Cause:  OneBased,
			rarity: rarity,
			Does:   message.New("leaves out %v, as if points were numbered from 1", lines),
			Fix:    message.New("A coordinate may be 0: test it by >= 0, and start the loops at 0."),
			apply:  func(p *program) { p.first = first },
		}
	}
	both, onlyX, onlyY := horsewalk.Pt(1, 1), horsewalk.Pt(1, 0), horsewalk.Pt(0, 1)
	if c.ByRows {
		return exclusiveGroup{
			leftOut(12, both, "row 0 and column 0"), leftOut(30, onlyX, "row 0"), leftOut(30, onlyY, "column 0"),
		}
	}
	return exclusiveGroup{leftOut(12, both, "file 0 and rank 0"), leftOut(30, onlyX, "file 0"),
		leftOut(30, onlyY, "rank 0")}
}

// fixedTarget is a function whose parameters say where the piece stands, with the sample's target written into it.
// It has no cause's name, since it may be right for its one question.
func (c *catalogue) fixedTarget() exclusiveGroup {
	if c.Fixed == nil {
		return nil
	}
	target := c.sample.To
	return exclusiveGroup{{
		rarity: 12,
		Does: message.New("counts the walks between x,y and %v, as if the sample's target were written into it",
			target[0]),
		Fix:   message.New("Add a function that takes the target and k, and calls this one from the start."),
		apply: func(p *program) { p.From = target },
	}}
}
