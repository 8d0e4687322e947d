package linrec

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"
)

func TestGrowthIsCorrectlyRounded(t *testing.T) {
	repeat := func(n int, factor ...int64) [][]int64 { return slices.Repeat([][]int64{factor}, n) }
	cycle := append(append([]int64{1}, make([]int64, 49)...), -1)
	for name, c := range map[string]struct {
		coeffs []*big.Int
		want   float64
	}{
		"dies out":             {nil, 0},
		"constant":             {bigList(1), 1},
		"doubles":              {bigList(2), 2},
		"Fibonacci":            {bigList(1, 1), math.Phi},
		"every other":          {bigList(0, 2), math.Sqrt2},
		"roots of unity":       {ruleOf(cycle), 1},
		"a polynomial":         {ruleOf(repeat(200, 1, -1)...), 1},
		"repeated, irrational": {ruleOf(append(repeat(9, 1, 0, -7), []int64{1, 1, 5})...), math.Sqrt(7)},
		"close roots":          {ruleOf([]int64{1, 0, -63}, []int64{1, 0, 0, 0, 0, 0, -63*63*63 + 1}), math.Sqrt(63)},
		"like a board's":       {boardLike(seededRand(), 100).Coeffs, 8},
	} {
		for _, above := range []float64{c.want, 8, 256} {
			if got, err := (Recurrence{Coeffs: c.coeffs}).Growth(t.Context(), above); got != c.want || err != nil {
				t.Errorf("%s, from %v: got %v, %v; want %v", name, above, got, err, c.want)
			}
		}
	}
}

func TestGrowthRefusesABrokenPromise(t *testing.T) {
	for name, coeffs := range map[string][]*big.Int{
		"bound too low": bigList(9), "negative root": bigList(-2), "complex roots": bigList(6, -10),
	} {
		if got, err := (Recurrence{Coeffs: coeffs}).Growth(t.Context(), 8); !errors.Is(err, errNoGrowth) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
