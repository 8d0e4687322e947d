// Package linrec finds linear recurrences with constant coefficients, proves them, and jumps to their far terms.
//
// If a sequence obeys a monic polynomial f, and x^n = r0 + r1·x + ... modulo f, then a(n) = r0·a(0) + r1·a(1) + ...
// So term n takes O(log n) products of polynomials. The Fibonacci numbers obey x² - x - 1, modulo which
// x^10 = 34 + 55x, and so a(10) = 34·0 + 55·1.
//
// A rule is the list of a recurrence's coefficients, and its order d is their number. A transient is a run of first
// terms that need not obey the rule. The linear complexity of a sequence is the least order plus transient.
package linrec

import (
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Recurrence is the integer sequence that starts with Initial and goes on by
//
//	a(n) = Coeffs[0]·a(n-1) + ... + Coeffs[d-1]·a(n-d).
//
// Initial has at least d terms; those before its last d need not obey the rule.
// With d = 0 every later term is zero.
type Recurrence struct {
	Coeffs  []*big.Int
	Initial []*big.Int
}

// ModRecurrence is a Recurrence whose numbers are all reduced modulo Mod, which is from 1 to 2^63.
type ModRecurrence struct {
	Mod     uint64
	Coeffs  []uint64
	Initial []uint64
}

// Reduce returns r modulo m. An identity between integers holds under any modulus, prime or not.
func (r Recurrence) Reduce(m uint64) ModRecurrence {
	return ModRecurrence{Mod: m, Coeffs: Residues(r.Coeffs, m), Initial: Residues(r.Initial, m)}
}

// Residues returns each of the numbers modulo m, from 0 to m-1.
func Residues(numbers []*big.Int, m uint64) []uint64 {
	return reduceAll(modular.New(m), numbers)
}
