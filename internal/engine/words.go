package engine

// The table in machine words, by package stencil. An exact count is the same table under enough primes that their
// product exceeds it, put together by the Chinese remainder theorem.

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/modular"
	"github.com/horsewalk/horsewalk/internal/stencil"
)

const (
	// Primes are taken downwards from here. The first million each hold more than primeBits bits.
	primesBelow = 1 << 30
	primeBits   = 29.9
	mostPrimes  = 1_000_000
)

// lanes says under which moduli a table is filled.
type lanes struct {
	count   float64
	modulus uint64 // the only one, or else the bound on the primes
}

func (r Request) lanesFor(p graph.Problem) lanes {
	switch bits := exactBits(p, p.Max); {
	case r.Mod != 0:
		return lanes{1, r.Mod}
	case bits <= 63:
		return lanes{1, 1 << 63}
	default:
		return lanes{math.Ceil(bits / primeBits), primesBelow - 1}
	}
}

// joinCost is the cost of making a remainders, and of joining so many counts with it.
func (l lanes) joinCost(counts float64) cost.Cost {
	if l.count > mostPrimes {
		return cost.Cost{Seconds: math.Inf(1), Bytes: math.Inf(1)}
	}
	bits := l.count * 32
	return cost.Cost{Seconds: l.count * (3e-6 + (counts+10)*4*addSeconds(bits)), Bytes: withGarbage(l.count * intBytes(bits))}
}

// remainders rebuilds a number from its residues.
type remainders struct {
	moduli  []uint64
	product *big.Int
	units   []*big.Int // each is 1 under its own modulus, and 0 under the others
}

func (l lanes) remainders() remainders {
	if l.count == 1 {
		return remainders{moduli: []uint64{l.modulus}}
	}
	c := remainders{product: big.NewInt(1)}
	for candidate := l.modulus; len(c.moduli) < int(l.count); candidate -= 2 {
		if modular.IsPrime(candidate) {
			c.moduli = append(c.moduli, candidate)
			c.product.Mul(c.product, new(big.Int).SetUint64(candidate))
		}
	}
	for _, m := range c.moduli {
		prime := new(big.Int).SetUint64(m)
		others := new(big.Int).Quo(c.product, prime)
		inverse := new(big.Int).Mod(others, prime)
		c.units = append(c.units, others.Mul(others, inverse.ModInverse(inverse, prime)))
	}
	return c
}

func (c remainders) join(residue func(lane int) uint64) *big.Int {
	if len(c.moduli) == 1 {
		return wordInt(residue(0))
	}
	var sum, factor, term big.Int
	for lane, unit := range c.units {
		sum.Add(&sum, term.Mul(unit, factor.SetUint64(residue(lane))))
	}
	return new(big.Int).Mod(&sum, c.product)
}

// wordInt returns a big.Int that shares one allocation with its digits.
func wordInt(n uint64) *big.Int {
	both := new(struct {
		big.Int
		digits [128 / bits.UintSize]big.Word // with room for a carry
	})
	return both.SetBits(both.digits[:0]).SetUint64(n)
}

// planWordCount counts under one modulus after another, so that one lane is in memory at a time.
func (r Request) planWordCount(p graph.Problem) plan[*big.Int] {
	l := r.lanesFor(p)
	c := stencil.Cost(p, l.modulus)
	if l.count > 1 {
		c = cost.Cost{Seconds: c.Seconds * l.count, Bytes: withGarbage(c.Bytes) + c.Bytes}
	}
	return newPlan(c.Then(l.joinCost(1)), func(ctx context.Context) (*big.Int, error) {
		crt := l.remainders()
		residues := make([]uint64, len(crt.moduli))
		for lane, m := range crt.moduli {
			var err error
			if residues[lane], err = stencil.Count(ctx, p, m, r.Progress.Part(float64(lane)/l.count, float64(lane+1)/l.count)); err != nil {
				return nil, err
			}
		}
		r.reportTable(p, l.detail())
		return crt.join(func(lane int) uint64 { return residues[lane] }), nil
	})
}

func (l lanes) detail() string {
	if l.count == 1 {
		return "in machine words, passing over cells that cannot matter"
	}
	return "under each of " + figure(l.count) + " primes, passing over cells that cannot matter"
}

// wordTable is a table whose lanes advance together.
type wordTable struct {
	sweeps []*stencil.Sweep
	crt    remainders
}

func newWordTable(p graph.Problem, l lanes) *wordTable {
	t := &wordTable{crt: l.remainders()}
	for _, m := range t.crt.moduli {
		t.sweeps = append(t.sweeps, stencil.NewSweep(p, m))
	}
	return t
}

func (t *wordTable) advance(ctx context.Context) error {
	for _, sweep := range t.sweeps {
		if err := ctx.Err(); err != nil {
			return err
		}
		sweep.Advance()
	}
	return nil
}

func (t *wordTable) at(point int) *big.Int {
	if !slices.ContainsFunc(t.sweeps, func(s *stencil.Sweep) bool { return s.At(point) != 0 }) {
		return zero
	}
	return t.crt.join(func(lane int) uint64 { return t.sweeps[lane].At(point) })
}

func (t *wordTable) total() *big.Int {
	return t.crt.join(func(lane int) uint64 { return t.sweeps[lane].Total() })
}

// wordTableCost is the cost of taking a wordTable to its last layer, and reading so many counts on the way.
func wordTableCost(p graph.Problem, l lanes, reads float64) cost.Cost {
	c := stencil.SweepCost(p, l.modulus)
	return cost.Cost{Seconds: c.Seconds * l.count, Bytes: c.Bytes * l.count}.Then(l.joinCost(reads))
}
