package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
)

// Resize makes the suite one of just n cases, for a judge that shares its points among them.
func (s *Suite) Resize(ctx context.Context, n int) error {
	if most := len(s.levels) * len(s.points); n > most {
		return parse.Errorf("cases", "these targets and numbers of moves make only %d cases: ask for fewer, or widen --steps", most)
	}
	if n > len(s.Cases) {
		return s.grow(ctx, n)
	}
	kept := s.telling(ctx, n)
	// The others are spread evenly over k, so that a program that is only slow, or overflows, still earns some points.
	others := slices.DeleteFunc(slices.Clone(s.Cases), func(c Case) bool { return kept[c.Goal] })
	missing := n - len(kept)
	if withWalk := slices.DeleteFunc(slices.Clone(others), func(c Case) bool { return c.Want.Sign() == 0 }); len(withWalk) >= missing {
		others = withWalk
	}
	for i := range missing {
		kept[others[(2*i+1)*len(others)/(2*missing)].Goal] = true
	}
	s.Cases = slices.DeleteFunc(s.Cases, func(c Case) bool { return !kept[c.Goal] })
	return ctx.Err()
}

// telling picks at most n cases: the sample, and then each time the one that catches the most of the usual mistakes
// that none so far has caught (the greedy set cover). Of two that are as good it takes the one with fewer moves.
func (s *Suite) telling(ctx context.Context, n int) map[horsewalk.Goal]bool {
	uncaught, kept := mistake.UsualModels(s.problem), map[horsewalk.Goal]bool{}
	catches := func(c Case) func(*mistake.Model) bool {
		return func(m *mistake.Model) bool { return m.FailsOn(ctx, c.Goal, c.Want) }
	}
	next := slices.IndexFunc(s.Cases, func(c Case) bool { return c.Goal == sample() })
	for len(kept) < n {
		if next < 0 {
			most := 0.0
			for i, c := range s.Cases {
				weight := 0.0
				for _, m := range uncaught {
					if catches(c)(m) {
						weight += m.Likelihood()
					}
				}
				if weight > most {
					next, most = i, weight
				}
			}
		}
		if next < 0 {
			break
		}
		kept[s.Cases[next].Goal], uncaught, next = true, slices.DeleteFunc(uncaught, catches(s.Cases[next])), -1
	}
	return kept
}

// grow adds cases, a point at a time for each k in turn.
func (s *Suite) grow(ctx context.Context, n int) error {
	if err := s.admit(ctx, n); err != nil {
		return err
	}
	taken := map[horsewalk.Goal]bool{}
	for _, c := range s.Cases {
		taken[c.Goal] = true
	}
	for i := 0; len(s.Cases) < n; i++ {
		round, level := i/len(s.levels), i%len(s.levels)
		c, err := s.newCase(ctx, s.points[(round+7*level)%len(s.points)], s.levels[level])
		if err != nil {
			return err
		}
		if !taken[c.Goal] {
			s.Cases = append(s.Cases, c)
		}
	}
	slices.SortStableFunc(s.Cases, func(a, b Case) int { return cmp.Compare(a.Steps, b.Steps) })
	return nil
}
