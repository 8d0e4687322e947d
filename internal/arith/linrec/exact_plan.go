package linrec

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// termSize is all that the cost of a term depends on. An order of 0 means that the term is known.
type termSize struct {
	order, n              float64
	perTerm, repeats      float64 // x^n has about n·perTerm + repeats·log2(n) bits
	ruleBits, initialBits float64 // of the longest coefficient, and of the longest initial term
}

// measure returns the term, trimmed if it takes a jump, and its size.
func (t Term) measure() (Term, termSize) {
	trimmed, known := t.trimmed()
	if known != nil {
		return t, termSize{initialBits: float64(known.BitLen())}
	}
	t, perTerm := trimmed, trimmed.bitsPerTerm(trimmed.N)
	// The sequence may obey a shorter recurrence, with slower growth: 0, 1, 2, ... obeys (x-2)(x-1)² but also (x-1)².
	// For a far term, the search for one costs little beside what it may save.
	if float64(t.N)*perTerm > 1000*float64(len(t.Coeffs)) {
		if shorter, ok := t.shortened(); ok {
			return Term{shorter, t.N}.measure()
		}
	}
	return t, termSize{
		order: float64(len(t.Coeffs)), n: float64(t.N), perTerm: perTerm, repeats: float64(t.repeats()),
		ruleBits: float64(longestBitLen(t.Coeffs)), initialBits: float64(longestBitLen(t.Initial)),
	}
}

// powerBits estimates the coefficients of x^n.
func (s termSize) powerBits(n float64) float64 { return n*s.perTerm + s.repeats*math.Log2(n+1) }

func (s termSize) bits() float64 { return s.powerBits(max(0, s.n-s.order)) + s.initialBits }

// formBits bounds the first 2d terms, or nearly.
func (s termSize) formBits() float64 { return s.initialBits + s.order*(s.perTerm+2) + 8 }

// termPlan is a term, and the way in which it will be worked out.
type termPlan struct {
	Term
	size       termSize
	transforms bool // by package bigmul, as shape says, or else by math/big
	shape      bigmul.Shape
	seconds    float64
}

// plans returns a plan for each term. Those that need the most memory come first, so that the others can reuse it.
func (s Sum) plans(decimal bool) []termPlan {
	plans := make([]termPlan, len(s.Terms))
	for i, t := range s.Terms {
		t, size := t.measure()
		plans[i] = size.plan(decimal)
		plans[i].Term = t
	}
	slices.SortStableFunc(plans, func(a, b termPlan) int {
		return cmp.Compare(b.shape.Order*b.shape.Bits, a.shape.Order*a.shape.Bits)
	})
	return fitWorkers(plans, decimal, s.MaxBytes)
}

// inTurn yields each plan with its share of the progress.
func inTurn(plans []termPlan, progress cost.Progress) iter.Seq2[termPlan, cost.Progress] {
	return func(yield func(termPlan, cost.Progress) bool) {
		var done, total float64
		for _, j := range plans {
			total += j.seconds
		}
		for _, j := range plans {
			if !yield(j, progress.Part(done/total, (done+j.seconds)/total)) {
				return
			}
			done += j.seconds
		}
	}
}

func anyTransforms(plans []termPlan) bool {
	return slices.ContainsFunc(plans, func(j termPlan) bool { return j.transforms })
}

// plan picks the quicker of math/big and transforms.
func (s termSize) plan(decimal bool) termPlan {
	half := s.n / 2
	plain := termPlan{size: s, seconds: s.plainPowerSeconds(half) + s.plainFormSeconds()}
	// Transforms take over once the coefficients of the power are well above those of the recurrence.
	squarings := 0.0
	for s.order > 0 && math.Ldexp(half, -int(squarings)) > 2 && squarings < 64 &&
		s.powerBits(math.Ldexp(half, -int(squarings)-1)) > max(256, 3*s.ruleBits) {
		squarings++
	}
	if squarings == 0 {
		return plain
	}
	// A coefficient of x^n is a sum of at most n^d products of n roots, times those of the recurrence.
	bits := half*s.perTerm + min(s.order, s.repeats+8)*math.Log2(half) + s.ruleBits + s.order
	shape := bigmul.Shape{Order: s.order, Bits: bits, Squarings: squarings, RuleBits: s.ruleBits, FormBits: s.formBits()}
	fast := termPlan{size: s, transforms: true, shape: shape}
	fast.seconds = s.plainPowerSeconds(math.Ldexp(half, -int(squarings))) + shape.Seconds(bigmul.Radixes(decimal)[0])
	if plain.seconds < fast.seconds {
		return plain
	}
	return fast
}
