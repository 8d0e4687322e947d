package twomoves

// The sum of the package comment, for a range of lengths.
//
// A walk's length is its target's level less its start's. So starts can be counted together, in one pass over the
// obstacles, if the range allows them the same targets.
//
// If every point is a target, a start has 2^k walks of k moves on the open plane. Those that first meet an obstacle
// after d moves go on in 2^(k-d) ways, so the same weights take them out.

import (
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/binomial"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/formula/sums"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Plan prices a Sum or Terms over the question's range, for which the walks must stay on the board.
func (p *Paths) Plan(q method.Question) method.TotalsPlan {
	formulas := sums.Formulas{Count: 1}
	formulas.Detail = message.New("binomial coefficients, since the target fixes how often each move is made")
	if p.anywhere {
		formulas.Detail = message.New("powers of 2, less the walks that meet an obstacle")
	}
	merge := q.Reading == method.Sum
	formulas.Formula = func(minSteps, maxSteps int64) (binomial.Formula, bool) {
		passes := p.passes(minSteps, maxSteps, merge)
		return binomial.Formula{
			Size:      p.size(passes, maxSteps),
			InWords:   func(r binomial.Ring[uint64]) uint64 { return count(r, passes, minSteps, maxSteps) },
			InBigInts: func(r binomial.Ring[*big.Int]) *big.Int { return count(r, passes, minSteps, maxSteps) },
		}, len(passes) > 0
	}
	passes := p.passes(q.Min, q.Max, merge)
	formulas.Size = p.size(passes, q.Max)
	if q.Reading == method.Terms { // each pass is made again for each length that has a target
		formulas.Terms, formulas.Count = 0, 0
		for _, one := range passes {
			lengths := q.Reads
			if !p.anywhere {
				lengths = min(lengths, float64(len(levels(one.targets))))
			}
			formulas.Terms, formulas.Count = formulas.Terms+lengths*one.terms(), min(q.Reads, formulas.Count+lengths)
		}
	}
	counts := formulas.Plan(q)
	for _, g := range p.grids { // the nodes, their copies and terms in a pass, and the passes
		nodes := float64(len(g.targets) + len(g.obstacles) + 8*len(g.starts))
		counts.Cost = counts.Then(cost.Cost{
			Seconds: q.Reads * float64(len(g.starts)) * 8 * cost.TermSeconds,
			Bytes:   cost.WithGarbage(5 * nodeBytes * nodes),
		})
	}
	return counts
}

const nodeBytes = 32

// pass is some starts that are counted together, with their targets and the obstacles that lie between.
type pass struct {
	starts, targets []node // there are no targets if every point is one
	obstacles       []node // some may be out of the way
	low, high       node   // no walk of the pass has a lesser or a greater i or j
}

// passes returns the work for a range of lengths. Unless it may merge them, each pass has the starts of one level.
func (p *Paths) passes(minSteps, maxSteps int64, merge bool) (all []pass) {
	if merge && minSteps == 0 { // a target below a start is out of its reach, so it may as well be allowed
		minSteps = math.MinInt64
	}
	for _, g := range p.grids {
		var passes []pass
		for _, starts := range levels(g.starts) {
			targets := within(g.targets, starts[0], minSteps, maxSteps)
			if last := len(passes) - 1; merge && !p.anywhere && last >= 0 && sameNodes(passes[last].targets, targets) {
				passes[last].starts = passes[last].starts[:len(passes[last].starts)+len(starts)]
			} else {
				passes = append(passes, pass{starts: starts, targets: targets})
			}
		}
		for _, one := range passes {
			one.low, _ = corners(one.starts)
			_, one.high = corners(one.targets)
			if p.anywhere {
				one.obstacles = within(g.obstacles, one.starts[0], 0, maxSteps)
				_, one.high = corners(slices.Concat(one.starts, one.obstacles))
			} else if len(one.targets) > 0 {
				longest := one.targets[len(one.targets)-1].level() - one.starts[0].level()
				one.obstacles = within(g.obstacles, one.starts[0], 0, max(0, longest))
			}
			if one.low.leadsTo(one.high) {
				all = append(all, one)
			}
		}
	}
	return all
}

func sameNodes(a, b []node) bool { return len(a) == len(b) && (len(a) == 0 || a[0] == b[0]) }

// corners returns the least and the greatest i and j of the nodes.
func corners(nodes []node) (low, high node) {
	low, high = node{i: math.MaxInt64, j: math.MaxInt64}, node{i: math.MinInt64, j: math.MinInt64}
	for _, n := range nodes {
		low.i, low.j, high.i, high.j = min(low.i, n.i), min(low.j, n.j), max(high.i, n.i), max(high.j, n.j)
	}
	return low, high
}

func (p pass) holds(n node) bool { return p.low.leadsTo(n) && n.leadsTo(p.high) }

// terms bounds the number of binomials.
func (p pass) terms() float64 {
	var obstacles float64
	for _, o := range p.obstacles {
		if p.holds(o) {
			obstacles++
		}
	}
	starts, targets := float64(len(p.starts)), float64(len(p.targets))
	return obstacles*(starts+(obstacles-1)/2) + max(1, targets)*(starts+obstacles)
}

func (p *Paths) size(passes []pass, maxSteps int64) (s binomial.Size) {
	var ends float64
	for _, one := range passes {
		last := one.starts[0].level()
		for _, nodes := range [][]node{one.targets, one.obstacles} {
			if len(nodes) > 0 {
				last = max(last, nodes[len(nodes)-1].level())
			}
		}
		i, j := one.high.i-one.low.i, one.high.j-one.low.j
		top := min(i+j, last-one.starts[0].level())
		s.Top, s.Lower = max(s.Top, top), max(s.Lower, min(i, j, top/2))
		s.Held, s.Terms = max(s.Held, float64(len(one.starts)+len(one.obstacles))), s.Terms+one.terms()
		ends += float64(len(one.starts)) * float64(len(one.targets)+1)
	}
	// Each weight and each partial sum counts some walks from the starts to one point, or to the targets.
	s.Bits = binomial.Log2Sum(float64(s.Top), float64(s.Lower))
	if p.anywhere {
		s.Bits = float64(maxSteps) + 1
	}
	s.Bits += math.Log2(ends+1) + 1
	return s
}

func count[T any](r binomial.Ring[T], passes []pass, minSteps, maxSteps int64) T {
	total := r.Small(0)
	for _, p := range passes {
		sources := append(make([]node, 0, len(p.starts)+len(p.obstacles)), p.starts...)
		weights := make([]T, len(sources), cap(sources))
		for i := range weights {
			weights[i] = r.Small(1)
		}
		terms := make([]binomial.Term[T], 0, cap(sources))
		// walksTo counts the walks that meet none of the obstacles that have a weight so far.
		walksTo := func(end node) T {
			terms = terms[:0]
			for i, s := range sources {
				if s.leadsTo(end) {
					moves := end.level() - s.level()
					terms = append(terms, binomial.Term[T]{Weight: weights[i], N: moves, K: end.i - s.i})
				}
			}
			return r.Sum(terms)
		}
		for _, o := range p.obstacles {
			if p.holds(o) && !r.Stopped() {
				weight := r.Sub(r.Small(0), walksTo(o))
				sources, weights = append(sources, o), append(weights, weight)
			}
		}
		for _, t := range p.targets {
			if !r.Stopped() {
				total = r.Add(total, walksTo(t))
			}
		}
		if len(p.targets) == 0 {
			for i, s := range sources { // 2^a + ... + 2^b is 2·2^b - 2^a
				made := s.level() - p.starts[0].level()
				longest := r.Doubled(r.Doubled(weights[i], maxSteps-made), 1)
				total = r.Add(total, r.Sub(longest, r.Doubled(weights[i], max(0, minSteps-made))))
			}
		}
	}
	return total
}
