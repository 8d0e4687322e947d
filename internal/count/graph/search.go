package graph

import "context"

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
func (g *Graph) Search(ctx context.Context, from Set) (*Levels, error) {
	return g.search(ctx, from, nil)
}

// SearchRegion is a search from the starts that keeps to the problem's region. It so leaves out most points from which
// no target can be reached in time, and if the walks have few moves to spare, it visits only a thin band of the board.
// The points that it keeps have their true levels, since a shortest way to one of them lies in the region too.
func (p Problem) SearchRegion(ctx context.Context) (*Levels, error) {
	return p.search(ctx, p.From, p.Region())
}

// search keeps to a region, unless that is nil.
func (g *Graph) search(ctx context.Context, from Set, region *Region) (*Levels, error) {
	l := g.newLevels()
	for index := range g.Each(from) {
		l.add(index, 1)
	}
	offsets := g.Offsets()
	var level int32
	var ahead Octagon // the region one move after that level
	for done := 0; done < len(l.Order); done++ {
		if (done+1)%pointsPerPoll == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		index := int(l.Order[done])
		if l.Level[index] != level && region != nil {
			if int64(l.Level[index]) > region.steps {
				break
			}
			ahead = region.At(int64(l.Level[index]))
		}
		level = l.Level[index]
		x, y := g.XY(index)
		for i, offset := range offsets {
			// Most moves lead to a point that has been seen, which is quicker to test than whether they are allowed.
			next, m := index+offset, &g.Moves[i]
			if uint(next) >= uint(len(l.Level)) || l.Level[next] != 0 {
				continue
			}
			if g.Allows(x, y, m) && (region == nil || ahead.holds(x+m.DX, y+m.DY)) {
				l.add(next, level+1)
			}
		}
	}
	return l, nil
}
