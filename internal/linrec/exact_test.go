package linrec

import (
	"context"
	"fmt"
	"math/big"
	"testing"
)

// horseSum returns the number of walks of k moves, k even, from (0,0) to (7,7) on the 9x10 board, as the engine asks
// for it: half the sum of a mirror-symmetric and an antisymmetric sequence, in steps of two moves.
func horseSum(tb testing.TB, k uint64) Sum {
	tb.Helper()
	const width, height = 9, 10
	layer := zeroInts(width * height)
	layer[0].SetInt64(1)
	var even, odd []*big.Int
	for moves := range 120 {
		if moves%2 == 0 {
			target, mirror := layer[7*height+7], layer[1*height+7]
			even, odd = append(even, new(big.Int).Add(target, mirror)), append(odd, new(big.Int).Sub(target, mirror))
		}
		next := zeroInts(len(layer))
		for from, count := range layer {
			for to := range next {
				if dx, dy := from/height-to/height, from%height-to%height; dx*dx+dy*dy == 5 {
					next[to].Add(next[to], count)
				}
			}
		}
		layer = next
	}
	s := Sum{Divisor: 2}
	for _, terms := range [][]*big.Int{even, odd} {
		r, err := Find(tb.Context(), terms, nil)
		if err != nil {
			tb.Fatal(err)
		}
		s.Terms = append(s.Terms, Term{r, k / 2})
	}
	return s
}

func TestSumQuick(t *testing.T) {
	for _, k := range []uint64{10, 2000, 5000, 10002, 40004, 100000} {
		s := horseSum(t, k)
		want, _ := s.plain(context.Background(), nil)
		got, err := s.Decimal(t.Context(), nil)
		if err != nil || got != want.String() {
			t.Error(k, err)
		}
		n, err := s.Int(t.Context(), nil)
		if err != nil || n.Cmp(want) != 0 {
			t.Error(k, err)
		}
	}
}

func BenchmarkHorse(b *testing.B) {
	for _, k := range []uint64{1e4, 1e5, 1e6, 1e7} {
		s := horseSum(b, k)
		b.Run(fmt.Sprint(k), func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Decimal(b.Context(), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
