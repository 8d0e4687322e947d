package linrec

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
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

// checkSum compares every way of working out s with want.
func checkSum(t *testing.T, s Sum, want *big.Int) {
	t.Helper()
	if got, err := s.Int(t.Context(), nil); err != nil || got.Cmp(want) != 0 {
		t.Errorf("Int is wrong for N = %d at order %d: %v", s.Terms[0].N, len(s.Terms[0].Coeffs), err)
	}
	if got, err := s.Decimal(t.Context(), nil); err != nil || got != want.String() {
		t.Errorf("Decimal is wrong for N = %d at order %d: %v", s.Terms[0].N, len(s.Terms[0].Coeffs), err)
	}
}

func single(r Recurrence, n uint64) Sum { return Sum{Terms: []Term{{r, n}}, Divisor: 1} }

func powerOf(base, exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
}

// byTransforms plans s with the last squarings of every term done by transforms, whatever that costs.
func byTransforms(s Sum, squarings int) []termPlan {
	plans := s.plans(true)
	for i, j := range plans {
		if j.size.order > 0 {
			// Too little room, so that the rows have to grow.
			plans[i].transforms, plans[i].shape = true, bigmul.Shape{Order: j.size.order, Squarings: float64(squarings)}
		}
	}
	return plans
}

func TestHorseCounts(t *testing.T) {
	checkSum(t, horseSum(t, 10), big.NewInt(515813))
	checkSum(t, horseSum(t, 16), big.NewInt(42877106424))
	for _, k := range []uint64{126, 2002, 20_006} {
		s := horseSum(t, k)
		want, err := s.plain(t.Context(), s.plans(true), nil)
		if err != nil {
			t.Fatal(err)
		}
		checkSum(t, s, want)
	}
}

// randomRecurrence has coefficients of any sign and size, some of them 0, and early terms that do not obey it.
func randomRecurrence(rng *rand.Rand) Recurrence {
	numbers := func(n, bits int) []*big.Int {
		list := make([]*big.Int, n)
		for i := range list {
			list[i] = big.NewInt(rng.Int64N(7) - 3)
			list[i].Mul(list[i], powerOf(3, int64(rng.IntN(1+bits*(i+1)/n))))
		}
		return list
	}
	order := rng.IntN(12)
	return Recurrence{Coeffs: numbers(order, rng.IntN(100)), Initial: numbers(order+rng.IntN(4), rng.IntN(300))}
}

func TestSumsMatchTheDefinition(t *testing.T) {
	rng := seededRand()
	for range 150 {
		s, total := Sum{Divisor: 1 << rng.IntN(3)}, new(big.Int)
		for range 1 + rng.IntN(4) {
			r, n := randomRecurrence(rng), rng.IntN(1<<rng.IntN(10))
			s.Terms = append(s.Terms, Term{r, uint64(n)})
			total.Add(total, unroll(r, n+1)[n])
		}
		// One more term makes the sum a multiple of the divisor, and not negative.
		want := new(big.Int).Abs(total)
		want.Rsh(want, uint(rng.IntN(2)*rng.IntN(5000)))
		rest := new(big.Int).Mul(want, big.NewInt(s.Divisor))
		s.Terms = append(s.Terms, Term{Recurrence{Initial: []*big.Int{rest.Sub(rest, total)}}, 0})
		checkSum(t, s, want)

		plans, radix := byTransforms(s, rng.IntN(10)), rng.IntN(3)
		decimal, err := s.checked(t.Context(), plans, bigmul.Radixes(true)[radix:][:1], nil)
		if err != nil || decimal.String() != want.String() {
			t.Fatalf("decimal transforms are wrong for %v: %v", s, err)
		}
		binary, err := s.checked(t.Context(), plans, bigmul.Radixes(false)[radix:][:1], nil)
		if err != nil || binary.Int().Cmp(want) != 0 {
			t.Fatalf("binary transforms are wrong for %v: %v", s, err)
		}
	}
}

func TestHighOrderAndRepeatedRoots(t *testing.T) {
	repeated := impulseOf(ruleOf(slices.Repeat([][]int64{{1, -3}, {1, 1}, {1, -1, -1}}, 6)...))
	for _, r := range []Recurrence{boardLike(seededRand(), 120), repeated} {
		const n = 3001
		s, want := single(r, n), unroll(r, n+1)[n]
		checkSum(t, s, want)
		if got, err := s.checked(t.Context(), byTransforms(s, 2), bigmul.Radixes(false)[:1], nil); err != nil || got.Int().Cmp(want) != 0 {
			t.Errorf("transforms are wrong at order %d: %v", len(r.Coeffs), err)
		}
	}
}

func TestTheCheckCatchesAWrongResult(t *testing.T) {
	s := horseSum(t, 4000)
	plans := byTransforms(s, 3)
	plans[0].N += 2
	if _, err := s.checked(t.Context(), plans, bigmul.Radixes(true), nil); !errors.Is(err, errUnchecked) {
		t.Errorf("got %v for the wrong term", err)
	}
}

func TestAFailedCheckIsFollowedByAnotherTry(t *testing.T) {
	s := horseSum(t, 4000)
	want, err := s.Decimal(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for radixes, wantErr := range map[int]error{1: errUnchecked, 2: nil} {
		// The second term is wrong during the first try alone.
		plans := byTransforms(s, 3)
		plans[1].N += 2
		got, err := s.checked(t.Context(), plans, bigmul.Radixes(true)[:radixes], func(done float64) {
			if done > 0.999 {
				plans[1].N -= 2
			}
		})
		if !errors.Is(err, wantErr) || err == nil && got.String() != want {
			t.Errorf("with %d radixes: %v", radixes, err)
		}
	}
}

func TestSumRefusesWhatIsNotACount(t *testing.T) {
	for _, n := range []uint64{11, 100_001} {
		odd, negative := single(Recurrence{bigList(3), bigList(1)}, n), single(Recurrence{bigList(-3), bigList(1)}, n)
		odd.Divisor = 2
		for _, s := range []Sum{odd, negative} {
			if _, err := s.Decimal(t.Context(), nil); err == nil {
				t.Errorf("no error for %v", s)
			}
		}
	}
}

func TestSlowSequencesAreCheapAtAnyIndex(t *testing.T) {
	const n = 1 << 62
	cycle := impulseOf(bigList(append(make([]int64, 63), 1)...))
	for name, c := range map[string]struct {
		Recurrence
		want *big.Int
	}{
		"dead":               {Recurrence{nil, bigList(1, 2, 3)}, new(big.Int)},
		"dead under a rule":  {Recurrence{bigList(5, 7), bigList(1, 0, 0)}, new(big.Int)},
		"cycle":              {cycle, new(big.Int)},
		"cubes":              {Recurrence{bigList(4, -6, 4, -1), bigList(0, 1, 8, 27)}, powerOf(2, 3*62)},
		"with a needless 2ⁿ": {Recurrence{ruleOf([]int64{1, -2}, []int64{1, -2, 1}), bigList(0, 1, 2)}, powerOf(2, 62)},
	} {
		s := single(c.Recurrence, n)
		if estimate := s.Cost(true); estimate.Seconds > 0.1 || estimate.Bytes > 1e7 || s.Bits() > 250 {
			t.Fatalf("%s: %v for %g bits", name, estimate, s.Bits())
		}
		checkSum(t, s, c.want)
	}
}

func TestBitsFollowTheGrowth(t *testing.T) {
	const n = 1e12
	slow := impulseOf(bigList(append(make([]int64, 98), 1, 1)...)) // x^100 = x + 1, at x = 1.0069907...
	for _, c := range []struct {
		Sum
		root float64
	}{
		{horseSum(t, 2*n), math.Pow(2, 2*2.694)},
		{single(impulseOf(bigList(1, 1)), n), math.Phi},
		{single(impulseOf(bigList(0, -9)), n), 3},
		{single(impulseOf(ruleOf(slices.Repeat([][]int64{{1, -3}}, 8)...)), n), 3},
		{single(slow, n), 1.0069907},
	} {
		if ratio := c.Bits() / (n * math.Log2(c.root)); ratio < 0.999 || ratio > 1.02 {
			t.Errorf("root %g: the size is off by a factor of %g", c.root, ratio)
		}
		if estimate := c.Cost(false); !(estimate.Bytes > c.Bits()/8 && estimate.Seconds > 10) {
			t.Errorf("root %g: too cheap: %v", c.root, estimate)
		}
	}
}

func TestSumCostIsFiniteAndBoundsCost(t *testing.T) {
	for _, k := range []uint64{200, 1e4, 1e6, 1e8, 1 << 62} {
		s := horseSum(t, k)
		early, late := SumCost([]int{25, 20}, 3*float64(k), true, 0), s.Cost(true)
		if !(late.Bytes <= early.Bytes && early.Bytes < 3*late.Bytes && early.Seconds < 5*late.Seconds && late.Seconds < 5*early.Seconds) {
			t.Errorf("k = %d: %v before the recurrences are known, and %v after", k, early, late)
		}
	}
}

func TestSumTakesFewerWorkersWithinItsMemory(t *testing.T) {
	s := horseSum(t, 1e5)
	want, err := s.Decimal(t.Context(), nil)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone, aloneEarly := s.Cost(true).Bytes, SumCost([]int{25, 20}, 3e5, true, 0).Bytes
	runtime.GOMAXPROCS(16)
	if all := s.Cost(true).Bytes; all <= alone || err != nil {
		t.Fatalf("16 workers take %g bytes, and one %g: %v", all, alone, err)
	}
	s.MaxBytes = alone
	if got, err := s.Decimal(t.Context(), nil); s.Cost(true).Bytes > alone || got != want || err != nil {
		t.Errorf("within %g bytes: the estimate is %g, the count right: %t, %v", alone, s.Cost(true).Bytes, got == want, err)
	}
	if early := SumCost([]int{25, 20}, 3e5, true, aloneEarly).Bytes; early > aloneEarly {
		t.Errorf("within %g bytes, the early estimate is %g", aloneEarly, early)
	}
}

func TestSumObeysItsContextAndReportsProgress(t *testing.T) {
	s, last := horseSum(t, 60_000), 0.0
	if _, err := s.Decimal(t.Context(), func(done float64) {
		if done < last-1e-9 {
			t.Errorf("progress went from %g to %g", last, done)
		}
		last = done
	}); err != nil || math.Abs(last-1) > 1e-9 {
		t.Errorf("ended at %g with %v", last, err)
	}
	for _, stop := range []float64{0, 0.1, 0.3, 0.5, 0.9} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := s.Int(ctx, func(done float64) {
			if done >= stop {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v after an interruption at %g", err, stop)
		}
	}
}
