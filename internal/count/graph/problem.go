package graph

import (
	"iter"
	"slices"
)

// Set is a set of a graph's free points.
type Set struct {
	All     bool  // every free point
	Indexes []int // otherwise these: free, distinct and sorted
}

// Has reports whether the set holds a free point.
func (s Set) Has(index int) bool {
	if s.All {
		return true
	}
	_, found := slices.BinarySearch(s.Indexes, index)
	return found
}

// IsEmpty reports whether the set lists no point.
func (s Set) IsEmpty() bool { return !s.All && len(s.Indexes) == 0 }

// Each yields the indexes of a set in rising order.
func (g *Graph) Each(s Set) iter.Seq[int] {
	if !s.All {
		return slices.Values(s.Indexes)
	}
	return func(yield func(int) bool) {
		for index := range g.Size() {
			if g.IsFree(index) && !yield(index) {
				return
			}
		}
	}
}

// Count is the number of points in a set, or for All an upper bound.
func (g *Graph) Count(s Set) int {
	if s.All {
		return g.Size()
	}
	return len(s.Indexes)
}

// Problem stands for the walks that start in From, end in To, and make from Min to Max moves.
type Problem struct {
	*Graph
	From, To Set
	Min, Max int64
}

// IsVoid reports whether the problem has no start, no target or no length.
func (p Problem) IsVoid() bool { return p.Max < p.Min || p.From.IsEmpty() || p.To.IsEmpty() }

// Backwards returns the problem of the same walks, read from end to start.
func (p Problem) Backwards() Problem {
	return Problem{p.Reversed(), p.To, p.From, p.Min, p.Max}
}
