package linrec

import (
	"math"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/modular"
)

// The constants of the estimates, in seconds. BenchmarkCalibrate compares the estimates with measurements.
const (
	mulSeconds       = 2e-9   // a lone product and its reduction
	freshByteSeconds = 0.5e-9 // touching new memory
)

// kernelSpeed is the seconds that package modular takes for one product within each of its routines.
type kernelSpeed struct {
	combined, dotted, addMul, pointwise float64
	reduction                           float64 // of one of Combine's sums
}

func speedUnder(mod uint64) kernelSpeed {
	if modular.Vectorised(mod) {
		return kernelSpeed{combined: 0.06e-9, dotted: 0.12e-9, addMul: 0.25e-9, pointwise: 0.12e-9, reduction: 0.3e-9}
	}
	return plainSpeed()
}

func plainSpeed() kernelSpeed {
	return kernelSpeed{combined: 0.8e-9, dotted: 0.8e-9, addMul: 1.4e-9, pointwise: 1.2e-9, reduction: 5e-9}
}

func (s kernelSpeed) combine(rows, columns float64) float64 {
	return 15e-9 + columns*(rows*s.combined+s.reduction)
}

func (s kernelSpeed) dot(length float64) float64 { return 12e-9 + length*s.dotted }

// massey is the time of berlekampMassey on n terms of the greatest complexity.
func (s kernelSpeed) massey(n float64) float64 { return n*100e-9 + n*n/4*(s.dotted+s.addMul) }

// FindCost is the cost of Find on that many terms, of which term n has about n·bitsPerIndex bits.
func FindCost(terms int, bitsPerIndex float64) cost.Cost {
	n, speed := float64(terms), plainSpeed()
	termWords := n*bitsPerIndex/62 + 1
	// The order is at most n/2, and a coefficient is at most a binomial times a product of roots.
	// Most roots are far smaller than the largest, so the time counts on half of that.
	coeffWords := n/2*(bitsPerIndex+1)/62 + 1
	perPrime := 10e-6 + n*(termWords+coeffWords/2)/2*2*mulSeconds
	live, allocated := n*(128+8*coeffWords), (coeffWords+termWords+2)*(1024+n*(64+2*coeffWords))
	return cost.Cost{
		Seconds: coeffWords/2*(perPrime+speed.massey(n)) + termWords*(perPrime+n/2*speed.dot(n/2)),
		Bytes:   min(live+allocated, collectedPeak(live)),
	}
}

// collectedPeak bounds the memory of a job that holds so many bytes, and keeps making garbage.
// The collector lets the heap double, and does not run below a few megabytes.
func collectedPeak(live float64) float64 { return 4<<20 + 2*live }

// FindModCost is the cost of FindMod on that many terms.
func FindModCost(terms int, prime uint64) cost.Cost {
	n := float64(terms)
	return cost.Cost{Seconds: speedUnder(prime).massey(n), Bytes: 1024 + 32*n}
}

// TermCost is the cost of ModRecurrence.Term.
func TermCost(order int, n, mod uint64) cost.Cost {
	d := float64(order)
	// The last steps are short, since they need no more than n coefficients.
	steps := max(0, float64(bits.Len64(n))-math.Log2(d+1)) + 2
	return cost.Cost{Seconds: steps * 4 * polyMulSeconds(d/2+1, mod), Bytes: 4096 + 112*d}
}

func polyMulSeconds(length float64, mod uint64) float64 {
	speed := speedUnder(mod)
	if length < float64(modular.KaratsubaLength(mod)) {
		return 40e-9 + speed.combine(length/2+4, 2*length) + 3e-9*length
	}
	return 3*polyMulSeconds(length/2, mod) + 4*length*speed.addMul
}

// GrowthCost is the cost of Recurrence.Growth, for a horse's coefficients and a bound within a few times the growth.
func GrowthCost(order int) cost.Cost {
	d, simpleRoots := float64(order), FindCost(2*order, 3)
	return cost.Cost{
		Seconds: simpleRoots.Seconds + 5e-6*d + 0.3e-9*d*d*d,
		Bytes:   collectedPeak(simpleRoots.Bytes/2 + 512*d),
	}
}
