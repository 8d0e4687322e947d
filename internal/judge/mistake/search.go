package mistake

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/parse"
)

// Depth is the greatest rarity of the rules that a search tries.
type Depth float64

// The depths of a search.
const (
	Usual    Depth = 100
	Thorough Depth = 2500
)

const (
	maxMistakes = 5
	// rivalRarity is how many times rarer than the best model another may be, and still be worth telling apart from it.
	rivalRarity = 64
)

// Search returns the models with the fewest mistakes that explain the observations, the likeliest first.
// There are none if nothing is wrong. When the context ends, it returns what it has found.
//
// Tables are the costly part, so it takes each set of rules in turn, and tries on it all the readings and printings.
func Search(ctx context.Context, p *parse.Problem, observations []Observation, depth Depth) []*Model {
	if !slices.ContainsFunc(observations, func(o Observation) bool { return !o.IsRight() }) {
		return nil
	}
	right := rightProgram(p)
	s := search{
		observations: tellingFirst(observations),
		readings:     variants(blends(float64(depth), stepMistakes(), lengthMistakes())),
		printings:    variants(blends(float64(depth), zeroMistakes(), numberMistakes(right.mod))),
	}
	ruleBlends := blends(float64(depth), boardMistakes(right.layout), originMistakes(), moveMistakes(right.layout),
		append(earlyStops(), sumMistakes(right.mod)...))
	slices.SortStableFunc(ruleBlends, compareBlends)
	for _, b := range ruleBlends {
		if ctx.Err() != nil || !s.canCompete(b) {
			break
		}
		rules := b.applyTo(right).rules
		if c, err := newCounter(&rules, p.Query); err == nil {
			s.tryRules(ctx, b, c)
		}
	}
	return s.found
}

// Undecided reports whether the first two explanations among the models are equally likely, and differ in their causes.
func Undecided(models []*Model) bool {
	return slices.ContainsFunc(models, func(m *Model) bool {
		return compareBlends(m.Mistakes, models[0].Mistakes) == 0 && !slices.Equal(m.Causes(), models[0].Causes())
	})
}

func compareBlends(a, b blend) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a.rarity(), b.rarity()))
}

// tellingFirst orders observations so that a wrong model fails soon and cheaply: short walks first, and zeros last.
func tellingFirst(observations []Observation) []Observation {
	rank := func(o Observation) int {
		if o.Want.Sign() == 0 && o.IsRight() {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(observations), func(a, b Observation) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Steps, b.Steps))
	})
}

// variant is a blend with its effect.
type variant struct {
	blend
	program
}

func variants(all []blend) []*variant {
	applied := make([]*variant, len(all))
	for i, b := range all {
		applied[i] = &variant{b, b.applyTo(program{})}
	}
	return applied
}

type search struct {
	observations        []Observation
	readings, printings []*variant
	found               []*Model // sorted, and all with the same number of mistakes
}

// canCompete reports whether a model with these mistakes, and perhaps more, could join those found.
func (s *search) canCompete(b blend) bool {
	if len(s.found) == 0 {
		return len(b) <= maxMistakes
	}
	best := blend(s.found[0].Mistakes)
	return len(b) < len(best) || len(b) == len(best) && b.rarity() <= rivalRarity*best.rarity()
}

func (s *search) tryRules(ctx context.Context, rules blend, c *counter) {
	for _, r := range s.readings {
		if !s.canCompete(slices.Concat(rules, r.blend)) {
			continue
		}
		for _, p := range s.printingsThatFit(ctx, c, r.reading) {
			m := &Model{Mistakes: slices.Concat(rules, r.blend, p.blend), counter: c, reading: r.reading, printing: p.printing}
			if s.canCompete(m.Mistakes) && m.Explains(ctx, s.observations) {
				s.keep(m)
			}
		}
	}
}

func (s *search) printingsThatFit(ctx context.Context, c *counter, r reading) []*variant {
	fitting := slices.Clone(s.printings)
	for _, o := range s.observations {
		count, err := r.count(ctx, c, o.Goal)
		if err != nil {
			return nil
		}
		if count == nil || isPlainly(count, o.Got) {
			continue
		}
		fitting = slices.DeleteFunc(fitting, func(p *variant) bool { return !p.matches(count, o.Steps, o.Got) })
		if len(fitting) == 0 {
			break
		}
	}
	return fitting
}

// isPlainly reports whether got is the count, and so small that every printing gives it.
func isPlainly(count *big.Int, got *Number) bool {
	return got != nil && !got.Float && count.Sign() > 0 && count.BitLen() < 32 && count.Cmp(got.Value) == 0
}

func (s *search) keep(m *Model) {
	const maxKept = 12
	s.found = append(s.found, m)
	slices.SortStableFunc(s.found, func(a, b *Model) int { return compareBlends(a.Mistakes, b.Mistakes) })
	s.found = slices.DeleteFunc(s.found[:min(len(s.found), maxKept)], func(m *Model) bool { return !s.canCompete(m.Mistakes) })
}
