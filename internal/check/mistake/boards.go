package mistake

// The mistakes about the edges of the board.

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (c *catalogue) wrongBoards() exclusiveGroup {
	if c.Fixed != nil {
		return c.otherFixedBoards()
	}
	return slices.Concat(c.sidesOffByOne(), c.edgesPassed())
}

// sidesOffByOne are for a board whose sides are in the input.
func (c *catalogue) sidesOffByOne() exclusiveGroup {
	sides := c.places(problem.Width, problem.Height)
	var group exclusiveGroup
	add := func(rarity float64, places []int) {
		names := c.names(places)
		fix := message.New("Check each loop, test and index that uses %v, for < in the place of <=, or the reverse.",
			names)
		group = append(group, &Mistake{
			Cause: BoardSize, rarity: rarity, Fix: fix, misread: shifted(places, 1),
			Does: message.New("has a board that is too large: it answers as if %v were greater by 1", names),
		}, &Mistake{
			Cause: BoardSize, rarity: rarity, Fix: fix, misread: shifted(places, -1),
			Does: message.New("has a board that is too small: it answers as if %v were less by 1", names),
		})
	}
	if len(sides) > 0 {
		add(6, sides)
	}
	if len(sides) > 1 {
		add(16, sides[:1])
		add(16, sides[1:])
	}
	return group
}

// edgesPassed move one edge of a board whose sides are in the input, and leave the start and the target in place.
func (c *catalogue) edgesPassed() exclusiveGroup {
	const beyond = 10_000 // farther than any walk goes
	var group exclusiveGroup
	for _, i := range c.places(problem.Width, problem.Height) {
		side := c.Params[i]
		axis := horsewalk.Pt(1, 0)
		if side.Role == problem.Height {
			axis = horsewalk.Pt(0, 1)
		}
		grow := func(by int) func(*program) {
			return func(p *program) {
				p.Layout.Width += by * axis.X
				p.Layout.Height += by * axis.Y
			}
		}
		fix := message.New("Test each point that a move leads to against both ends of the side that %s gives.",
			side.Name)
		group = append(group, &Mistake{
			Cause: BoardSize, rarity: 20, Fix: fix, apply: grow(1),
			Does: message.New("lets the piece go one point past the edge that %s gives", side.Name),
		}, &Mistake{
			Cause: BoardSize, rarity: 30, Fix: fix, apply: grow(beyond),
			Does: message.New("lets the piece pass the edge that %s gives, as on a much larger board", side.Name),
		}, &Mistake{
			Cause: BoardSize, rarity: 20, Fix: fix, apply: func(p *program) { p.first = negated(axis) },
			Does: message.New("lets the piece go one point before the beginning of the side that %s gives", side.Name),
		})
	}
	return group
}

// transposedBoard exchanges the sides of a fixed board.
func (c *catalogue) transposedBoard() exclusiveGroup {
	l := c.sample.Layout
	if c.Fixed == nil || l.Width == l.Height {
		return nil
	}
	return exclusiveGroup{{
		Cause:  AxesSwapped,
		rarity: 1,
		Does: message.New("has the axes the other way round: its board is %dx%d, "+
			"with x from 0 to %d and y from 0 to %d",
			l.Height, l.Width, l.Height-1, l.Width-1),
		Fix: message.New("%v If that is so already, look for x and y exchanged in the input or an index. "+
			"If you meant it your way, --board %dx%d checks that convention.", boundsAdvice(l), l.Height, l.Width),
		apply: func(p *program) { p.Layout.Width, p.Layout.Height = l.Height, l.Width },
	}}
}

// otherFixedBoards leaves out the transposed board, which has a more specific cause.
func (c *catalogue) otherFixedBoards() exclusiveGroup {
	l := c.sample.Layout
	var group exclusiveGroup
	add := func(width, height int, rarity float64, does message.Text) {
		resize := func(p *program) { p.Layout.Width, p.Layout.Height, p.Layout.Unbounded = width, height, width == 0 }
		group = append(group, &Mistake{Cause: BoardSize, Does: does, Fix: boundsAdvice(l), rarity: rarity,
			apply: resize})
	}
	sides := likelySides(l)
	for _, width := range sides {
		for _, height := range sides {
			if width == l.Width && height == l.Height || width == l.Height && height == l.Width {
				continue
			}
			add(width, height, sizeRarity(l, horsewalk.Pt(width, height)),
				message.New("walks on a board of %dx%d, where x takes %[1]d values and y takes %[2]d", width, height))
		}
	}
	if l.Unbounded {
		return group
	}
	const beyond = 256 // farther than the walks of a usual check go
	wider, taller := l.Width+beyond, l.Height+beyond
	add(0, 0, 30, message.New("lets the piece leave the board on every side"))
	add(wider, taller, 30, message.New("lets the piece pass the last file and the last rank, "+
		"as on a much larger board"))
	add(wider, l.Height, 60, message.New("lets the piece pass the last file, as on a much wider board"))
	add(l.Width, taller, 60, message.New("lets the piece pass the last rank, as on a much taller board"))
	return group
}

func boundsAdvice(l horsewalk.Layout) message.Text {
	if l.Unbounded {
		return message.New("This board has no edges, and x and y can be negative. " +
			"Keep the counts in a map, or in a table with the start in its middle.")
	}
	return message.New("Make the table %d by %d, and let the loops and the bounds test allow "+
		"x from 0 to %d and y from 0 to %d.", l.Width, l.Height, l.Width-1, l.Height-1)
}

// likelySides returns the small sides, and those near the board's own.
func likelySides(l horsewalk.Layout) []int {
	sides := []int{4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 16, 20}
	for d := -2; d <= 4 && !l.Unbounded; d++ {
		sides = append(sides, max(1, l.Width+d), max(1, l.Height+d))
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}

func sizeRarity(l horsewalk.Layout, size horsewalk.Point) float64 {
	w, h := l.Width, l.Height
	common := []horsewalk.Point{
		{X: 8, Y: 8}, {X: 9, Y: 10}, {X: w, Y: w}, {X: h, Y: h}, {X: w - 1, Y: h - 1}, {X: w + 1, Y: h + 1},
	}
	isNear := func(w, h int) bool { return max(size.X-w, w-size.X, size.Y-h, h-size.Y) <= 1 }
	switch {
	case slices.Contains(common, size):
		return 6
	case isNear(w, h), isNear(h, w), size.X == size.Y:
		return 16
	}
	return 200
}

// targetBounds are the programs that take the target's x and y for the size of a fixed board.
func (c *catalogue) targetBounds() exclusiveGroup {
	if c.Fixed == nil {
		return nil
	}
	fix := Sentences(message.New("A walk may pass beyond the target and come back."), boundsAdvice(c.sample.Layout))
	bounded := func(rarity float64, does message.Format, within func(p, to horsewalk.Point) bool) *Mistake {
		apply := func(p *program) { p.mayLeave = within }
		return &Mistake{Cause: BoardStopsAtTarget, Does: message.New(does), Fix: fix, rarity: rarity, apply: apply}
	}
	return exclusiveGroup{
		bounded(5, "ends its board at the target: it leaves out each point with a greater x or y",
			func(p, to horsewalk.Point) bool { return p.X <= to.X && p.Y <= to.Y }),
		bounded(8, "ends its board just before the target: "+
			"on the way it uses only the points with a lower x and a lower y",
			func(p, to horsewalk.Point) bool { return p.X < to.X && p.Y < to.Y }),
		bounded(30, "ends its board at the target's x", func(p, to horsewalk.Point) bool { return p.X <= to.X }),
		bounded(30, "ends its board at the target's y", func(p, to horsewalk.Point) bool { return p.Y <= to.Y }),
	}
}

// negativeIndexes test a coordinate only against the far edge, in a language that takes an index below 0 to count
// from the end. A table that adds each entry to those ahead wraps the point that a move lands on. One that sums the
// entries behind wraps the point that a move comes from, just as a table that is filled from the target does.
func (c *catalogue) negativeIndexes() exclusiveGroup {
	if c.steps == "" || c.sample.Layout.Unbounded {
		return nil
	}
	wrapping := func(rarity float64, x, y bool, which message.Format) exclusiveGroup {
		return bothWays(&Mistake{
			Cause:  NegativeIndex,
			rarity: rarity,
			Does: message.New("lets %v fall below 0, which Python counts from the end of a list: "+
				"a piece that leaves the board on one side comes back on the other", which),
			Fix: message.New("Test both ends of each index, as in 0 <= i < n. The index -1 raises no IndexError: " +
				"it is the last entry."),
			apply: func(p *program) { p.wrapsX, p.wrapsY = x, y },
		})
	}
	return slices.Concat(
		wrapping(10, true, true, "an index"),
		wrapping(30, true, false, "the first coordinate"),
		wrapping(30, false, true, "the second coordinate"))
}
