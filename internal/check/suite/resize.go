package suite

import (
	"cmp"
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// Resize makes the suite one of just n cases, for a judge that shares its points among them.
func (s *Suite) Resize(ctx context.Context, n int) error {
	if n > len(s.Cases) {
		return s.grow(ctx, n)
	}
	kept := s.telling(ctx, n)

	// The others are spread evenly over the sizes, so a program that is only slow, or overflows, still earns some
	// points.
	missing := n - len(kept)
	others := slices.DeleteFunc(slices.Clone(s.Cases), func(c problem.Case) bool { return kept[c.Input] })
	withWalk := slices.DeleteFunc(slices.Clone(others), hasNoWalk)
	if len(withWalk) >= missing {
		others = withWalk
	}
	for i := range missing {
		kept[others[(2*i+1)*len(others)/(2*missing)].Input] = true
	}
	s.Cases = slices.DeleteFunc(s.Cases, func(c problem.Case) bool { return !kept[c.Input] })
	return ctx.Err()
}

// telling picks at most n cases. The first is the sample, and the second is the largest input that the limits allow, if
// the problem has limits. Each of the others catches the most of the usual mistakes that none before it has caught,
// which is the greedy method for a set cover.
func (s *Suite) telling(ctx context.Context, n int) map[problem.Input]bool {
	uncaught, kept := mistake.UsualModels(s.Problem), map[problem.Input]bool{}
	keep := func(i int) {
		if i >= 0 && len(kept) < n {
			kept[s.Cases[i].Input] = true
			uncaught = slices.DeleteFunc(uncaught, func(m *mistake.Model) bool { return s.catches(ctx, s.Cases[i], m) })
		}
	}
	keep(slices.IndexFunc(s.Cases, s.isSample))
	if s.Problem.Fixed == nil {
		keep(len(s.Cases) - 1)
	}
	for len(kept) < n {
		best := s.mostTelling(ctx, uncaught)
		if best < 0 {
			break
		}
		keep(best)
	}
	return kept
}

// mostTelling returns the place of the case that catches the likeliest models, or -1 if no case catches any.
// Of two that are as good it takes the smaller.
func (s *Suite) mostTelling(ctx context.Context, models []*mistake.Model) int {
	best, most := -1, 0.0
	for i, c := range s.Cases {
		caught := 0.0
		for _, m := range models {
			if s.catches(ctx, c, m) {
				caught += m.Likelihood()
			}
		}
		if caught > most {
			best, most = i, caught
		}
	}
	return best
}

// catches reports whether a model fails a case. A large board of the case's own is too much work for so many models.
func (s *Suite) catches(ctx context.Context, c problem.Case, m *mistake.Model) bool {
	return (s.Problem.Fixed != nil || c.Size <= everySize) && m.FailsOn(ctx, c)
}

// grow adds cases, one for each size in turn.
func (s *Suite) grow(ctx context.Context, n int) error {
	offered, err := s.offer(ctx, n)
	if err != nil {
		return err
	}
	taken := map[problem.Input]bool{}
	for _, c := range s.Cases {
		taken[c.Input] = true
	}
	for i := 0; len(s.Cases) < n; i++ {
		// Each size begins at another place in its list, so that one round does not ask about one target throughout.
		round, level := i/len(offered), i%len(offered)
		in := offered[level][(round+7*level)%len(offered[level])]
		if taken[in] {
			continue
		}
		c, err := s.Case(ctx, in)
		if err != nil {
			return err
		}
		taken[in] = true
		s.Cases = append(s.Cases, c)
	}
	slices.SortStableFunc(s.Cases, func(a, b problem.Case) int { return cmp.Compare(a.Size, b.Size) })
	return nil
}

// offer returns a list of inputs for each size, with at least n in all. Within published limits, it goes on to further
// sizes if it must.
func (s *Suite) offer(ctx context.Context, n int) ([][]problem.Input, error) {
	var offered [][]problem.Input
	total := 0
	add := func(size int64) {
		inputs := s.InputsAt(size)
		if len(inputs) > 0 {
			offered = append(offered, inputs)
			total += len(inputs)
		}
	}
	for _, size := range s.Sizes {
		add(size)
	}
	if s.Problem.Fixed != nil {
		if total < n {
			return nil, parse.Errorf("cases", "these targets and numbers of moves make only %d cases: "+
				"ask for fewer, or widen --steps", total)
		}
		return offered, s.admit(ctx, n)
	}
	least, most := sizeRange(s.Problem)
	for size := least; size <= most && total < n; size++ {
		if !slices.Contains(s.Sizes, size) {
			add(size)
		}
	}
	if total < n {
		return nil, parse.Errorf("cases", "check has only %d cases for %s: ask for fewer", total, s.Problem.Name)
	}
	return offered, nil
}
