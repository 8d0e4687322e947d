package stencil

// filling is the computing of some strips of one layer from the layer before.
type filling[W word] struct {
	*tableOf[W]
	*extent
	out, in []W // in has its margins, and out has none
}

func (t *tableOf[W]) fill(l *extent, strips span) {
	if t.wholeRun != nil {
		t.fillWhole(l)
		return
	}
	f := filling[W]{t, l, t.slotsAt(l.step), t.words[(l.step-1)&1]}
	// Whole columns go in one run, over the gaps between them, which are then cleared or hold halos.
	whole := t.wholeColumns(l).within(strips)
	runs := t.emptyRunList(strips)
	for strip := strips.lo; strip < strips.hi; strip++ {
		if strip == whole.lo && !whole.isEmpty() {
			runs.add(t.slotsOf(t.placesOf(whole), l.parity))
			strip = whole.hi - 1
		} else {
			runs.add(t.slotsIn(l, strip))
		}
	}
	f.sum(&runs, t.denseBlocks)
	for x := whole.lo + 1; x < whole.hi && t.laneBits == 0; x++ {
		gap := t.slotsOf(span{t.place(x-1, t.height), t.place(x, 0)}, l.parity)
		clear(f.out[gap.lo:gap.hi])
	}
	if t.hobbledIn != nil {
		runs = f.runsWithin(t.hobbledIn, strips)
		f.sum(&runs, true)
	}
	if t.closedIn != nil {
		runs = f.runsWithin(t.closedIn, strips)
		f.erase(&runs)
	}
	t.copyHalos(l.step, strips)
}

func (t *tableOf[W]) copyHalos(step int64, columns span) {
	if t.laneBits > 0 {
		t.copyLaneHalos(step, columns)
	} else if t.folded {
		copyHalo(t.plan, t.slotsAt(step), 1, step, columns)
	}
}

// fillWhole fills a tiny table in one run of whole vectors. There, collecting runs would take longer than the sums.
func (t *tableOf[W]) fillWhole(l *extent) {
	k, out, in := &t.kernels[0], t.words[l.step&1][t.margin:], t.words[(l.step-1)&1]
	if t.hobblers > 0 {
		k.sumHobbled(out, in, t.wholeRun, t.sources[l.parity], t.blocks, t.legs[l.parity], t.modulus)
	} else {
		k.sum(out, in, t.wholeRun, t.sources[l.parity], t.modulus)
	}
	k.erase(out, t.wholeRun, t.closed[t.maskIndex(l.parity):])
}

func (f *filling[W]) sum(runs *runList, hobbled bool) {
	for length, list := range runs.byLength() {
		if k := &f.kernels[length]; len(list) > 0 && hobbled {
			k.sumHobbled(f.out, f.in, list, f.sources[f.parity], f.blocks, f.legs[f.parity], f.modulus)
		} else if len(list) > 0 {
			k.sum(f.out, f.in, list, f.sumSources[f.parity], f.modulus)
		}
	}
}

func (f *filling[W]) erase(runs *runList) {
	for length, list := range runs.byLength() {
		if len(list) > 0 {
			f.kernels[length].erase(f.out, list, f.closed[f.maskIndex(f.parity):])
		}
	}
}

// runsWithin returns what the layer fills of some places, which are given by strip.
func (f *filling[W]) runsWithin(places []span, strips span) runList {
	runs := f.emptyRunList(strips)
	for strip := strips.lo; strip < strips.hi; strip++ {
		if !places[strip].isEmpty() {
			runs.add(f.slotsIn(f.extent, strip).within(f.slotsOf(places[strip], f.parity)))
		}
	}
	return runs
}

// runList collects runs of slots, so that a kernel is called once for them all.
// Those of at least a vector go at the front of its buffer, and the rest at the back.
type runList struct {
	buffer             []run
	long, short, lanes int
}

// emptyRunList returns an empty list with room for a run per strip. No two cores fill the same strip at once.
func (t *tableOf[W]) emptyRunList(strips span) runList {
	return runList{buffer: t.buffer[strips.lo:strips.hi], lanes: t.lanes()}
}

func (r *runList) add(slots span) {
	switch size := slots.hi - slots.lo; {
	case size >= r.lanes:
		r.buffer[r.long] = slots
		r.long++
	case size > 0:
		r.short++
		r.buffer[len(r.buffer)-r.short] = slots
	}
}

// byLength returns the long runs and the short.
func (r *runList) byLength() [2][]run {
	return [2][]run{r.buffer[:r.long], r.buffer[len(r.buffer)-r.short:]}
}
