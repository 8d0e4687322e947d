package linrec

import (
	"math"
	"slices"
)

const (
	// The tables' entries may take so many bytes for each unit of the sets' total order, within the two bounds.
	// So memory does not grow with the length of a batch. Larger tables miss the caches, and are hardly faster.
	entryBytesPerOrder           = 128 << 10
	minEntryBytes, maxEntryBytes = 6 << 20, 24 << 20
	// These keep each step of a build short enough for an interrupt.
	maxTableBytes = 128 << 20
	maxTableOrder = 4096
	maxLowBits    = 12
	// Future demand is only a guess, so new tables are built only if they would cut its time to this share.
	worthwhile = 0.8
	// A large call is taken to announce at most so many more terms. That keeps the first tables to a few megabytes.
	mostAnnounced = 1 << 15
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
	atPoints bool // pointTables, or else polynomialTables
	bits     int  // they reach every N below 2^bits
	lowBits  int  // so many of those pick where the sequence starts
	count    int  // and so many windows share the rest, with at least one bit each

	setup, perTerm    float64 // seconds
	entryBytes, bytes float64 // what terms are looked up in, and everything
}

// windows shares out the bits as evenly as it can.
func (p tablePlan) windows() []bitWindow {
	windows := make([]bitWindow, p.count)
	shift, first := p.lowBits, 0
	for i := range windows {
		windows[i] = bitWindow{shift: shift, width: (p.bits - p.lowBits + i) / p.count, first: first}
		shift, first = shift+windows[i].width, first+windows[i].size()
	}
	return windows
}

// entries is the number of entries in all the windows.
func (p tablePlan) entries() float64 {
	bits := p.bits - p.lowBits
	return math.Ldexp(float64(p.count+bits%p.count), bits/p.count)
}

// termsPerPoll is a number of terms that takes at most a few hundredths of a second.
func (p tablePlan) termsPerPoll() int { return 1 + int(0.02/p.perTerm) }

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
// This is the ski-rental rule: it expects as many terms again as it has seen, which keeps the total time within
// a small factor of the best. A long stream arrives in large calls, so after a large call it expects many more.
func (p *batchPlanner) review(n, bits int) (tablePlan, bool) {
	p.asked += float64(n)
	expected := p.asked + min(float64(n)*float64(n)/4, mostAnnounced)
	if p.asked < 2 || expected < 2*p.reviewedAt && bits <= p.reviewedBits {
		return tablePlan{}, false
	}
	bits = max(bits, p.reviewedBits, polynomialWindows)
	perTerm := p.current.perTerm
	if bits > p.current.bits {
		perTerm = p.shape.oneByOne(bits).Seconds
		if p.current.count > 0 { // the exponents are rising, so leave them room
			bits = max(bits, min(2*p.current.bits, 63))
		}
	}
	p.reviewedAt, p.reviewedBits = expected, bits
	return p.shape.bestPlan(bits, expected, worthwhile*expected*perTerm, p.maxBytes)
}

// adopt notes that a plan's tables were built.
func (p *batchPlanner) adopt(plan tablePlan) { p.current, p.asked = plan, 0 }

// abandon notes that a build was interrupted, so that the next call may try again.
func (p *batchPlanner) abandon() { p.reviewedAt = 0 }

// bestPlan returns the quickest way to the expected terms that fits in the bytes, if it beats the seconds.
func (s batchShape) bestPlan(bits int, expected, seconds, bytes float64) (best tablePlan, ok bool) {
	if len(s.orders) == 0 || slices.Max(s.orders) > maxTableOrder {
		return best, false
	}
	order := slices.Max(s.orders)
	room := 0.0
	for _, d := range s.orders {
		room += float64(d) * entryBytesPerOrder
	}
	room = min(max(room, minEntryBytes), maxEntryBytes)
	consider := func(p tablePlan) {
		total := p.setup + expected*p.perTerm
		fits := p.entryBytes <= room && p.bytes <= min(bytes, maxTableBytes)
		if fits && total < seconds {
			best, seconds, ok = p, total, true
		}
	}
	points := mostPoints(s.mod, pointCount(order, bits))
	for count := 1; count <= (bits+2)/2; count++ { // two windows of one bit have as many entries as one of two
		for low := range min(bits/(count+1), maxLowBits) + 1 {
			outline := tablePlan{bits: bits, lowBits: low, count: count}
			if pointCount(order, count) <= points {
				consider(s.pricePoints(outline))
			}
			if count >= polynomialWindows {
				consider(s.pricePolynomials(outline))
			}
		}
	}
	return best, ok
}
