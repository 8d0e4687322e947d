package binomial

// U(n), the product of the numbers from 1 to n that the prime p does not divide, modulo p^e. There are two ways.
//
// Checkpoints multiply up all the numbers once, and keep U at every stride'th. A lookup multiplies on from the last
// checkpoint. That takes about a second for 2·10^9 numbers, and is the only way for a large prime.
//
// Digits take far fewer steps for a high power of a small prime, such as 2^63 or 5^18. Write n in a base B = p^h. Its
// digit d at the place of B^l stands for the d·B^l numbers that follow x, the value of the higher digits. The product
// of the units among those is a polynomial in x, the product of x+r over the units r up to d·B^l. Its degree is huge,
// but x is a multiple of B^(l+1), so x^i is 0 modulo p^e from i = e/(h·(l+1)) on, and only the terms below are kept.
// A place's polynomials are products of shifted copies of the one for a whole block of the place below.
//
// For example, modulo 27 in base 3, U(14) has the digits 1 1 2. The last stands for 13·14, which is (x+1)(x+2) at
// x = 12. The middle one stands for 10·11, which is the same at x = 9, where 2+3x will do. The first stands for U(9).

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// unitLayout is a way to find U(n) for n up to some limit.
type unitLayout interface {
	cost() (build cost.Cost, lookupSeconds float64)
	build(context.Context, cost.Progress) (func(n uint64) uint64, error)
}

func unitLayouts(power modular.PrimePower, limit uint64) (layouts []unitLayout) {
	for stride := uint64(1); stride <= 1<<20; stride *= 4 {
		layouts = append(layouts, checkpoints{power, limit, stride})
	}
	for base, h := power.Prime, 1; h < power.Exponent && base < 1<<22; base, h = base*power.Prime, h+1 {
		layouts = append(layouts, digits{power, limit, base, h})
	}
	return layouts
}

type checkpoints struct {
	power         modular.PrimePower
	limit, stride uint64
}

func (c checkpoints) cost() (cost.Cost, float64) {
	each := cost.WordProductSeconds
	if min(c.stride, c.power.Prime) > longRun && c.limit < 1<<32 {
		each = cost.LongRunSeconds
	}
	count := float64(c.limit/c.stride + 1)
	build := cost.Cost{Seconds: float64(c.limit)*each + count*cost.TermSeconds, Bytes: 8 * count}
	return build, float64(c.stride/2)*each + float64(min(c.stride/2, longRun))*cost.WordProductSeconds
}

func (c checkpoints) build(ctx context.Context, progress cost.Progress) (func(uint64) uint64, error) {
	r := newRuns(c.power)
	table := make([]uint64, c.limit/c.stride+1)
	table[0] = 1
	m := newMeter(ctx, float64(len(table)), progress)
	for i := uint64(1); i < uint64(len(table)); i++ {
		table[i] = r.timesUnits(table[i-1], (i-1)*c.stride, i*c.stride)
		if m.done++; !m.spend(int64(c.stride)) {
			return nil, m.err
		}
	}
	return func(n uint64) uint64 { return r.timesUnits(table[n/c.stride], n/c.stride*c.stride, n) }, nil
}

// runs multiplies consecutive numbers.
type runs struct {
	modular.Modulus
	prime      uint64
	montgomery modular.Montgomery
	undo       uint64 // makes up for the four products of one round of timesRun
}

// longRun is the length from which timesRun uses Montgomery's reduction. A run has no multiple of the prime, so the
// modulus is then odd.
const longRun = 32

func newRuns(power modular.PrimePower) *runs {
	m := modular.New(power.Value)
	return &runs{Modulus: m, prime: power.Prime, montgomery: m.Montgomery(), undo: m.UndoMontgomery(4)}
}

// timesUnits multiplies by the units above after, up to last.
func (r *runs) timesUnits(product, after, last uint64) uint64 {
	for after < last {
		multiple := after - after%r.prime + r.prime
		product, after = r.timesRun(product, after, min(last, multiple-1)), multiple
	}
	return product
}

// timesRun multiplies by the numbers above after, up to last, which are below the modulus.
func (r *runs) timesRun(product, after, last uint64) uint64 {
	if rounds := (last - after) / 8; last-after >= longRun && last < 1<<32 {
		// Two such numbers fit in a word, and four products are kept apart so that none waits for another.
		m := r.montgomery
		a, b, c, d := product, uint64(1), uint64(1), uint64(1)
		for range rounds {
			a = m.Mul(a, (after+1)*(after+2))
			b = m.Mul(b, (after+3)*(after+4))
			c = m.Mul(c, (after+5)*(after+6))
			d = m.Mul(d, (after+7)*(after+8))
			after += 8
		}
		product = r.Mul(r.Mul(r.Mul(a, b), r.Mul(c, d)), r.Pow(r.undo, rounds))
	}
	for ; after < last; after++ {
		product = r.Mul(product, after+1)
	}
	return product
}

type digits struct {
	power       modular.PrimePower
	limit, base uint64
	h           int // the base is the prime to this power
}

// places yields, for each place, how many polynomials it has and how many terms each keeps.
func (d digits) places(yield func(count uint64, terms int) bool) {
	for rest, exponent := d.limit, d.h; rest > 0; rest, exponent = rest/d.base, exponent+d.h {
		if !yield(min(rest, d.base)+1, (d.power.Exponent+exponent-1)/exponent) {
			return
		}
	}
}

func (d digits) cost() (build cost.Cost, lookup float64) {
	blockTerms := 2.0
	for count, terms := range d.places {
		t := float64(terms)
		build.Seconds += float64(count) * (cost.TermSeconds + (blockTerms+math.Min(blockTerms, t))*t*cost.WordProductSeconds)
		build.Bytes += 1<<13 + float64(count)*t*8
		lookup, blockTerms = lookup+cost.TermSeconds+t*cost.WordProductSeconds, t
	}
	return build, lookup
}

func (d digits) build(ctx context.Context, _ cost.Progress) (func(uint64) uint64, error) {
	m := modular.New(d.power.Value)
	type place struct {
		terms       int
		polynomials []uint64 // one after another, lowest term first
	}
	var places []place
	block, blockSize := []uint64{1, 1}, uint64(1) // x+1 is the block of the lowest place
	for count, terms := range d.places {
		polynomials, shifted := make([]uint64, int(count)*terms), make([]uint64, len(block))
		polynomials[0] = 1
		for digit := 1; digit < int(count); digit++ {
			before, next := polynomials[(digit-1)*terms:][:terms], polynomials[digit*terms:][:terms]
			if blockSize == 1 && uint64(digit)%d.power.Prime == 0 {
				copy(next, before)
				continue
			}
			// Each round of Horner's rule gives one more term of block(x + shift).
			shift := uint64(digit-1) * blockSize
			copy(shifted, block)
			for i := range min(terms, len(block)) {
				for j := len(block) - 2; j >= i; j-- {
					shifted[j] = m.Add(shifted[j], m.Mul(shifted[j+1], shift))
				}
				for j := i; j < terms; j++ {
					next[j] = m.Add(next[j], m.Mul(shifted[i], before[j-i]))
				}
			}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		places = append(places, place{terms, polynomials})
		block, blockSize = polynomials[len(polynomials)-terms:], blockSize*d.base
	}
	return func(n uint64) uint64 {
		product := uint64(1)
		for i, rest, size := 0, n, uint64(1); rest > 0; i, rest, size = i+1, rest/d.base, size*d.base {
			digit, terms := rest%d.base, places[i].terms
			x, polynomial := (rest-digit)*size, places[i].polynomials[int(digit)*terms:][:terms]
			value := polynomial[terms-1]
			for j := terms - 2; j >= 0; j-- {
				value = m.Add(m.Mul(value, x), polynomial[j])
			}
			product = m.Mul(product, value)
		}
		return product
	}, nil
}
