package linrec

import (
	"math"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// rowSpeed prices the routines of package modular under one modulus.
type rowSpeed struct{ cost.RowSpeed }

func speedUnder(mod uint64) rowSpeed {
	if modular.Vectorised(mod) {
		return rowSpeed{cost.VectorRows}
	}
	if modular.Wraps(mod) {
		return rowSpeed{cost.WrappingRows}
	}
	return rowSpeed{cost.PlainRows}
}

func (s rowSpeed) combine(rows, columns float64) float64 {
	return cost.RowCall + columns*(rows*s.Combine+s.Reduction)
}

func (s rowSpeed) dot(length float64) float64 { return cost.RowCall + length*s.Dot }

// massey is the time of berlekampMassey on n terms of the greatest complexity.
func (s rowSpeed) massey(n float64) float64 { return n*cost.MasseyTerm + n*n/4*(s.Dot+s.AddMul) }

// leastCollected is the garbage that may pile up in any job: Go's collector does not run on a smaller heap.
const leastCollected = 4 << 20

// FindCost is the cost of Find on that many terms, of which term n has about n·bitsPerIndex bits.
func FindCost(terms int, bitsPerIndex float64) cost.Cost {
	n, speed := float64(terms), rowSpeed{cost.PlainRows}
	termWords := n*bitsPerIndex/62 + 1
	// The order is at most n/2, and a coefficient is at most a binomial times a product of roots.
	// Most roots are far smaller than the largest, so the time counts on half of that.
	coeffWords := n/2*(bitsPerIndex+1)/62 + 1
	perPrime := cost.NextPrime + n*(termWords+coeffWords/2)*cost.ResidueProduct
	live, allocated := n*(128+8*coeffWords), (coeffWords+termWords+2)*(1024+n*(64+2*coeffWords))
	return cost.Cost{
		Seconds: coeffWords/2*(perPrime+speed.massey(n)) + termWords*(perPrime+n/2*speed.dot(n/2)),
		Bytes:   min(live+allocated, leastCollected+cost.WithGarbage(live)),
	}
}

// FindModCost is the cost of FindMod on that many terms.
func FindModCost(terms int, mod uint64) cost.Cost {
	return searchCost(float64(terms), mod, func(modular.PrimePower) (_, _ float64) { return 1, 1 })
}

// FindCommonCost is the cost of FindCommon on so many states of the given width.
func FindCommonCost(states, width int, mod uint64) cost.Cost {
	n, w, total := float64(states), float64(width), 1.0
	c := searchCost(n, mod, func(q modular.PrimePower) (usual, most float64) {
		// A knight's boards take about e mixes under 2^e, after the tries with fewer, and far fewer under odd primes.
		// Each mix beyond e makes a further try p times less likely.
		first, e := float64(firstMixes(q)), float64(q.Exponent)
		usual = min(w, first+e/math.Log2(float64(q.Prime))-1)
		total += usual
		return max(1, usual), min(w, 2*(e+4*first))
	})
	return c.Then(cost.Cost{Seconds: total * n * speedUnder(mod).dot(w), Bytes: cost.WithGarbage(16 * w)})
}

// searchCost is the cost of shortestRule under each prime power of the modulus,
// on as many sequences of n terms as there usually are, and in memory on as many as there are at most.
func searchCost(n float64, mod uint64, sequences func(modular.PrimePower) (usual, most float64)) cost.Cost {
	powers := modular.Factor(max(mod, 1))
	c := cost.Cost{Bytes: 1024 + n*(96+8*float64(len(powers)))}
	for _, q := range powers {
		usual, most := sequences(q)
		e := float64(q.Exponent)
		// Of the e rules, most are multiples of another for most of the search, and then cost nothing.
		c.Seconds += usual * (1 + (e-1)/6) * speedUnder(q.Value).massey(n)
		c.Bytes += cost.WithGarbage((most+2)*e*(4*n+128) + most*16*n)
	}
	return c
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
		return 3*cost.RowCall + speed.combine(length/2+4, 2*length) + 3*length*cost.ResidueMove
	}
	return 3*polyMulSeconds(length/2, mod) + 4*length*speed.AddMul
}

// GrowthCost is the cost of Recurrence.Growth, for a horse's coefficients and a bound within a few times the growth.
func GrowthCost(order int) cost.Cost {
	d, simpleRoots := float64(order), FindCost(2*order, 3)
	return cost.Cost{
		Seconds: simpleRoots.Seconds + d*cost.GrowthPerOrder + d*d*d*cost.GrowthPerOrderCube,
		Bytes:   leastCollected + cost.WithGarbage(simpleRoots.Bytes/2+512*d),
	}
}
