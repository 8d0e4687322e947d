package linrec

import (
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

func TestEstimatesBoundMemory(t *testing.T) {
	within := func(name string, order int, bound float64, job func() error) {
		var err error
		if used := costtest.AllocatedBytes(func() { err = job() }); used > bound || err != nil {
			t.Errorf("%s of order %d took %v bytes, against %v: %v", name, order, used, bound, err)
		}
	}
	const prime = 1e9 + 7
	for _, d := range []int{1, 25, 1025} {
		f := randomSets(seededRand(), prime, 1, d)[0]
		terms := newResidueRing(modular.New(prime), f.Coeffs).extend(f.Initial[0], 2*d)
		within("FindMod", d, FindModCost(2*d, prime).Bytes, func() error {
			_, err := FindMod(t.Context(), terms, prime, nil)
			return err
		})
		within("Term", d, TermCost(d, 1e6, prime).Bytes, func() error {
			_, err := ModRecurrence{prime, f.Coeffs, f.Initial[0]}.Term(t.Context(), 1e6, nil)
			return err
		})
	}
	for _, mod := range []uint64{prime, 720720, 1e18, 1 << 63} {
		const d = 16 * 17 / 2
		states := knightStates(mod, 16, 17, 2*d)
		terms := column(states, 7)
		within("FindMod", d, FindModCost(2*d, mod).Bytes, func() error {
			_, err := FindMod(t.Context(), terms, mod, nil)
			return err
		})
		within("FindCommon", d, FindCommonCost(2*d, d, mod).Bytes, func() error {
			_, err := FindCommon(t.Context(), states, mod, nil)
			return err
		})
	}
	for _, d := range []int{1, 25, 101} {
		terms := unroll(boardLike(seededRand(), d), 2*d)
		within("Find", d, FindCost(2*d, 3).Bytes, func() error {
			_, err := Find(t.Context(), terms, nil)
			return err
		})
	}
}

// The transforms hold nearly all of this memory. An estimate far above it would refuse jobs that fit.
func TestTheEstimateOfAnExactSumIsCloseAboveItsMemory(t *testing.T) {
	s := horseSum(t, 400_000)
	for _, decimal := range []bool{true, false} {
		before, used := costtest.LiveBytes(), 0.0
		measure := func(float64) { used = max(used, costtest.LiveBytes()-before) }
		var err error
		if decimal {
			_, err = s.Decimal(t.Context(), measure)
		} else {
			_, err = s.Int(t.Context(), measure)
		}
		if bound := s.Cost(decimal).Bytes; used > bound || used < bound/4 || err != nil {
			t.Errorf("in decimal: %t: took %.0f bytes, against an estimate of %.0f: %v", decimal, used, bound, err)
		}
	}
}
