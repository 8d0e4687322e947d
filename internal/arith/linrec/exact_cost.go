package linrec

import (
	"cmp"
	"math"
	"runtime"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// Bits estimates the size of the result.
func (s Sum) Bits() float64 {
	most := 0.0
	for _, t := range s.Terms {
		_, size := t.measure()
		most = max(most, size.bits())
	}
	return most
}

// Cost estimates Decimal, or else Int.
func (s Sum) Cost(decimal bool) cost.Cost {
	return plansCost(s.plans(decimal), decimal)
}

// SumCost estimates a Sum of recurrences of the given orders and MaxBytes, from the size of its result.
func SumCost(orders []int, bits float64, decimal bool, maxBytes float64) cost.Cost {
	// Eight moves, taken two at a time, give at most 6 bits a term. The coefficients have about half that per order.
	const bitsPerTerm = 6
	plans := make([]termPlan, len(orders))
	for i, order := range orders {
		d := float64(max(order, 1))
		size := termSize{order: d, n: bits/bitsPerTerm + 1, perTerm: bitsPerTerm, ruleBits: bitsPerTerm * d / 2, initialBits: bitsPerTerm * d}
		plans[i] = size.plan(decimal)
	}
	return plansCost(fitWorkers(plans, decimal, maxBytes), decimal)
}

// fitWorkers halves the plans' workers until their memory is within maxBytes, unless that is 0, or one is left.
func fitWorkers(plans []termPlan, decimal bool, maxBytes float64) []termPlan {
	for workers := runtime.GOMAXPROCS(0) / 2; workers > 0 && maxBytes != 0 && plansCost(plans, decimal).Bytes > maxBytes; workers /= 2 {
		for i := range plans {
			plans[i].shape.Workers = workers
		}
	}
	return plans
}

func (s termSize) plainPowerSeconds(n float64) float64 {
	seconds := 0.0
	for n = min(n, 0x1p64); n >= s.order && s.order > 0; n /= 2 {
		bits := s.powerBits(n / 2)
		seconds += s.order * s.order * (bigmul.ProductSeconds(bits, bits)/2 + bigmul.ProductSeconds(2*bits, s.ruleBits/2))
	}
	return seconds
}

func (s termSize) plainFormSeconds() float64 {
	bits := s.powerBits(s.n / 2)
	return cost.BigTermSetup + 2*s.order*s.order*bigmul.ProductSeconds(bits/2, s.formBits()/2) + s.order*bigmul.ProductSeconds(bits, bits)
}

// plainBytes bounds the memory of a term in math/big: 4d numbers, and the copies that replace them as they grow.
func (s termSize) plainBytes() float64 {
	return cost.WithGarbage(2 * (4*s.order + 8) * (64 + (s.powerBits(s.n)+s.ruleBits+s.formBits())/8))
}

func plansCost(plans []termPlan, decimal bool) cost.Cost {
	var total cost.Cost
	var temporaries float64 // the bytes of all the small, short-lived objects
	var shapes []bigmul.Shape
	var plainBits, fastBits float64
	radixes := bigmul.Radixes(decimal)
	radix := radixes[0]
	for _, j := range plans {
		size := j.size
		if j.transforms {
			shapes, fastBits = append(shapes, j.shape), max(fastBits, size.bits())
			size.n = math.Ldexp(size.n, -int(j.shape.Squarings))
		} else {
			plainBits = max(plainBits, size.bits())
		}
		total = total.Then(cost.Cost{Seconds: j.seconds + cost.BigTermSetup*size.order*size.order, Bytes: size.plainBytes()})
		temporaries += 256<<10 + 1000*size.order*size.order
	}
	total.Bytes += min(temporaries, 1.5*leastCollected)
	if len(shapes) > 0 {
		// A sequence of low order, such as 10^n/3, can have limbs that repeat. Those may fail the check in the widest
		// radix (see package bigmul), so allow for a second try in the narrowest.
		if slices.MaxFunc(shapes, func(a, b bigmul.Shape) int { return cmp.Compare(a.Order, b.Order) }).Order <= 8 {
			radix = radixes[len(radixes)-1]
		}
		total = total.Then(cost.Cost{Seconds: cost.ResultBit * fastBits, Bytes: bigmul.Bytes(radix, shapes)})
	}
	if decimal {
		total = total.Then(bigmul.DecimalCost(plainBits))
	}
	return total
}
