package bigmul

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// mulBits is the size of the shorter factor from which the transform multiplies faster than math/big,
// by the part Mul of BenchmarkCalibrate.
func mulBits() int {
	if vectorised() {
		return 100_000
	}
	return 600_000
}

// Mul returns a·b. Unless a factor is short it takes O(n log n) time, and stops early if the context ends.
func Mul(ctx context.Context, a, b *big.Int) (*big.Int, error) {
	if min(a.BitLen(), b.BitLen()) >= mulBits() {
		prime := modular.New(CheckPrime)
		want := prime.Mul(prime.ReduceBig(a), prime.ReduceBig(b))
		for _, radix := range Radixes(false) {
			c := NewCalculator(ctx, radix)
			err := c.addMul(new(big.Int).SetBits(a.Bits()), new(big.Int).SetBits(b.Bits()))
			if c.Close(); err != nil {
				return nil, err
			}
			if digits, ok := c.Take(1); ok {
				product := digits.Int()
				if a.Sign() != b.Sign() {
					product.Neg(product)
				}
				if prime.ReduceBig(product) == want {
					return product, nil
				}
			}
		}
	}
	return new(big.Int).Mul(a, b), ctx.Err()
}

// addMul adds a·b to the total. The radix must be binary.
func (c *Calculator) addMul(a, b *big.Int) error {
	// Beyond their bits, the limbs need room for the rest of a word, a sign and the carries out of the product.
	plan, err := c.plan(int(c.radix.limbs(float64(max(a.BitLen(), b.BitLen())+64))) + 2)
	if err != nil {
		return err
	}
	if err := c.scratch.reserve(c.ctx, 4*float64(plan.n)); err != nil {
		return err
	}
	pool, x, y := c.pool(2*plan.n), c.scratch.floats[:2*plan.n], c.scratch.floats[2*plan.n:][:2*plan.n]
	pool.distribute(2, func(pool workerPool, i int) {
		row := [...][]float64{x, y}[i]
		clear(row[len(c.radix.appendLimbs(row[:0], [...]*big.Int{a, b}[i])):plan.n])
		plan.transform(pool, row, row)
	})
	plan.transformBack(pool, x, y)
	return c.addProduct(x, y)
}

// MulCost estimates Mul, for two factors of about one size whose product has so many bits.
func MulCost(bits float64) cost.Cost {
	if bits < 2*float64(mulBits()) {
		return cost.Cost{Seconds: ProductSeconds(bits/2, bits/2), Bytes: cost.WithGarbage(bits/2 + 64)}
	}
	// The memory allows for a second try in the narrowest radix.
	radixes := Radixes(false)
	n, most := fit(radixes[0].limbs(bits/2)), fit(radixes[len(radixes)-1].limbs(bits/2+128))
	return cost.Cost{
		Seconds: seconds(3*transformWork(n), workers(n, 0)) + cost.TransformPlan + 40*n*cost.FreshByte + bits*cost.ResultBit,
		Bytes:   bufferBytes(4*most) + bufferBytes(most) + cost.WithGarbage(8*most+bits/8),
	}
}

// ProductSeconds estimates one product and sum in math/big.
func ProductSeconds(aBits, bBits float64) float64 {
	short, long := 1+min(aBits, bBits)/64, 1+max(aBits, bBits)/64
	const karatsuba = 40 // words
	return cost.BigProductCall + long*(cost.BigWordSum+cost.BigWordProduct*min(short, karatsuba*math.Pow(short/karatsuba, 0.585)))
}
