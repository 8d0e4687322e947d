package binomial

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

var moduli = []uint64{1, 2, 3, 4, 8, 9, 12, 37, 1024, 10007, 37 * 37 * 37, 999999937, 1e9, 6000000042, 1e18, 4052555153018976267, 1<<61 - 1, 1<<63 - 1, 1 << 63}

const tableBytes = 1 << 30

func choose(n, k int64) Formula {
	lower := min(k, n-k)
	return Formula{
		Size:      Size{Top: n, Lower: lower, Bits: Log2Sum(float64(n), float64(lower)) + 1, Terms: 1},
		InWords:   func(r Ring[uint64]) uint64 { return r.Choose(n, k) },
		InBigInts: func(r Ring[*big.Int]) *big.Int { return r.Choose(n, k) },
	}
}

func TestEveryWayAgreesWithMathBig(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		n := r.Int64N(1 << (1 + i%12))
		k := r.Int64N(n + 1)
		exact, f := new(big.Int).Binomial(n, k), choose(n, k)
		for _, mod := range append(moduli, 0) {
			want, ways := exact, Ways(f.Size, 1, mod, tableBytes)
			if mod != 0 {
				want = new(big.Int).Mod(exact, new(big.Int).SetUint64(mod))
				ways = append(ways[:1], byPrimePowers(f.Size, mod, tableBytes))
			}
			for way, p := range ways {
				evaluate := p.Start()
				if got, err := evaluate(t.Context(), f, nil); err != nil || got.Cmp(want) != 0 {
					t.Fatalf("C(%d,%d) mod %d by way %d: got %v, %v; want %v", n, k, mod, way, got, err, want)
				}
			}
		}
	}
}

// The plain twin is the product of factors, which does not mind how large n is while k is small.
func TestEveryLayoutAgreesWithFactors(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	tried := 0
	for _, mod := range moduli {
		for _, power := range modular.Factor(mod) {
			for _, top := range []uint64{5, 100_000, 1<<63 - 1} {
				for _, units := range unitLayouts(power, min(top, power.Value-1)) {
					l := layout{power, top, 1 + r.Uint64N(min(top, 50)), units}
					if l.cost(20).Seconds > 2e-3 {
						continue
					}
					tried++
					tables, err := l.build(t.Context(), nil)
					if err != nil {
						t.Fatal(err)
					}
					plain := &wordRing{Modulus: tables.mod, meter: newMeter(t.Context(), 1, nil)}
					for i := range 20 {
						n := top - r.Uint64N(top)*uint64(min(i, 1))
						k := r.Uint64N(min(n, 1<<(i/2)) + 1)
						if got, want := tables.choose(n, k), plain.Choose(int64(n), int64(k)); got != want {
							t.Fatalf("C(%d,%d) with %+v: got %d, want %d", n, k, l, got, want)
						}
					}
				}
			}
		}
	}
	if tried < 300 {
		t.Errorf("only %d layouts were tried", tried)
	}
}

// The tops lie on both sides of the prime 1009, below which no factorial has it as a factor.
func TestASumAgreesWithMathBig(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, mod := range []uint64{1009, 1009 * 1009, 1<<32 - 5, 1<<32 + 15, 1<<63 - 25, 1 << 32, 1 << 33} {
		for _, top := range []int64{1008, 1009} {
			for _, count := range []int{0, 1, 128, 129} {
				terms, want := make([]Term[uint64], count), new(big.Int)
				for i := range terms {
					n := top - r.Int64N(top)*int64(min(i, 1))
					terms[i] = Term[uint64]{r.Uint64N(mod), n, r.Int64N(min(n, 60) + 1)}
					product := new(big.Int).Binomial(n, terms[i].K)
					want.Add(want, product.Mul(product, new(big.Int).SetUint64(terms[i].Weight)))
				}
				want.Mod(want, new(big.Int).SetUint64(mod))
				f := Formula{Size: Size{Top: top, Terms: 1e6}, InWords: func(r Ring[uint64]) uint64 { return r.Sum(terms) }}
				got, err := byPrimePowers(f.Size, mod, tableBytes).Start()(t.Context(), f, nil)
				if err != nil || got.Cmp(want) != 0 {
					t.Errorf("%d terms up to %d modulo %d: got %v, %v; want %v", count, top, mod, got, err, want)
				}
			}
		}
	}
}

func TestRunsNearTheLimitOfPairedFactors(t *testing.T) {
	r := newRuns(modular.PrimePower{Prime: 1<<63 - 25, Exponent: 1, Value: 1<<63 - 25})
	for _, last := range []uint64{1<<32 - 1, 1 << 32, 1<<32 + 50} {
		want := uint64(7)
		for n := last - 95; n <= last; n++ {
			want = r.Mul(want, n)
		}
		if got := r.timesUnits(7, last-96, last); got != want {
			t.Errorf("up to %d: got %d, want %d", last, got, want)
		}
	}
}

// The counts were computed by PARI/GP.
func TestHugeCoefficientsUnderPrimePowers(t *testing.T) {
	for _, c := range []struct {
		n, k      int64
		mod, want uint64
	}{
		{10000000, 4999999, 9223372036854775808, 5081753324911149056},
		{10000000, 4999999, 1000000000000000000, 541611040000000000},
		{9876543, 1234567, 4052555153018976267, 1828331322108139323},
		{10000000, 5000000, 1000009000027000027, 436359054544236413},
		{10000000, 3333333, 1000000007, 512166324},
	} {
		f := choose(c.n, c.k)
		evaluate := byPrimePowers(f.Size, c.mod, tableBytes).Start()
		if got, err := evaluate(t.Context(), f, nil); err != nil || got.Uint64() != c.want {
			t.Errorf("C(%d,%d) mod %d: got %v, %v; want %d", c.n, c.k, c.mod, got, err, c.want)
		}
	}
}

func TestEveryWayStopsWhenCancelled(t *testing.T) {
	f := choose(2_000_000, 1_000_000)
	for _, mod := range []uint64{0, 1<<61 - 1} {
		for way, p := range Ways(f.Size, 1, mod, tableBytes) {
			ctx, cancel := context.WithCancel(t.Context())
			evaluate := p.Start()
			if _, err := evaluate(ctx, f, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
				t.Errorf("way %d mod %d: got %v", way, mod, err)
			}
			cancel()
		}
	}
}
