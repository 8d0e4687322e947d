package linrec

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"
)

// testModuli include the ends of the range, both sides of the vector kernels' bound,
// and odd composites with and without a small factor.
var testModuli = []uint64{
	1, 2, 3, 9, 101, 1009 * 1013, 998244353, 1e9, 1e9 + 7, 3 * 333333337, 1<<31 - 2, 1<<31 - 1,
	1 << 31, 1 << 32, 1e18, 1<<61 - 1, 1<<63 - 25, 1<<63 - 1, 1 << 63,
}

func seededRand() *rand.Rand { return rand.New(rand.NewPCG(3, 4)) }

// randomResidues favours 0 and m-1.
func randomResidues(rng *rand.Rand, m uint64, n int) []uint64 {
	values := make([]uint64, n)
	for i := range values {
		values[i] = [...]uint64{0, m - 1, rng.Uint64N(m), rng.Uint64N(m)}[rng.IntN(4)]
	}
	return values
}

func bigList(values ...int64) []*big.Int {
	list := make([]*big.Int, len(values))
	for i, v := range values {
		list[i] = big.NewInt(v)
	}
	return list
}

func sameInts(a, b []*big.Int) bool {
	return slices.EqualFunc(a, b, func(x, y *big.Int) bool { return x.Cmp(y) == 0 })
}

// unroll returns the first n terms, by the definition.
func unroll(r Recurrence, n int) []*big.Int {
	terms := slices.Clone(r.Initial)
	var product big.Int
	for len(terms) < n {
		next := new(big.Int)
		for i, c := range r.Coeffs {
			next.Add(next, product.Mul(c, terms[len(terms)-1-i]))
		}
		terms = append(terms, next)
	}
	return terms[:n]
}

// unrollMod is unroll for residues. It shares no arithmetic with package modular.
func unrollMod(r ModRecurrence, n int) []uint64 {
	terms, mod := slices.Clone(r.Initial), new(big.Int).SetUint64(r.Mod)
	var next, x, y, product big.Int
	for len(terms) < n {
		next.SetInt64(0)
		for i, c := range r.Coeffs {
			next.Add(&next, product.Mul(x.SetUint64(c), y.SetUint64(terms[len(terms)-1-i])))
		}
		terms = append(terms, x.Mod(&next, mod).Uint64())
	}
	return terms[:n]
}

// ruleOf returns the rule whose polynomial is the product of the monic factors, given highest power first.
func ruleOf(factors ...[]int64) []*big.Int {
	f := bigList(1)
	for _, factor := range factors {
		product := bigList(make([]int64, len(f)+len(factor)-1)...)
		for i, a := range f {
			for j, b := range factor {
				product[i+j].Add(product[i+j], new(big.Int).Mul(a, big.NewInt(b)))
			}
		}
		f = product
	}
	for _, c := range f {
		c.Neg(c)
	}
	return f[1:]
}

// impulseOf starts a rule with 0, ..., 0, 1, which no shorter rule fits.
func impulseOf(coeffs []*big.Int) Recurrence {
	return Recurrence{Coeffs: coeffs, Initial: bigList(append(make([]int64, len(coeffs)-1), 1)...)}
}

// boardLike returns a recurrence of about the given order whose numbers are as large as a board's:
// its largest root is 8, and the others are spread below it.
func boardLike(rng *rand.Rand, order int) Recurrence {
	factors := [][]int64{{1, -8}}
	for range order / 4 {
		factors = append(factors, []int64{1, rng.Int64N(7) - 3, rng.Int64N(31) - 15, rng.Int64N(41) - 20, 1 + rng.Int64N(40)})
	}
	return impulseOf(ruleOf(factors...))
}

func endedContext() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}
