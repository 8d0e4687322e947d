package bigmul

import (
	"context"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"unsafe"

	"github.com/horsewalk/horsewalk/internal/arith/ascii"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Digits is a number that is not negative, as limbs from 0 to base-1, lowest first and with no leading zero.
type Digits struct {
	radix Radix
	limbs []int32
}

// carrySaveSum is a sum of limbs whose carries are put off to the end. It has room for thousands of terms.
type carrySaveSum []int32

// inSpans shares a pass over so many limbs among the cores. Much of its time goes in touching fresh memory.
func inSpans(limbs int, pass func(from, to int)) {
	newWorkerPool(context.Background(), limbs/4, 0).spans(limbs, limbsPerWorker, func(_ workerPool, from, to int) { pass(from, to) })
}

func (t *carrySaveSum) add(limbs []float64) {
	if old := *t; len(old) < len(limbs)+2 {
		*t = make(carrySaveSum, len(limbs)+2)
		copy(*t, old)
	}
	inSpans(len(limbs), func(from, to int) {
		sum := (*t)[from:to]
		for i, limb := range limbs[from:to] {
			sum[i] += int32(limb)
		}
	})
}

// digits uses up t, and returns it over the divisor, which must divide the base.
// It reports false if the quotient is negative or not whole.
func (t carrySaveSum) digits(r Radix, divisor int64) (Digits, bool) {
	// x/base is the high word of x·reciprocal, for x below 2^64/base. The bias keeps x positive.
	const bias = 1 << 22
	base := int64(r.base)
	reciprocal := ^uint64(0)/uint64(base) + 1
	var carry int64
	for i, limb := range t {
		x := int64(limb) + carry
		high, _ := bits.Mul64(uint64(x+bias*base), reciprocal)
		carry = int64(high) - bias
		t[i] = int32(x - carry*base)
	}
	if carry != 0 || len(t) > 0 && int64(t[0])%divisor != 0 {
		return Digits{}, false
	}
	if shift := bits.TrailingZeros64(uint64(divisor)); shift > 0 {
		for i := range len(t) - 1 {
			t[i] = (t[i] + t[i+1]&(1<<shift-1)*int32(base)) >> shift
		}
	}
	for len(t) > 0 && t[len(t)-1] == 0 {
		t = t[:len(t)-1]
	}
	return Digits{r, t}, true
}

// Mod returns d modulo m.
func (d Digits) Mod(m modular.Modulus) uint64 {
	// Horner's rule, over blocks whose limbs are weighted from a table and summed in 128 bits.
	var weights [128]uint64
	weight, base := m.Reduce(1), m.Reduce(uint64(d.radix.base))
	for i := range weights {
		weights[i], weight = weight, m.Mul(weight, base)
	}
	var residue uint64
	for from := len(d.limbs) / len(weights) * len(weights); from >= 0; from -= len(weights) {
		high, low := bits.Mul64(residue, weight)
		for i, limb := range d.limbs[from:min(len(d.limbs), from+len(weights))] {
			h, l := bits.Mul64(uint64(limb), weights[i])
			var carry uint64
			low, carry = bits.Add64(low, l, 0)
			high, _ = bits.Add64(high, h, carry)
		}
		residue = bits.Rem64(high, low, m.Value())
	}
	return residue
}

// Int returns d, whose radix must be binary.
func (d Digits) Int() *big.Int {
	words := make([]big.Word, len(d.limbs)/(bits.UintSize/d.radix.digits)+2)
	word, shift := 0, 0
	for _, limb := range d.limbs {
		words[word] |= big.Word(limb) << shift
		if shift += d.radix.digits; shift >= bits.UintSize {
			word, shift = word+1, shift-bits.UintSize
			words[word] = big.Word(limb) >> (d.radix.digits - shift)
		}
	}
	return new(big.Int).SetBits(words)
}

// String returns d, whose radix must be decimal, in decimal.
func (d Digits) String() string {
	text := d.append(make([]byte, 0, d.radix.digits*len(d.limbs)))
	return unsafe.String(&text[0], len(text)) // nothing else holds the bytes
}

func (d Digits) append(dst []byte) []byte {
	if len(d.limbs) == 0 {
		return append(dst, '0')
	}
	width, top := d.radix.digits, len(d.limbs)-1
	dst = strconv.AppendInt(slices.Grow(dst, width*len(d.limbs)), int64(d.limbs[top]), 10)
	rest := dst[len(dst):][:width*top]
	inSpans(top, func(from, to int) {
		out := rest[width*(top-to) : width*(top-from)]
		for i := to - 1; i >= from; i, out = i-1, out[width:] {
			text := ascii.EightDigits(uint64(d.limbs[i])) >> (8 * (8 - width) & 63)
			if len(out) >= 8 {
				binary.LittleEndian.PutUint64(out, text) // the next limb overwrites the excess
			} else {
				copy(out, binary.LittleEndian.AppendUint64(nil, text))
			}
		}
	})
	return dst[:len(dst)+len(rest)]
}
