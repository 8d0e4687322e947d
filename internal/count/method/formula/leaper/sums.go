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

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/binomial"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (l Leaper) planSums(q method.Question, goals []goal) method.Plan {
	sums := binomial.Sums{Size: l.size(goals, q.Min, q.Max, q.Stride), Formulas: q.Reads}
	sums.Detail = message.New("sums of binomial coefficients, for x and y apart")
	sums.Formula = func(minSteps, maxSteps int64) (binomial.Formula, bool) {
		size := l.size(goals, minSteps, maxSteps, 1)
		return binomial.Formula{
			Size:      size,
			InWords:   func(r binomial.Ring[uint64]) uint64 { return sumOver(r, l, goals, minSteps, maxSteps) },
			InBigInts: func(r binomial.Ring[*big.Int]) *big.Int { return sumOver(r, l, goals, minSteps, maxSteps) },
		}, size.Terms > 0
	}
	counts := sums.Plan(q)
	counts.Seconds += q.Reads * float64(len(goals)) * samples * 4 * cost.TermSeconds // for their sizes
	if !l.hasFourMoves() && sums.Terms > 0 && q.Max > math.MaxInt64/4/l.n {          // the sums would overflow, and take centuries
		counts.Seconds = max(counts.Seconds, math.MaxInt64)
	}
	return counts
}

// lengths returns the first and the number of those lengths from minSteps to maxSteps, a stride apart, that a walk to the
// goal can have. Every move changes colour, so they have the parity of the distance.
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

func sumOver[T any](r binomial.Ring[T], l Leaper, goals []goal, minSteps, maxSteps int64) T {
	total := r.Small(0)
	for _, g := range goals {
		first, count := g.lengths(minSteps, maxSteps, 1)
		for i := int64(0); i < count && !r.Stopped(); i++ {
			total = r.Add(total, r.Mul(r.Small(g.pairs), walks(r, l, g.offset, first+2*i)))
		}
	}
	return total
}

// diagonal returns the offset in the coordinates in which a leaper with four moves is (1,1).
func (l Leaper) diagonal(o offset) offset {
	if l.m == 0 {
		return offset{o.a + o.b, o.a - o.b}
	}
	return o
}

// walks is for a k that is at least the distance, and has its parity.
func walks[T any](r binomial.Ring[T], l Leaper, o offset, k int64) T {
	if l.hasFourMoves() {
		o = l.diagonal(o)
		return r.Mul(r.Choose(k, (k-o.a)/2), r.Choose(k, (k-o.b)/2))
	}
	total := r.Small(0)
	// The x parts must be able to reach a, and the y parts b.
	for j := max(0, ceilDiv(o.b-l.m*k, l.n-l.m)); j <= min(k, floorDiv(l.n*k-o.a, l.n-l.m)) && !r.Stopped(); j++ {
		x, y := l.signs(o.a, j, k-j), l.signs(o.b, k-j, j)
		if x.terms == 0 || y.terms == 0 {
			continue
		}
		total = r.Add(total, r.Mul(r.Choose(k, j), r.Mul(sumOfSigns(r, l, x), sumOfSigns(r, l, y))))
	}
	return total
}

// signs is the terms of a U_a(j,l). From each to the next, i rises by n and h falls by m.
type signs struct{ j, l, i, h, terms int64 }

func (l Leaper) signs(a, short, long int64) signs {
	twice := l.m*short + l.n*long - a
	if twice < 0 || twice&1 == 1 {
		return signs{}
	}
	sum := twice / 2
	least, most := max(0, ceilDiv(sum-l.n*long, l.m)), min(short, sum/l.m)
	i := least + mod(sum%l.n*l.inverse-least, l.n)
	if i > most {
		return signs{}
	}
	return signs{short, long, i, (sum - l.m*i) / l.n, (most-i)/l.n + 1}
}

func sumOfSigns[T any](r binomial.Ring[T], l Leaper, s signs) T {
	sum := r.Small(0)
	for t := int64(0); t < s.terms && (t%64 != 63 || !r.Stopped()); t++ {
		sum = r.Add(sum, r.Mul(r.Choose(s.j, s.i+t*l.n), r.Choose(s.l, s.h-t*l.m)))
	}
	return sum
}

// samples is how many values of k, and of j, stand for the rest in an estimate.
const samples = 4

// size bounds the numbers of the sums, which grow with k, and estimates their terms.
func (l Leaper) size(goals []goal, minSteps, maxSteps, stride int64) (s binomial.Size) {
	var all, lower float64
	for _, g := range goals {
		first, count := g.lengths(minSteps, maxSteps, stride)
		if count == 0 {
			continue
		}
		taken := float64(min(count, samples))
		for i := range int(taken) {
			k := float64(first) + float64(maxSteps-first)*(float64(i)+0.5)/taken
			s.Terms += l.terms(g.offset, k) * float64(count) / taken
		}
		var bits float64
		for _, negative := range l.lowerIndexes(g.offset, maxSteps) {
			bits, lower = bits+binomial.Log2Sum(float64(maxSteps), negative), max(lower, negative)
		}
		s.Top, s.Bits, all = maxSteps, max(s.Bits, bits), all+float64(count)*float64(g.pairs)
	}
	s.Lower, s.Bits, s.Held = int64(min(lower, float64(maxSteps/2))), s.Bits+math.Log2(all+1)+1, 4
	return s
}

// shares returns the least and the greatest j. It is in floats, since k may be absurd, and so allows for their rounding.
func (l Leaper) shares(o offset, k float64) (least, most float64) {
	m, n := float64(l.m), float64(l.n)
	slack := 1e-15 * (n*k + float64(o.a))
	return max(0, (float64(o.b)-m*k-slack)/(n-m)), min(k, (n*k-float64(o.a)+slack)/(n-m))
}

// negatives bounds how many signs can be negative in U_a(short,long).
func (l Leaper) negatives(a int64, short, long float64) float64 {
	sum := float64(l.m)*short + float64(l.n)*long
	return max(0, sum+1e-15*sum-float64(a)) / 2 / float64(l.m)
}

// lowerIndexes bounds the three choices that make a walk of up to k moves, each of which picks at most so many of them:
// the rarer group of moves, the negative x parts and the negative y parts.
func (l Leaper) lowerIndexes(o offset, k int64) [3]float64 {
	if l.hasFourMoves() {
		o = l.diagonal(o)
		return [3]float64{0, float64((k - o.a) / 2), float64((k - o.b) / 2)}
	}
	all := float64(k)
	least, most := l.shares(o, all)
	return [3]float64{min(most, all-least), l.negatives(o.a, least, all-least), l.negatives(o.b, all-most, most)}
}

// terms estimates the number of binomials for one length.
func (l Leaper) terms(o offset, k float64) (terms float64) {
	if l.hasFourMoves() {
		return 2
	}
	m, n := float64(l.m), float64(l.n)
	least, most := l.shares(o, k)
	inner := func(a int64, short, long float64) float64 { return min(short/n, long/m, l.negatives(a, short, long)/n) }
	for i := range samples {
		j := least + (most-least)*(float64(i)+0.5)/samples
		terms += 2 + inner(o.a, j, k-j) + inner(o.b, k-j, j) // two binomials each, for every other j
	}
	return terms / samples * (max(0, most-least) + 1)
}
