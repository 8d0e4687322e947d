package stencil

// filling is the computing of some strips of one layer from the layer before.
type filling[W word] struct {
	*tableOf[W]
	*layer
	out, in []W // in has its margins, and out has none
}

func (t *tableOf[W]) fill(l *layer, strips span) {
	f := filling[W]{t, l, t.slotsAt(l.step), t.words[(l.step-1)&1]}
	// Whole columns go in one run, over the gaps between them, which are then cleared.
	whole := t.wholeColumns(l).within(strips)
	runs := t.scratch(strips)
	for strip := strips.lo; strip < strips.hi; strip++ {
		if strip == whole.lo && !whole.isEmpty() {
			runs.add(t.slotsOf(t.placesOf(whole), l.parity))
			strip = whole.hi - 1
		} else {
			runs.add(t.slotsIn(l, strip))
		}
	}
	f.sum(&runs, t.crowded)
	f.clearGaps(whole)
	if t.hobbledIn != nil {
		runs = f.runsWithin(t.hobbledIn, strips)
		f.sum(&runs, true)
	}
	if t.shutIn != nil {
		runs = f.runsWithin(t.shutIn, strips)
		f.erase(&runs)
	}
	if t.folded {
		t.copyHem(l.step, strips)
	}
}

func (f *filling[W]) sum(runs *runList, hobbled bool) {
	for length, list := range runs.byLength() {
		switch k := &f.kernels[length]; {
		case len(list) == 0:
		case hobbled:
			k.sumHobbled(f.out, f.in, list, f.sources[f.parity], f.blocks, f.legs[f.parity], W(f.mod))
		default:
			k.sum(f.out, f.in, list, f.sources[f.parity], W(f.mod))
		}
	}
}

func (f *filling[W]) erase(runs *runList) {
	for length, list := range runs.byLength() {
		if len(list) > 0 {
			f.kernels[length].erase(f.out, list, f.shut[f.maskIndex(f.parity):])
		}
	}
}

func (f *filling[W]) clearGaps(columns span) {
	for x := columns.lo + 1; x < columns.hi; x++ {
		gap := f.slotsOf(span{f.place(x-1, f.height), f.place(x, 0)}, f.parity)
		clear(f.out[gap.lo:gap.hi])
	}
}

// runsWithin returns what the layer fills of some places, which are given by strip.
func (f *filling[W]) runsWithin(places []span, strips span) runList {
	runs := f.scratch(strips)
	for strip := strips.lo; strip < strips.hi; strip++ {
		if !places[strip].isEmpty() {
			runs.add(f.slotsIn(f.layer, strip).within(f.slotsOf(places[strip], f.parity)))
		}
	}
	return runs
}

// runList collects runs of slots, so that a kernel is called once for them all.
// Those of at least a vector go at the front of its room, and the rest at the back.
type runList struct {
	room               []run
	long, short, lanes int
}

// scratch returns an empty list with room for a run per strip. No two cores fill the same strip at once.
func (t *tableOf[W]) scratch(strips span) runList {
	return runList{room: t.room[strips.lo:strips.hi], lanes: vectorBytes / wordBytes[W]()}
}

func (r *runList) add(slots span) {
	switch size := slots.hi - slots.lo; {
	case size >= r.lanes:
		r.room[r.long] = slots
		r.long++
	case size > 0:
		r.short++
		r.room[len(r.room)-r.short] = slots
	}
}

// byLength returns the long runs and the short.
func (r *runList) byLength() [2][]run {
	return [2][]run{r.room[:r.long], r.room[len(r.room)-r.short:]}
}
