package modular

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// boundaryModuli stand on each side of every bound in the package.
// Near 2^32/3 a fold gains the least, and near 2^31 a run is the shortest.
var boundaryModuli = []uint64{
	1, 2, 3, 4, 255, 1<<14 + 1, 1 << 16, 1<<24 - 1, 1<<24 + 1, 998244353, 1e9, 1e9 + 7, 1 << 30, 1<<30 + 1,
	1431655765, 1431655766, 1431655767, 2e9 + 11, 1<<31 - 2, 1<<31 - 1, 1 << 31, 1<<31 + 1,
	1<<32 - 1, 1 << 32, 1<<32 + 1, 1e18, 1<<61 - 1, 1 << 62, 1<<62 + 1, 1<<63 - 25, 1<<63 - 1, 1 << 63,
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func bigOf(x uint64) *big.Int { return new(big.Int).SetUint64(x) }

func bigMod(x *big.Int, m uint64) uint64 { return new(big.Int).Mod(x, bigOf(m)).Uint64() }

// residues returns n residues: all m-1 if worst is set, and else random ones that favour the ends.
func residues(rng *rand.Rand, m uint64, n int, worst bool) []uint64 {
	values := make([]uint64, n)
	for i := range values {
		switch kind := rng.IntN(8); {
		case worst || kind == 0:
			values[i] = m - 1
		case kind == 1:
			values[i] = rng.Uint64N(min(m, 2))
		default:
			values[i] = rng.Uint64N(m)
		}
	}
	return values
}

func TestArithmeticMatchesBig(t *testing.T) {
	rng := seeded()
	moduli := append([]uint64(nil), boundaryModuli...)
	for shift := range 63 {
		moduli = append(moduli, 1+rng.Uint64()>>(shift+1))
	}
	for _, mod := range moduli {
		m := New(mod)
		for range 200 {
			pair, n := residues(rng, mod, 2, false), rng.Uint64()
			a, b, x, y := pair[0], pair[1], bigOf(pair[0]), bigOf(pair[1])
			check := func(name string, got uint64, want *big.Int) {
				if got != bigMod(want, mod) {
					t.Fatalf("%s of a=%d b=%d n=%d modulo %d = %d, want %d", name, a, b, n, mod, got, bigMod(want, mod))
				}
			}
			check("Add", m.Add(a, b), new(big.Int).Add(x, y))
			check("Sub", m.Sub(a, b), new(big.Int).Sub(x, y))
			check("Neg", m.Neg(a), new(big.Int).Neg(x))
			check("Mul", m.Mul(a, b), new(big.Int).Mul(x, y))
			check("Reduce", m.Reduce(n), bigOf(n))
			check("Pow", m.Pow(a, n), new(big.Int).Exp(x, bigOf(n), bigOf(mod)))
			long := new(big.Int).Exp(big.NewInt(int64(n)), big.NewInt(rng.Int64N(8)), nil)
			check("ReduceBig", m.ReduceBig(long), long)
			inverse := new(big.Int)
			inverse.ModInverse(x, bigOf(mod)) // stays 0 if there is none
			check("Inverse", m.Inverse(a), inverse)
		}
	}
}

func TestIsPrime(t *testing.T) {
	numbers := append([]uint64{
		// The least strong pseudoprimes to the first few prime bases (OEIS A014233).
		2047, 1373653, 25326001, 3215031751, 2152302898747, 3474749660383, 341550071728321, 3825123056546413051,
		// Divisors of the bases.
		73 * 193, 407521, 299210837,
		1<<64 - 59, 1<<64 - 1, 4294967291 * 4294967291,
	}, boundaryModuli...)
	rng := seeded()
	for n := range uint64(3000) {
		numbers = append(numbers, n, rng.Uint64()>>rng.IntN(40))
	}
	for _, n := range numbers {
		if got, want := IsPrime(n), bigOf(n).ProbablyPrime(0); got != want { // exact below 2^64
			t.Errorf("IsPrime(%d) = %t", n, got)
		}
	}
}

func TestLargePrimesMissNone(t *testing.T) {
	next := uint64(1<<62 - 1)
	for p := range LargePrimes() {
		for !bigOf(next).ProbablyPrime(0) {
			next--
		}
		if p != next {
			t.Fatalf("got %d, want %d", p, next)
		}
		if next--; next < 1<<62-1000 {
			return
		}
	}
	t.Fatal("the primes ran out")
}
