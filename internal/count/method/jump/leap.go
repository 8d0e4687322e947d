package jump

// From recurrences to their far terms.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/message"
)

// leapTo works out a sum of far terms.
func leapTo(ctx context.Context, q method.Question, s split, sum linrec.Sum) (method.Number, error) {
	if err := ctx.Err(); err != nil {
		return method.Number{}, err
	}
	if q.Mod != 0 {
		m := modular.New(s.modulusOfParts(q.Mod))
		count := float64(len(sum.Terms))
		var total uint64
		for i, term := range sum.Terms {
			progress := q.Progress.Part(float64(i)/count, float64(i+1)/count)
			residue, err := term.Reduce(m.Value()).Term(ctx, term.N, progress)
			if err != nil {
				return method.Number{}, err
			}
			total = m.Add(total, residue)
		}
		return method.Word(s.divide(total, q.Mod)), nil
	}
	sum.MaxBytes = leapBytes(q)
	if q.Decimal {
		digits, err := sum.Decimal(ctx, q.Progress)
		return method.Digits(digits), err
	}
	n, err := sum.Int(ctx, q.Progress)
	if err != nil {
		return method.Number{}, err
	}
	return method.Big(n), nil
}

// leapBytes is the memory that an exact leap may use to run on more cores.
// The other half of the limit is left for the derivation and for the counts that the reader holds.
func leapBytes(q method.Question) float64 { return q.Limit.Bytes / 2 }

// leapCost bounds the cost of a leap to a count of the given length and size, before the recurrences are known.
func leapCost(q method.Question, s split, steps int64, bits float64) cost.Cost {
	if q.Mod == 0 {
		return linrec.SumCost(s.orders(), bits, q.Decimal, leapBytes(q))
	}
	return linrec.TermCost(s.order, uint64(steps/s.stride), s.modulusOfParts(q.Mod)).Times(float64(len(s.mirrors)))
}

// report tells of a single leap in detail, and of several by their number.
func report(q method.Question, s split, sum linrec.Sum) {
	if q.Reads > 1 {
		q.Report(method.Work{Method: "jump", Amount: q.Reads, Unit: "leaps"})
		return
	}
	products, orders := 0.0, []int{}
	for _, term := range sum.Terms {
		products += math.Ceil(math.Log2(float64(term.N) + 1))
		orders = append(orders, len(term.Coeffs))
	}
	detail := message.New("a recurrence of order %v", message.Join("%v + %v", orders...))
	if len(orders) == 0 {
		detail = message.New("the first terms settle it")
	} else if s.stride == 2 {
		detail = message.New("%v, two moves at a time", detail)
	}
	q.Report(method.Work{Method: "jump", Amount: products, Unit: "products", Detail: detail})
}
