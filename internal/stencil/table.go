package stencil

import (
	"iter"
	"slices"
)

// table is the two layers, whatever their word. The layer of step t overwrites that of step t-2.
type table interface {
	// fill computes some strips of a layer from the layer before.
	fill(l *layer, strips span)
	// total sums a layer over the targets in some strips.
	total(l *layer, strips span) uint64
	// at returns a layer's count at a place.
	at(step int64, place int) uint64
	// meet sums, over all points, the product of the counts in a layer and at a step: its own or the one before.
	meet(l *layer, step int64) uint64
}

type tableOf[W word] struct {
	*plan
	obstacles
	words       [2][]W     // by step, modulo 2; each with its margins
	sources     [2][]int   // by parity and move: the offset from where the move lands to where it starts
	crease      [2][][]int // by parity: see creaseSources
	targets     [2][]int   // by parity: the slots of the listed targets, sorted
	long, short kernels[W] // for runs of at least a vector, and for the rest
}

func newTable[W word](p *plan, vector kernels[W]) table {
	t := &tableOf[W]{plan: p, obstacles: newObstacles(p), long: vector, short: plainKernels[W]()}
	if !p.vectors {
		t.long = t.short
	}
	if p.sumsEight() {
		t.long.sum, t.short.sum = t.long.sumEight, t.short.sumEight
	}
	// The layers share the margin between them. They start a whole number of vectors apart, to be aligned alike.
	apart := (p.slots + p.margin + 7) &^ 7
	words := make([]W, apart+p.slots+2*p.margin)
	t.words = [2][]W{words[:p.slots+2*p.margin], words[apart:]}
	for parity := range p.halved + 1 {
		t.sources[parity] = make([]int, len(p.moves))
		for i, m := range p.moves {
			t.sources[parity][i] = p.offset(parity, -p.place(m.DX, m.DY))
		}
		if p.folded {
			t.crease[parity] = p.creaseSources(parity)
		}
	}
	t.placeEnds()
	return t
}

func (t *tableOf[W]) placeEnds() {
	first, one := t.slotsAt(0), W(1%t.mod)
	for index := range t.Each(t.From) {
		first[t.placeOf(index)>>t.halved] = one
	}
	for parity := range t.halved + 1 {
		slots := make([]int, 0, len(t.To.Indexes))
		for _, index := range t.To.Indexes {
			if place := t.placeOf(index); place&t.halved == parity {
				slots = append(slots, place>>t.halved)
			}
		}
		slices.Sort(slots)
		t.targets[parity] = slots
	}
}

// slotsAt returns the layer of a step, without its margins.
func (t *tableOf[W]) slotsAt(step int64) []W { return t.words[step&1][t.margin:][:t.slots] }

func (t *tableOf[W]) at(step int64, place int) uint64 {
	if place&t.halved != t.parity(step) {
		return 0
	}
	return uint64(t.slotsAt(step)[place>>t.halved])
}

// filling is what the strips of one call of fill share.
type filling[W word] struct {
	out, in []W // in has its margins, and out has none
	parity  int
}

func (t *tableOf[W]) fill(l *layer, strips span) {
	f := filling[W]{out: t.slotsAt(l.step), in: t.words[(l.step-1)&1], parity: t.parity(l.step)}
	for strip, slots := range t.runs(l, strips) {
		if t.hobbledIn != nil {
			t.sumAmongBlocks(&f, strip, slots)
		} else {
			t.sum(&f, slots)
		}
		if t.shutIn != nil {
			t.eraseShut(&f, strip, slots)
		}
		if t.folded {
			t.fillCrease(&f, strip, slots)
		}
	}
}

// runs yields each of some strips that meets a layer's region, with the slots in it that cover the region.
func (p *plan) runs(l *layer, strips span) iter.Seq2[int, span] {
	return func(yield func(int, span) bool) {
		parity := p.parity(l.step)
		for strip := strips.lo; strip < strips.hi; strip++ {
			if slots := p.slotsOf(p.cover(l, strip), parity); !slots.isEmpty() && !yield(strip, slots) {
				return
			}
		}
	}
}

// cover returns the places of a strip that a layer fills.
func (p *plan) cover(l *layer, strip int) span {
	if p.columns > 1 {
		first, last := l.region.Columns()
		return p.placesOf(span{strip, strip + 1}).within(span{p.place(first, 0), p.place(last, p.height)})
	}
	bottom, top := l.region.Span(strip)
	if p.folded {
		bottom = max(bottom, strip)
	}
	return span{p.place(strip, bottom), p.place(strip, top+1)}
}

func (t *tableOf[W]) kernelsFor(slots span) *kernels[W] {
	if (slots.hi-slots.lo)*t.wordBytes < vectorBytes {
		return &t.short
	}
	return &t.long
}

func (t *tableOf[W]) sum(f *filling[W], slots span) {
	t.kernelsFor(slots).sum(f.out[slots.lo:slots.hi], f.in[slots.lo:slots.hi+2*t.margin], t.sources[f.parity], W(t.mod))
}

// sumAmongBlocks takes the quick sum and redoes the part near blocks, unless that is most of it.
func (t *tableOf[W]) sumAmongBlocks(f *filling[W], strip int, slots span) {
	if near := slots.within(t.slotsOf(t.hobbledIn[strip], f.parity)); 2*near.size() < slots.size() {
		t.sum(f, slots)
		slots = near
	}
	if !slots.isEmpty() {
		out, in := f.out[slots.lo:slots.hi], f.in[slots.lo:slots.hi+2*t.margin]
		t.kernelsFor(slots).sumHobbled(out, in, t.sources[f.parity], t.blocks[slots.lo:], t.legs[f.parity], W(t.mod))
	}
}

func (t *tableOf[W]) eraseShut(f *filling[W], strip int, slots span) {
	if slots = slots.within(t.slotsOf(t.shutIn[strip], f.parity)); !slots.isEmpty() {
		t.kernelsFor(slots).erase(f.out[slots.lo:slots.hi], t.shut[t.maskIndex(f.parity):][slots.lo:slots.hi])
	}
}

func (t *tableOf[W]) total(l *layer, strips span) (total uint64) {
	counts, parity := t.slotsAt(l.step), t.parity(l.step)
	if t.To.All {
		return t.overRegion(l, strips, func(sum wide, s span) wide { return plusAll(sum, counts[s.lo:s.hi]) })
	}
	slots, targets := t.slotsOf(t.placesOf(strips), parity), t.targets[parity]
	for i, _ := slices.BinarySearch(targets, slots.lo); i < len(targets) && targets[i] < slots.hi; i++ {
		total = add(total, uint64(counts[targets[i]]), t.mod)
	}
	return total
}

func (t *tableOf[W]) meet(l *layer, step int64) uint64 {
	if t.parity(step) != t.parity(l.step) {
		return 0
	}
	a, b := t.slotsAt(l.step), t.slotsAt(step)
	return t.overRegion(l, l.strips, func(sum wide, s span) wide { return plusProducts(sum, a[s.lo:s.hi], b[s.lo:s.hi]) })
}

// overRegion sums something over the points that a layer fills in some strips, and over their mirror images.
func (p *plan) overRegion(l *layer, strips span, plus func(sum wide, slots span) wide) uint64 {
	var once, twice wide
	for strip, slots := range p.runs(l, strips) {
		if mirrored := p.offDiagonal(strip, slots, p.parity(l.step)); !mirrored.isEmpty() {
			twice, slots.hi = plus(twice, mirrored), mirrored.lo
		}
		once = plus(once, slots)
	}
	half := twice.modulo(p.mod)
	return add(once.modulo(p.mod), add(half, half, p.mod), p.mod)
}
