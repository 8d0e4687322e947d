package main

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

// oddRadix emits the steps of radix 3 or 5. It holds the cosine and the sine of each multiple of 2π/radix.
type oddRadix struct{ cos, sin []Mem }

func newOddRadix(radix int) (r oddRadix) {
	table := GLOBL(fmt.Sprint("turns", radix), RODATA|NOPTR)
	for k := range radix {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / float64(radix))
		for lane := range vector.Bytes() / 8 {
			DATA(2*k*vector.Bytes()+8*lane, F64(cos))
		}
		for lane := range vector.Bytes() / 8 {
			DATA((2*k+1)*vector.Bytes()+8*lane, F64(sin))
		}
		r.cos, r.sin = append(r.cos, table.Offset(2*k*vector.Bytes())), append(r.sin, table.Offset((2*k+1)*vector.Bytes()))
	}
	return r
}

func (r oddRadix) forward(x []place, v powers) {
	r.values(terms(loadFrom(x), v), storeAt(x))
}

// inverse uses that the way back is the same sums, for the roots of unity in the opposite order.
func (r oddRadix) inverse(x []place, v powers) {
	r.values(func(i int) numbers { return x[(len(x)-i)%len(x)].load() }, func(k int, z numbers) {
		if k > 0 {
			z = z.over(v(k - 1))
		}
		x[k].store(z)
	})
}

// values passes on the value of a polynomial at each root of unity. Terms j and radix-j have the same cosines
// and opposite sines, and so have values k and radix-k.
func (r oddRadix) values(term func(int) numbers, put func(k int, z numbers)) {
	radix := len(r.cos)
	sums, differences := make([]numbers, radix/2+1), make([]numbers, radix/2+1)
	for j := 1; j < len(sums); j++ {
		sums[j], differences[j] = butterfly(term(j), term(radix-j))
	}
	first := term(0)
	total := numbers{vector.New(), vector.New()}
	for j, from := 1, first; j < len(sums); j, from = j+1, total {
		VADDPD(sums[j].re, from.re, total.re)
		VADDPD(sums[j].im, from.im, total.im)
	}
	put(0, total)
	// All the sines are taken first, and then the cosines, since that order needs the fewest registers.
	odd, even := make([]numbers, len(sums)), make([]numbers, len(sums))
	for k := 1; k < len(sums); k++ {
		odd[k] = numbers{vector.New(), vector.New()}
		VMULPD(r.sin[k], differences[1].re, odd[k].re)
		VMULPD(r.sin[k], differences[1].im, odd[k].im)
		for j := 2; j < len(sums); j++ {
			odd[k].addScaled(differences[j], r.sin[j*k%radix])
		}
	}
	for k := 1; k < len(sums); k++ {
		if even[k] = first; k < len(sums)-1 {
			even[k] = numbers{copyOf(first.re), copyOf(first.im)}
		}
		for j := 1; j < len(sums); j++ {
			even[k].addScaled(sums[j], r.cos[j*k%radix])
		}
	}
	for k := 1; k < len(sums); k++ {
		up, down := turnedButterfly(even[k], odd[k])
		put(k, up)
		put(radix-k, down)
	}
}

func (z numbers) addScaled(w numbers, factor Mem) {
	VFMADD231PD(factor, w.re, z.re)
	VFMADD231PD(factor, w.im, z.im)
}

func copyOf(x VecVirtual) VecVirtual {
	v := vector.New()
	VMOVAPD(x, v)
	return v
}
