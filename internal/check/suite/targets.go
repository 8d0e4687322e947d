package suite

// Choosing the cases on a fixed board, where the size of a case is its number of moves.

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

const (
	maxDefaultSteps = 100

	// Most mistakes show in the first earlySizes numbers of moves, so each of those gets earlyCases. The later ones
	// share what is left of usualCases, which is enough to visit every point of a small board, and few enough for a
	// language that starts slowly.
	earlySizes = 16
	earlyCases = 6
	usualCases = 156
)

func (s *Suite) chooseTargets(ctx context.Context, progress func(float64)) (err error) {
	fixed := s.Problem.Fixed
	s.counter, err = fixed.Board.Counter(fixed.Query)
	if err != nil {
		return err
	}
	s.targets = fixed.Query.To.List()
	if len(s.targets) == 0 {
		s.targets = s.boardPoints()
	}
	first, last, err := s.stepRange(ctx)
	if err != nil {
		return err
	}
	s.Sizes = sizesBetween(first, last)
	if err := s.admit(ctx, usualCases); err != nil {
		return err
	}

	defer progress(1)
	c := targetChooser{Suite: s, goals: s.fixedBoardGoals(ctx), uses: map[use]int{}, progress: progress}
	for i := range s.Sizes {
		if err := c.chooseLevel(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

func (s *Suite) inputsFor(targets []horsewalk.Point, steps int64) []problem.Input {
	inputs := make([]problem.Input, len(targets))
	for i, to := range targets {
		inputs[i] = s.Problem.InputFor(to, steps)
	}
	return inputs
}

// stepRange returns the numbers of moves that the user gave, or else those for which every answer fits a signed 64-bit
// integer.
func (s *Suite) stepRange(ctx context.Context) (first, last int64, err error) {
	q := s.Problem.Fixed.Query
	if first, last, ok := q.Steps.Range(); ok {
		return first, last, nil
	}
	if q.Steps != (horsewalk.Steps{}) {
		return 0, 0, parse.Errorf("steps", "each case of check has a number of moves, "+
			"so shortest and any do not apply: "+
			"give K or a range such as 0..12")
	}
	q.Method = horsewalk.MethodAuto // a slow method is refused once the range is known
	counter, err := s.Problem.Fixed.Board.Counter(q)
	if err != nil {
		return 0, 0, err
	}
	for k := int64(1); k <= maxDefaultSteps && q.Mod == 0; k++ {
		for _, to := range s.targets {
			n, err := counter.Count(ctx, to, k)
			if err != nil || !n.IsInt64() {
				return 0, k - 1, err
			}
		}
	}
	return 0, maxDefaultSteps, nil
}

// sizesBetween returns every number of a short range. Of a long one it returns the first few, and then pairs of
// neighbours, one of each parity, at distances that grow geometrically up to its end.
func sizesBetween(first, last int64) []int64 {
	const head, pairs = 32, 20
	span := last - first
	var sizes []int64
	for d := int64(0); d <= span && (span < denseSizes || d < head); d++ {
		sizes = append(sizes, first+d)
	}
	if span < denseSizes {
		return sizes
	}
	halvings := max(1, big.NewInt(span/head).BitLen()/pairs)
	for d := span; d > head; d >>= halvings {
		sizes = append(sizes, first+d-1, first+d)
	}
	slices.Sort(sizes)
	return sizes
}

// use is a target, in a case with a walk or in one without.
type use struct {
	to      horsewalk.Point
	hasWalk bool
}

// targetChooser spreads the cases over the targets, by taking those that it has used least.
type targetChooser struct {
	*Suite
	goals    []goal // those not yet met
	uses     map[use]int
	progress func(done float64)
}

func (t *targetChooser) useOf(c problem.Case) use { return use{t.Problem.Target(c.Input), c.HasWalk()} }

// chooseLevel adds the cases for one of the sizes.
func (t *targetChooser) chooseLevel(ctx context.Context, index int) error {
	quota := t.quota(index)
	candidates, err := t.candidates(ctx, index, quota)
	if err != nil {
		return err
	}
	l := level{left: candidates}
	l.take(t.isSample)
	l.meet([]goal{problem.Case.HasWalk})
	t.goals = l.meet(t.goals)
	if index == 0 {
		for _, corner := range corners(t.layout()) {
			l.take(func(c problem.Case) bool { return t.Problem.Target(c.Input) == corner })
		}
	}
	if quota > 1 || index%5 == 0 {
		l.take(hasNoWalk)
	}
	l.fill(quota)

	for _, c := range l.chosen {
		t.uses[t.useOf(c)]++
	}
	t.Cases = append(t.Cases, l.chosen...)
	return nil
}

func (t *targetChooser) quota(index int) int {
	evenShare := usualCases / len(t.Sizes)
	if evenShare >= earlyCases || index < earlySizes {
		return max(evenShare, earlyCases)
	}
	return max(1, (usualCases-earlySizes*earlyCases)/(len(t.Sizes)-earlySizes))
}

// candidates returns the cases of one size to choose from, the least used first. If they are costly, it stops once it
// has enough of them, and one has a walk.
func (t *targetChooser) candidates(ctx context.Context, index, quota int) ([]problem.Case, error) {
	size, targets := t.Sizes[index], t.targets
	costly := t.IsCostly(size)
	if costly {
		used := func(p horsewalk.Point) int { return t.uses[use{p, true}] + t.uses[use{p, false}] }
		targets = slices.Clone(targets)
		slices.SortStableFunc(targets, func(p, q horsewalk.Point) int { return cmp.Compare(used(p), used(q)) })
	}
	var cases []problem.Case
	hasWalk := false
	for _, in := range t.inputsFor(targets, size) {
		if costly && len(cases) >= quota && (hasWalk || len(cases) >= denseSizes) {
			break
		}
		part := min(1, float64(len(cases))/float64(quota))
		t.progress((float64(index) + 0.99*part) / float64(len(t.Sizes)))
		c, err := t.Case(ctx, in)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
		hasWalk = hasWalk || c.HasWalk()
	}
	slices.SortStableFunc(cases, func(a, b problem.Case) int {
		return cmp.Compare(t.uses[t.useOf(a)], t.uses[t.useOf(b)])
	})
	return cases, nil
}
