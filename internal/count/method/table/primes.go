package table

// One exact count may be cheapest in machine words too: it is the same count under enough primes that their product
// exceeds it, put together by the Chinese remainder theorem. Only one prime's table is in memory at a time.

import (
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// Primes are taken downwards from here. The first million each hold more than primeBits bits.
	primesBelow = stencil.QuickModulus
	primeBits   = 29.9
	mostPrimes  = 1_000_000
)

// planSumInWords plans a Sum by stencil.Count. Only the targets are read, so unlike a sweep it can pass over each cell
// from which no target can be reached in the moves that are left.
func planSumInWords(q method.Question, p graph.Problem, mod uint64) method.TotalsPlan {
	return plan.New(stencil.Cost(p, mod), func(context.Context) (method.Totals, error) {
		report(q, p, message.New("in machine words, passing over cells that cannot matter"))
		return func(ctx context.Context, _, _ int64) (method.Number, error) {
			n, err := stencil.Count(ctx, p, mod, q.Progress)
			return method.Word(n), err
		}, nil
	})
}

// planSumUnderPrimes plans an exact Sum by one call of stencil.Count for each prime.
func planSumUnderPrimes(q method.Question, p graph.Problem) method.TotalsPlan {
	bits := method.ExactBits(p, p.Max)
	primes := math.Ceil(bits / primeBits)
	each := stencil.Cost(p, primesBelow-1)
	c := q.DecimalCost(bits).Then(cost.Cost{
		Seconds: primes * (each.Seconds + cost.PrimeSeconds + 20*cost.AddSeconds(bits)),
		Bytes:   each.Bytes + cost.WithGarbage(each.Bytes+4*cost.IntBytes(bits)),
	})
	if primes > mostPrimes {
		c.Bytes = math.Inf(1)
	}
	return plan.New(c, func(context.Context) (method.Totals, error) {
		detail := message.New("under each of %s primes, passing over cells that cannot matter", message.Figure(primes))
		report(q, p, detail)
		return func(ctx context.Context, _, _ int64) (method.Number, error) {
			return countUnderPrimes(ctx, p, primes, q.Progress)
		}, nil
	})
}

func countUnderPrimes(
	ctx context.Context, p graph.Problem, primes float64, progress cost.Progress,
) (method.Number, error) {
	var count modular.Garner
	for prime, done := uint64(primesBelow-1), 0.0; done < primes; prime -= 2 {
		if !modular.IsPrime(prime) {
			continue
		}
		residue, err := stencil.Count(ctx, p, prime, progress.Part(done/primes, (done+1)/primes))
		if err != nil {
			return method.Number{}, err
		}
		count.Add(modular.New(prime), residue)
		done++
	}
	return method.Big(count.Value()), nil
}
