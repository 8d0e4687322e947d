package judge

import (
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
)

// maxCostlyCounts bounds the right answers that a diagnosis works out where each is a job of its own.
const maxCostlyCounts = 1000

// experiments returns the cases on which the best model fails sooner than the program has so far,
// and for each rival model a case on which the two differ.
func (s *session) experiments(ctx context.Context, models []*mistake.Model) []Case {
	const perLevel, most = 12, 72
	failure, _ := s.first(run.failed)
	best := models[0]

	var cases []Case
	for _, k := range s.levels {
		if k >= failure.Steps || len(cases) >= most || best.OutOfWork() {
			break
		}
		wrong := s.untried(ctx, k, 2, func(c Case) bool { return differ(c.Want, predict(ctx, best, c)) })
		undefined := s.untried(ctx, k, perLevel, func(c Case) bool { return predict(ctx, best, c) == nil && !best.OutOfWork() })
		if cases = slices.Concat(cases, wrong, undefined); len(wrong) > 0 {
			break
		}
	}
	for _, rival := range models[1:] {
		for _, k := range s.levels {
			telling := s.untried(ctx, k, 1, func(c Case) bool { return differ(predict(ctx, best, c), predict(ctx, rival, c)) })
			if cases = append(cases, telling...); len(telling) > 0 || best.OutOfWork() {
				break
			}
		}
	}
	return distinct(cases)
}

// predict returns nil if the model does not say.
func predict(ctx context.Context, m *mistake.Model, c Case) *big.Int {
	n, _ := m.Predict(ctx, c.Goal)
	return n
}

func differ(a, b *big.Int) bool { return a != nil && b != nil && a.Cmp(b) != 0 }

func distinct(cases []Case) []Case {
	seen := map[horsewalk.Goal]bool{}
	return slices.DeleteFunc(cases, func(c Case) bool {
		repeated := seen[c.Goal]
		seen[c.Goal] = true
		return repeated
	})
}

// untried returns some new cases at k that pass a test. It keeps below the first timeout, where each would cost as much.
func (s *session) untried(ctx context.Context, k int64, most int, test func(Case) bool) []Case {
	if timeout, ok := s.first(run.tooSlow); ok && k >= timeout.Steps && timeout.Steps > s.levels[0] {
		return nil
	}
	var cases []Case
	for _, to := range s.points {
		if s.isCostly(k) {
			if s.costlyCounts++; s.costlyCounts > maxCostlyCounts {
				break
			}
		}
		c, err := s.newCase(ctx, to, k)
		if err != nil || len(cases) == most {
			break
		}
		if !s.tried[c.Goal] && test(c) {
			cases = append(cases, c)
		}
	}
	return cases
}
