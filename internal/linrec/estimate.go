package linrec

import (
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/cost"
)

// FindCost is the cost of Find on that many terms, of which term n has about n·bitsPerIndex bits.
func FindCost(terms int, bitsPerIndex float64) cost.Cost {
	n := float64(terms)
	primes := 1.5*n*bitsPerIndex/62 + 2
	return cost.Cost{Seconds: primes * (5e-6 + 0.6e-9*n*n), Bytes: 4096 + 200*n + 100*n*primes}
}

// FindModCost is the cost of FindMod on that many terms.
func FindModCost(terms int, prime uint64) cost.Cost {
	n := float64(terms)
	return cost.Cost{Seconds: 1e-7*n + 0.5e-9*n*n, Bytes: 4096 + 32*n}
}

// TermCost is the cost of ModRecurrence.Term.
func TermCost(order int, n, mod uint64) cost.Cost {
	d := float64(order)
	return cost.Cost{Seconds: float64(bits.Len64(n)) * (20e-9*d + 0.5e-9*d*d), Bytes: 4096 + 256*d}
}

// GrowthCost is the cost of Recurrence.Growth.
func GrowthCost(order int) cost.Cost { return FindCost(2*order, 3) }

// BatchCost is the least set-up of a Batch, and the cost of each term after it.
func BatchCost(orders []int, sequences int, mod uint64) (setup, perTerm cost.Cost) {
	for _, d := range orders {
		setup.Bytes += 16 * float64(d) * float64(sequences)
		perTerm = perTerm.Then(TermCost(d, 1<<62, mod))
	}
	return setup, perTerm
}
