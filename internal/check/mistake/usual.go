package mistake

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// UsualModels returns a program for each of the usual mistakes, made alone. Good test data fails them all.
func UsualModels(p *problem.Problem) []*Model {
	const rarest = 30
	s := &search{catalogue: newCatalogue(p), work: Thorough.budget()}
	groups := append(s.ruleGroups(), s.stepMistakes(), s.lengthMistakes(), s.zeroMistakes(), s.numberMistakes(true))
	if p.Has(problem.Steps) {
		groups = append(groups, exclusiveGroup{WrongAtZero(p)})
	}
	var models []*Model
	for _, one := range slices.Concat(groups...) {
		if one.rarity > rarest {
			continue
		}
		m := s.model(mistakeSet{one})
		if m != nil {
			models = append(models, m)
		}
	}
	return models
}

// FailsOn reports whether the model is sure to get a case wrong. Where it is undefined, it may well print 0.
func (m *Model) FailsOn(ctx context.Context, c problem.Case) bool {
	if m.IsUndefined(c) {
		return c.HasWalk()
	}
	got := m.Predict(ctx, c)
	return got != nil && !m.search.Same(got, c.Want)
}

// Likelihood is how common the model's mistakes are, beside those of other models.
func (m *Model) Likelihood() float64 { return 1 / mistakeSet(m.Mistakes).rarity() }
