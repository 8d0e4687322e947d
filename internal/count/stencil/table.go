package stencil

import "slices"

// table is the two layers, whatever their word. The layer of step t overwrites that of step t-2.
type table interface {
	// fill computes some strips of a layer from the layer before.
	fill(l *extent, strips span)
	// total sums a layer over the targets in some strips.
	total(l *extent, strips span) uint64
	// at returns a layer's count at an address.
	at(step int64, address int) uint64
	// meet sums, over all points, the product of the counts in a layer and at a step: its own or the one before.
	meet(l *extent, step int64) uint64
	// snapshot copies a window of a layer.
	snapshot(w window, step int64) Snapshot
}

type tableOf[W word] struct {
	*plan
	obstacles
	words      [2][]W        // by step, modulo 2; each with its margins
	sources    [2][]int      // by parity and move: the offset from where the move lands to where it starts
	sumSources [2][]int      // the same, in the order that the kernel sum needs
	targets    [2][]int      // by parity: the slots of the listed targets, sorted
	kernels    [2]kernels[W] // for runs of at least a vector, and for the rest
	modulus    W             // the kernels'
	wholeRun   []run         // every slot, if the table is tiny
	buffer     []run         // by strip: see emptyRunList
}

func newTable[W word](p *plan, widest kernels[W]) table {
	t := &tableOf[W]{plan: p, obstacles: newObstacles(p), modulus: W(p.kernelModulus()), buffer: make([]run, p.stripCount)}
	t.kernels = [2]kernels[W]{widest, plainKernels[W]()}
	if p.sumsEight() {
		t.kernels[0].sum, t.kernels[1].sum = t.kernels[0].sumEight, t.kernels[1].sumEight
	}
	if p.tiny && p.columns > 1 {
		t.wholeRun = []run{{0, p.slots}}
	}
	words := newWords[W](p.tableSlots())
	t.words = [2][]W{words[:p.slots+2*p.margin], words[p.layersApart():]}
	t.sources = [2][]int{p.sourcesOf(0), p.sourcesOf(1)}
	t.sumSources = t.sources
	if p.sumsEight() && p.laneBits > 0 {
		t.usePairs()
	}
	t.placeEnds()
	return t
}

// newWords returns the memory of a table, with each page written once. A fresh page that is read first faults twice,
// and the second fault interrupts every other core.
func newWords[W word](n int) []W {
	const pageBytes = 4 << 10
	words := make([]W, n)
	for i := 0; i < n; i += pageBytes / wordBytes[W]() {
		words[i] = 0
	}
	return words
}

func (t *tableOf[W]) placeEnds() {
	first, one := t.slotsAt(0), W(1%t.mod)
	for index := range t.Each(t.From) {
		first[t.addressOfIndex(index)>>t.halved] = one
	}
	t.copyHalos(0, span{0, t.width})
	for parity := range t.halved + 1 {
		slots := make([]int, 0, len(t.To.Indexes))
		for _, index := range t.To.Indexes {
			if address := t.addressOfIndex(index); address&t.halved == parity {
				slots = append(slots, address>>t.halved)
			}
		}
		slices.Sort(slots)
		t.targets[parity] = slots
	}
}

// slotsAt returns the layer of a step, without its margins.
func (t *tableOf[W]) slotsAt(step int64) []W { return t.words[step&1][t.margin:][:t.slots] }

func (t *tableOf[W]) at(step int64, address int) uint64 {
	if address&t.halved != t.parity(step) {
		return 0
	}
	return residue(t.slotsAt(step)[address>>t.halved], t.mod)
}

func (t *tableOf[W]) total(l *extent, strips span) (total uint64) {
	counts, parity := t.slotsAt(l.step), l.parity
	if t.To.All {
		return t.overRegion(l, strips, func(sum uint192, s span) uint192 { return plusAll(sum, counts[s.lo:s.hi]) })
	}
	slots, targets := t.slotsOf(t.placesOf(strips), parity), t.targets[parity]
	for i, _ := slices.BinarySearch(targets, slots.lo); i < len(targets) && targets[i] < slots.hi; i++ {
		total = add(total, residue(counts[targets[i]], t.mod), t.mod)
	}
	return total
}

func (t *tableOf[W]) meet(l *extent, step int64) uint64 {
	if t.parity(step) != l.parity {
		return 0
	}
	a, b := t.slotsAt(l.step), t.slotsAt(step)
	return t.overRegion(l, l.strips, func(sum uint192, s span) uint192 { return plusProducts(sum, a[s.lo:s.hi], b[s.lo:s.hi]) })
}

// overRegion sums something over the points that a layer fills in some strips, and over their mirror images.
func (p *plan) overRegion(l *extent, strips span, plus func(sum uint192, slots span) uint192) uint64 {
	var once, twice uint192
	for strip := strips.lo; strip < strips.hi; strip++ {
		slots := p.slotsIn(l, strip)
		if slots.isEmpty() {
			continue
		}
		if mirrored := p.offDiagonal(strip, slots, l.parity); !mirrored.isEmpty() {
			twice, slots.hi = plus(twice, mirrored), mirrored.lo
		}
		once = plus(once, slots)
	}
	half := twice.modulo(p.mod)
	return add(once.modulo(p.mod), add(half, half, p.mod), p.mod)
}
