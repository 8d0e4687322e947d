package bigmul

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

func allRadixes() []Radix { return slices.Concat(Radixes(true), Radixes(false)) }

// repeated returns the number that has n copies of a limb.
func repeated(r Radix, limb int64, n int) *big.Int {
	base := big.NewInt(int64(r.base))
	x := new(big.Int).Exp(base, big.NewInt(int64(n)), nil)
	x.Quo(x.Sub(x, big.NewInt(1)), base.Sub(base, big.NewInt(1)))
	return x.Mul(x, big.NewInt(limb))
}

func randomInt(rng *rand.Rand, bytes int) *big.Int {
	data := make([]byte, bytes)
	for i := range data {
		data[i] = byte(rng.Uint32())
	}
	return new(big.Int).SetBytes(data)
}

// awkwardInts returns numbers of about n limbs: random, 0, or with every limb at an extreme.
func awkwardInts(rng *rand.Rand, r Radix, count, n int) []*big.Int {
	half, numbers := int64(r.base)/2, make([]*big.Int, count)
	for i := range numbers {
		limb := [...]int64{half - 1, half, 2*half - 1, 0, -1, -1}[rng.IntN(6)]
		if numbers[i] = randomInt(rng, n); limb >= 0 {
			numbers[i] = repeated(r, limb, n)
		}
		if rng.IntN(2) == 0 {
			numbers[i].Neg(numbers[i])
		}
	}
	return numbers
}

// plainSquare returns p²·x^shift, unreduced.
func plainSquare(p []*big.Int, shift int) []*big.Int {
	square := make([]*big.Int, 2*len(p))
	for i := range square {
		square[i] = new(big.Int)
	}
	for i, a := range p {
		for j, b := range p {
			square[i+j+shift].Add(square[i+j+shift], new(big.Int).Mul(a, b))
		}
	}
	return square
}

// plainJob is one Square and then AddForm, in math/big.
func plainJob(p, rule, h []*big.Int, shift int) *big.Int {
	p = plainSquare(p, shift)
	for top := len(p) - 1; top >= len(rule); top-- {
		for i, c := range rule {
			p[top-1-i].Add(p[top-1-i], new(big.Int).Mul(c, p[top]))
		}
	}
	total := new(big.Int)
	for k, c := range plainSquare(p[:len(rule)], 0)[:len(h)] {
		total.Add(total, c.Mul(c, h[k]))
	}
	return total
}

func fastJob(c *Calculator, p, rule, h []*big.Int, shift int) error {
	defer c.Close()
	poly, err := c.NewPoly(p, rule, Shape{Order: float64(len(rule))})
	if err != nil {
		return err
	}
	if err := poly.Square(shift); err != nil {
		return err
	}
	return poly.AddForm(h, nil)
}

// isZero reports whether c's total is 0.
func isZero(c *Calculator) bool {
	digits, ok := c.Take(1)
	return ok && len(digits.limbs) == 0
}

func TestPolyMatchesMathBig(t *testing.T) {
	rng := seededRand()
	sizes := []int{1, 2, 15, 16, 17, 31, 32, 33, 511, 512, 513}
	for _, n := range lengths(6000) {
		sizes = append(sizes, n/2-20, n-1, n+1)
	}
	// These orders lie round the changes in a form's groups and in the window. The last numbers take the longest tasks.
	jobs := [][2]int{{6, 300}, {7, 300}, {11, 300}, {12, 300}, {13, 300}, {24, 300}, {25, 300}, {1, 80_000}}
	for _, n := range sizes {
		jobs = append(jobs, [2]int{1 + rng.IntN(1+min(12, 8000/n/2)), n})
	}
	for _, job := range jobs {
		r, d, n, shift := allRadixes()[rng.IntN(6)], job[0], job[1], rng.IntN(2)
		small := 1 + rng.IntN([...]int{4, 20, 150}[rng.IntN(3)])
		p, rule, h := awkwardInts(rng, r, d, n), awkwardInts(rng, r, d, small), awkwardInts(rng, r, 2*d-1, 2*small)
		want := plainJob(p, rule, h, shift)
		for _, k := range allKernels() {
			c := NewCalculator(t.Context(), r)
			c.kernels = k
			c.Add(new(big.Int).Neg(want))
			if err := fastJob(c, p, rule, h, shift); err != nil || !isZero(c) {
				t.Errorf("wrong for %d numbers of %d limbs, and small ones of %d, in base %g: %v", d, n, small, r.base, err)
			}
		}
	}
}

// Every limb and every tap has its largest size and the same sign, so sums would pass 2^53 if steps were not split.
func TestProgramsStayExactAtTheLargestSums(t *testing.T) {
	for _, r := range allRadixes() {
		largest := func(count, n int) []*big.Int {
			return slices.Repeat([]*big.Int{repeated(r, int64(r.base)/2-1, n)}, count)
		}
		p, rule, h := largest(6, 300), largest(6, 100), largest(11, 200)
		c := NewCalculator(t.Context(), r)
		c.Add(new(big.Int).Neg(plainJob(p, rule, h, 1)))
		if err := fastJob(c, p, rule, h, 1); err != nil || !isZero(c) {
			t.Errorf("wrong in base %g: %v", r.base, err)
		}
	}
}

// This is why results are checked: with enough limbs that repeat, the widest radix does go wrong.
func TestRepeatedLimbsNeedANarrowerRadix(t *testing.T) {
	const limbs, d = 1 << 17, 24
	prime, radixes := modular.New(CheckPrime), Radixes(false)
	x := new(big.Int).SetBytes(slices.Repeat([]byte{0x7f, 0xff}, limbs))
	one := big.NewInt(1)
	want := prime.Mul(d*d, prime.Pow(prime.ReduceBig(x), 2))
	for i, r := range radixes[:2] {
		c := NewCalculator(t.Context(), r)
		poly, err := c.NewPoly(slices.Repeat([]*big.Int{x}, d), slices.Repeat([]*big.Int{one}, d), Shape{Order: d, Bits: 16 * limbs})
		if err == nil {
			err = poly.AddForm(slices.Repeat([]*big.Int{one}, 2*d), nil)
		}
		c.Close()
		digits, _ := c.Take(1)
		if right := err == nil && digits.limbs != nil && digits.Mod(prime) == want; right != (i > 0) {
			t.Errorf("base %g: right = %t, error %v", r.base, right, err)
		}
	}
}

func TestPolyObeysItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := Radixes(true)[0]
	numbers := awkwardInts(seededRand(), r, 5, 100)
	if err := fastJob(NewCalculator(ctx, r), numbers[:3], numbers[:3], numbers, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAbsurdSizesAreRefused(t *testing.T) {
	c, one := NewCalculator(t.Context(), Radixes(true)[0]), []*big.Int{big.NewInt(1)}
	defer c.Close()
	if _, err := c.NewPoly(one, one, Shape{Order: 1, Bits: 1e19}); !errors.Is(err, ErrNoMemory) {
		t.Errorf("got %v", err)
	}
}

func TestTakeDividesAndConverts(t *testing.T) {
	rng, prime := seededRand(), modular.New(CheckPrime)
	for _, r := range allRadixes() {
		for n := range 150 {
			numbers, divisor := awkwardInts(rng, r, 2, n), int64(1<<rng.IntN(3))
			c := NewCalculator(t.Context(), r)
			c.Add(numbers[0])
			c.Add(numbers[1])
			want, rest := new(big.Int).QuoRem(numbers[0].Add(numbers[0], numbers[1]), big.NewInt(divisor), new(big.Int))
			digits, ok := c.Take(divisor)
			if ok != (want.Sign() >= 0 && rest.Sign() == 0) {
				t.Fatalf("base %g: ok = %t for %v/%d", r.base, ok, numbers[0], divisor)
			}
			if ok && (digits.Mod(prime) != prime.ReduceBig(want) ||
				r.decimal && digits.String() != want.String() || !r.decimal && digits.Int().Cmp(want) != 0) {
				t.Fatalf("base %g: wrong for %v/%d", r.base, numbers[0], divisor)
			}
		}
	}
}

// If it did not, the last squaring would copy all the rows, and take twice the memory of its estimate.
func TestARowHoldsTheSquareOfHalfItsLimbs(t *testing.T) {
	for limbs := 1.0; limbs < 1e9; limbs = limbs*1.003 + 1 {
		if needed, room := 2*fit(limbs), roomFor(2*limbs); needed > room {
			t.Fatalf("the square of %.0f limbs takes %.0f places, in a row of %.0f", limbs, needed, room)
		}
	}
}
