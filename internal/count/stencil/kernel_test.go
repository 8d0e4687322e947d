package stencil

import (
	"math/big"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

func TestKernels(t *testing.T) {
	for _, width := range simd.Widths() {
		t.Run(width.String(), func(t *testing.T) {
			bytes := int(max(width, simd.AVX2))
			for _, mod := range []uint32{1, 2, prime, lazyLimit, 1 << 30, 1<<31 - 1, 1 << 31} {
				testKernels(t, kernels32(width), bytes/4, mod)
			}
			for _, mod := range []uint32{lazyLimit/2 + 1, 1 << 29, 998244353, prime, lazyLimit} {
				testLazyKernels(t, kernels32(width), bytes/4, mod)
			}
			for _, mod := range []uint64{1<<31 + 1, 1 << 32, 1<<62 - 1, 1 << 62, 1<<62 + 1, 1<<63 - 1, 1 << 63} {
				testKernels(t, kernels64(width), bytes/8, mod)
			}
		})
	}
}

// sizeStep returns how far to go on to the next size of run. The long tests try every size.
func (d generator) sizeStep() int {
	if longTests {
		return 1
	}
	return 1 + d.IntN(24)
}

// testKernels holds each kernel to math/big, at every alignment and around each loop's length.
func testKernels[W word](t *testing.T, k kernels[W], lanes int, mod W) {
	d := newGenerator(uint64(mod))
	for size := lanes; size <= 21*lanes; size += d.sizeStep() {
		for _, moves := range []int{8, 8, oneOf(d, 0, 1, 2, 7, 9, 9, 256)} {
			c := newKernelCase(d, size, moves, mod)
			sum, hobbled := c.sums(make([]byte, len(c.mask))), c.sums(c.mask)
			erased := slices.Clone(c.in[:size])
			for i := range erased {
				if c.mask[i] == stop {
					erased[i] = 0
				}
			}
			copied, step := make([]W, size), lanes+d.IntN(9)
			count := (size-lanes)/step + d.IntN(2)
			for i := range copied {
				if i/step < count && i%step < lanes && c.mask[i%step] != stop {
					copied[i] = c.in[i]
				}
			}
			runs := []run{{0, size}}
			if size >= 2*lanes && d.oneIn(2) {
				cut := lanes + d.IntN(size-2*lanes+1)
				runs = []run{{cut, size}, {0, cut}}
			}
			c.check(t, "sum", sum, func(out []W) { k.sum(out, c.in, runs, c.sources, mod) })
			c.check(t, "sumHobbled", hobbled, func(out []W) { k.sumHobbled(out, c.in, runs, c.sources, c.mask, c.legs, mod) })
			c.check(t, "erase", erased, func(out []W) { copy(out, c.in); k.erase(out, runs, c.mask) })
			c.check(t, "copyVectors", copied, func(out []W) { clear(out); k.copyVectors(out, c.in, step, count, c.mask[:lanes]) })
			if moves == 8 && wordBytes[W]() == 8 && uint64(mod) <= 1<<62 {
				c.check(t, "sumEight", sum, func(out []W) { k.sumEight(out, c.in, runs, c.sources, mod) })
				c.checkPaired(t, k, lanes)
			}
		}
	}
}

// testLazyKernels gives the kernels of a lazy table terms that are only nearly reduced.
func testLazyKernels(t *testing.T, k kernels[uint32], lanes int, mod uint32) {
	d := newGenerator(uint64(mod))
	for size := lanes; size <= 21*lanes; size += d.sizeStep() {
		c := newKernelCase(d, size, 8, mod)
		for i := range c.in { // many sums then lie near a multiple of the modulus, where the quotient is in doubt
			c.in[i] += oneOf(d, 0, lazySlack, d.Uint32N(1<<d.IntN(22)))
		}
		runs := []run{{0, size}}
		c.check(t, "sumHobbled", c.sums(c.mask), func(out []uint32) { k.sumHobbled(out, c.in, runs, c.sources, c.mask, c.legs, mod) })
		c.slack = lazySlack
		c.check(t, "sumEight", c.sums(make([]byte, len(c.mask))), func(out []uint32) { k.sumEight(out, c.in, runs, c.sources, mod) })
		c.checkPaired(t, k, lanes)
	}
}

type kernelCase[W word] struct {
	slack         W // how far above the modulus a result may lie
	size          int
	mod           W
	in            []W
	mask          []byte
	sources, legs []int
}

func newKernelCase[W word](d generator, size, moves int, mod W) kernelCase[W] {
	const spread = 20 + 2*mostLanes
	c, allWorst := kernelCase[W]{size: size, mod: mod}, d.oneIn(3)
	for range size + spread {
		term := oneOf(d, 0, 1%mod, mod/2, mod-1, mod-1, W(d.Uint64N(uint64(mod))))
		if allWorst {
			term = mod - 1
		}
		c.in, c.mask = append(c.in, term), append(c.mask, oneOf[byte](d, 0, 0, stop))
	}
	for range moves {
		c.sources, c.legs = append(c.sources, d.IntN(spread)), append(c.legs, d.IntN(spread))
	}
	return c
}

func (c kernelCase[W]) sums(blocks []byte) []W {
	sums := make([]W, c.size)
	for i := range sums {
		var sum, term big.Int
		for move, source := range c.sources {
			if blocks[i+c.legs[move]] != stop {
				sum.Add(&sum, term.SetUint64(uint64(c.in[i+source])))
			}
		}
		sums[i] = W(sum.Mod(&sum, term.SetUint64(uint64(c.mod))).Uint64())
	}
	return sums
}

// checkPaired cuts the case to whole vectors, and gives it the sources that the paired kernels need.
func (c kernelCase[W]) checkPaired(t *testing.T, k kernels[W], lanes int) {
	t.Helper()
	c.size, c.sources = c.size/lanes*lanes, slices.Clone(c.sources)
	for group, kernel := range []func([]W, []W, []run, []int, W){k.sumEightPaired, k.sumEightFactored} {
		for i := 4 * group; i < 4*group+2; i++ {
			c.sources[i] %= 20
			c.sources[i+2] = c.sources[i] + (group+1)*lanes
		}
		runs := []run{{0, c.size}}
		if c.size > 3*lanes {
			runs = []run{{3 * lanes, c.size}, {0, 3 * lanes}}
		}
		c.check(t, "a paired sum", c.sums(make([]byte, len(c.mask))), func(out []W) { kernel(out, c.in, runs, c.sources, c.mod) })
	}
}

// check also makes sure that the kernel writes nothing beside out.
func (c kernelCase[W]) check(t *testing.T, name string, want []W, kernel func(out []W)) {
	t.Helper()
	fence := func(n int) []W { return slices.Repeat([]W{^W(0)}, n) }
	for before := mostLanes; before < 2*mostLanes; before++ {
		got := fence(before + c.size + mostLanes)
		kernel(got[before:][:c.size])
		for i, result := range got[before:][:c.size] {
			if c.mod <= result && result < c.mod+c.slack {
				got[before+i] -= c.mod
			}
		}
		if want := slices.Concat(fence(before), want, fence(mostLanes)); !slices.Equal(got, want) {
			t.Fatalf("%s of %d moves modulo %d:\n got %v\nwant %v", name, len(c.sources), c.mod, got, want)
		}
	}
}

func TestWideSumsAtTheWorstValues(t *testing.T) {
	testWideSums[uint32](t, 1<<31)
	testWideSums[uint64](t, 1<<63-25)
}

func testWideSums[W word](t *testing.T, mod W) {
	const n = 1003
	terms := slices.Repeat([]W{mod - 1}, n) // each is -1
	if got := plusAll(uint192{}, terms).modulo(uint64(mod)); got != uint64(mod-n) {
		t.Errorf("modulo %d the sum is %d", mod, got)
	}
	if got := plusProducts(uint192{}, terms, terms).modulo(uint64(mod)); got != n {
		t.Errorf("modulo %d the sum of products is %d", mod, got)
	}
}
