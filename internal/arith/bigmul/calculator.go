package bigmul

import (
	"context"
	"math/big"
)

// Calculator adds up big numbers in one radix, and holds the memory in which they are worked out.
// It is for one goroutine, and one Poly at a time.
type Calculator struct {
	*kernels
	ctx                  context.Context
	radix                Radix
	workers              int // as in the Shape of the job in hand
	rows, scratch, roots buffer
	total                carrySaveSum
}

// NewCalculator returns a Calculator whose total is 0. It must be closed.
func NewCalculator(ctx context.Context, radix Radix) *Calculator {
	return &Calculator{kernels: bestKernels(), ctx: ctx, radix: radix}
}

// Close gives back the working memory. The total stays.
func (c *Calculator) Close() {
	c.rows.free()
	c.scratch.free()
	c.roots.free()
}

// Add adds n to the total.
func (c *Calculator) Add(n *big.Int) { c.total.add(c.radix.appendLimbs(nil, n)) }

// Take returns the total over divisor, which is 1, 2 or 4, and starts a new total.
// It reports false if the quotient is negative or not whole.
func (c *Calculator) Take(divisor int64) (Digits, bool) {
	total := c.total
	c.total = nil
	return total.digits(c.radix, divisor)
}

func (c *Calculator) pool(limbs int) workerPool { return newWorkerPool(c.ctx, limbs, c.workers) }

// plan returns a plan for operands of so many limbs. It ends the life of the plan before.
func (c *Calculator) plan(limbs int) (*plan, error) {
	n := fit(limbs)
	if err := c.roots.reserve(c.ctx, float64(n)); err != nil {
		return nil, err
	}
	return newPlan(c.pool(n/4), c.kernels, n, c.roots.floats), nil
}
