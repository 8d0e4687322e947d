package scanline

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
)

// store is the slots of a layout, and a total. It knows what a count is made of, and nothing of the board.
// Its functions work on the slots from lo up to hi.
type store interface {
	// sum sets each slot i to the sum of the slots i+source.
	sum(lo, hi int, sources []int)
	// addNear adds to each slot in turn those that the layout's near moves come from.
	addNear(lo, hi int)
	clear(lo, hi int)
	addToTotal(lo, hi int)
	total() method.Number
}

func newStore(l *layout) store {
	switch {
	case l.mod == 0:
		return newDecimals(l)
	case l.wordBytes == 4:
		return newResidues[uint32](l)
	}
	return newResidues[uint64](l)
}

// residues holds a word in each slot, below the modulus. The sum of two fits a word.
type residues[W uint32 | uint64] struct {
	words     []W
	adder     *stencil.Adder[W]
	nearSteps []int
	mod       W
	sumSoFar  W
}

func newResidues[W uint32 | uint64](l *layout) *residues[W] {
	r := &residues[W]{words: make([]W, l.firstSlot(int(l.rows))), nearSteps: l.nearSteps, mod: W(l.mod)}
	r.adder = stencil.NewAdder(r.mod, l.vectors)
	for i := range l.chunk {
		r.words[i] = 1 % r.mod
	}
	return r
}

// add returns a+b modulo mod. If the sum is below mod then to subtract wraps round, and the minimum is the sum.
func add[W uint32 | uint64](a, b, mod W) W { return min(a+b, a+b-mod) }

func (r *residues[W]) sum(lo, hi int, sources []int) { r.adder.Sum(r.words, lo, hi, sources) }

// Each slot has to wait for those just before it, so the shortest move is added last.
func (r *residues[W]) addNear(lo, hi int) {
	words, steps, mod := r.words, r.nearSteps, r.mod
	for i := lo; i < hi; i++ {
		count := words[i]
		for _, step := range steps {
			count = add(count, words[i-step], mod)
		}
		words[i] = count
	}
}

func (r *residues[W]) clear(lo, hi int) { clear(r.words[lo:hi]) }

func (r *residues[W]) addToTotal(lo, hi int) {
	r.sumSoFar = add(r.sumSoFar, r.adder.Total(r.words[lo:hi]), r.mod)
}

func (r *residues[W]) total() method.Number { return method.Word(uint64(r.sumSoFar)) }

// decimals holds a stencil.Decimal in each slot. All have the same number of limbs, so that a stretch of slots can be
// summed as a stretch of words. No carry may pass from one slot into the next. So the slots are widened as soon as the
// top limb of any comes within spareBits of the base.
type decimals struct {
	*layout
	words    []uint64 // with room for the longest counts
	limbs    int      // in a slot now
	offsets  []int
	sumSoFar stencil.Decimal
}

// spareBits is room for the sum of 256 moves and a start, with the carry from the limb below.
const spareBits = 9

func newDecimals(l *layout) *decimals {
	slots := l.firstSlot(int(l.rows))
	d := &decimals{layout: l, words: make([]uint64, slots, slots*int(l.limbs)), limbs: 1}
	for i := range l.chunk {
		d.words[i] = 1
	}
	return d
}

func (d *decimals) sum(lo, hi int, sources []int) {
	d.offsets = d.offsets[:0]
	for _, source := range sources {
		d.offsets = append(d.offsets, (lo+source)*d.limbs)
	}
	sums := d.words[lo*d.limbs : hi*d.limbs]
	stencil.SumDecimals(sums, d.words, d.offsets, d.vectors)
	for top := d.limbs - 1; top < len(sums); top += d.limbs {
		if sums[top] >= stencil.LimbBase>>spareBits {
			d.widen()
			return
		}
	}
}

// An exact layout has no near moves.
func (*decimals) addNear(_, _ int) {}

func (d *decimals) clear(lo, hi int) { clear(d.words[lo*d.limbs : hi*d.limbs]) }

func (d *decimals) addToTotal(lo, hi int) {
	for count := range slices.Chunk(d.words[lo*d.limbs:hi*d.limbs], d.limbs) {
		d.sumSoFar = d.sumSoFar.Plus(count)
	}
}

func (d *decimals) total() method.Number { return method.Limbs(d.sumSoFar) }

// widen gives each slot a few more limbs, so that it is seldom called.
func (d *decimals) widen() {
	limbs := max(d.limbs+1, min(d.limbs+1+d.limbs/20, int(d.layout.limbs)))
	d.words = stencil.Widen(d.words, d.limbs, limbs)
	d.limbs = limbs
}
