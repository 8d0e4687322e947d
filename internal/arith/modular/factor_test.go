package modular

import (
	"math/big"
	"slices"
	"testing"
)

func TestFactorAndJoin(t *testing.T) {
	rng := seeded()
	moduli := slices.Concat(boundaryModuli, []uint64{
		1000007, 720720, 614889782588491410, // the last is the product of the first 15 primes
		3037000493 * 3037000493, 3037000493 * 3037000453, 2097143 * 2097143 * 2097143,
		101 * 103, 101 * 101 * 101, 101 * 101 * 103 * 103 * 107, 4052555153018976267, // 3^39
	})
	for n := range uint64(1000) {
		moduli = append(moduli, 1+n, 10201+2*n, 1+rng.Uint64()>>(1+rng.IntN(40)))
	}
	for _, m := range moduli {
		powers, x := Factor(m), rng.Uint64N(m)
		rest, previous := m, uint64(1)
		var parts []uint64
		for _, q := range powers {
			if q.Prime <= previous || !bigOf(q.Prime).ProbablyPrime(0) || rest%q.Value != 0 ||
				bigOf(0).Exp(bigOf(q.Prime), bigOf(uint64(q.Exponent)), nil).Cmp(bigOf(q.Value)) != 0 {
				t.Fatalf("Factor(%d) = %v", m, powers)
			}
			rest, previous, parts = rest/q.Value, q.Prime, append(parts, x%q.Value)
		}
		if rest != 1 {
			t.Fatalf("Factor(%d) = %v", m, powers)
		}
		if got := NewJoiner(powers).Join(parts); got != x {
			t.Fatalf("modulo %d, the parts of %d joined to %d", m, x, got)
		}
	}
}

func TestGarnerRebuildsANumber(t *testing.T) {
	want := new(big.Int).Exp(big.NewInt(7), big.NewInt(200), nil)
	var g Garner
	added := 0
	for p := range LargePrimes() {
		g.Add(New(p), New(p).ReduceBig(want))
		added++
		if enough := 61*added > want.BitLen(); (g.Value().Cmp(want) == 0) != enough {
			t.Fatalf("after %d primes: got %v, and the number is %v", added, g.Value(), want)
		}
		if added == 12 {
			break
		}
	}
}
