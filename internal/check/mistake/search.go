package mistake

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// Depth is the greatest rarity of the rules that a search tries.
type Depth float64

// The depths of a search.
const (
	Usual    Depth = 100
	Unusual  Depth = 400  // every mistake alone, and the usual ones together
	Thorough Depth = 6400 // as far as any mistyped move on a board that is off by one
)

const (
	maxMistakes = 5
	// rivalRarity is how many times rarer than the best model another may be, and still be worth telling apart from it.
	rivalRarity = 64
)

// Search returns the models with the fewest mistakes that explain the observations, the likeliest first.
// There are none if nothing is wrong. It is bounded by work, not by the clock, so its result does not depend on the
// machine's load. If the work runs out, it returns what it has found, and reports that it is not complete.
func Search(ctx context.Context, p *parse.Problem, observations []Observation, depth Depth) (models []*Model, complete bool) {
	if !slices.ContainsFunc(observations, func(o Observation) bool { return !o.IsRight() }) {
		return nil, true
	}
	right, rarest := rightProgram(p), float64(min(depth, supportedRarity(observations)))
	fits64 := !slices.ContainsFunc(observations, func(o Observation) bool { return !o.Want.IsInt64() })
	s := &search{
		problem: p, right: right, observations: tellingFirst(observations), work: budget{left: depth.work()},
		readings:  variants(mistakeSets(rarest, stepMistakes(), lengthMistakes())),
		printings: variants(mistakeSets(rarest, zeroMistakes(), numberMistakes(right.mod, fits64))),
	}
	if slices.ContainsFunc(observations, func(o Observation) bool { return o.Steps == 0 && !o.IsRight() }) {
		s.readings = variants(mistakeSets(rarest, stepMistakes(), lengthMistakes(), exclusiveGroup{WrongAtZero()}))
	}
	s.run(ctx, rarest)
	complete, s.work.left = s.work.left >= 0, depth.work() // as much again for the models' predictions
	return s.found, complete
}

func (s *search) ruleGroups() []exclusiveGroup {
	l := s.right.layout
	return []exclusiveGroup{boardMistakes(l), targetBounds(l), append(inputMistakes(), fixedTarget()), moveMistakes(l), earlyStops(), sumMistakes(s.right.mod)}
}

// run takes each set of rules in turn, since tables are the costly part, and tries on it all the readings and printings.
func (s *search) run(ctx context.Context, rarest float64) {
	groups := s.ruleGroups()
	s.trySets(ctx, mistakeSets(rarest, slices.Concat(groups...)))
	if len(s.found) > 0 && len(s.found[0].Mistakes) == 1 {
		return
	}
	for i, group := range groups {
		groups[i] = slices.DeleteFunc(group, func(m *Mistake) bool { return m.rarity > rarest || !s.canJoin(2, m.rarity) || s.rulesOut(ctx, m) })
	}
	s.trySets(ctx, slices.DeleteFunc(mistakeSets(rarest, groups...), func(b mistakeSet) bool { return len(b) < 2 }))
}

// supportedRarity returns the rarity of the rarest model that the observations could support.
func supportedRarity(observations []Observation) Depth {
	bits := 0
	for _, o := range observations {
		if o.Got != nil {
			bits += o.Got.significantBits()
		}
	}
	return Depth(max(commonRarity, math.Ldexp(1.0/odds, bits)))
}

// Undecided reports whether a model with other causes is as likely as the first.
func Undecided(models []*Model) bool {
	return slices.ContainsFunc(models, func(m *Model) bool {
		return compareSets(m.Mistakes, models[0].Mistakes) == 0 && !slices.Equal(m.Causes(), models[0].Causes())
	})
}

func compareSets(a, b mistakeSet) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a.rarity(), b.rarity()))
}

// tellingFirst orders observations so that a wrong model fails soon and cheaply. First come the crashes, which need
// no counting; then the shortest walks; then the wrong answers; and last the right ones, whose zeros tell least.
func tellingFirst(observations []Observation) []Observation {
	const shortest = 12
	var crashes, short, wrong, right, zeros []Observation
	for _, o := range slices.SortedStableFunc(slices.Values(observations), func(a, b Observation) int { return cmp.Compare(a.Steps, b.Steps) }) {
		switch {
		case o.Got == nil:
			crashes = append(crashes, o)
		case o.IsRight() && o.Want.Sign() == 0:
			zeros = append(zeros, o)
		case len(short) < shortest:
			short = append(short, o)
		case !o.IsRight():
			wrong = append(wrong, o)
		default:
			right = append(right, o)
		}
	}
	return slices.Concat(crashes, short, wrong, right, zeros)
}

// variant is a set of mistakes with its effect.
type variant struct {
	mistakeSet
	program
}

func variants(all []mistakeSet) []*variant {
	applied := make([]*variant, len(all))
	for i, b := range all {
		applied[i] = &variant{b, b.applyTo(program{})}
	}
	return applied
}

type search struct {
	problem             *parse.Problem
	right               program
	observations        []Observation
	work                budget
	readings, printings []*variant
	fitting             []*variant // scratch
	found               []*Model   // sorted, and all with the same number of mistakes
}

// rulesOut reports whether a mistake would spoil several sizeable answers that the program got right.
// A second mistake does not put so many right again, so no set with this one is worth trying.
func (s *search) rulesOut(ctx context.Context, m *Mistake) bool {
	const several, sizeableBits = 4, 4
	c, err := s.counter(mistakeSet{m})
	if err != nil {
		return false
	}
	spoiled := 0
	for _, o := range s.observations {
		if o.IsRight() && o.Want.BitLen() > sizeableBits && spoiled < several {
			if count, _ := (reading{}).count(ctx, c, o.Goal); count != nil && count.Cmp(o.Want) != 0 {
				spoiled++
			}
		}
	}
	return spoiled == several
}

// canCompete reports whether a model with these mistakes, and perhaps more, could join those found.
func (s *search) canCompete(parts ...mistakeSet) bool {
	mistakes, rarity := 0, 1.0
	for _, b := range parts {
		mistakes, rarity = mistakes+len(b), rarity*b.rarity()
	}
	return s.canJoin(mistakes, rarity)
}

func (s *search) canJoin(mistakes int, rarity float64) bool {
	if len(s.found) == 0 {
		return mistakes <= maxMistakes
	}
	best := mistakeSet(s.found[0].Mistakes)
	return mistakes < len(best) || mistakes == len(best) && rarity <= rivalRarity*best.rarity()
}

func (s *search) counter(b mistakeSet) (*counter, error) {
	rules := b.applyTo(s.right).rules
	return newCounter(&rules, s.problem.Query, &s.work)
}

// model returns the program that makes just these mistakes, or nil if they make no sense together.
func (s *search) model(set mistakeSet) *Model {
	c, err := s.counter(set)
	if err != nil {
		return nil
	}
	p := set.applyTo(program{})
	return &Model{Mistakes: set, search: s, counter: c, reading: p.reading, printing: p.printing}
}

func (s *search) trySets(ctx context.Context, all []mistakeSet) {
	slices.SortStableFunc(all, compareSets)
	for _, b := range all {
		if ctx.Err() != nil || s.work.left < 0 || !s.canCompete(b) {
			return
		}
		if c, err := s.counter(b); err == nil {
			s.tryRules(ctx, b, c)
		}
	}
}

func (s *search) tryRules(ctx context.Context, rules mistakeSet, c *counter) {
	for _, r := range s.readings {
		if !s.canCompete(rules, r.mistakeSet) {
			continue
		}
		for _, p := range s.printingsThatFit(ctx, c, r.reading) {
			m := &Model{Mistakes: slices.Concat(rules, r.mistakeSet, p.mistakeSet), search: s, counter: c, reading: r.reading, printing: p.printing}
			if s.canCompete(m.Mistakes) && m.Explains(ctx, s.observations) {
				s.keep(m)
			}
		}
	}
}

// printingsThatFit returns a list that holds until the next call.
func (s *search) printingsThatFit(ctx context.Context, c *counter, r reading) []*variant {
	s.fitting = append(s.fitting[:0], s.printings...)
	for _, o := range s.observations {
		if r.ignores(o) || !r.defines(c, o.Goal) {
			continue
		}
		if o.Got == nil || len(s.fitting) == 0 {
			return nil
		}
		count, err := r.count(ctx, c, o.Goal)
		if err != nil {
			return nil
		}
		if o.Steps == 0 || !isSmallAndEqual(count, o.Got) {
			s.fitting = slices.DeleteFunc(s.fitting, func(p *variant) bool { return !p.matches(count, o.Steps, o.Got) })
		}
	}
	return s.fitting
}

// isSmallAndEqual reports whether got is the count, and so small that every printing gives it for k above 0.
func isSmallAndEqual(count *big.Int, got *Number) bool {
	return !got.Float && count.Sign() > 0 && count.BitLen() <= int(single) && count.Cmp(got.Value) == 0
}

func (s *search) keep(m *Model) {
	const maxKept = 12
	s.found = append(s.found, m)
	slices.SortStableFunc(s.found, func(a, b *Model) int { return compareSets(a.Mistakes, b.Mistakes) })
	s.found = slices.DeleteFunc(s.found[:min(len(s.found), maxKept)], func(m *Model) bool { return !s.canCompete(m.Mistakes) })
}
