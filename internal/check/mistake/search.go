package mistake

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// Depth is the greatest rarity of the rules that a search tries.
type Depth float64

// The depths of a search.
const (
	Usual    Depth = 100
	Unusual  Depth = 400  // every mistake alone, and the usual ones together
	Thorough Depth = 2400 // as far as any mistyped move on one of the usual wrong boards
)

const (
	maxMistakes = 5
	maxModels   = 12
	// rivalRarity is how many times rarer than the best model another may be, and still be worth telling apart from it.
	rivalRarity = 64
)

// Search returns the models with the fewest mistakes that explain the observations, the likeliest first.
// There are none if nothing is wrong. It is bounded by work, not by the clock, so its result does not depend on the
// machine's load. If the work runs out, it returns what it has found, and reports that it is not complete.
func Search(
	ctx context.Context, p *problem.Problem, observations []Observation, depth Depth,
) (_ []*Model, complete bool) {
	if !slices.ContainsFunc(observations, Observation.IsWrong) {
		return nil, true
	}
	s := &search{catalogue: newCatalogue(p), observations: tellingFirst(observations), work: depth.budget()}
	s.rarest = min(float64(depth), supportedRarity(observations))

	readingGroups := []exclusiveGroup{s.stepMistakes(), s.lengthMistakes()}
	if slices.ContainsFunc(observations, func(o Observation) bool { return o.NoMove && o.IsWrong() }) {
		readingGroups = append(readingGroups, exclusiveGroup{WrongAtZero(p)})
	}
	fits64 := !slices.ContainsFunc(observations, func(o Observation) bool { return !o.Want.IsInt64() })
	s.readings = variants(mistakeSets(s.rarest, readingGroups...))
	s.printings = variants(mistakeSets(s.rarest, s.zeroMistakes(), s.numberMistakes(fits64)))
	s.printings = slices.DeleteFunc(s.printings, func(p *variant) bool { return !p.mayShowIn(observations) })

	s.run(ctx)
	for _, m := range s.found {
		m.describe()
	}
	complete = s.work.left >= 0
	s.work = depth.budget() // the models that were found get as much again for their predictions
	return s.found, complete
}

// search is the state of one call of Search.
type search struct {
	*catalogue
	observations        []Observation
	work                budget
	rarest              float64 // the greatest rarity of the rules that it tries
	readings, printings []*variant
	fitting             []*variant // the memory of the list that printingsThatFit returns
	found               []*Model   // sorted, and all with the same number of mistakes
}

// variant is a set of mistakes with its effect.
type variant struct {
	mistakeSet
	program
}

func variants(sets []mistakeSet) []*variant {
	applied := make([]*variant, len(sets))
	for i, set := range sets {
		applied[i] = &variant{set, set.applyTo(program{})}
	}
	return applied
}

// run tries each mistake in the rules alone, and then together with others. Tables are the costly part, so each set of
// rules is tried with all the readings and printings at once.
func (s *search) run(ctx context.Context) {
	groups := s.ruleGroups()
	s.trySets(ctx, mistakeSets(s.rarest, slices.Concat(groups...)))
	if len(s.found) > 0 && len(s.found[0].Mistakes) == 1 {
		return
	}
	isHopeless := func(m *Mistake) bool { return m.rarity > s.rarest || !s.canJoin(2, m.rarity) || s.rulesOut(ctx, m) }
	for i, group := range groups {
		groups[i] = slices.DeleteFunc(group, isHopeless)
	}
	wasTried := func(set mistakeSet) bool { return len(set) < 2 }
	s.trySets(ctx, slices.DeleteFunc(mistakeSets(s.rarest, groups...), wasTried))
}

// supportedRarity returns the rarity of the rarest model that the observations could support.
func supportedRarity(observations []Observation) float64 {
	bits := 0
	for _, o := range observations {
		if o.Got != nil {
			bits += o.Got.significantBits()
		}
	}
	return max(commonRarity, math.Ldexp(1.0/odds, bits))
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
// no counting. Then come a few cases of each of the smallest sizes, the other wrong answers, and the other right ones.
// Right answers of 0 tell least, and come last.
func tellingFirst(observations []Observation) []Observation {
	const smallest, rightPerSize = 12, 3
	bySize := func(a, b Observation) int { return cmp.Compare(a.Size, b.Size) }
	var crashes, small, wrong, right, zeros []Observation
	taken := map[int64]int{} // for each size, how many are in small
	for _, o := range slices.SortedStableFunc(slices.Values(observations), bySize) {
		switch {
		case o.Got == nil:
			crashes = append(crashes, o)
		case o.IsRight() && !o.HasWalk():
			zeros = append(zeros, o)
		case len(small) < smallest && (o.IsWrong() || taken[o.Size] < rightPerSize):
			taken[o.Size]++
			small = append(small, o)
		case o.IsWrong():
			wrong = append(wrong, o)
		default:
			right = append(right, o)
		}
	}
	return slices.Concat(crashes, small, wrong, right, zeros)
}

// rulesOut reports whether a mistake would spoil several sizeable answers that the program got right.
// A second mistake does not put so many right again, so no set with this one is worth trying.
func (s *search) rulesOut(ctx context.Context, m *Mistake) bool {
	const several, sizeableBits, mostTried = 4, 4, 24
	c, err := newCounter(s.catalogue, mistakeSet{m}, &s.work)
	if err != nil {
		return false
	}
	tried, spoiled := 0, 0
	for _, o := range s.observations {
		if o.IsWrong() || o.Got.significantBits() <= sizeableBits {
			continue
		}
		count, _ := reading{}.count(ctx, c, o.Input)
		tried++
		if count != nil && !o.Got.Equals(count) {
			spoiled++
		}
		// Where each case has a board of its own, the later ones are large, and cost more than they could save.
		if spoiled == several || s.Fixed == nil && tried == mostTried {
			break
		}
	}
	return spoiled == several
}

// canCompete reports whether a model with these mistakes, and perhaps more, could join those found.
func (s *search) canCompete(parts ...mistakeSet) bool {
	mistakes, rarity := 0, 1.0
	for _, set := range parts {
		mistakes += len(set)
		rarity *= set.rarity()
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

// model returns the program that makes just these mistakes, or nil if they make no sense together.
func (s *search) model(set mistakeSet) *Model {
	c, err := newCounter(s.catalogue, set, &s.work)
	if err != nil {
		return nil
	}
	p := set.applyTo(program{})
	return &Model{Mistakes: set, search: s, counter: c, reading: p.reading, printing: p.printing}
}

func (s *search) trySets(ctx context.Context, sets []mistakeSet) {
	slices.SortStableFunc(sets, compareSets)
	for _, set := range sets {
		if ctx.Err() != nil || s.work.left < 0 || !s.canCompete(set) {
			return
		}
		c, err := newCounter(s.catalogue, set, &s.work)
		if err == nil {
			s.tryRules(ctx, c)
		}
	}
}

func (s *search) tryRules(ctx context.Context, c *counter) {
	for _, r := range s.readings {
		// Most sets of rules are among the rarest. Those are tried only with the commonest mistakes in the length.
		isTooRare := c.mistakes.rarity()*r.rarity() > 2*max(s.rarest, commonRarity*commonRarity)
		if isTooRare || !s.canCompete(c.mistakes, r.mistakeSet) {
			continue
		}
		for _, p := range s.printingsThatFit(ctx, c, r) {
			mistakes := slices.Concat(c.mistakes, r.mistakeSet, p.mistakeSet)
			m := &Model{Mistakes: mistakes, search: s, counter: c, reading: r.reading, printing: p.printing}
			if s.canCompete(mistakes) && m.Explains(ctx, s.observations) {
				s.keep(m)
			}
		}
	}
}

// printingsThatFit returns a list that holds until the next call.
func (s *search) printingsThatFit(ctx context.Context, c *counter, v *variant) []*variant {
	r := v.reading
	s.fitting = s.fitting[:0]
	for _, p := range s.printings {
		if s.canCompete(c.mistakes, v.mistakeSet, p.mistakeSet) {
			s.fitting = append(s.fitting, p)
		}
	}
	for _, o := range s.observations {
		if r.ignores(o) {
			continue
		}
		s.work.spend(questionWork)
		if o.Got == nil {
			if _, defined := r.question(c, o.Input); defined {
				return nil
			}
			continue
		}
		count, err := r.count(ctx, c, o.Input)
		if err != nil && !errors.Is(err, errTooManyWalks) {
			return nil
		}
		if count == nil {
			continue
		}
		if noPrintingFits(count, o.Got) {
			return nil
		}
		s.work.spend(printingWork * float64(len(s.fitting)))
		s.fitting = slices.DeleteFunc(s.fitting, func(p *variant) bool { return !p.matches(count, o) })
		if len(s.fitting) == 0 {
			return nil
		}
	}
	return s.fitting
}

// noPrintingFits tells at once what is so for nearly every model: that its count is not the number that was printed,
// and that both are too small for any type or modulus to have turned the one into the other.
func noPrintingFits(count *big.Int, got *Number) bool {
	isSmall := func(n *big.Int) bool { return n.Sign() >= 0 && n.BitLen() < largeModulusBits }
	return got.slack == nil && isSmall(count) && isSmall(got.Value) && count.Cmp(got.Value) != 0
}

func (s *search) keep(m *Model) {
	s.found = append(s.found, m)
	slices.SortStableFunc(s.found, func(a, b *Model) int { return compareSets(a.Mistakes, b.Mistakes) })
	s.found = s.found[:min(len(s.found), maxModels)]
	s.found = slices.DeleteFunc(s.found, func(m *Model) bool { return !s.canCompete(m.Mistakes) })
}
