package leaper

// The number of walks of k moves by (a,b), as sums of binomial coefficients.
//
// Let j of the moves be (±m,±n), and the other l = k-j be (±n,±m). They can be placed in C(k,j) ways. The x parts are
// then j steps of ±m and l steps of ±n. Let U_a(j,l) be the number of ways to choose their signs so that they add up to
// a. If i of the former and h of the latter are negative, the sum is m·j + n·l - 2·(m·i + n·h), and so
//
//	U_a(j,l) = Σ C(j,i)·C(l,h)    over m·i + n·h = (m·j + n·l - a)/2.
//
// That equation fixes i modulo n. The y parts are the same with j and l swapped, so the count is
//
//	Σ C(k,j)·U_a(j,k-j)·U_b(k-j,j)    over j.
//
// For the knight's closed walks of 4 moves, j = 0 and j = 4 each give 1·6·6. With j = 2, U_0(2,2) is 4, since the ±1
// must cancel and so must the ±2; that gives 6·4·4. An odd j gives nothing. The total is 168.
//
// There are about k²/n terms, so this is the way for long moves. It is also the way for a far target and little more
// than the fewest moves, however many those are: hardly any sign can then be negative, and few j are possible.
//
// The leaper (1,1) chooses the signs of x and y freely, so its count is a product of two binomials. So is that of
// (0,1), which is the same piece in the coordinates x+y and x-y.

import (
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/binomial"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/sums"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (l piece) planSums(q method.Question, goals []goal) method.TotalsPlan {
	formulas := sums.Formulas{Size: l.size(goals, q.Min, q.Max, q.Stride), Count: q.Reads}
	formulas.Detail = message.New("sums of binomial coefficients, for x and y apart")
	formulas.Formula = func(minSteps, maxSteps int64) (binomial.Formula, bool) {
		size := l.size(goals, minSteps, maxSteps, 1)
		return binomial.Formula{
			Size:      size,
			InWords:   func(r binomial.Ring[uint64]) uint64 { return sumOver(r, l, goals, minSteps, maxSteps) },
			InBigInts: func(r binomial.Ring[*big.Int]) *big.Int { return sumOver(r, l, goals, minSteps, maxSteps) },
		}, size.Terms > 0
	}
	counts := formulas.Plan(q)
	counts.Seconds += q.Reads * float64(len(goals)) * samples * 4 * cost.TermSeconds // for their sizes
	if !l.HasFourMoves() && formulas.Terms > 0 && q.Max > math.MaxInt64/4/l.N {      // the sums would overflow, and take centuries
		counts.Seconds = max(counts.Seconds, math.MaxInt64)
	}
	return counts
}

// lengths returns the first and the number of those lengths from minSteps to maxSteps, a stride apart, that a walk to
// the goal can have. Every move changes colour, so they have the parity of the distance.
func (g goal) lengths(minSteps, maxSteps, stride int64) (first, count int64) {
	if g.distance > maxSteps {
		return 0, 0
	}
	skipped := max(0, ceilDiv(g.distance-minSteps, stride))
	if count = (maxSteps-minSteps)/stride - skipped; count < 0 { // one fewer than there are, which cannot overflow
		return 0, 0
	}
	first = minSteps + skipped*stride
	switch isRight := (first^g.distance)&1 == 0; {
	case isRight && stride%2 == 0:
		return first, count + 1
	case isRight:
		return first, count/2 + 1
	case stride%2 == 0 || count == 0:
		return 0, 0
	}
	return first + stride, (count-1)/2 + 1
}

func sumOver[T any](r binomial.Ring[T], l piece, goals []goal, minSteps, maxSteps int64) T {
	total := r.Small(0)
	for _, g := range goals {
		first, count := g.lengths(minSteps, maxSteps, 1)
		for i := int64(0); i < count && !r.Stopped(); i++ {
			total = r.Add(total, r.Mul(r.Small(g.pairs), walks(r, l, g.Offset, first+2*i)))
		}
	}
	return total
}

// diagonal returns the offset in the coordinates in which a leaper with four moves is (1,1).
func (l piece) diagonal(o distance.Offset) distance.Offset {
	if l.M == 0 {
		return distance.Offset{A: o.A + o.B, B: o.A - o.B}
	}
	return o
}

// walks is for a k that is at least the distance, and has its parity.
func walks[T any](r binomial.Ring[T], l piece, o distance.Offset, k int64) T {
	if l.HasFourMoves() {
		o = l.diagonal(o)
		return r.Mul(r.Choose(k, (k-o.A)/2), r.Choose(k, (k-o.B)/2))
	}
	total := r.Small(0)
	// The x parts must be able to reach a, and the y parts b.
	for j := max(0, ceilDiv(o.B-l.M*k, l.N-l.M)); j <= min(k, floorDiv(l.N*k-o.A, l.N-l.M)) && !r.Stopped(); j++ {
		x, y := l.signs(o.A, j, k-j), l.signs(o.B, k-j, j)
		if x.terms == 0 || y.terms == 0 {
			continue
		}
		total = r.Add(total, r.Mul(r.Choose(k, j), r.Mul(sumOfSigns(r, l, x), sumOfSigns(r, l, y))))
	}
	return total
}

// signs is the terms of a U_a(j,l). From each to the next, i rises by n and h falls by m.
type signs struct{ j, l, i, h, terms int64 }

func (l piece) signs(a, short, long int64) signs {
	twice := l.M*short + l.N*long - a
	if twice < 0 || twice&1 == 1 {
		return signs{}
	}
	sum := twice / 2
	least, most := max(0, ceilDiv(sum-l.N*long, l.M)), min(short, sum/l.M)
	i := least + mod(sum%l.N*l.Inverse-least, l.N)
	if i > most {
		return signs{}
	}
	return signs{short, long, i, (sum - l.M*i) / l.N, (most-i)/l.N + 1}
}

func sumOfSigns[T any](r binomial.Ring[T], l piece, s signs) T {
	sum := r.Small(0)
	for t := int64(0); t < s.terms && (t%64 != 63 || !r.Stopped()); t++ {
		sum = r.Add(sum, r.Mul(r.Choose(s.j, s.i+t*l.N), r.Choose(s.l, s.h-t*l.M)))
	}
	return sum
}

// samples is how many values of k, and of j, stand for the rest in an estimate.
const samples = 4

// size bounds the numbers of the sums, which grow with k, and estimates their terms.
func (l piece) size(goals []goal, minSteps, maxSteps, stride int64) (s binomial.Size) {
	var all, lower float64
	for _, g := range goals {
		first, count := g.lengths(minSteps, maxSteps, stride)
		if count == 0 {
			continue
		}
		taken := float64(min(count, samples))
		for i := range int(taken) {
			k := float64(first) + float64(maxSteps-first)*(float64(i)+0.5)/taken
			s.Terms += l.terms(g.Offset, k) * float64(count) / taken
		}
		var bits float64
		for _, negative := range l.lowerIndexes(g.Offset, maxSteps) {
			bits, lower = bits+binomial.Log2Sum(float64(maxSteps), negative), max(lower, negative)
		}
		s.Top, s.Bits, all = maxSteps, max(s.Bits, bits), all+float64(count)*float64(g.pairs)
	}
	s.Lower, s.Bits, s.Held = int64(min(lower, float64(maxSteps/2))), s.Bits+math.Log2(all+1)+1, 4
	return s
}

// shares returns the least and the greatest j. It is in floats, since k may be absurd, and so allows for their
// rounding.
func (l piece) shares(o distance.Offset, k float64) (least, most float64) {
	m, n := float64(l.M), float64(l.N)
	slack := 1e-15 * (n*k + float64(o.A))
	return max(0, (float64(o.B)-m*k-slack)/(n-m)), min(k, (n*k-float64(o.A)+slack)/(n-m))
}

// negatives bounds how many signs can be negative in U_a(short,long).
func (l piece) negatives(a int64, short, long float64) float64 {
	sum := float64(l.M)*short + float64(l.N)*long
	return max(0, sum+1e-15*sum-float64(a)) / 2 / float64(l.M)
}

// lowerIndexes bounds the three choices that make a walk of up to k moves, each of which picks at most so many of them:
// the rarer group of moves, the negative x parts and the negative y parts.
func (l piece) lowerIndexes(o distance.Offset, k int64) [3]float64 {
	if l.HasFourMoves() {
		o = l.diagonal(o)
		return [3]float64{0, float64((k - o.A) / 2), float64((k - o.B) / 2)}
	}
	all := float64(k)
	least, most := l.shares(o, all)
	return [3]float64{min(most, all-least), l.negatives(o.A, least, all-least), l.negatives(o.B, all-most, most)}
}

// terms estimates the number of binomials for one length.
func (l piece) terms(o distance.Offset, k float64) (terms float64) {
	if l.HasFourMoves() {
		return 2
	}
	m, n := float64(l.M), float64(l.N)
	least, most := l.shares(o, k)
	inner := func(a int64, short, long float64) float64 { return min(short/n, long/m, l.negatives(a, short, long)/n) }
	for i := range samples {
		j := least + (most-least)*(float64(i)+0.5)/samples
		terms += 2 + inner(o.A, j, k-j) + inner(o.B, k-j, j) // two binomials each, for every other j
	}
	return terms / samples * (max(0, most-least) + 1)
}
