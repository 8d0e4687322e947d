package linrec

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/bigmul"
	"github.com/horsewalk/horsewalk/internal/cost"
)

// Bits estimates the size of the result.
func (s Sum) Bits() float64 {
	most := 0.0
	for _, t := range s.Terms {
		t, known := t.trimmed()
		if known != nil {
			most = max(most, float64(known.BitLen()))
			continue
		}
		most = max(most, float64(t.N)*t.bitsPerTerm()+float64(len(t.Coeffs))*math.Log2(float64(t.N)))
	}
	return most
}

// Cost estimates Decimal, or else Int.
func (s Sum) Cost(decimal bool) cost.Cost {
	var orders []int
	for _, t := range s.Terms {
		orders = append(orders, len(t.Coeffs))
	}
	return SumCost(orders, s.Bits(), decimal)
}

// SumCost estimates a Sum of recurrences of the given orders, from the size of its result.
func SumCost(orders []int, bits float64, decimal bool) cost.Cost {
	var c cost.Cost
	for _, order := range orders {
		d := float64(order)
		c = c.Then(cost.Cost{Seconds: d*d*2e-6 + d*(d+50)*bits*1e-11, Bytes: d * (bits/2 + 512)})
	}
	if decimal {
		c = c.Then(bigmul.DecimalCost(bits))
	}
	return c
}
