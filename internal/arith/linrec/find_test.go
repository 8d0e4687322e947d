package linrec

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

func mustFind(t *testing.T, want Recurrence, terms int) {
	t.Helper()
	got, err := Find(t.Context(), unroll(want, terms), nil)
	if err != nil || !sameInts(got.Coeffs, want.Coeffs) || !sameInts(got.Initial, want.Initial) {
		t.Fatalf("from %d terms: got %v, %v; want %v", terms, got, err, want)
	}
}

func TestFindKnownSequences(t *testing.T) {
	for name, r := range map[string]Recurrence{
		"zero":           {},
		"dies out":       {Initial: bigList(1, 0, 4)},
		"constant":       {bigList(1), bigList(5)},
		"alternating":    {bigList(-3), bigList(-1)},
		"Fibonacci":      {bigList(1, 1), bigList(0, 1)},
		"transient":      {bigList(1, 1), bigList(7, 0, 0, 1)},
		"every other":    {bigList(0, 2), bigList(0, 1)},
		"squares":        {bigList(3, -3, 1), bigList(0, 1, 4)},
		"starts late":    {bigList(2), bigList(0, 0, 0, 0, 1)},
		"like a board's": boardLike(seededRand(), 60),
	} {
		t.Run(name, func(t *testing.T) {
			for _, extra := range []int{0, 1, 9} {
				mustFind(t, r, 2*len(r.Initial)+extra)
			}
		})
	}
}

func TestFindRandomRules(t *testing.T) {
	rng := seededRand()
	for range 100 {
		coeffs := make([]*big.Int, 1+rng.IntN(8))
		for i := range coeffs {
			coeffs[i] = new(big.Int).Exp(big.NewInt(rng.Int64()-1<<62), big.NewInt(rng.Int64N(4)), nil)
		}
		mustFind(t, impulseOf(coeffs), 2*len(coeffs)+rng.IntN(3))
	}
}

// Each subset of the first primes is made unlucky in turn.
func TestFindPassesOverUnluckyPrimes(t *testing.T) {
	var primes []*big.Int
	for p := range modular.LargePrimes() {
		if primes = append(primes, new(big.Int).SetUint64(p)); len(primes) == 5 {
			break
		}
	}
	huge := new(big.Int).Lsh(big.NewInt(-3), 200)
	for subset := 1; subset < 1<<len(primes); subset++ {
		unlucky := big.NewInt(1)
		for i, p := range primes {
			if subset>>i&1 == 1 {
				unlucky.Mul(unlucky, p)
			}
		}
		plus := func(n int64) *big.Int { return new(big.Int).Add(unlucky, big.NewInt(n)) }
		// Modulo those primes: every term vanishes; a root drops out; a coefficient looks small.
		mustFind(t, Recurrence{[]*big.Int{huge, big.NewInt(5)}, []*big.Int{new(big.Int), unlucky}}, 4)
		mustFind(t, Recurrence{bigList(5, -6), []*big.Int{big.NewInt(1), plus(2)}}, 4)
		mustFind(t, Recurrence{[]*big.Int{plus(2)}, bigList(1)}, 2)
	}
}

func TestFindRefusesWhatItCannotProve(t *testing.T) {
	for _, terms := range [][]*big.Int{bigList(1), bigList(0, 0, 0, 1), bigList(2, 1), bigList(27, 18, 12, 8)} {
		if r, err := Find(t.Context(), terms, nil); !errors.Is(err, errTooFewTerms) {
			t.Errorf("Find(%v) = %v, %v", terms, r, err)
		}
	}
}

func TestFindMod(t *testing.T) {
	rng := seededRand()
	for _, prime := range []uint64{2, 3, 5, 1e9 + 7, 1<<31 - 1, 1<<31 + 11, 1<<63 - 25} {
		for range 60 {
			d, transient := rng.IntN(30), rng.IntN(3)
			given := ModRecurrence{prime, randomResidues(rng, prime, d), randomResidues(rng, prime, d+transient)}
			terms := unrollMod(given, 100)
			got, err := FindMod(t.Context(), terms[:2*(d+transient)], prime, nil)
			if err != nil || !slices.Equal(unrollMod(got, len(terms)), terms) {
				t.Fatalf("%v: got %v, %v", given, got, err)
			}
			if len(got.Coeffs) > 0 && got.Coeffs[len(got.Coeffs)-1] == 0 {
				t.Fatalf("%v: %v ends in a zero", given, got)
			}
			if rank := hankelRank(modular.New(prime), terms, d+transient); len(got.Initial) != rank {
				t.Fatalf("%v: %v does not have the least length, %d", given, got, rank)
			}
		}
	}
}

// hankelRank is the rank of the matrix terms[i+j], which is the linear complexity if that is at most size.
func hankelRank(m modular.Modulus, terms []uint64, size int) int {
	pivots := map[int][]uint64{}
	for i := range size {
		row := slices.Clone(terms[i : i+size])
		for j := range row {
			if row[j] != 0 && pivots[j] == nil {
				pivots[j] = row
				break
			}
			if row[j] != 0 {
				m.AddMul(row, pivots[j], m.Neg(m.Mul(row[j], m.Inverse(pivots[j][j]))))
			}
		}
	}
	return len(pivots)
}

func TestGeneratingFunction(t *testing.T) {
	for _, c := range []struct {
		r                      Recurrence
		numerator, denominator []*big.Int
	}{
		{Recurrence{}, bigList(0), bigList(1)},
		{Recurrence{Initial: bigList(1, 0, 4)}, bigList(1, 0, 4), bigList(1)},
		{Recurrence{bigList(1, 1), bigList(1, 1)}, bigList(1), bigList(1, -1, -1)},
		{Recurrence{bigList(2), bigList(5, 0, 1)}, bigList(5, -10, 1), bigList(1, -2)},
		{Recurrence{bigList(3, -3, 1), bigList(0, 1, 4)}, bigList(0, 1, 1), bigList(1, -3, 3, -1)},
	} {
		if p, q, err := c.r.GeneratingFunction(t.Context()); err != nil || !sameInts(p, c.numerator) || !sameInts(q, c.denominator) {
			t.Errorf("%v: got %v / %v, want %v / %v", c.r, p, q, c.numerator, c.denominator)
		}
	}
}

func TestSearchesObeyTheContext(t *testing.T) {
	ctx, r := endedContext(), boardLike(seededRand(), 8)
	_, find := Find(ctx, unroll(r, 20), nil)
	_, findMod := FindMod(ctx, unrollMod(r.Reduce(101), 20), 101, nil)
	_, term := r.Reduce(100).Term(ctx, 1000, nil)
	_, growth := r.Growth(ctx, 8)
	_, _, ratio := r.GeneratingFunction(ctx)
	for name, err := range map[string]error{"Find": find, "FindMod": findMod, "Term": term, "Growth": growth, "GeneratingFunction": ratio} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
