package linrec

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Find returns the shortest recurrence of an integer sequence. The caller guarantees that the whole
// sequence has linear complexity (order plus transient) at most len(terms)/2. Two such sequences that
// agree on len(terms) terms agree for ever, so the result is proved. Its Initial shares the terms' numbers.
func Find(ctx context.Context, terms []*big.Int, progress cost.Progress) (Recurrence, error) {
	sequence := residueSource{
		bits:   longestBitLen(terms),
		modulo: func(m modular.Modulus) []uint64 { return reduceAll(m, terms) },
	}
	coeffs, err := sequence.integerRule(ctx, progress)
	if err != nil {
		return Recurrence{}, err
	}
	return Recurrence{Coeffs: withoutTrailingZeros(coeffs, 0), Initial: slices.Clone(terms[:len(coeffs)])}, nil
}

// residueSource is the start of an integer sequence, known through its residues.
type residueSource struct {
	bits   int // every term is below 2^bits in size
	modulo func(modular.Modulus) []uint64
}

// integerRule is berlekampMassey over the integers.
//
// The true rule has integer coefficients (Fatou's lemma), so it holds modulo each prime. There it is
// the shortest too, except under a few unlucky primes, which give a shorter one and are passed over.
// A candidate is lifted from the others by the Chinese remainder theorem. It misses each term by an integer
// of bounded size; once it holds modulo primes whose product passes that bound, every discrepancy is zero.
//
// For example, the terms 1, 9, 81, 729 give the coefficient 4 modulo 5 and 2 modulo 7. The integer of least size
// with those residues is 9, and further primes only confirm it. The primes used here have 62 bits.
func (s residueSource) integerRule(ctx context.Context, progress cost.Progress) ([]*big.Int, error) {
	rule := newLiftedRule(0)
	confirmed := 0 // the further primes under which the candidate, as it stands, holds
	for prime := range modular.LargePrimes() {
		m := modular.New(prime)
		terms, known := s.modulo(m), reduceAll(m, rule.coeffs)
		if obeysRule(ctx, m, terms, known) {
			confirmed++ // but not included: under an unlucky prime, wrong rules hold too
		} else {
			found, err := berlekampMassey(ctx, m, terms)
			if err != nil {
				return nil, err
			}
			if len(found) > len(known) { // all the primes so far were unlucky
				rule, known = newLiftedRule(len(found)), make([]uint64, len(found))
			}
			if len(found) == len(known) {
				rule.include(m, known, found)
				confirmed = 0
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		order, lifted := len(rule.coeffs), rule.product.BitLen()-1
		sumBits := s.bits + bits.Len(uint(order))
		have, need := lifted+61*confirmed, sumBits+longestBitLen(rule.coeffs)
		if have > need {
			return rule.coeffs, nil
		}
		if int64(lifted) > int64(sumBits)*int64(order)+64 {
			break // past Hadamard's bound, so the coefficients are fractions
		}
		progress.Report(min(1, float64(have)/(1.5*float64(sumBits)+1)))
	}
	return nil, errTooFewTerms
}

// liftedRule is a list of coefficients that is known to fit the terms modulo product.
// Each is the integer of least size in its class.
type liftedRule struct {
	coeffs  []*big.Int
	product *big.Int
}

func newLiftedRule(length int) liftedRule {
	rule := liftedRule{coeffs: make([]*big.Int, length), product: big.NewInt(1)}
	for i := range rule.coeffs {
		rule.coeffs[i] = new(big.Int)
	}
	return rule
}

// include moves the coefficients by multiples of the product, so that their residues modulo a new prime
// change from have to want.
func (r liftedRule) include(m modular.Modulus, have, want []uint64) {
	inverse := m.Inverse(m.ReduceBig(r.product))
	var digit, step big.Int
	for i, c := range r.coeffs {
		multiple := m.Mul(m.Sub(want[i], have[i]), inverse)
		if multiple > m.Value()/2 {
			multiple -= m.Value()
		}
		c.Add(c, step.Mul(r.product, digit.SetInt64(int64(multiple))))
	}
	r.product.Mul(r.product, digit.SetUint64(m.Value()))
}

// obeysRule reports whether the coefficients give every term that has enough terms before it.
// It is false if the context ends.
func obeysRule(ctx context.Context, m modular.Modulus, terms, coeffs []uint64) bool {
	reversed := backwards(coeffs)
	for n := len(terms) - 1; n >= len(coeffs); n-- {
		if m.Dot(reversed, terms[n-len(coeffs):]) != terms[n] || n%64 == 0 && ctx.Err() != nil {
			return false
		}
	}
	return true
}

func reduceAll(m modular.Modulus, numbers []*big.Int) []uint64 {
	residues := make([]uint64, len(numbers))
	for i, n := range numbers {
		residues[i] = m.ReduceBig(n)
	}
	return residues
}

func longestBitLen(numbers []*big.Int) int {
	longest := 0
	for _, n := range numbers {
		longest = max(longest, n.BitLen())
	}
	return longest
}
