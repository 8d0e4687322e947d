package scanline

// An exact count from its residues, by the Chinese remainder theorem.
//
// Long lines of long counts do not fit the cache, and the scan then waits for memory. A scan under one prime holds only
// a word for each point, and each core can take primes of its own. That is quicker on a wide board. In a strip it is
// slower, since every prime pays again for the work that each short line takes.

import (
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

const (
	// Primes are taken downwards from here. The first million each hold more than primeBits bits.
	largestPrime = 1<<31 - 1
	primeBits    = 30.9
	mostPrimes   = 1_000_000
)

// underPrimes is a scan under each of enough primes that their product is above the count.
type underPrimes struct {
	first   *layout // for the largest prime; the others differ only in their modulus
	primes  int
	workers int
}

// layOutUnderPrimes returns the ways to count exactly on a cut: with one worker, and with as many as would pay.
func (p *problem) layOutUnderPrimes(c *cut, t tuning) []underPrimes {
	targets := float64(len(p.to.Points))
	if p.to.All {
		targets = p.region.mostPoints()
	}
	primes := math.Floor((p.mostBits+math.Log2(targets))/primeBits) + 1
	first := p.modulo(largestPrime).layOut(c, t)
	if primes > mostPrimes || !first.isAddressable() {
		return nil
	}
	ways := []underPrimes{{first, int(primes), 1}}
	workers := min(float64(runtime.GOMAXPROCS(0)), primes, primes*first.fillSeconds()/cost.StencilWorker)
	if workers >= 2 {
		ways = append(ways, underPrimes{first, int(primes), int(workers)})
	}
	return ways
}

// modulo returns the same walks, to be counted under a modulus.
func (p problem) modulo(mod uint64) *problem {
	p.mod = mod
	return &p
}

func (u underPrimes) cost() cost.Cost {
	each, primes, workers := u.first.cost(false), float64(u.primes), float64(u.workers)
	bits := primes * primeBits
	scanning := cost.Cost{
		Seconds: math.Ceil(primes/workers) * each.Seconds,
		Bytes:   cost.WithGarbage(workers*each.Bytes) + cost.SmallGarbage(primes*each.Bytes),
	}
	joining := cost.Cost{
		Seconds: primes * (cost.PrimeSeconds + 20*cost.AddSeconds(bits)),
		Bytes:   cost.WithGarbage(16*primes + 4*cost.IntBytes(bits)),
	}
	return scanning.Then(joining)
}

func (u underPrimes) count(ctx context.Context, progress cost.Progress) (method.Number, error) {
	primes := make([]uint64, 0, u.primes)
	for n := uint64(largestPrime); len(primes) < u.primes && ctx.Err() == nil; n -= 2 {
		if modular.IsPrime(n) {
			primes = append(primes, n)
		}
	}

	// Each worker takes the next prime that none has begun. A scan fails only if the context has ended.
	residues, all := make([]uint64, len(primes)), float64(len(primes))
	var begun atomic.Int64
	work := func(progress cost.Progress) {
		for i := begun.Add(1) - 1; i < int64(len(primes)) && ctx.Err() == nil; i = begun.Add(1) - 1 {
			l := *u.first
			l.problem = l.modulo(primes[i])
			residue, _ := l.count(ctx, progress.Part(float64(i)/all, float64(i+1)/all))
			residues[i] = residue.Residue()
		}
	}
	var others sync.WaitGroup
	for range u.workers - 1 {
		others.Go(func() { work(nil) })
	}
	work(progress)
	others.Wait()

	var count modular.Garner
	for i := 0; i < len(primes) && ctx.Err() == nil; i++ {
		count.Add(modular.New(primes[i]), residues[i])
	}
	return method.Big(count.Value()), ctx.Err()
}
