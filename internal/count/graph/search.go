package graph

import (
	"context"
	"slices"
)

// Levels sorts some of a graph's points into levels. The moves that lead to a higher level form a graph without
// cycles, whose walks can be counted in one pass along Order.
type Levels struct {
	Order []int32 // the points, by rising level
	Level []int32 // by index, from 1; 0 for a point that is left out
}

// LevelsBytes is the memory of a Levels for each point of its graph.
const LevelsBytes = 8

// pointsPerPoll is how many points a search visits between looks at its context.
const pointsPerPoll = 1 << 14

func (g *Graph) newLevels() *Levels {
	return &Levels{Order: make([]int32, 0, g.Size()), Level: make([]int32, g.Size())}
}

func (l *Levels) add(index int, level int32) {
	l.Level[index] = level
	l.Order = append(l.Order, int32(index))
}

// Depth is the number of moves from the first level to the last.
func (l *Levels) Depth() int {
	if len(l.Order) == 0 {
		return 0
	}
	return int(l.Level[l.Order[len(l.Order)-1]]) - 1
}

// Search is a breadth-first search: a point's level is one more than its distance from the nearest start.
// It ends with the first level that holds a point of until, and says whether there was one.
func (g *Graph) Search(ctx context.Context, from, until Set) (l *Levels, found bool, err error) {
	l = g.newLevels()
	for index := range g.Each(from) {
		l.add(index, 1)
	}
	offsets := g.Offsets()
	for done := 0; done < len(l.Order); {
		level := l.Order[done:]
		if !until.IsEmpty() && slices.ContainsFunc(level, func(index int32) bool { return until.Has(int(index)) }) {
			return l, true, nil
		}
		for _, index := range level {
			done++
			if done%pointsPerPoll == 0 && ctx.Err() != nil {
				return nil, false, ctx.Err()
			}
			// Most moves lead to a point that has been seen, which is quicker to test than whether they are allowed.
			x, y := g.XY(int(index))
			for i, offset := range offsets {
				next := int(index) + offset
				if uint(next) < uint(len(l.Level)) && l.Level[next] == 0 && g.Allows(x, y, &g.Moves[i]) {
					l.add(next, l.Level[index]+1)
				}
			}
		}
	}
	return l, false, nil
}
