package mistake

import (
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// UsualModels returns a program for each of the usual mistakes, made alone. Good test data fails them all.
func UsualModels(p *parse.Problem) (models []*Model) {
	const rarest = 30
	s := &search{problem: p, right: rightProgram(p), work: budget{left: Unusual.work()}}
	groups := append(s.ruleGroups(), stepMistakes(), lengthMistakes(), exclusiveGroup{WrongAtZero()}, zeroMistakes(), numberMistakes(s.right.mod, true))
	for _, one := range slices.Concat(groups...) {
		if one.rarity <= rarest {
			if m := s.model(mistakeSet{one}); m != nil {
				models = append(models, m)
			}
		}
	}
	return models
}

// FailsOn reports whether the model is sure to get a case wrong. Where it is undefined, it may well print 0.
func (m *Model) FailsOn(ctx context.Context, g horsewalk.Goal, want *big.Int) bool {
	got, err := m.Predict(ctx, g)
	return err == nil && (got == nil && want.Sign() != 0 || got != nil && got.Cmp(want) != 0)
}

// Likelihood is how common the model's mistakes are, beside those of other models.
func (m *Model) Likelihood() float64 { return 1 / mistakeSet(m.Mistakes).rarity() }
