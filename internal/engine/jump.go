package engine

// The jump method: fill the first layers of the table, find the linear recurrence that their counts obey, and leap
// along it. Nothing is guessed, since split.go bounds the order, and twice that many terms determine a recurrence.

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/linrec"
	"github.com/horsewalk/horsewalk/internal/modular"
)

// jumper holds the recurrences of one sequence of counts, or of its running totals.
type jumper struct {
	split
	parts [][]linrec.Recurrence // by k modulo the stride; parts that are all zero are left out
}

// terms returns the terms that add up to the kth count times the number of mirrors.
func (j *jumper) terms(k int64) []linrec.Term {
	var terms []linrec.Term
	for _, part := range j.parts[k%j.stride] {
		terms = append(terms, linrec.Term{Recurrence: part, N: uint64(k / j.stride)})
	}
	return terms
}

// sumOver returns the count of the walks of minSteps to maxSteps moves. For a range, j must hold running totals.
func (j *jumper) sumOver(minSteps, maxSteps int64) linrec.Sum {
	sum := linrec.Sum{Terms: j.terms(maxSteps), Divisor: int64(len(j.mirrors))}
	if 0 < minSteps && minSteps < maxSteps {
		for _, term := range j.terms(minSteps - 1) {
			term.Initial = slices.Clone(term.Initial)
			for i, n := range term.Initial {
				term.Initial[i] = new(big.Int).Neg(n)
			}
			sum.Terms = append(sum.Terms, term)
		}
	}
	return sum
}

// field returns the request in whose numbers recurrences are found. Berlekamp–Massey divides, so it works under
// the modulus only if that is a prime. Otherwise it works over the integers, and the result holds under any modulus.
func (r Request) field() Request {
	if !modular.IsPrime(r.Mod) {
		r.Mod = 0
	}
	return r
}

// find returns the shortest recurrence of a sequence whose order is at most half the number of terms.
func (r Request) find(ctx context.Context, terms []*big.Int) (linrec.Recurrence, error) {
	if r.Mod == 0 {
		return linrec.Find(ctx, terms, r.Progress)
	}
	found, err := linrec.FindMod(ctx, linrec.Residues(terms, r.Mod), r.Mod, r.Progress)
	return linrec.Recurrence{Coeffs: bigInts(found.Coeffs), Initial: bigInts(found.Initial)}, err
}

func bigInts(words []uint64) []*big.Int {
	ints := make([]*big.Int, len(words))
	for i, w := range words {
		ints[i] = wordInt(w)
	}
	return ints
}

// findCost is the cost of holding the terms of so many sequences, and finding their recurrences one by one.
func (r Request) findCost(p graph.Problem, s split, sequences int) cost.Cost {
	c := linrec.FindModCost(2*s.order, r.Mod)
	if r.Mod == 0 {
		c = linrec.FindCost(2*s.order, float64(s.stride)*bitsPerMove(p.Graph))
	}
	held := float64(sequences) * 2 * float64(s.order) * intBytes(r.countBits(p, s.layersNeeded()))
	return cost.Cost{Seconds: c.Seconds * float64(sequences), Bytes: withGarbage(c.Bytes + held)}
}

// firstLayers is the problem whose layers a derivation reads.
func (s split) firstLayers(p graph.Problem) graph.Problem {
	p.To, p.Min, p.Max = graph.Set{All: true}, 0, s.layersNeeded()-1
	return p
}

// planJumper plans the recurrences of the counts at p's targets, or of their running totals.
func (r Request) planJumper(p graph.Problem, s split, runningTotals bool) plan[*jumper] {
	if runningTotals {
		s.order++ // their differences obey the old recurrence
	}
	field, filling := r.field(), r.field()
	filling.Progress = r.Progress.Part(0, 0.5)
	sequences := len(s.mirrors) * int(s.stride)
	reads := float64(s.layersNeeded()) * float64(1+len(p.To.Indexes)*len(s.mirrors))
	return then(filling.planLayers(s.firstLayers(p), reads), field.findCost(p, s, sequences), func(ctx context.Context, c *cursor) (*jumper, error) {
		terms, err := s.firstTerms(ctx, p, c, runningTotals)
		if err != nil {
			return nil, err
		}
		j := &jumper{split: s, parts: make([][]linrec.Recurrence, s.stride)}
		for i, sequence := range terms {
			field.Progress = r.Progress.Part(0.5, 1).Part(float64(i)/float64(sequences), float64(i+1)/float64(sequences))
			part, err := field.find(ctx, sequence)
			if err != nil {
				return nil, err
			}
			if len(part.Initial) > 0 {
				j.parts[i/len(s.mirrors)] = append(j.parts[i/len(s.mirrors)], part)
			}
		}
		return j, nil
	})
}

// firstTerms returns the first terms of each part, for each k modulo the stride in turn.
func (s split) firstTerms(ctx context.Context, p graph.Problem, c *cursor, runningTotals bool) ([][]*big.Int, error) {
	terms := make([][]*big.Int, int(s.stride)*len(s.mirrors))
	atImage := make([]big.Int, len(s.mirrors)) // the count at each mirror image of the targets
	for k := range s.layersNeeded() {
		if err := c.seek(ctx, k); err != nil {
			return nil, err
		}
		everywhere := new(big.Int)
		if p.To.All {
			everywhere = c.total()
		}
		for i, mirror := range s.mirrors {
			sum := &atImage[i]
			if !runningTotals {
				sum.SetInt64(0)
			}
			sum.Add(sum, everywhere)
			for _, target := range p.To.Indexes {
				sum.Add(sum, c.at(p.Image(mirror, target)))
			}
		}
		for part := range s.mirrors {
			i := int(k%s.stride)*len(s.mirrors) + part
			terms[i] = append(terms[i], s.combine(part, func(mirror int) *big.Int { return &atImage[mirror] }))
		}
	}
	return terms, nil
}

// leap works out a sum of far terms.
func (r Request) leap(ctx context.Context, sum linrec.Sum) (n Number, err error) {
	switch {
	case r.Mod != 0:
		return r.leapModular(ctx, sum)
	case r.Decimal:
		n.Text, err = sum.Decimal(ctx, r.Progress)
	default:
		n.Int, err = sum.Int(ctx, r.Progress)
	}
	return n, err
}

func (r Request) leapModular(ctx context.Context, sum linrec.Sum) (Number, error) {
	total, count := new(big.Int), float64(len(sum.Terms))
	for i, term := range sum.Terms {
		residue, err := term.Reduce(r.leapModulus(sum.Divisor)).Term(ctx, term.N, r.Progress.Part(float64(i)/count, float64(i+1)/count))
		if err != nil {
			return Number{}, err
		}
		total.Add(total, new(big.Int).SetUint64(residue))
	}
	return r.number(r.divide(total, sum.Divisor)), nil
}

// leapCost bounds the cost of a leap to the given layer, before the recurrences are known.
func (r Request) leapCost(p graph.Problem, s split, steps int64) cost.Cost {
	if r.Mod == 0 {
		return linrec.SumCost(s.orders(), exactBits(p, steps), r.Decimal)
	}
	c := linrec.TermCost(s.order, uint64(steps/s.stride), r.leapModulus(int64(len(s.mirrors))))
	return c.Times(float64(len(s.mirrors)))
}

// exactLeapCost estimates an exact leap to the given layer or an earlier one.
func (j *jumper) exactLeapCost(steps int64) (most cost.Cost) {
	for k := range min(j.stride-1, steps) + 1 { // each remainder has recurrences of its own
		c := j.sumOver(steps-k, steps-k).Cost(false)
		most = cost.Cost{Seconds: max(most.Seconds, c.Seconds), Bytes: max(most.Bytes, c.Bytes)}
	}
	return most
}

// quickSeconds is how long a refusal may be put off, to learn how fast the counts really grow.
const quickSeconds = 0.5

// mayMeasureGrowth reports whether a recurrence is worth deriving before an exact job is refused.
func (r Request) mayMeasureGrowth(derive plan[*jumper]) bool {
	return r.Mod == 0 && r.fits(derive.cost) && derive.seconds < quickSeconds
}

// planJumpCount plans a count by the jump method.
func (r Request) planJumpCount(p graph.Problem) plan[Number] {
	s := r.splitOf(p)
	leapCost := r.leapCost(p, s, p.Max)
	if 0 < p.Min && p.Min < p.Max {
		leapCost = leapCost.Then(leapCost)
	}
	deriving, leaping := r, r
	share := 0.0 // of the time, which goes to deriving
	deriving.Progress = func(done float64) { r.Progress.Report(done * share) }
	leaping.Progress = func(done float64) { r.Progress.Report(share + done*(1-share)) }
	derive := deriving.planJumper(p, s, p.Min < p.Max)
	share = derive.seconds / (derive.seconds + leapCost.Seconds)

	finish := func(ctx context.Context, j *jumper) (Number, error) {
		sum := j.sumOver(p.Min, p.Max)
		n, err := leaping.leap(ctx, sum)
		if err == nil {
			r.reportJump(j.split, sum)
		}
		return n, err
	}
	whole := then(derive, leapCost, finish)
	if r.mayMeasureGrowth(derive) {
		whole.refine = func(ctx context.Context) (plan[Number], error) {
			j, err := derive.run(ctx)
			if err != nil {
				return plan[Number]{}, err
			}
			sum := j.sumOver(p.Min, p.Max)
			rest := newPlan(sum.Cost(r.Decimal), func(ctx context.Context) (Number, error) { return finish(ctx, j) })
			rest.why = digitsNote("about", sum.Bits())
			return rest, nil
		}
	}
	return whole
}

func (r Request) reportJump(s split, sum linrec.Sum) {
	if r.Report == nil {
		return
	}
	products, orders := 0.0, []string{}
	for _, term := range sum.Terms {
		products += math.Ceil(math.Log2(float64(term.N) + 1))
		orders = append(orders, strconv.Itoa(len(term.Coeffs)))
	}
	detail := "a recurrence of order " + strings.Join(orders, " + ")
	if len(orders) == 0 {
		detail = "the first terms settle it"
	} else if s.stride == 2 {
		detail += ", two moves at a time"
	}
	r.report(Work{Method: Jump, Amount: products, Unit: "products", Detail: detail})
}
