package binomial

// The ways to run a formula, each with its cost.

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Evaluator returns the value of a formula that is no larger than was planned for.
type Evaluator func(context.Context, Formula, cost.Progress) (*big.Int, error)

// Way is one way to evaluate formulas, with its cost.
type Way struct {
	cost.Cost
	// Start returns an evaluator, which may keep tables from one formula to the next.
	Start func() Evaluator
}

// Ways returns the ways to evaluate so many formulas, exactly if mod is 0. The size is that of the largest formula, but
// with the Terms of them all. No way keeps tables of more than tableBytes.
func Ways(s Size, formulas float64, mod uint64, tableBytes float64) []Way {
	if mod == 0 {
		return []Way{byBigInts(s), byLargePrimes(s, formulas, tableBytes)}
	}
	factors := byFactors(s, mod)
	if factors.Seconds < cost.PlanningSeconds { // to factor the modulus could take longer
		return []Way{factors}
	}
	return []Way{factors, byPrimePowers(s, mod, tableBytes)}
}

// typicalShare is a coefficient's size against the largest: where there are many, most are far smaller.
func (s Size) typicalShare() float64 { return max(0.25, min(1, 4/s.Terms)) }

// factorsCost is the cost of writing every coefficient as a product.
func (s Size) factorsCost() cost.Cost {
	k := float64(s.Lower)
	return cost.Cost{Seconds: s.Terms * (cost.TermSeconds + k*s.typicalShare()*cost.FactorSeconds), Bytes: cost.WithGarbage(factorBytes * k)}
}

func ready(c cost.Cost, e Evaluator) Way {
	return Way{c, func() Evaluator { return e }}
}

func byBigInts(s Size) Way {
	bits := min(s.Bits, Log2Sum(float64(s.Top), float64(s.Lower)))
	// The levels of a coefficient's tree of products, and the product that it enters, cost about three of the largest.
	products := bigmul.MulCost(bits*s.typicalShare() + 64).Times(3 * s.Terms)
	products.Bytes = bigmul.MulCost(s.Bits).Bytes
	sums := cost.Cost{Seconds: s.Terms * cost.CopySeconds(s.Bits), Bytes: cost.WithGarbage((s.Held + 8) * cost.IntBytes(s.Bits))}
	return ready(s.factorsCost().Then(products).Then(sums), func(ctx context.Context, f Formula, progress cost.Progress) (*big.Int, error) {
		r := &bigRing{meter: newMeter(ctx, f.Terms, progress)}
		value := f.InBigInts(r)
		return value, r.err
	})
}

func byFactors(s Size, mod uint64) Way {
	c := s.factorsCost().Then(s.wordsCost())
	return ready(c, func(ctx context.Context, f Formula, progress cost.Progress) (*big.Int, error) {
		r := &wordRing{Modulus: modular.New(mod), meter: newMeter(ctx, f.Terms, progress)}
		value := f.InWords(r)
		return new(big.Int).SetUint64(value), r.err
	})
}

func (s Size) wordsCost() cost.Cost { return cost.Cost{Bytes: cost.WithGarbage(8 * s.Held)} }

// byPrimePowers builds the tables in its first evaluation, whose progress they are part of, and keeps them.
func byPrimePowers(s Size, mod uint64, tableBytes float64) Way {
	powers := modular.Factor(mod)
	layouts := make([]layout, len(powers))
	total := s.wordsCost()
	for i, power := range powers {
		layouts[i] = bestLayout(power, s.Top, s.Terms, tableBytes/float64(len(powers)))
		total = total.Then(layouts[i].cost(s.Terms))
	}
	return Way{total, func() Evaluator {
		tables, joiner := make([]*factorials, len(powers)), modular.NewJoiner(powers)
		return func(ctx context.Context, f Formula, progress cost.Progress) (_ *big.Int, err error) {
			residues := make([]uint64, len(powers))
			for i, l := range layouts {
				part := progress.Part(float64(i)/float64(len(powers)), float64(i+1)/float64(len(powers)))
				if residues[i], err = l.evaluate(ctx, &tables[i], f, part); err != nil {
					return nil, err
				}
			}
			return new(big.Int).SetUint64(joiner.Join(residues)), ctx.Err()
		}
	}}
}

// evaluate runs a formula with the tables of this layout, which it first builds if they are nil.
func (l layout) evaluate(ctx context.Context, tables **factorials, f Formula, progress cost.Progress) (_ uint64, err error) {
	if *tables == nil {
		building := l.cost(0).Seconds / l.cost(f.Terms).Seconds
		if *tables, err = l.build(ctx, progress.Part(0, building)); err != nil {
			return 0, err
		}
		progress = progress.Part(building, 1)
	}
	r := &wordRing{Modulus: (*tables).mod, tables: *tables, meter: newMeter(ctx, f.Terms, progress)}
	value := f.InWords(r)
	return value, r.err
}

const (
	largePrime     = 1<<62 - 57 // the first of them
	largePrimeBits = 61.99      // each of the first 10^14 has more
)

func byLargePrimes(s Size, formulas, tableBytes float64) Way {
	layoutFor := func(p uint64, s Size) layout {
		return bestLayout(modular.PrimePower{Prime: p, Exponent: 1, Value: p}, s.Top, s.Terms, tableBytes)
	}
	primes := func(s Size) float64 { return math.Floor(s.Bits/largePrimeBits) + 1 }
	s.Terms /= formulas
	each := layoutFor(largePrime, s).cost(s.Terms).Then(s.wordsCost())
	each.Seconds += cost.NextPrime + primes(s)*cost.TermSeconds/2
	each.Bytes = cost.WithGarbage(2*each.Bytes + 4*cost.IntBytes(s.Bits+64))
	return ready(each.Times(formulas*primes(s)), func(ctx context.Context, f Formula, progress cost.Progress) (*big.Int, error) {
		var value modular.Garner
		done, all := 0.0, primes(f.Size)
		for p := range modular.LargePrimes() {
			var tables *factorials
			residue, err := layoutFor(p, f.Size).evaluate(ctx, &tables, f, progress.Part(done/all, (done+1)/all))
			if err != nil {
				return nil, err
			}
			value.Add(tables.mod, residue)
			if done++; done == all {
				break
			}
		}
		return value.Value(), nil
	})
}
