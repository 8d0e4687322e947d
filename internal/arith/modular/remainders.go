package modular

// The Chinese remainder theorem: a number from its residues.

import "math/big"

// Joiner rebuilds a residue modulo m from its residues modulo the prime powers of m,
// by the Chinese remainder theorem.
//
// For each prime power it holds the number that is 1 modulo that power and 0 modulo the others.
// For 12 = 4·3 these are 9 and 4, so what is 3 modulo 4 and 1 modulo 3 is 3·9 + 1·4 = 7 modulo 12.
type Joiner struct {
	mod   Modulus
	basis []uint64
}

// NewJoiner returns the Joiner for powers of distinct primes, whose product is at most 2^63.
func NewJoiner(powers []PrimePower) Joiner {
	m := uint64(1)
	for _, q := range powers {
		m *= q.Value
	}
	j := Joiner{mod: New(m)}
	for _, q := range powers {
		others := m / q.Value
		j.basis = append(j.basis, others*New(q.Value).Inverse(others%q.Value))
	}
	return j
}

// Join returns the residue modulo m that is residues[i] modulo the i-th prime power.
func (j Joiner) Join(residues []uint64) uint64 {
	return j.mod.Dot(j.basis, residues)
}

// Garner rebuilds a number of any size from its residues under distinct primes, one prime at a time.
//
// It keeps the number modulo the product of the primes so far. For the next prime, it adds the multiple of that product
// which makes the number right under this one too. So 2 modulo 3 and 4 modulo 5 give first 2, and then 2 + 4·3 = 14.
type Garner struct{ value, product, word big.Int }

// Add takes in the number's residue under another prime.
func (g *Garner) Add(m Modulus, residue uint64) {
	if g.product.Sign() == 0 {
		g.product.SetUint64(1)
	}
	g.word.SetUint64(m.Mul(m.Sub(residue, m.ReduceBig(&g.value)), m.Inverse(m.ReduceBig(&g.product))))
	g.value.Add(&g.value, g.word.Mul(&g.word, &g.product))
	g.product.Mul(&g.product, g.word.SetUint64(m.Value()))
}

// Value returns the least number, from 0, that has all the residues.
func (g *Garner) Value() *big.Int { return new(big.Int).Set(&g.value) }
