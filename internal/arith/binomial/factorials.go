package binomial

// C(n,k) = n! / (k!·(n-k)!) modulo a prime power q = p^e.
//
// A factorial cannot be inverted once it holds p, so it is split as p^v times a unit: a number that p does not divide.
// Let U(n) be the product of the units from 1 to n. The other factors of n! are p, 2p, ..., ⌊n/p⌋·p, so
//
//	n! = U(n) · p^⌊n/p⌋ · ⌊n/p⌋!
//
// and repeating that gives v and the unit in log_p(n) rounds. The units repeat with period q. In a whole period each
// cancels with its inverse, but for the square roots of 1, whose product is -1 unless q is a power of 2 from 8 up
// (Gauss's form of Wilson's theorem). So U(n) = ±U(n mod q), and n may be as large as it likes. For e = 1 this comes
// to Lucas's theorem.
//
// For C(10,4) modulo 9: 10! = U(10)·3³·3! = U(10)·U(3)·3⁴, with U(10) = -U(1) = -1 and U(3) = 2. Likewise 4! = 8·3 and
// 6! = 80·3². So C(10,4) = 3·(-2)/(8·80) = 3, and indeed 210 = 23·9 + 3.
//
// Small factorials are stored whole, with their inverses. For larger ones U comes from units.go.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// layout is a choice of tables for one prime power.
type layout struct {
	power  modular.PrimePower
	top    uint64
	stored uint64     // how many factorials are stored whole
	units  unitLayout // nil if that is all of them
}

// storedFactorial is p^exponent·unit.
type storedFactorial struct{ unit, inverse, exponent uint64 }

const storedBytes = 24

// bestLayout returns the fastest layout for so many coefficients, of those that fit the memory.
func bestLayout(power modular.PrimePower, top int64, terms, bytes float64) layout {
	all := layout{power: power, top: uint64(top), stored: uint64(top) + 1}
	few := all
	few.stored = uint64(max(1, min(float64(top), terms, bytes/storedBytes/8)))
	best, bestCost := all, all.cost(terms)
	for _, few.units = range unitLayouts(power, min(all.top, power.Value-1)) {
		c := few.cost(terms)
		if fits := c.Bytes <= bytes; fits && c.Seconds < bestCost.Seconds || bestCost.Bytes > bytes && c.Bytes < bestCost.Bytes {
			best, bestCost = few, c
		}
	}
	return best
}

// cost is that of building the tables and then finding so many coefficients.
func (l layout) cost(terms float64) cost.Cost {
	stored := float64(l.stored)
	c := cost.Cost{Seconds: 1e-6 + stored*cost.StoreFactorialSeconds + terms*cost.TermSeconds, Bytes: 1<<14 + stored*storedBytes}
	if l.units == nil {
		return c
	}
	build, lookup := l.units.cost()
	rounds := math.Ceil(math.Log(float64(l.top+1)/stored) / math.Log(float64(l.power.Prime)))
	inverse := math.Log2(float64(l.power.Value)) * cost.InverseSecondsPerBit
	return c.Then(build).Then(cost.Cost{Seconds: terms * (3*rounds*(lookup+cost.TermSeconds) + inverse)})
}

type factorials struct {
	mod    modular.Modulus
	prime  uint64
	powers []uint64 // of the prime, while they are not 0
	stored []storedFactorial
	units  func(n uint64) uint64 // U(n), for n below the prime power
}

func (l layout) build(ctx context.Context, progress cost.Progress) (_ *factorials, err error) {
	m, p := modular.New(l.power.Value), l.power.Prime
	f := &factorials{mod: m, prime: p, stored: make([]storedFactorial, l.stored)}
	for power := uint64(1); power < l.power.Value; power *= p {
		f.powers = append(f.powers, power)
	}
	// Going up, inverse holds the unit of each number. Going down, one true inverse gives all the others.
	last := storedFactorial{unit: 1}
	f.stored[0] = last
	for n := uint64(1); n < l.stored; n++ {
		for last.inverse = n; last.inverse >= p && last.inverse%p == 0; last.inverse /= p {
			last.exponent++
		}
		last.inverse = m.Reduce(last.inverse)
		last.unit = m.Mul(last.unit, last.inverse)
		f.stored[n] = last
	}
	inverse := m.Inverse(last.unit)
	for n := len(f.stored) - 1; n >= 0; n-- {
		f.stored[n].inverse, inverse = inverse, m.Mul(inverse, f.stored[n].inverse)
	}
	if l.units != nil {
		if f.units, err = l.units.build(ctx, progress); err != nil {
			return nil, err
		}
	}
	return f, ctx.Err()
}

func (f *factorials) choose(n, k uint64) uint64 {
	m := f.mod
	if n < uint64(len(f.stored)) {
		all, chosen, rest := &f.stored[n], &f.stored[k], &f.stored[n-k]
		exponent := all.exponent - chosen.exponent - rest.exponent
		if exponent >= uint64(len(f.powers)) {
			return 0
		}
		c := m.Mul(m.Mul(all.unit, chosen.inverse), rest.inverse)
		if exponent > 0 {
			c = m.Mul(c, f.powers[exponent])
		}
		return c
	}
	exponent := f.exponent(n) - f.exponent(k) - f.exponent(n-k)
	if exponent >= uint64(len(f.powers)) {
		return 0
	}
	return m.Mul(m.Mul(f.unit(n), f.powers[exponent]), m.Inverse(m.Mul(f.unit(k), f.unit(n-k))))
}

// exponent returns how often the prime divides n!.
func (f *factorials) exponent(n uint64) (exponent uint64) {
	for n >= uint64(len(f.stored)) {
		n /= f.prime
		exponent += n
	}
	return exponent + f.stored[n].exponent
}

// unit returns n! without its factors of the prime.
func (f *factorials) unit(n uint64) uint64 {
	m, q := f.mod, f.mod.Value()
	unit, periods := uint64(1), uint64(0)
	for ; n >= uint64(len(f.stored)); n /= f.prime {
		unit, periods = m.Mul(unit, f.units(n%q)), periods+n/q
	}
	if periods%2 == 1 && q%8 != 0 {
		unit = m.Neg(unit)
	}
	return m.Mul(unit, f.stored[n].unit)
}
