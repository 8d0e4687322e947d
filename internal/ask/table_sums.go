package ask

import (
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

// sumsWithoutCounts returns the sum at each target with the points of its terms, which are the same in every layer.
func (j *job) sumsWithoutCounts(targets []horsewalk.Point) []render.Sum {
	moves := j.Board.Layout().Piece.Moves()
	slices.Reverse(moves) // so that the points they come from are sorted
	sums := make([]render.Sum, len(targets))
	for i, target := range targets {
		sum := render.Sum{Term: render.Term{At: target}, Mod: j.Query.Mod}
		sources := j.Board.Sources(target)
		for _, move := range moves {
			from := horsewalk.Point{X: target.X - move.X, Y: target.Y - move.Y}
			if slices.Contains(sources, from) {
				sum.Terms = append(sum.Terms, render.Term{At: from})
				continue
			}
			block, hobbled := j.Board.Hobbled(from, target)
			if hobbled && j.Board.IsFree(from) && j.Board.IsFree(target) {
				sum.Hobbled = append(sum.Hobbled, render.Hobble{From: from, Block: block})
			}
		}
		sums[i] = sum
	}
	return sums
}

// withCounts returns a copy of the sums with their counts, or nil if there is no layer before.
func withCounts(uncounted []render.Sum, before, layer *horsewalk.Layer) []render.Sum {
	if before == nil {
		return nil
	}
	sums := slices.Clone(uncounted)
	for i := range sums {
		sum := &sums[i]
		sum.Steps, sum.Count, sum.Terms = layer.Steps(), layer.At(sum.At), slices.Clone(sum.Terms)
		for t, term := range sum.Terms {
			sum.Terms[t].Count = before.At(term.At)
		}
	}
	return sums
}
