// Package bigmul multiplies and prints very large integers.
package bigmul

import (
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/cost"
)

// AppendDecimal appends n in decimal to dst.
func AppendDecimal(dst []byte, n *big.Int) []byte { return n.Append(dst, 10) }

// DecimalCost estimates AppendDecimal for a number of the given size.
func DecimalCost(bits float64) cost.Cost {
	return cost.Cost{Seconds: 7e-9 * math.Pow(bits/64+1, 1.585), Bytes: 4*bits + 1024}
}
