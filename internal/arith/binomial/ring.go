package binomial

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// Ring is the arithmetic in which a formula runs. No method changes its operands.
type Ring[T any] interface {
	Small(n uint64) T
	Add(a, b T) T
	Sub(a, b T) T
	Mul(a, b T) T
	// Doubled returns a·2^times.
	Doubled(a T, times int64) T
	// Choose returns C(n,k), for k from 0 to n.
	Choose(n, k int64) T
	// Sum adds up some terms. For many, it is quicker than a Choose for each.
	Sum(terms []Term[T]) T
	// Stopped reports whether the job was cancelled. The numbers then mean nothing, and the formula should return.
	Stopped() bool
}

// Term stands for Weight·C(N,K), where K is from 0 to N.
type Term[T any] struct {
	Weight T
	N, K   int64
}

// sumOneByOne is the plain way to do a ring's Sum.
func sumOneByOne[T any](r Ring[T], terms []Term[T]) T {
	sum := r.Small(0)
	for _, t := range terms {
		sum = r.Add(sum, r.Mul(t.Weight, r.Choose(t.N, t.K)))
	}
	return sum
}

// meter counts work, and now and then reports progress and looks at the context.
type meter struct {
	ctx            context.Context
	err            error
	progress       cost.Progress
	done, expected float64 // in coefficients
	sincePoll      int64   // in table lookups, or steps of about that cost
}

const stepsPerPoll = 1 << 12

func newMeter(ctx context.Context, expected float64, progress cost.Progress) meter {
	return meter{ctx: ctx, err: ctx.Err(), expected: max(1, expected), progress: progress}
}

// spend counts some steps, and reports whether to go on.
func (m *meter) spend(steps int64) bool {
	if m.sincePoll += steps; m.sincePoll >= stepsPerPoll && m.err == nil {
		m.sincePoll, m.err = 0, m.ctx.Err()
		m.progress.Report(min(1, m.done/m.expected))
	}
	return m.err == nil
}

func (m *meter) Stopped() bool { return !m.spend(1) }

type wordRing struct {
	modular.Modulus
	meter
	tables *factorials // if nil, each coefficient is written as a product
}

func (r *wordRing) Small(n uint64) uint64 { return r.Reduce(n) }

func (r *wordRing) Doubled(a uint64, times int64) uint64 {
	return r.Mul(a, r.Pow(r.Reduce(2), uint64(times)))
}

func (r *wordRing) Choose(n, k int64) uint64 {
	if r.done++; !r.spend(1) {
		return 0
	}
	if r.tables != nil {
		return r.tables.choose(uint64(n), uint64(k))
	}
	product := r.Reduce(1)
	for _, factor := range factors(n, k, &r.meter) {
		product = r.Mul(product, r.Reduce(factor))
	}
	return product
}

func (r *wordRing) Sum(terms []Term[uint64]) uint64 {
	if r.tables == nil || !r.tables.areAllUnits() {
		return sumOneByOne(r, terms)
	}
	r.done += float64(len(terms))
	if !r.spend(int64(len(terms))) {
		return 0
	}
	return r.tables.sumOfUnits(terms)
}

type bigRing struct{ meter }

func (r *bigRing) Sum(terms []Term[*big.Int]) *big.Int { return sumOneByOne(r, terms) }

func (*bigRing) Small(n uint64) *big.Int    { return new(big.Int).SetUint64(n) }
func (*bigRing) Add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func (*bigRing) Sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }

func (r *bigRing) Doubled(a *big.Int, times int64) *big.Int {
	if !r.spend(times / 64) {
		return a
	}
	return new(big.Int).Lsh(a, uint(times))
}

func (r *bigRing) Mul(a, b *big.Int) *big.Int {
	if !r.spend(int64(len(a.Bits()) + len(b.Bits()))) {
		return a
	}
	product, err := bigmul.Mul(r.ctx, a, b)
	if r.err = err; err != nil {
		return a
	}
	return product
}

func (r *bigRing) Choose(n, k int64) *big.Int {
	defer func() { r.done++ }()
	return r.product(factors(n, k, &r.meter))
}

// product multiplies in a balanced tree, so that long numbers meet only each other.
func (r *bigRing) product(words []uint64) *big.Int {
	switch half := len(words) / 2; len(words) {
	case 0:
		return r.Small(1)
	case 1:
		return r.Small(words[0])
	default:
		return r.Mul(r.product(words[:half]), r.product(words[half:]))
	}
}
