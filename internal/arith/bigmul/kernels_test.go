package bigmul

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

func seededRand() *rand.Rand { return rand.New(rand.NewPCG(5, 6)) }

// randomLimbs returns whole numbers up to the given size, and favours the extremes.
func randomLimbs(rng *rand.Rand, n int, size float64) []float64 {
	limbs := make([]float64, n)
	for i := range limbs {
		limbs[i] = [...]float64{size, -size, nearest(size * rng.Float64()), nearest(-size * rng.Float64())}[rng.IntN(4)]
	}
	return limbs
}

func asLanes(x []float64) [][4]float64 { return unsafe.Slice((*[4]float64)(x), len(x)/4) }

// allKernels returns the kernels of each width that this machine has, the plain ones first.
func allKernels() (all []*kernels) {
	for _, width := range simd.Widths() {
		all = append(all, kernelsOf(width))
	}
	return all
}

// standardise carries each lane into limbs from 0 to base-1, which a number has in only one way.
// It reports whether the limbs were as small as programs need them.
func standardise(lanes [][4]float64, carries *[4]float64, r Radix) bool {
	small := true
	for lane := range carries {
		carried := 0.0
		for j := range lanes {
			small = small && math.Abs(lanes[j][lane]) <= r.maxLimb()
			limb := lanes[j][lane] + carried
			carried = math.Floor(limb / r.base)
			lanes[j][lane] = limb - carried*r.base
		}
		carries[lane] += carried
	}
	return small
}

// Each kernel works within a larger array, all of which is compared, so that a stray store shows.
func TestKernelsMatchTheirTwins(t *testing.T) {
	if !vectorised() {
		t.Skip("the plain kernels are the only ones")
	}
	const im = 2048
	rng := seededRand()
	for _, width := range []int{32, 64, 256} {
		roots, other := randomLimbs(rng, 48, 3), randomLimbs(rng, 2*im, 1000)
		taps := []tap{{-28, 5e9, -5e9}, {8, -5e9, 0}, {36, 0, 5e9}, {0, 1, math.Copysign(0, -1)}}
		jobs := map[string]func(k *kernels, x []float64){
			"forwardTop": func(k *kernels, x []float64) { k.forwardTop(x[4:], x[4:], 280, width, roots) },
			"inverseTop": func(k *kernels, x []float64) { k.inverseTop(x[4:], 280, width, roots, new(0.25)) },
			"forwardLast": func(k *kernels, x []float64) {
				k.forwardLast(x[4:], im, roots[:6*min(6, width/16)], roots[:8*min(6, width/16)])
			},
			"inverseLast": func(k *kernels, x []float64) {
				k.inverseLast(x[4:], im, roots[:6*min(6, width/16)], roots[:8*min(6, width/16)])
			},
			"multiply": func(k *kernels, x []float64) {
				k.multiply(x[4:], x[500:], other, im, width, 1)
				k.multiply(x[900:], x[900:], other, im, width, 0)
			},
			"squareTerm": func(k *kernels, x []float64) {
				for rows := 5; rows >= 0; rows-- {
					k.squareTerm(x[rows*300:], x, im, 300, rows*300, width)
				}
			},
			"carry": func(k *kernels, x []float64) {
				product := slices.Repeat([]float64{maxProduct - 0.25, -maxProduct, 49999.75, 7.25}, width)
				k.carry(x[4:][:width], product, 1e5, 1e-5)
			},
			"toLanes": func(k *kernels, x []float64) {
				x[im] += 0.25
				k.toLanes(asLanes(x)[1:], 150, width/2, stretches{x[im:], 3, 650, 140})
			},
			"fromLanes": func(k *kernels, x []float64) {
				k.fromLanes(asLanes(x)[1:], 150, width/2, stretches{x[im:], 3, 650, 140})
			},
			"accumulate": func(k *kernels, x []float64) {
				lanes, steps := asLanes(x), []step{{2, 600, 0, taps}, {300, 0, 5, nil}}
				k.accumulate(lanes, width, steps, lanes, 1e5, 1e-5, stretches{x, 1, 1 << 20, 100})
				for i, s := range steps {
					if !standardise(lanes[s.dst:][:width], &lanes[i], Radixes(true)[0]) {
						t.Error("accumulate leaves a limb too large")
					}
				}
			},
		}
		for radix := 2; radix <= maxRadix; radix++ {
			threeNodes := roots[:3*2*(radix-1)]
			jobs[fmt.Sprint("forward", radix)] = func(k *kernels, x []float64) { k.forward[radix](x[4:], im, width/4+8, width/4, threeNodes) }
			jobs[fmt.Sprint("inverse", radix)] = func(k *kernels, x []float64) { k.inverse[radix](x[4:], im, width/4+8, width/4, threeNodes) }
		}
		for name, job := range jobs {
			// With whole numbers this small, every operation is exact but those with the sines of an odd radix.
			before := randomLimbs(rng, 2*im, 50_000)
			want := slices.Clone(before)
			job(plainKernels(), want)
			for _, vectors := range simd.Widths()[1:] {
				got := slices.Clone(before)
				job(kernelsOf(vectors), got)
				if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) || slices.Equal(got, before) {
					t.Errorf("%s%v differs at width %d", name, vectors, width)
				}
			}
		}
	}
}

// Sums close to 2^53 have the greatest rounding errors in their carries.
func TestTheLargestSumsAreCarriedIntoSmallLimbs(t *testing.T) {
	rng := seededRand()
	for _, r := range allRadixes() {
		sums := randomLimbs(rng, 1<<18, 1<<53-0.1*maxProduct)
		var want []float64
		for i, k := range allKernels() {
			got := slices.Clone(sums)
			lanes := asLanes(got)
			clear(lanes[:block])
			k.accumulate(lanes, len(lanes)-block, []step{{dst: block}}, lanes, r.base, 1/r.base, stretches{limbs: got})
			if small := standardise(lanes[block:], &lanes[0], r); i == 0 && small {
				want = got
			} else if !small || !slices.Equal(got, want) {
				t.Errorf("%v in base %g: the limbs are small: %t, and right: %t", simd.Widths()[i], r.base, small, slices.Equal(got, want))
			}
		}
	}
}
