package graph

import (
	"context"
	"slices"
)

// TopologicalBytes is the memory that Topological takes for each point of the graph.
const TopologicalBytes = 2*LevelsBytes + 2

// Topological puts into levels the points that lie on walks from From to To, of any length, so that every move between
// them leads to a higher level. If there is a cycle among them, it returns that instead, with its first point again
// last.
func (p Problem) Topological(ctx context.Context) (l *Levels, cycle []int, err error) {
	back := p.Reversed()
	l, err = back.Search(ctx, p.To)
	if err != nil {
		return nil, nil, err
	}
	useful, waiting, err := p.usefulPoints(ctx, l)
	if err != nil {
		return nil, nil, err
	}

	// Kahn's algorithm: a point is placed once every move into it has been.
	clear(l.Level)
	l.Order = l.Order[:0]
	for index := range p.Each(p.From) {
		if useful.Level[index] != 0 && waiting[index] == 0 {
			l.add(index, 1)
		}
	}
	for done := 0; done < len(l.Order); done++ {
		if done%pointsPerPoll == 0 && ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		index := l.Order[done]
		for next := range p.Next(int(index)) {
			if waiting[next] > 0 {
				waiting[next]--
				if waiting[next] == 0 {
					l.add(next, l.Level[index]+1)
				}
			}
		}
	}
	for _, index := range useful.Order {
		if waiting[index] > 0 {
			return nil, back.cycleBehind(int(index), waiting, useful.Level), nil
		}
	}
	return l, nil, nil
}

// usefulPoints searches from the starts among the points that reach a target, and counts the moves into each.
func (p Problem) usefulPoints(
	ctx context.Context, reachTarget *Levels,
) (useful *Levels, movesInto []uint16, err error) {
	useful, movesInto = p.newLevels(), make([]uint16, p.Size())
	for index := range p.Each(p.From) {
		if reachTarget.Level[index] != 0 {
			useful.add(index, 1)
		}
	}
	for done := 0; done < len(useful.Order); done++ {
		if done%pointsPerPoll == 0 && ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		for next := range p.Next(int(useful.Order[done])) {
			if reachTarget.Level[next] == 0 {
				continue
			}
			movesInto[next]++
			if useful.Level[next] == 0 {
				useful.add(next, 1)
			}
		}
	}
	return useful, movesInto, nil
}

// cycleBehind is called on the reversed graph. Every waiting point waits for another,
// so following them must come round.
// It overwrites position, which has an entry for each point.
func (g *Graph) cycleBehind(index int, waiting []uint16, position []int32) []int {
	clear(position)
	var trail []int
	for position[index] == 0 {
		trail = append(trail, index)
		position[index] = int32(len(trail))
		choice := -1
		for before := range g.Next(index) {
			// Prefer the latest point of the trail, which closes the shortest cycle.
			if waiting[before] > 0 && (choice < 0 || position[before] > position[choice]) {
				choice = before
			}
		}
		index = choice
	}
	cycle := slices.Concat(trail[position[index]-1:], []int{index})
	slices.Reverse(cycle)
	return cycle
}
