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
	"slices"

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

// storedBytes is the memory of one stored factorial. If none has the prime as a factor, they need no exponents.
func (l layout) storedBytes() float64 {
	bytes := 16.0
	if fitsHalfAWord(l.power.Value) {
		bytes = 8
	}
	if l.stored > l.power.Prime {
		bytes += 8
	}
	return bytes
}

// If the factorials cannot all be stored, tables larger than this miss the cache so often that they save little.
const maxPartialBytes = 96 << 20

// bestLayout returns the fastest layout for so many coefficients, of those that fit the memory.
func bestLayout(power modular.PrimePower, top int64, terms, bytes float64) layout {
	all := layout{power: power, top: uint64(top), stored: uint64(top) + 1}
	best, bestCost := all, all.cost(terms)
	partialBytes := min(bytes, maxPartialBytes)
	few := all
	few.stored = uint64(max(1, min(float64(top), terms, partialBytes/all.storedBytes()/8)))
	bestFits := bestCost.Bytes <= bytes
	for _, few.units = range unitLayouts(power, min(all.top, power.Value-1)) {
		c := few.cost(terms)
		fits := c.Bytes <= partialBytes
		if fits && c.Seconds < bestCost.Seconds || !bestFits && c.Bytes < bestCost.Bytes {
			best, bestCost, bestFits = few, c, fits
		}
	}
	return best
}

// cost is that of building the tables and then finding so many coefficients.
func (l layout) cost(terms float64) cost.Cost {
	stored := float64(l.stored)
	c := cost.Cost{
		Seconds: 1e-6 + stored*cost.StoreFactorialSeconds + terms*cost.TermSeconds,
		Bytes:   1<<15 + stored*l.storedBytes(),
	}
	if c.Bytes > cost.SharedCacheBytes {
		c.Seconds += terms * cost.UncachedTermSeconds
	}
	if l.units == nil {
		return c
	}
	build, lookup := l.units.cost()
	rounds := math.Ceil(math.Log(float64(l.top+1)/stored) / math.Log(float64(l.power.Prime)))
	inverse := math.Log2(float64(l.power.Value)) * cost.InverseSecondsPerBit
	return c.Then(build).Then(cost.Cost{Seconds: terms * (3*rounds*(lookup+cost.TermSeconds) + inverse)})
}

// factorials holds each small n! as a power of the prime times a unit.
type factorials struct {
	mod       modular.Modulus
	prime     uint64
	powers    []uint64 // of the prime, while they are not 0
	stored    unitTable
	exponents []uint64              // nil if they are all 0
	unitsUpTo func(n uint64) uint64 // U(n), for n below the prime power
}

func (l layout) build(ctx context.Context, progress cost.Progress) (_ *factorials, err error) {
	p := l.power.Prime
	f := &factorials{mod: modular.New(l.power.Value), prime: p}
	for power := uint64(1); power < l.power.Value; power *= p {
		f.powers = append(f.powers, power)
	}
	if err := f.store(ctx, l.stored); err != nil {
		return nil, err
	}
	if l.units != nil {
		if f.unitsUpTo, err = l.units.build(ctx, progress); err != nil {
			return nil, err
		}
	}
	return f, ctx.Err()
}

// store works out the first factorials. On the way up, the place of each inverse holds n without its factors of
// the prime. On the way down, the inverse of the last factorial, times each of those in turn, gives the others.
func (f *factorials) store(ctx context.Context, count uint64) error {
	const numbersPerPoll = 1 << 20
	m, p := f.mod, f.prime
	stored := newUnitTable(count, m.Value())
	if count > p {
		f.exponents = make([]uint64, count)
	}
	unit, exponent := uint64(1), uint64(0)
	stored.set(0, unit, 0)
	for n := uint64(1); n < count; n++ {
		if n%numbersPerPoll == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		factor := n
		if n >= p {
			for ; factor%p == 0; factor /= p {
				exponent++
			}
			factor = m.Reduce(factor)
			f.exponents[n] = exponent
		}
		unit = m.Mul(unit, factor)
		stored.set(n, unit, factor)
	}
	inverse := m.Inverse(unit)
	for i := range count {
		n := count - 1 - i
		factor := stored.inverse(n)
		stored.set(n, stored.unit(n), inverse)
		inverse = m.Mul(inverse, factor)
	}
	f.stored = stored
	return nil
}

func (f *factorials) isStored(n uint64) bool { return n < uint64(len(f.stored.units)) }

func (f *factorials) choose(n, k uint64) uint64 {
	m := f.mod
	exponent := f.exponent(n) - f.exponent(k) - f.exponent(n-k)
	if exponent >= uint64(len(f.powers)) {
		return 0
	}
	var c uint64
	if f.isStored(n) {
		c = m.Mul(m.Mul(f.stored.unit(n), f.stored.inverse(k)), f.stored.inverse(n-k))
	} else {
		c = m.Mul(f.unit(n), m.Inverse(m.Mul(f.unit(k), f.unit(n-k))))
	}
	if exponent > 0 {
		c = m.Mul(c, f.powers[exponent])
	}
	return c
}

// areAllUnits reports whether every factorial that the formula needs is stored, and the prime is odd and divides none.
func (f *factorials) areAllUnits() bool {
	return f.unitsUpTo == nil && f.exponents == nil && f.prime != 2
}

// sumOfUnits returns the sum of some terms, if areAllUnits. A large table misses the cache at each lookup. So the
// lookups of many terms are made first, in a loop so short that the processor waits for a dozen of them at once.
func (f *factorials) sumOfUnits(terms []Term[uint64]) uint64 {
	const together = 128
	var all, chosen, rest [together]uint64
	m, montgomery, stored := f.mod, f.mod.Montgomery(), &f.stored
	var sum uint64
	for some := range slices.Chunk(terms, together) {
		for i, t := range some {
			n, k := uint64(t.N), uint64(t.K)
			all[i], chosen[i], rest[i] = stored.unit(n), stored.inverse(k), stored.inverse(n-k)
		}
		for i, t := range some {
			all[i] = montgomery.Mul(all[i], t.Weight)
			chosen[i] = montgomery.Mul(chosen[i], rest[i])
		}
		sum = m.Add(sum, m.Dot(all[:len(some)], chosen[:len(some)]))
	}
	return m.Mul(sum, m.UndoMontgomery(2))
}

// exponent returns how often the prime divides n!.
func (f *factorials) exponent(n uint64) (exponent uint64) {
	for !f.isStored(n) {
		n /= f.prime
		exponent += n
	}
	if f.exponents != nil {
		exponent += f.exponents[n]
	}
	return exponent
}

// unit returns n! without its factors of the prime.
func (f *factorials) unit(n uint64) uint64 {
	m, q := f.mod, f.mod.Value()
	unit, periods := uint64(1), uint64(0)
	for ; !f.isStored(n); n /= f.prime {
		unit, periods = m.Mul(unit, f.unitsUpTo(n%q)), periods+n/q
	}
	if periods%2 == 1 && q%8 != 0 {
		unit = m.Neg(unit)
	}
	return m.Mul(unit, f.stored.unit(n))
}
