package linrec

// The shortest rule that some sequences obey modulo a prime power p^e: the algorithm of Berlekamp and Massey,
// as Reeds and Sloane extended it to prime powers, and here for several sequences at once.
//
// # Modulo a prime
//
// Write a rule as the polynomial 1 - c[0]·x - c[1]·x² - ..., with as many coefficients as its length says,
// even if the last are 0. Its discrepancy at term n is the sum of rule[i]·a(n-i), and it fits if that is 0.
// The search reads the terms in order, and keeps the shortest rule that fits all so far.
//
// Say that the rule has the discrepancy d at term n, and that an earlier rule first failed at term n', by d'.
// Multiplied by x^(n-n'), that one fits all terms before n, and fails at n by d'. So
//
//	rule - (d/d')·x^(n-n')·earlier
//
// fits term n too. The best earlier rule is the one that reaches back least far after that shift. Before any rule has
// failed, it is enough to make the rule too long to apply to term n. For the terms 1, 1, 2, 3:
//
//	n   rule           d    new rule       made from
//	0   1              1    1 + 0x         only longer
//	1   1 + 0x         1    1 - x          x·1
//	2   1 - x          1    1 - x - x²     x²·1
//	3   1 - x - x²     0
//
// # Modulo a prime power
//
// Now d/d' exists only if p divides d at least as often as it divides d'. So an earlier rule is kept for each
// number of factors p in its discrepancy. And the best of them may start with p^j and not with 1: modulo 4 the rule
// 1 - x fails on the terms 1, 1, 3, but 2 - 2x fits them. So for each j from 0 to e-1 the search
// keeps the shortest rule that starts with p^j. It stores only those that are shorter than p times the one before.
//
// Why is each the shortest? Take any rule that fits term n, and subtract the old rule with the same start. What is left
// starts with 0, so it is x times a rule that first fails at term n-1, by -d. It is enough to show that every such
// failing rule is matched by a kept one, which after its shift is no longer, and whose discrepancy has no more factors p.
// Subtract from it the multiple of a shortest rule that has its start. Either the shortest rule's discrepancy has no more
// factors p, and then it was offered for keeping; or the rest's has no more, and that is again x times a failing rule.
//
// Several sequences are read side by side, term n of each in turn, and each has its own earlier rules.
// For r sequences of n terms the search takes at most about e·r·n² products.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/message"
)

// errTooFewTerms means that a caller broke its promise about a sequence's linear complexity.
var errTooFewTerms = message.Errorf("internal error: too few terms to prove a recurrence")

// berlekampMassey is shortestRule for one sequence modulo a prime, whose complexity is at most half its terms.
func berlekampMassey(ctx context.Context, m modular.Modulus, terms []uint64) ([]uint64, error) {
	prime := modular.PrimePower{Prime: m.Value(), Exponent: 1, Value: m.Value()}
	return shortestRule(ctx, prime, [][]uint64{terms}, len(terms)/2, nil)
}

// shortestRule returns the shortest c such that a(n) = c[0]·a(n-1) + c[1]·a(n-2) + ... modulo q, in each of the
// sequences and for all n from len(c) on. A transient shows as trailing zeros. The sequences have one length,
// and need not be reduced. If c would be longer than maxLength, the error is errTooFewTerms.
func shortestRule(ctx context.Context, q modular.PrimePower, sequences [][]uint64, maxLength int, progress cost.Progress) ([]uint64, error) {
	s := ruleSearch{mod: modular.New(q.Value), powers: []uint64{1}, maxLength: maxLength}
	for j := range q.Exponent {
		s.powers = append(s.powers, s.powers[j]*q.Prime)
	}
	s.rules = []scaledRule{{poly: append(s.newPoly(0), 1)}}
	reversed, failed := make([][]uint64, len(sequences)), make([][]failedRule, len(sequences))
	for i, terms := range sequences {
		reversed[i], failed[i] = backwards(terms), make([]failedRule, q.Exponent)
		for n, term := range reversed[i] {
			reversed[i][n] = s.mod.Reduce(term)
		}
	}
	terms := len(sequences[0])
	for n := range terms {
		if n%16 == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			done := float64(n) / float64(terms)
			progress.Report(done * done)
		}
		for i := range sequences {
			if !s.read(n, reversed[i][terms-1-n:], failed[i]) {
				return nil, errTooFewTerms
			}
		}
	}
	coeffs := s.rules[0].poly[1:]
	for i, c := range coeffs {
		coeffs[i] = s.mod.Neg(c)
	}
	return coeffs, nil
}

// ruleSearch is the state of shortestRule.
type ruleSearch struct {
	mod       modular.Modulus
	powers    []uint64 // p^0 to p^e
	maxLength int
	rules     []scaledRule // by rising scale and falling length

	// Memory that is used again from term to term.
	oldRules []scaledRule
	failures []failedRule
	unused   [][]uint64
}

// scaledRule is the shortest rule so far that starts with p^scale. Its multiples by p, p², ... are the shortest too,
// up to the scale of the next.
type scaledRule struct {
	poly  []uint64
	scale int
}

// failedRule is an earlier rule, which first failed at term at, by p^valuation times a number with the given inverse.
// The zero value has no polynomial, and stands for making a rule too long to apply.
type failedRule struct {
	poly          []uint64
	at, valuation int
	inverse       uint64
}

// sizeAt returns the number of coefficients in the rule, once it is shifted to fail at term n.
func (f failedRule) sizeAt(n int) int {
	if f.poly == nil {
		return n + 2
	}
	return n - f.at + len(f.poly)
}

// read makes every rule fit term n of a sequence, given that term and those before it, last first.
// failed holds the sequence's earlier rules, by valuation. It reports false if a rule would be too long.
func (s *ruleSearch) read(n int, reversed []uint64, failed []failedRule) bool {
	old := s.rules
	s.rules, s.oldRules, s.failures = s.oldRules[:0], old, s.failures[:0]
	for i, rule := range old {
		var d uint64
		if len(rule.poly) <= len(reversed) {
			d = s.mod.Dot(rule.poly, reversed)
		}
		valuation, endScale := s.valuation(d), len(failed)
		if i+1 < len(old) {
			endScale = old[i+1].scale
		}
		// Each multiple of the rule is corrected, unless it would be no shorter than the rule before it.
		inPlace := false
		for j := 0; rule.scale+j < endScale && !inPlace; j++ {
			earlier, size := bestFailed(failed, valuation+j, n)
			if size = max(size, len(rule.poly)); size > s.maxLength+1 {
				return false
			}
			if len(s.rules) > 0 && size >= len(s.rules[len(s.rules)-1].poly) {
				continue
			}
			poly := rule.poly
			if inPlace = j == 0 && size == len(poly); !inPlace {
				poly = s.multiple(poly, s.powers[j], size)
			}
			if earlier.poly != nil {
				quotient := s.mod.Mul(s.mod.Mul(d, s.powers[j])/s.powers[earlier.valuation], earlier.inverse)
				s.mod.AddMul(poly[n-earlier.at:], earlier.poly, s.mod.Neg(quotient))
			}
			s.rules = append(s.rules, scaledRule{poly, rule.scale + j})
		}
		if !inPlace {
			s.failures = append(s.failures, failedRule{rule.poly, n, valuation, s.mod.Inverse(d / s.powers[valuation])})
		}
	}
	// These are kept only now, since without a shift they would change the start of a rule.
	for _, f := range s.failures {
		if _, size := bestFailed(failed, f.valuation, n); len(f.poly) < size {
			f, failed[f.valuation] = failed[f.valuation], f
		}
		if f.poly != nil {
			s.unused = append(s.unused, f.poly)
		}
	}
	return true
}

// bestFailed returns the earlier rule that best cancels a discrepancy of the given valuation at term n,
// and its size when shifted there. A discrepancy of 0, whose valuation is at least e, needs none.
func bestFailed(failed []failedRule, valuation, n int) (best failedRule, size int) {
	if valuation >= len(failed) {
		return failedRule{}, 0
	}
	for _, f := range failed[:valuation+1] {
		if f.sizeAt(n) < best.sizeAt(n) {
			best = f
		}
	}
	return best, best.sizeAt(n)
}

// valuation returns how often p divides d, which is e for 0.
func (s *ruleSearch) valuation(d uint64) int {
	e := len(s.powers) - 1
	if s.powers[1] == 2 {
		return min(bits.TrailingZeros64(d), e)
	}
	v := 0
	for v < e && d%s.powers[v+1] == 0 {
		v++
	}
	return v
}

// multiple returns a new polynomial that is factor times poly, with zeros up to the size.
func (s *ruleSearch) multiple(poly []uint64, factor uint64, size int) []uint64 {
	product := s.newPoly(size)
	if factor == 1 {
		clear(product[copy(product, poly):])
	} else {
		clear(product)
		s.mod.AddMul(product, poly, factor)
	}
	return product
}

func (s *ruleSearch) newPoly(size int) []uint64 {
	last := len(s.unused) - 1
	if last < 0 {
		return make([]uint64, size, s.maxLength+1)
	}
	poly := s.unused[last]
	s.unused = s.unused[:last]
	return poly[:size]
}

// backwards returns a reversed copy, which turns a rule's sum into a dot product.
func backwards(numbers []uint64) []uint64 {
	reversed := slices.Clone(numbers)
	slices.Reverse(reversed)
	return reversed
}
