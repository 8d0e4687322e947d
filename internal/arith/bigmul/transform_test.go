package bigmul

import (
	"math"
	"slices"
	"testing"
)

// square returns the square of a polynomial by the transform, without rounding it.
func square(t *testing.T, k *kernels, limbs []float64) []float64 {
	workers, n := workerPool{ctx: t.Context(), size: 3}, len(limbs)
	p, x := newPlan(workers, k, n, make([]float64, n)), make([]float64, 2*n)
	p.transform(workers, x, limbs)
	p.transformBack(workers, x, x)
	return x
}

// lengths returns every length of transform up to the limit.
func lengths(limit int) []int {
	var all []int
	for n := minLength; n <= limit; n = fit(n + 1) {
		all = append(all, n)
	}
	return all
}

func TestFitIsTight(t *testing.T) {
	for limbs := minLength; limbs < 5000; limbs++ {
		if n := fit(limbs); n < limbs || n > max(limbs+limbs/3, limbs+minLength) || fit(n) != n || fit(float64(limbs)) != float64(n) {
			t.Fatalf("fit(%d) = %d", limbs, n)
		}
	}
}

// These are the two bounds of the package's comment, at every length.
func TestRoundingErrorsKeepToTheirBounds(t *testing.T) {
	const base, u = 1e5, 0x1p-53
	rng := seededRand()
	for _, k := range allKernels() {
		for _, n := range append(lengths(1<<15), 90<<6, 54<<8, 50<<12) {
			size := float64(n)
			worst := 0.0
			for i, got := range square(t, k, slices.Repeat([]float64{base / 2}, n)) {
				worst = max(worst, math.Abs(got-float64(min(i+1, 2*n-1-i))*base*base/4))
			}
			if bound := 2 * u * math.Log2(size) * size * base * base / 4; worst > bound {
				t.Errorf("n = %d, every limb at its largest: an error of %g is above %g", n, worst, bound)
			}

			limbs := make([]float64, n)
			for i := range limbs {
				limbs[i] = nearest(base * (rng.Float64() - 0.5))
			}
			product, variance := square(t, k, limbs), 0.0
			for _, limb := range product {
				variance += (limb - nearest(limb)) * (limb - nearest(limb)) / (2 * size)
			}
			// A square counts as two products, since each of its terms comes twice.
			if bound := 2 * u * math.Sqrt(math.Log2(size)) * math.Sqrt(2*size) * base * base / 12; math.Sqrt(variance) > bound {
				t.Errorf("n = %d, random limbs: a deviation of %g is above %g", n, math.Sqrt(variance), bound)
			}
			for _, i := range []int{0, n / 3, n - 1, n, 2*n - 2} {
				want := 0.0
				for j := max(0, i-n+1); j <= min(i, n-1); j++ {
					want += limbs[j] * limbs[i-j]
				}
				if nearest(product[i]) != want {
					t.Errorf("n = %d: limb %d is %f, not %f", n, i, product[i], want)
				}
			}
		}
	}
}
