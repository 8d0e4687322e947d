package jump

// The recurrences of one sequence: the targets' total for each length.

import (
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/method/table"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// targets holds the recurrences of the targets' total, or of its running totals.
type targets struct {
	split
	parts [][]linrec.Recurrence // by k modulo the period; parts that are all zero are left out
}

// terms returns the terms that add up to the kth count times the number of mirrors.
func (t *targets) terms(k int64) []linrec.Term {
	var terms []linrec.Term
	for _, part := range t.parts[k%t.period()] {
		terms = append(terms, linrec.Term{Recurrence: part, N: uint64(k / t.stride)})
	}
	return terms
}

// sumOver returns the count of the walks of minSteps to maxSteps moves. For a range, t must hold running totals.
func (t *targets) sumOver(minSteps, maxSteps int64) linrec.Sum {
	sum := linrec.Sum{Terms: t.terms(maxSteps), Divisor: int64(len(t.mirrors))}
	if 0 < minSteps && minSteps < maxSteps {
		for _, term := range t.terms(minSteps - 1) {
			term.Initial = slices.Clone(term.Initial)
			for i, n := range term.Initial {
				term.Initial[i] = new(big.Int).Neg(n)
			}
			sum.Terms = append(sum.Terms, term)
		}
	}
	return sum
}

// planTargets plans the recurrences of the counts at p's targets, or of their running totals.
func planTargets(q method.Question, p graph.Problem, s split, runningTotals bool) plan.Plan[*targets] {
	if runningTotals {
		// Two running totals that are a period apart differ by a sum of counts, which obeys the counts' recurrence.
		// So the totals obey that recurrence times x^p - 1, where p is the number of terms in a period.
		s.order += int(s.period() / s.stride)
	}
	// The first half of the progress is the sweep's, and the second is that of finding the recurrences.
	finding := q.Progress.Part(0.5, 1)
	q.Progress = q.Progress.Part(0, 0.5)
	q.Mod, q.Decimal = s.modulusOfParts(q.Mod), false
	sequences := len(s.mirrors) * int(s.period())
	reads := float64(s.layersNeeded()) * float64(1+len(p.To.Indexes)*sequences/int(s.stride))
	// Each count that is read becomes a big.Int, and so does each term of each part, from a count for each mirror.
	terms := float64(sequences) * float64(2*s.order)
	collecting := cost.Cost{Seconds: (reads + terms*float64(2+len(s.mirrors))) * 2 * cost.CopySeconds(0)}
	sweep := table.PlanSweep(q, s.firstLayers(p), reads)
	rest := collecting.Then(findCost(q, p, s, sequences))
	return plan.Then(sweep, rest, func(ctx context.Context, sweep *table.Sweep) (*targets, error) {
		terms, err := s.firstTerms(ctx, p, sweep, runningTotals)
		if err != nil {
			return nil, err
		}
		t := &targets{split: s, parts: make([][]linrec.Recurrence, s.period())}
		for i, sequence := range terms {
			progress := finding.Part(float64(i)/float64(sequences), float64(i+1)/float64(sequences))
			part, err := find(ctx, sequence, q.Mod, progress)
			if err != nil {
				return nil, err
			}
			if len(part.Initial) > 0 {
				t.parts[i/len(s.mirrors)] = append(t.parts[i/len(s.mirrors)], part)
			}
		}
		return t, nil
	})
}

// firstTerms returns the first terms of each part, for each k modulo the period in turn.
func (s split) firstTerms(
	ctx context.Context, p graph.Problem, sweep *table.Sweep, runningTotals bool,
) ([][]*big.Int, error) {
	parts := len(s.mirrors)
	terms := make([][]*big.Int, int(s.period())*parts)
	// The count at each mirror image of the targets, and then at the images of those in S, if it is used.
	atImage := make([]big.Int, len(terms)/int(s.stride))
	goals, counts := make([]method.Goal, len(p.To.Indexes)), make([]method.Number, len(p.To.Indexes))
	for k := range s.layersNeeded() {
		for i := range atImage {
			for j, target := range p.To.Indexes {
				if i >= parts {
					target = p.Image(s.swap, target)
				}
				goals[j] = method.Goal{To: p.Point(p.Image(s.mirrors[i%parts], target)), Steps: k}
			}
			err := sweep.At(ctx, goals, counts)
			if p.To.All && i == 0 { // all points together look the same in every mirror
				counts = append(counts[:0], method.Number{})
				counts[0], err = sweep.Total(ctx, k, k)
			}
			if err != nil {
				return nil, err
			}
			if !runningTotals {
				atImage[i].SetInt64(0)
			}
			for _, count := range counts {
				atImage[i].Add(&atImage[i], count.Int())
			}
		}
		for i := range terms {
			layer, swapped := s.source(k/s.stride, int64(i/parts))
			if layer != k {
				continue
			}
			images := atImage
			if swapped {
				images = atImage[parts:]
			}
			terms[i] = append(terms[i], s.combine(i%parts, func(mirror int) *big.Int { return &images[mirror] }))
		}
	}
	return terms, nil
}

// find returns the shortest recurrence of a sequence whose order is at most half the number of terms.
func find(ctx context.Context, terms []*big.Int, mod uint64, progress cost.Progress) (linrec.Recurrence, error) {
	if mod == 0 {
		return linrec.Find(ctx, terms, progress)
	}
	found, err := linrec.FindMod(ctx, linrec.Residues(terms, mod), mod, progress)
	return linrec.Recurrence{Coeffs: bigInts(found.Coeffs), Initial: bigInts(found.Initial)}, err
}

func bigInts(words []uint64) []*big.Int {
	ints := make([]*big.Int, len(words))
	for i, w := range words {
		ints[i] = new(big.Int).SetUint64(w)
	}
	return ints
}

// findCost is the cost of holding the terms of so many sequences, and finding their recurrences one by one.
func findCost(q method.Question, p graph.Problem, s split, sequences int) cost.Cost {
	c := linrec.FindCost(2*s.order, float64(s.stride)*method.BitsPerMove(p.Moves))
	if q.Mod != 0 {
		c = linrec.FindModCost(2*s.order, q.Mod)
	}
	held := float64(sequences) * 2 * float64(s.order) * cost.IntBytes(q.Bits(p, s.layersNeeded()))
	return cost.Cost{Seconds: c.Seconds * float64(sequences), Bytes: cost.WithGarbage(c.Bytes + held)}
}
