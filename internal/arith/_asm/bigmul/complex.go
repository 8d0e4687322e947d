package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/horsewalk/horsewalk/internal/arith/_asm/vector"
)

// numbers is a complex number in each lane of two registers.
type numbers struct{ re, im VecVirtual }

// place is where numbers lie in memory.
type place struct{ re, im Mem }

// at returns the place whose real parts are at p and whose imaginary parts lie im bytes further.
func at(p, im Register) place { return place{Mem{Base: p}, Mem{Base: p, Index: im, Scale: 1}} }

func (p place) offset(bytes int) place { return place{p.re.Offset(bytes), p.im.Offset(bytes)} }

func (p place) load() numbers { return numbers{load(p.re), load(p.im)} }

func (p place) store(z numbers) {
	VMOVUPD(z.re, p.re)
	VMOVUPD(z.im, p.im)
}

// addSub returns a + b and a - b, and uses up both.
func addSub(a, b VecVirtual) (sum, difference VecVirtual) {
	sum = vector.New()
	VADDPD(b, a, sum)
	VSUBPD(b, a, a)
	return sum, a
}

func mul(a, b VecVirtual) VecVirtual {
	v := vector.New()
	VMULPD(b, a, v)
	return v
}

// butterfly returns z + w and z - w.
func butterfly(z, w numbers) (sum, difference numbers) {
	sum.re, difference.re = addSub(z.re, w.re)
	sum.im, difference.im = addSub(z.im, w.im)
	return sum, difference
}

// turnedButterfly returns z + iw and z - iw.
func turnedButterfly(z, w numbers) (sum, difference numbers) {
	difference.re, sum.re = addSub(z.re, w.im)
	sum.im, difference.im = addSub(z.im, w.re)
	return sum, difference
}

// times returns z·w, and uses up z.
func (z numbers) times(w numbers) numbers {
	re, im := mul(z.im, w.im), mul(z.re, w.im)
	VFMSUB213PD(re, w.re, z.re)
	VFMADD213PD(im, w.re, z.im)
	return z
}

// over returns z/w for w on the unit circle, and uses up z.
func (z numbers) over(w numbers) numbers {
	re := mul(z.im, w.im)
	VMULPD(w.re, z.im, z.im)
	VFNMADD231PD(w.im, z.re, z.im)
	VFMADD213PD(re, w.re, z.re)
	return z
}

// addProduct adds a·b to z.
func (z numbers) addProduct(a, b numbers) {
	VFMADD231PD(a.re, b.re, z.re)
	VFMADD231PD(a.re, b.im, z.im)
	VFNMADD231PD(a.im, b.im, z.re)
	VFMADD231PD(a.im, b.re, z.im)
}

// product returns z·w, and keeps both.
func product(z, w numbers) numbers {
	p := numbers{mul(z.im, w.im), mul(z.re, w.im)}
	VFMSUB231PD(z.re, w.re, p.re)
	VFMADD231PD(z.im, w.re, p.im)
	return p
}
