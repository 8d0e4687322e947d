package leaper

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// rowArithmetic is what the recurrence does to rows of numbers, whose zero value is 0.
// Each source is at least as long as dst, and is not changed.
type rowArithmetic[T any] interface {
	of(n *big.Int) T
	set(dst, src []T)
	add(dst, a, b []T)
	mul(dst, a, b *T)
	// addMul sets dst to a + factor·b. Here a may be dst.
	addMul(dst, a, b []T, factor *T)
	// convolve returns the sum of C(k,j)·u[j]·v[k-j], for two rows of k+1 numbers and the first half of Pascal's,
	// or anything if it is cancelled.
	convolve(ctx context.Context, pascal, u, v []T) *big.Int
}

type residues struct{ m modular.Modulus }

func (r residues) of(n *big.Int) uint64  { return r.m.ReduceBig(n) }
func (residues) set(dst, src []uint64)   { copy(dst, src) }
func (r residues) mul(dst, a, b *uint64) { *dst = r.m.Mul(*a, *b) }

func (r residues) add(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = r.m.Add(a[i], b[i])
	}
}

func (r residues) addMul(dst, a, b []uint64, factor *uint64) {
	if &dst[0] != &a[0] {
		copy(dst, a)
	}
	r.m.AddMul(dst, b[:len(dst)], *factor)
}

func (r residues) convolve(_ context.Context, pascal, u, v []uint64) *big.Int {
	var sum uint64
	for j, x := range u {
		if l := len(u) - 1 - j; x != 0 {
			sum = r.m.Add(sum, r.m.Mul(pascal[min(j, l)], r.m.Mul(x, v[l])))
		}
	}
	return new(big.Int).SetUint64(sum)
}

// integers works in place, so that a row's memory serves again.
type integers struct{ pair, product big.Int }

func (*integers) of(n *big.Int) (copied big.Int) { return *copied.Set(n) }
func (*integers) mul(dst, a, b *big.Int)         { dst.Mul(a, b) }

func (*integers) set(dst, src []big.Int) {
	for i := range dst {
		dst[i].Set(&src[i])
	}
}

func (*integers) add(dst, a, b []big.Int) {
	for i := range dst {
		dst[i].Add(&a[i], &b[i])
	}
}

func (z *integers) addMul(dst, a, b []big.Int, factor *big.Int) {
	for i := range dst {
		if b[i].Sign() != 0 {
			dst[i].Add(&a[i], z.product.Mul(&b[i], factor))
		} else if a[i].Sign() != 0 || dst[i].Sign() != 0 {
			dst[i].Set(&a[i])
		}
	}
}

// convolve takes j and k-j together, since they share their binomial. If u is v, they share the rest too.
func (z *integers) convolve(ctx context.Context, pascal, u, v []big.Int) *big.Int {
	sum, isSquare := new(big.Int), &u[0] == &v[0]
	for j, l := 0, len(u)-1; j < l && (j%64 != 0 || ctx.Err() == nil); j, l = j+1, l-1 {
		if z.pair.Mul(&u[j], &v[l]); !isSquare {
			z.pair.Add(&z.pair, z.product.Mul(&u[l], &v[j]))
		}
		if z.pair.Sign() != 0 {
			sum.Add(sum, z.product.Mul(&z.pair, &pascal[j]))
		}
	}
	if isSquare {
		sum.Lsh(sum, 1)
	}
	if middle := len(u) / 2; len(u)%2 == 1 {
		sum.Add(sum, z.product.Mul(z.pair.Mul(&u[middle], &v[middle]), &pascal[middle]))
	}
	return sum
}
