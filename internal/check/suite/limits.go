package suite

// Choosing the cases of a problem whose board is in the input, from within its published limits.

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

const (
	// The first smallSizes sizes get smallCases each, and every later size gets one, beside those that meet a goal.
	// A program may spend a second on each run, to fill a table of a million factorials, so the cases are kept few.
	smallSizes = 8
	smallCases = 3
	// Every size is tried up to everySize. By then the counts of a piece with two moves have passed 2^32.
	everySize = 40
	// A piece may reach only every second or third diagonal. It reaches those whose number is a multiple of diagonals.
	diagonals = 6
)

func (s *Suite) chooseWithinLimits(ctx context.Context, _ func(float64)) error {
	sizes := sizesWithinLimits(s.Problem)
	goals := s.edgeGoals()
	for index, size := range sizes {
		candidates, err := s.CasesFor(ctx, s.InputsAt(size))
		if err != nil {
			return err
		}
		l := level{left: candidates}
		for l.take(s.isSample) {
		}
		if index == len(sizes)-1 {
			l.takeLargest(s.Problem)
		}
		goals = l.meet(goals)
		// An answer of 1 is too easily right by chance.
		l.meet([]goal{func(c problem.Case) bool { return c.Want.BitLen() > 1 }})
		if index < smallSizes {
			l.meet([]goal{hasNoWalk})
			l.fill(smallCases)
		}
		if len(l.chosen) == 0 {
			continue
		}
		slices.SortStableFunc(l.chosen, func(a, b problem.Case) int { return cmp.Compare(sum(a.Input), sum(b.Input)) })
		s.Cases = append(s.Cases, l.chosen...)
		s.Sizes = append(s.Sizes, size)
	}
	return nil
}

// takeLargest chooses the case with the largest board, and the one with the largest answer.
func (l *level) takeLargest(p *problem.Problem) {
	all := slices.Concat(l.chosen, l.left)
	area := func(c problem.Case) int64 {
		layout := p.Bind(c.Input).Layout
		return int64(layout.Width) * int64(layout.Height)
	}
	widest := slices.MaxFunc(all, func(a, b problem.Case) int { return cmp.Compare(area(a), area(b)) })
	l.take(func(c problem.Case) bool { return c.Input == widest.Input })
	if p.Mod == 0 {
		greatest := slices.MaxFunc(all, func(a, b problem.Case) int { return a.Want.Cmp(b.Want) })
		l.take(func(c problem.Case) bool { return c.Input == greatest.Input })
	}
}

func sum(in problem.Input) (total int64) {
	for _, value := range in {
		total += value
	}
	return total
}

// sizeRange returns the least and the greatest size of an input within the limits.
func sizeRange(p *problem.Problem) (least, most int64) {
	for _, param := range p.Params {
		if param.Size {
			least += param.Min
			most += param.Max
		}
	}
	for len(drawInputs(p, most)) == 0 {
		most--
	}
	return least, most
}

// sizesWithinLimits returns the small sizes, those of the samples, some at growing distances, and the greatest.
func sizesWithinLimits(p *problem.Problem) []int64 {
	least, most := sizeRange(p)
	var sizes []int64
	for size := least; size <= min(most, everySize); size++ {
		sizes = append(sizes, size)
	}
	// These sizes are multiples of diagonals, so that each has walks.
	for _, size := range []int64{48, 60, 78, 102} {
		sizes = append(sizes, min(size, most))
	}
	for size := int64(216); size < most/2; size *= 4 {
		sizes = append(sizes, size)
	}
	for _, sample := range p.Samples {
		sizes = append(sizes, p.Size(sample.Input))
	}
	sizes = append(sizes, most)
	slices.Sort(sizes)
	return slices.Compact(sizes)
}

// drawInputs returns some inputs of one size, drawn at random but the same every time. The first has the largest board
// that suits the size, and points in its middle. The samples of that size are among them.
func drawInputs(p *problem.Problem, size int64) []problem.Input {
	const draws = 256
	wanted := 32
	if size > denseSizes {
		wanted = 6
	}
	var inputs []problem.Input
	add := func(in problem.Input) {
		if p.Allows(in) && p.Size(in) == size && !slices.Contains(inputs, in) {
			inputs = append(inputs, in)
		}
	}
	d := drawer{Problem: p, size: size}
	add(d.draw())
	d.random = rand.New(rand.NewPCG(uint64(size), 1))
	for i := 0; i < draws && len(inputs) < wanted; i++ {
		add(d.draw())
	}
	if size <= everySize {
		// Boards with a point in the very middle are all alike, and hide the mistakes that swap or shift a coordinate.
		d.random.Shuffle(len(inputs), func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
	}
	for _, sample := range p.Samples {
		add(sample.Input)
	}
	return inputs
}

// drawer draws inputs of one size. They may break the limits that tie the parameters together.
type drawer struct {
	*problem.Problem
	size   int64
	random *rand.Rand // if nil, it draws the one input with a large board and points in its middle
}

func (d drawer) draw() (in problem.Input) {
	d.drawSize(&in)
	for i, param := range d.Params {
		if !param.Size && (param.Role == problem.Width || param.Role == problem.Height) {
			in[i] = d.drawSide(param)
		}
	}
	for i, param := range d.Params {
		switch param.Role {
		case problem.X, problem.TargetX:
			in[i] = d.drawCoordinate(param, in[d.Index(problem.Width)])
		case problem.Y, problem.TargetY:
			side := in[d.Index(problem.Width)]
			if d.Has(problem.Height) {
				side = in[d.Index(problem.Height)]
			}
			in[i] = d.drawCoordinate(param, side)
		}
	}
	return in
}

// drawSize shares out the size among the parameters that make it up.
func (d drawer) drawSize(in *problem.Input) {
	var restMin, restMax int64 // of the parameters that have no value yet
	for _, param := range d.Params {
		if param.Size {
			restMin += param.Min
			restMax += param.Max
		}
	}
	left := d.size
	for i, param := range d.Params {
		if param.Size {
			restMin -= param.Min
			restMax -= param.Max
			in[i] = d.between(max(param.Min, left-restMax), min(param.Max, left-restMin))
			left -= in[i]
		}
	}
}

// drawSide keeps most boards small enough for the walks to meet their edges, and the first ones small enough to draw.
func (d drawer) drawSide(param problem.Param) int64 {
	largest := min(param.Max, d.size+4)
	switch {
	case d.random == nil:
		return largest
	case d.size > smallSizes && d.random.IntN(10) == 0:
		return param.Max
	}
	return d.between(param.Min, largest)
}

// drawCoordinate draws a coordinate along a side. It may be on the side's last point, whether that is numbered side-1
// or side, or a little beyond.
func (d drawer) drawCoordinate(param problem.Param, side int64) int64 {
	if d.random == nil {
		return side / 2
	}
	edges := []int64{param.Min, param.Min, param.Min + 1, side - 1, side - 1, side, side, side + 1, side + 3, param.Max}
	if d.random.IntN(2) == 0 {
		return edges[d.random.IntN(len(edges))]
	}
	return param.Min + d.random.Int64N(side-param.Min+1)
}

// between draws a number of a range, and favours its two ends.
func (d drawer) between(least, most int64) int64 {
	if d.random == nil || least >= most {
		return (least + most) / 2
	}
	switch d.random.IntN(8) {
	case 0:
		return least
	case 1:
		return most
	}
	return least + d.random.Int64N(most-least+1)
}
