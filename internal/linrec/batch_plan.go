package linrec

import (
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/modular"
)

const (
	// Larger tables than this fall out of the processor's caches, and gain little.
	maxTableBytes = 24 << 20
	// Tables are not built for an order past this, since a single product would hold up an interrupt.
	maxTableOrder = 4096
)

// bitWindow is a run of bits in an exponent.
type bitWindow struct {
	shift, width int
	first        int // the number of entries in the lower windows
}

func (w bitWindow) size() int { return 1 << w.width }

func (w bitWindow) digit(n uint64) int { return int(n >> (w.shift & 63) & (1<<(w.width&63) - 1)) }

// tablePlan describes tables, and what they would cost.
type tablePlan struct {
	atPoints    bool // pointTables, or else trailTables
	bits, count int  // the windows span so many bits, and are so many

	setup, perSequence, perTerm float64 // seconds
	sharedBytes, sequenceBytes  float64
}

// windows shares out the bits as evenly as it can.
func (p tablePlan) windows() []bitWindow {
	windows := make([]bitWindow, p.count)
	shift, first := 0, 0
	for i := range windows {
		windows[i] = bitWindow{shift: shift, width: (p.bits + i) / p.count, first: first}
		shift, first = shift+windows[i].width, first+windows[i].size()
	}
	return windows
}

// entries is the number of entries in all the windows.
func (p tablePlan) entries() float64 {
	return math.Ldexp(float64(p.count+p.bits%p.count), p.bits/p.count)
}

// stint is a number of terms that takes at most a few hundredths of a second.
func (p tablePlan) stint() int { return 1 + int(min(0.02/(p.perSequence+p.perTerm), 1<<20)) }

// batchPlanner follows a Batch's demand, and says when new tables will pay.
type batchPlanner struct {
	shape    batchShape
	maxBytes float64   // for any one plan
	current  tablePlan // its count is 0 while there are no tables

	asked        float64 // terms, since the current tables were built
	reviewedAt   float64 // the demand expected at the last review
	reviewedBits int
}

// review notes a call for n terms whose N have so many bits, and returns tables to build, if any.
//
// It expects as many terms again as it has seen, which keeps the total time within a small factor of the best.
// Callers send a long stream in large calls, so a large call promises many more.
func (p *batchPlanner) review(n, bits int) (tablePlan, bool) {
	p.asked += float64(n)
	expected := p.asked + float64(n)*float64(min(n/16, 64))
	if p.asked < 2 || expected < 2*p.reviewedAt && bits <= p.reviewedBits {
		return tablePlan{}, false
	}
	bits = max(bits, p.reviewedBits, minTrailWindows)
	perTerm := p.current.perTerm
	if bits > p.current.bits {
		perTerm = p.shape.oneByOne(bits).Seconds
		if p.current.count > 0 { // the exponents are rising, so leave them room
			bits = max(bits, min(2*p.current.bits, 63))
		}
	}
	p.reviewedAt, p.reviewedBits = expected, bits
	return p.shape.bestPlan(bits, expected, expected*perTerm, p.maxBytes)
}

// adopt notes that a plan's tables were built.
func (p *batchPlanner) adopt(plan tablePlan) {
	p.current, p.asked = plan, 0
}

// abandon notes that a build was interrupted, so that the next call may try again.
func (p *batchPlanner) abandon() { p.reviewedAt = 0 }

// bestPlan returns the quickest way to the expected terms that fits in the bytes, if it beats the seconds.
func (s batchShape) bestPlan(bits int, expected, seconds, bytes float64) (best tablePlan, ok bool) {
	order := slices.Max(s.orders)
	if order > maxTableOrder {
		return best, false
	}
	m := modular.New(s.mod)
	consider := func(p tablePlan) {
		total := p.setup + min(expected, float64(s.sequences))*p.perSequence + expected*p.perTerm
		fits := p.sharedBytes <= maxTableBytes && p.sharedBytes+p.sequenceBytes <= bytes
		if fits && total < seconds && (!p.atPoints || suitsPoints(m, pointCount(order, p.count))) {
			best, seconds, ok = p, total, true
		}
	}
	for count := 1; count <= bits; count++ {
		consider(s.pointPlan(bits, count))
		if count >= minTrailWindows {
			consider(s.trailPlan(bits, count))
		}
	}
	return best, ok
}
