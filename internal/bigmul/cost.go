package bigmul

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/cost"
)

// DecimalCost estimates AppendDecimal for a number of the given size.
func DecimalCost(bits float64) cost.Cost {
	return cost.Cost{Seconds: 7e-9 * math.Pow(bits/64+1, 1.585), Bytes: 4*bits + 1024}
}
