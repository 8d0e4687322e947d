package bigmul

import (
	"context"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// CheckPrime is the prime under which results of the transform are checked: the greatest below 2^63.
const CheckPrime = 1<<63 - 25

// convertBits is the size from which the transform prints faster than math/big.
func convertBits() float64 {
	if vectorised() {
		return 80_000
	}
	return 200_000
}

// AppendDecimal appends n in decimal to dst.
func AppendDecimal(dst []byte, n *big.Int) []byte {
	if n.IsInt64() {
		return strconv.AppendInt(dst, n.Int64(), 10)
	}
	if float64(len(n.Bits()))*bits.UintSize < convertBits() {
		return n.Append(dst, 10)
	}
	return appendChecked(dst, n, bestKernels())
}

// appendChecked prints n by the transform, or by math/big if that fails its check.
func appendChecked(dst []byte, n *big.Int, k *kernels) []byte {
	digits, ok := convert(n.Bits(), k)
	prime := modular.New(CheckPrime)
	if !ok || digits.Mod(prime) != prime.ReduceBig(new(big.Int).SetBits(n.Bits())) {
		return n.Append(dst, 10)
	}
	if n.Sign() < 0 {
		dst = append(dst, '-')
	}
	return digits.append(dst)
}

// conversion turns a binary number into decimal limbs with no division. It cuts the number into 2^levels short
// pieces, converts each into a slot, and then merges neighbours as low + high·power, in decimal, level by level.
//
// With pieces of 4 bits, 0x12af has the slots 1, 2, 10 and 15. With power = 16 they merge into 18 and 175,
// and with power = 16² = 256 into 18·256 + 175 = 4783.
type conversion struct {
	*kernels
	radix Radix
	pool  workerPool
	total int // limbs in all the slots
	// Four arrays of that length: the slots, their products, the power and its transform; then the roots.
	memory []float64
}

// pieceBits bounds the pieces that math/big converts.
const pieceBits = 2048

func convert(words []big.Word, k *kernels) (Digits, bool) {
	radix := Radixes(true)[0]
	piece, pieces := len(words), 1
	for piece*(bits.UintSize/8) > pieceBits/8 {
		piece, pieces = (piece+1)/2, 2*pieces
	}
	slot := fit(int(radix.limbs(float64(piece * bits.UintSize))))
	var memory buffer
	if memory.reserve(context.Background(), 4.5*float64(slot)*float64(pieces)) != nil {
		return Digits{}, false
	}
	defer memory.free()
	c := conversion{k, radix, newWorkerPool(context.Background(), slot*pieces, 0), slot * pieces, memory.floats}
	c.pool.spans(pieces, 16, func(_ workerPool, from, to int) {
		var n big.Int
		var text []byte
		for i := from; i < to; i++ {
			text = n.SetBits(words[min(len(words), i*piece):min(len(words), (i+1)*piece)]).Append(text[:0], 10)
			c.fill(c.array(0)[i*slot:][:slot], text)
		}
	})
	c.fill(c.array(2)[:slot], new(big.Int).Lsh(big.NewInt(1), uint(piece*bits.UintSize)).Append(nil, 10))
	for ; slot < c.total; slot *= 2 {
		c.merge(slot)
	}
	var sum carrySaveSum
	sum.add(c.array(0))
	return sum.digits(radix, 1)
}

func (c *conversion) array(i int) []float64 { return c.memory[i*c.total:][:c.total] }

func (c *conversion) fill(slot []float64, text []byte) {
	clear(slot[len(c.radix.appendText(slot[:0], text)):])
	c.radix.balance(slot)
}

// merge joins each pair of slots of n limbs into one, and squares the power.
func (c *conversion) merge(n int) {
	plan := newPlan(c.pool, c.kernels, n, c.memory[4*c.total:])
	slots, products, power, spectrum := c.array(0), c.array(1), c.array(2), c.array(3)
	plan.transform(c.pool, spectrum, power)
	c.pool.distribute(c.total/(2*n), func(pool workerPool, pair int) {
		low := 2 * n * pair
		high, product := slots[low+n:][:n], products[low:]
		plan.transform(pool, product, high)
		plan.transformBack(pool, product, spectrum)
		clear(high)
		c.carry(slots[low:][:2*n], product, c.radix.base, 1/c.radix.base)
	})
	if 2*n < c.total {
		plan.transformBack(c.pool, spectrum, spectrum)
		clear(power[:2*n])
		c.carry(power[:2*n], spectrum, c.radix.base, 1/c.radix.base)
	}
}
