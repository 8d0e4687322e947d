package bigmul

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"
	"time"
)

func TestMulMatchesMathBig(t *testing.T) {
	rng, r := seededRand(), Radixes(false)[0]
	for _, limbs := range []int{mulBits()/16 - 1, mulBits()/16 + 1, mulBits() / 5} {
		for _, a := range awkwardInts(rng, r, 6, limbs) {
			b := awkwardInts(rng, r, 1, limbs*(1+rng.IntN(3)))[0]
			if got, err := Mul(t.Context(), a, b); err != nil || got.Cmp(new(big.Int).Mul(a, b)) != 0 {
				t.Errorf("wrong for %d by %d bits: %v", a.BitLen(), b.BitLen(), err)
			}
		}
	}
}

// Mul would hide a fault here, by falling back on math/big.
func TestAddMulIsRightWhereTheLengthChanges(t *testing.T) {
	rng := seededRand()
	for _, r := range Radixes(false) {
		for limbs := 50; limbs < 140; limbs++ {
			factors, c := awkwardInts(rng, r, 2, limbs), NewCalculator(t.Context(), r)
			c.Add(new(big.Int).Neg(new(big.Int).Mul(factors[0], factors[1])))
			if err := c.addMul(factors[0], factors[1]); err != nil || !isZero(c) {
				t.Errorf("wrong for %d limbs in base %g: %v", limbs, r.base, err)
			}
			c.Close()
		}
	}
}

func TestMulObeysItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	n := randomInt(seededRand(), mulBits())
	if _, err := Mul(ctx, n, n); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func calibrateMul(b *testing.B) {
	for _, bits := range []int{mulBits() * 9 / 10, mulBits() * 11 / 10, 1e6, 1e7} {
		b.Run(fmt.Sprint("bits=", bits), func(b *testing.B) {
			rng := seededRand()
			x, y := randomInt(rng, bits/8), randomInt(rng, bits/8)
			for b.Loop() {
				if _, err := Mul(b.Context(), x, y); err != nil {
					b.Fatal(err)
				}
			}
			each, start := b.Elapsed().Seconds()/float64(b.N), time.Now()
			new(big.Int).Mul(x, y)
			b.ReportMetric(time.Since(start).Seconds()/each, "times-math/big")
			b.ReportMetric(each/MulCost(2*float64(bits)).Seconds, "measured/estimated")
		})
	}
}
