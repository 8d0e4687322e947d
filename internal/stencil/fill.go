package stencil

// filling is the computing of one layer from the one before.
type filling[W word] struct {
	*tableOf[W]
	out, in []W // in has its margins, and out has none
	parity  int
}

func (t *tableOf[W]) fill(l *layer, strips span) {
	f := filling[W]{tableOf: t, out: t.slotsAt(l.step), in: t.words[(l.step-1)&1], parity: l.parity}
	if whole := t.wholeColumns(l).within(strips); whole.size() > 1 && !t.crowded {
		f.stripByStrip(l, span{strips.lo, whole.lo})
		f.atOnce(whole)
		f.stripByStrip(l, span{whole.hi, strips.hi})
	} else {
		f.stripByStrip(l, strips)
	}
	if t.folded {
		t.copyHem(l.step, strips)
	}
}

// stripByStrip follows the outline of the region.
func (f *filling[W]) stripByStrip(l *layer, strips span) {
	for strip := strips.lo; strip < strips.hi; strip++ {
		slots := f.run(l, strip)
		if slots.isEmpty() {
			continue
		}
		if f.crowded {
			f.sumHobbled(slots)
		} else {
			f.sum(slots)
		}
		if f.shut != nil {
			f.mend(strip, slots)
		}
	}
}

// atOnce fills whole columns in a single run, and then clears the gaps that it ran over.
func (f *filling[W]) atOnce(columns span) {
	f.sum(f.slotsOf(f.placesOf(columns), f.parity))
	for x := columns.lo; x < columns.hi; x++ {
		if x > columns.lo {
			gap := f.slotsOf(span{f.place(x-1, f.height), f.place(x, 0)}, f.parity)
			clear(f.out[gap.lo:gap.hi])
		}
		if f.shut != nil {
			f.mend(x, f.slotsOf(span{f.place(x, 0), f.place(x, f.height)}, f.parity))
		}
	}
}

// mend puts right those of some slots of a strip that obstacles affect.
func (f *filling[W]) mend(strip int, slots span) {
	if f.hobbledIn != nil {
		if near := slots.within(f.slotsOf(f.hobbledIn[strip], f.parity)); !near.isEmpty() {
			f.sumHobbled(near)
		}
	}
	if shut := slots.within(f.slotsOf(f.shutIn[strip], f.parity)); !shut.isEmpty() {
		f.kernelsFor(shut).erase(f.out[shut.lo:shut.hi], f.shut[f.maskIndex(f.parity):][shut.lo:shut.hi])
	}
}

func (f *filling[W]) sum(slots span) {
	out, in := f.out[slots.lo:slots.hi], f.in[slots.lo:slots.hi+2*f.margin]
	f.kernelsFor(slots).sum(out, in, f.sources[f.parity], W(f.mod))
}

func (f *filling[W]) sumHobbled(slots span) {
	out, in := f.out[slots.lo:slots.hi], f.in[slots.lo:slots.hi+2*f.margin]
	f.kernelsFor(slots).sumHobbled(out, in, f.sources[f.parity], f.blocks[slots.lo:], f.legs[f.parity], W(f.mod))
}

func (t *tableOf[W]) kernelsFor(slots span) *kernels[W] {
	if (slots.hi-slots.lo)*t.wordBytes < vectorBytes {
		return &t.short
	}
	return &t.long
}
