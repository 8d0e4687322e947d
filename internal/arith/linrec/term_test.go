package linrec

import (
	"math"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

func TestTermMatchesTheDefinition(t *testing.T) {
	rng := seededRand()
	for _, mod := range testModuli {
		for _, d := range []int{0, 1, 2, 3, 4, 7, 8, 24, 65, 2*modular.KaratsubaLength(mod) + 1} {
			r := ModRecurrence{mod, randomResidues(rng, mod, d), randomResidues(rng, mod, d+rng.IntN(3))}
			terms := unrollMod(r, d+min(2*d+20, 150))
			for n := len(terms) - 1; n >= 0; n -= 1 + rng.IntN(1+d/4) {
				if got, err := r.Term(t.Context(), uint64(n), nil); got != terms[n] || err != nil {
					t.Fatalf("order %d modulo %d: term %d = %d, %v; want %d", d, mod, n, got, err, terms[n])
				}
			}
		}
	}
}

// a(n) = (n+1)·3^n has a closed form to check far terms by.
func TestFarTerms(t *testing.T) {
	r := Recurrence{Coeffs: bigList(6, -9), Initial: bigList(1, 6)}
	for _, mod := range testModuli {
		m := modular.New(mod)
		for _, n := range []uint64{1e18, 1 << 62, math.MaxInt64, 1 << 63} {
			want := m.Mul(m.Reduce(n+1), m.Pow(m.Reduce(3), n))
			if got, err := r.Reduce(mod).Term(t.Context(), n, nil); got != want || err != nil {
				t.Errorf("term %d modulo %d = %d, %v; want %d", n, mod, got, err, want)
			}
		}
	}
}
