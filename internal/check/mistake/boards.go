package mistake

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// boardMistakes are the wrong boards. The transposed one is not among the sizes: it has a more specific name.
func boardMistakes(l horsewalk.Layout) exclusiveGroup {
	mistakes := swappedAxes(l)
	for _, size := range likelySizes(l) {
		if size != horsewalk.Pt(l.Width, l.Height) && size != horsewalk.Pt(l.Height, l.Width) {
			does := message.New("walks on a board of %dx%d, where x takes %[1]d values and y takes %[2]d", size.X, size.Y)
			mistakes = append(mistakes, wrongSize(l, size, sizeRarity(l, size), does))
		}
	}
	if l.Unbounded {
		return mistakes
	}
	const beyond = 256 // farther than the walks of a check go
	noEdges := wrongSize(l, horsewalk.Pt(0, 0), 30, message.New("lets the piece leave the board on every side"))
	return append(mistakes, noEdges,
		wrongSize(l, horsewalk.Pt(l.Width+beyond, l.Height+beyond), 30, message.New("lets the piece pass the last file and the last rank, as on a much larger board")),
		wrongSize(l, horsewalk.Pt(l.Width+beyond, l.Height), 60, message.New("lets the piece pass the last file, as on a much wider board")),
		wrongSize(l, horsewalk.Pt(l.Width, l.Height+beyond), 60, message.New("lets the piece pass the last rank, as on a much taller board")))
}

// swappedAxes holds two mistakes that differ only if the start, the moves or the blocks are not symmetric.
func swappedAxes(l horsewalk.Layout) exclusiveGroup {
	input := &Mistake{
		Cause: AxesSwapped, rarity: 1.5,
		Does:  message.New("has x and y the other way round: it answers for the point y,x"),
		Fix:   message.New("The input is x, then y. Exchange the two where you read them, or where you index the table."),
		apply: func(p *program) { p.transposed = true },
	}
	if l.Width == l.Height {
		return exclusiveGroup{input}
	}
	board := &Mistake{
		Cause: AxesSwapped, rarity: 1,
		Does: message.New("has the axes the other way round: its board is %dx%d, with x from 0 to %d and y from 0 to %d",
			l.Height, l.Width, l.Height-1, l.Width-1),
		Fix:   message.New("%v If that is so already, look for x and y exchanged in the input or an index. If you meant it your way, --board %dx%d checks that convention.", boundsAdvice(l), l.Height, l.Width),
		apply: func(p *program) { p.layout.Width, p.layout.Height = l.Height, l.Width },
	}
	return exclusiveGroup{board, input}
}

func wrongSize(l horsewalk.Layout, size horsewalk.Point, rarity float64, does message.Text) *Mistake {
	return &Mistake{Cause: BoardSize, Does: does, Fix: boundsAdvice(l), rarity: rarity, apply: func(p *program) {
		p.layout.Width, p.layout.Height, p.layout.Unbounded = size.X, size.Y, size.X == 0
	}}
}

func boundsAdvice(l horsewalk.Layout) message.Text {
	if l.Unbounded {
		return message.New("This board has no edges, and x and y can be negative. Keep the counts in a map, or in a table with the start in its middle.")
	}
	return message.New("Make the table %d by %d, and let the loops and the bounds test allow x from 0 to %d and y from 0 to %d.",
		l.Width, l.Height, l.Width-1, l.Height-1)
}

// likelySizes pairs up the small sides and those near the board's own.
func likelySizes(l horsewalk.Layout) []horsewalk.Point {
	sides := []int{4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 16, 20}
	for d := -2; d <= 4 && !l.Unbounded; d++ {
		sides = append(sides, max(1, l.Width+d), max(1, l.Height+d))
	}
	slices.Sort(sides)
	sides = slices.Compact(sides)
	var sizes []horsewalk.Point
	for _, width := range sides {
		for _, height := range sides {
			sizes = append(sizes, horsewalk.Pt(width, height))
		}
	}
	return sizes
}

func sizeRarity(l horsewalk.Layout, size horsewalk.Point) float64 {
	w, h := l.Width, l.Height
	within1 := func(w, h int) bool { return max(size.X-w, w-size.X, size.Y-h, h-size.Y) <= 1 }
	common := []horsewalk.Point{horsewalk.Pt(8, 8), horsewalk.Pt(9, 10), horsewalk.Pt(w, w), horsewalk.Pt(h, h), horsewalk.Pt(w-1, h-1), horsewalk.Pt(w+1, h+1)}
	switch {
	case slices.Contains(common, size):
		return 6
	case within1(w, h), within1(h, w), size.X == size.Y:
		return 16
	}
	return 200
}

// inputMistakes are the ways of numbering from 1, and of reading the numbers in another order.
// A board that runs from 1 is modelled by moving all else down by 1.
func inputMistakes() exclusiveGroup {
	down := func(p horsewalk.Point) horsewalk.Point { return sum(p, horsewalk.Pt(-1, -1)) }
	up := func(p horsewalk.Point) horsewalk.Point { return sum(p, horsewalk.Pt(1, 1)) }
	fromOne := func(p *program) {
		p.targetShift, p.startOffBoard, p.starts = -1, true, mapPoints(p.starts, down)
		p.layout.Blocks, p.layout.Holes = mapPoints(p.layout.Blocks, down), mapPoints(p.layout.Holes, down)
	}
	fix := message.New("Points are numbered from 0: the corner is 0,0, and x and y are used just as they are read.")
	return exclusiveGroup{{
		Cause: OneBased, rarity: 4, Fix: fix,
		Does:  message.New("numbers the points from 1, so it answers for the point x-1,y-1"),
		apply: func(p *program) { p.targetShift = -1 },
	}, {
		Cause: OneBased, rarity: 12, Fix: fix,
		Does:  message.New("has a board that begins at 1,1, so it never lands where x or y is 0"),
		apply: fromOne,
	}, {
		Cause: OneBased, rarity: 12, Fix: message.New("File 0 and rank 0 belong to the board: test x >= 0 and y >= 0, and start the loops at 0."),
		Does: message.New("leaves out file 0 and rank 0, as if points were numbered from 1"),
		apply: func(p *program) {
			fromOne(p)
			p.layout.Width, p.layout.Height = p.layout.Width-1, p.layout.Height-1
		},
	}, {
		Cause: OneBased, rarity: 12, Fix: fix,
		Does:  message.New("starts one file and one rank too far in, as if the corner were 1,1"),
		apply: func(p *program) { p.starts = mapPoints(p.starts, up) },
	}, {
		Cause: InputOrder, rarity: 4,
		Does:  message.New("reads its input as k x y, so it takes x for the number of moves"),
		Fix:   message.New("The input is x, then y, then k. Read them in that order, and check the order in which you pass them on."),
		apply: func(p *program) { p.stepsFirst = true },
	}}
}

// fixedTarget is a function whose parameters say where the piece stands, with the sample's target written into it.
// It has no cause's name, since it may be right for its one question.
func fixedTarget() *Mistake {
	return &Mistake{
		rarity: 12, Does: message.New("counts the walks between x,y and 7,7, as if the sample's target were written into it"),
		Fix:   message.New("Add a function that takes the target and k, and calls this one from the start."),
		apply: func(p *program) { p.starts = []horsewalk.Point{horsewalk.Pt(7, 7)} },
	}
}

// targetBounds are the programs that take the target's x and y for the size of the board.
func targetBounds(l horsewalk.Layout) exclusiveGroup {
	fix := Sentences(message.New("A walk may pass beyond the target and come back."), boundsAdvice(l))
	bounded := func(rarity float64, does message.Format, within func(p, to horsewalk.Point) bool) *Mistake {
		return &Mistake{Cause: BoardStopsAtTarget, Does: message.New(does), Fix: fix, rarity: rarity, apply: func(p *program) { p.leaves = within }}
	}
	return exclusiveGroup{
		bounded(5, "ends its board at the target: it leaves out each point with a greater x or y",
			func(p, to horsewalk.Point) bool { return p.X <= to.X && p.Y <= to.Y }),
		bounded(8, "ends its board just before the target: on the way it uses only the points with a lower x and a lower y",
			func(p, to horsewalk.Point) bool { return p.X < to.X && p.Y < to.Y }),
		bounded(30, "ends its board at the target's x", func(p, to horsewalk.Point) bool { return p.X <= to.X }),
		bounded(30, "ends its board at the target's y", func(p, to horsewalk.Point) bool { return p.Y <= to.Y }),
	}
}
