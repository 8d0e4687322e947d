package stencil

import (
	"bytes"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// limbTable is the two layers of an exact table. It has the layout of a modular one, but each slot holds a Decimal,
// and all slots have the same number of limbs. So a layer is still a sum of shifted copies of the one before, and the
// kernel adds it up word by word, with no regard for where one count ends and the next begins.
//
// Carries are delayed. With M moves a step multiplies a limb by at most M, so a limb that starts below the base can
// go n steps if M^n ≤ limbHeadroom: three steps for a horse. Then each limb hands its excess to the next, all at once.
// That may leave a limb slightly above the base, which is harmless. In base 100, with the highest limb first:
//
//	before    0 | 399 | 712      that is 399·100 + 712 = 40612
//	after     3 | 106 |  12      that is 3·10000 + 106·100 + 12 = 40612
//
// The top limb of a slot must never carry, since the excess would land in the next slot. makeRoom sees to that.
type limbTable struct {
	*plan
	obstacles
	words       []uint64 // both layers and their margins
	limbs       int      // in a slot
	top         float64  // above every stored count, in units of the top limb
	carryPeriod int64
	sources     [2][]int // by parity and move: the offset in words from where the move lands to where it starts
	origins     [2][]int // likewise, but in a mask
	open        []byte   // laid out as a mask: 1 at the free points
	irregular   []byte   // likewise: 1 at the obstacles, and where a move arrives hobbled; nil if there is no obstacle
}

// wideLimbs is the length from which a count is so long that it pays to leave out, point by point, the moves that
// come from off the board. BenchmarkCalibrate has problems on both sides of it.
const wideLimbs = 48

func newLimbTable(p *plan) *limbTable {
	t := &limbTable{plan: p, obstacles: newObstacles(p), limbs: 1, top: 2, open: make([]byte, p.maskBytes())}
	t.words = make([]uint64, p.tableSlots(), p.tableSlots()*limbsFor(p.bits))
	t.carryPeriod = int64(math.Log(limbHeadroom/1.001) / math.Log(float64(max(2, len(p.moves)))))
	t.sources = [2][]int{p.sourcesOf(0), p.sourcesOf(1)}
	for parity := range p.halved + 1 {
		for _, m := range p.moves {
			t.origins[parity] = append(t.origins[parity], p.maskIndex(parity-p.place(m.DX, m.DY)))
		}
	}
	if p.Cells != nil {
		t.irregular = make([]byte, p.maskBytes())
	}
	for x := range p.width {
		for y := range p.height {
			t.mark(x, y)
		}
	}
	first := t.layerAt(0)[p.margin:]
	for index := range p.Each(p.From) {
		first[p.addressOfIndex(index)>>p.halved] = 1
	}
	copyHalo(p, first, 1, 0, span{0, p.width})
	return t
}

func (t *limbTable) mark(x, y int) {
	index := t.Index(t.transpose(x, y))
	if t.IsFree(index) {
		t.open[t.maskIndex(t.place(x, y))] = 1
		return
	}
	t.irregular[t.maskIndex(t.place(x, y))] = 1
	if t.Cells[index] == graph.Block {
		for x, y := range t.hobbledBy(x, y) {
			t.irregular[t.maskIndex(t.place(x, y))] = 1
		}
	}
}

// layerAt returns the layer of a step, with its margins.
func (t *limbTable) layerAt(step int64) []uint64 {
	return t.words[int(step&1)*t.layersApart()*t.limbs:]
}

// spareBits is how far below the base the top limb is kept. The counts are measured again whenever they could have
// grown by that much.
const spareBits = 16

// limbsFor returns how many limbs a slot has when counts have so many bits: any few, or else whole vectors.
func limbsFor(bits float64) int {
	limbs := int(min((bits+spareBits+1)/limbBits, math.MaxInt32-8)) + 1
	if limbs > 8 {
		return (limbs + 3) &^ 3
	}
	return limbs
}

// makeRoom makes sure that the counts of the next step fit their slots. A step multiplies the greatest count by at
// most the number of moves. When that bound comes near the limit the counts are measured, since most grow more slowly.
func (t *limbTable) makeRoom() {
	growth := float64(max(1, len(t.moves)))
	if t.top*growth >= limbBase/2 {
		var greatest uint64
		for i := t.limbs - 1; i < len(t.words); i += t.limbs {
			greatest = max(greatest, t.words[i])
		}
		// The pending carries of the lower limbs add less than 2^64/limbBase.
		if t.top = float64(greatest) + 2000; t.top >= limbBase>>spareBits {
			t.widen(limbsFor(float64(t.limbs) * limbBits))
		}
	}
	t.top *= growth
}

// widen gives each slot more limbs.
func (t *limbTable) widen(limbs int) {
	t.words = Widen(t.words, t.limbs, limbs)
	for _, sources := range t.sources {
		for move, source := range sources {
			sources[move] = source / t.limbs * limbs
		}
	}
	t.limbs, t.top = limbs, 1
}

func (t *limbTable) fill(l *extent, strips span) {
	var buffer [256]int
	out, in := t.layerAt(l.step)[t.margin*t.limbs:], t.layerAt(l.step-1)
	sources, carries := t.sources[l.parity], l.step%t.carryPeriod == 0
	kept := append(buffer[:0], sources...)
	sum := func(lo, hi int, sources []int) {
		sums := out[lo*t.limbs : hi*t.limbs]
		sumLimbs(sums, in[lo*t.limbs:], sources, t.vectors)
		if carries {
			carryLimbs(sums, t.vectors)
		}
	}
	for strip := strips.lo; strip < strips.hi; strip++ {
		for slots := t.slotsIn(l, strip); !slots.isEmpty(); slots.lo++ {
			if regular := t.countRegular(slots, l.parity); regular > 0 {
				sum(slots.lo, slots.lo+regular, sources)
				slots.lo += regular
			}
			if !slots.isEmpty() && t.open[t.maskIndex(l.parity)+slots.lo] == 1 {
				sum(slots.lo, slots.lo+1, t.allowedSources(kept, slots.lo, l.parity))
			}
		}
	}
	copyHalo(t.plan, out, t.limbs, l.step, strips)
}

// countRegular returns how many of the first slots can be summed together, over every move.
func (t *limbTable) countRegular(slots span, parity int) int {
	if t.limbs >= wideLimbs {
		return 0
	}
	if t.irregular != nil {
		if n := bytes.IndexByte(t.irregular[t.maskIndex(parity):][slots.lo:slots.hi], 1); n >= 0 {
			return n
		}
	}
	return slots.size()
}

// allowedSources keeps the sources of the moves that reach a slot from a free point, and unhobbled.
func (t *limbTable) allowedSources(kept []int, slot, parity int) []int {
	n := 0
	for move, source := range t.sources[parity] {
		allowed := t.open[slot+t.origins[parity][move]]
		if t.blocks != nil {
			allowed &^= t.blocks[slot+t.legs[parity][move]]
		}
		kept[n] = source
		n += int(allowed) // a branch here would often be mispredicted
	}
	return kept[:n]
}

// vectorsWithin narrows a width until one vector fits within the limbs.
func vectorsWithin(limbs []uint64, width simd.Width) simd.Width {
	return min(width, simd.Width(8*len(limbs))&^(simd.AVX2-1))
}

// sumLimbs sets out[i] to the sum of in[i+source] over the sources, with no carry.
func sumLimbs(out, in []uint64, sources []int, vectors simd.Width) {
	if vectors = vectorsWithin(out, vectors); vectors != simd.Plain {
		sumLimbVectors(out, in, sources, vectors)
		return
	}
	clear(out)
	for ; len(sources) >= 4; sources = sources[4:] {
		a, b, c, d := in[sources[0]:][:len(out)], in[sources[1]:][:len(out)], in[sources[2]:][:len(out)], in[sources[3]:][:len(out)]
		for i := range out {
			out[i] += a[i] + b[i] + c[i] + d[i]
		}
	}
	for _, source := range sources {
		for i, term := range in[source:][:len(out)] {
			out[i] += term
		}
	}
}

// carryLimbs hands each limb's excess to the next, and leaves every limb below 1.001·limbBase.
//
// Vectors cannot divide, so the quotient is estimated from the limb's high half h, as h·⌊2^85/limbBase⌋ / 2^53.
// That is never too great. Before it is rounded down, it is too small by less than 2^32/limbBase + 2^32/2^53 < 10^-6.
func carryLimbs(limbs []uint64, vectors simd.Width) {
	var carry uint64
	if vectors = vectorsWithin(limbs, vectors); vectors != simd.Plain {
		whole := len(limbs) &^ (int(vectors)/8 - 1)
		carry, limbs = carryLimbVectors(limbs[:whole], vectors), limbs[whole:]
	}
	for i, limb := range limbs {
		excess := limb >> 32 * (1 << 85 / limbBase) >> 53
		limbs[i], carry = limb-excess*limbBase+carry, excess
	}
}
