package linrec

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
)

func randomSets(rng *rand.Rand, mod uint64, sequences int, orders ...int) []SequenceSet {
	sets := make([]SequenceSet, len(orders))
	for i, d := range orders {
		sets[i].Coeffs = randomResidues(rng, mod, d)
		for range sequences {
			sets[i].Initial = append(sets[i].Initial, randomResidues(rng, mod, d))
		}
	}
	return sets
}

// randomIndexes starts with the largest N of so many bits, and the smallest.
func randomIndexes(rng *rand.Rand, n, sequences, bits int) []Index {
	indexes := make([]Index, n)
	for i := range indexes {
		all := [...]uint64{math.MaxUint64, 0, rng.Uint64()}[min(i, 2)]
		indexes[i] = Index{Sequence: rng.IntN(sequences), N: all >> (64 - bits)}
	}
	return indexes
}

// checkTerms compares terms with those found one by one.
func checkTerms(t *testing.T, b *Batch, got []uint64, indexes []Index, what string) {
	t.Helper()
	want := make([]uint64, len(indexes))
	if err := b.oneByOne(t.Context(), want, indexes); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s, modulo %d: got %v, want %v, %v", what, b.mod.Value(), got, want, err)
	}
}

func TestBatchSumsItsSets(t *testing.T) {
	rng := seededRand()
	for _, mod := range testModuli {
		for _, orders := range [][]int{{}, {0}, {3, 0, 1, 10}} {
			sets := randomSets(rng, mod, 2, orders...)
			indexes, want := make([]Index, 200), make([]uint64, 200)
			for i := range indexes {
				indexes[i] = Index{Sequence: i / 100, N: uint64(i % 100)}
			}
			for _, f := range sets {
				for s, initial := range f.Initial {
					for n, term := range unrollMod(ModRecurrence{mod, f.Coeffs, initial}, 100) {
						want[100*s+n] = (want[100*s+n] + term) % mod
					}
				}
			}
			for _, maxBytes := range []float64{0, 1 << 30} {
				got := slices.Repeat([]uint64{7}, len(want))
				if err := NewBatch(mod, sets, maxBytes).Terms(t.Context(), got, indexes); err != nil || !slices.Equal(got, want) {
					t.Errorf("orders %v modulo %d in %v bytes: got %v, %v; want %v", orders, mod, maxBytes, got, err, want)
				}
			}
		}
	}
}

func TestTablesMatchTerm(t *testing.T) {
	rng := seededRand()
	for _, mod := range testModuli {
		for _, orders := range [][]int{{1}, {2, 3}, {4, 5}, {24, 20}, {33, 1, 8}, {70}} {
			b := NewBatch(mod, randomSets(rng, mod, 3, orders...), 0)
			for _, plan := range []tablePlan{
				{bits: 3, count: 1}, {bits: 9, lowBits: 2, count: 2}, {bits: 3, count: 3},
				{bits: 21, lowBits: 3, count: 4}, {bits: 64, lowBits: 1, count: 16},
			} {
				for _, plan.atPoints = range []bool{true, false} {
					points := pointCount(slices.Max(orders), plan.count)
					if plan.atPoints && mostPoints(mod, points) < points || !plan.atPoints && plan.count < polynomialWindows {
						continue
					}
					indexes, got := randomIndexes(rng, 5, 3, plan.bits), make([]uint64, 5)
					b.build(t.Context(), plan).terms(got, indexes)
					checkTerms(t, b, got, indexes, fmt.Sprintf("orders %v, %+v", orders, plan))
				}
			}
		}
	}
}

func TestBatchFollowsDemand(t *testing.T) {
	rng := seededRand()
	for mod, atPoints := range map[uint64]bool{1e9 + 7: true, 1e9: false, 3 * 333333337: false} {
		b := NewBatch(mod, randomSets(rng, mod, 5, 24, 20), 1<<30)
		ask := func(n, bits int) tablePlan {
			indexes, got := randomIndexes(rng, n, 5, bits), make([]uint64, n)
			if err := b.Terms(t.Context(), got, indexes); err != nil {
				t.Fatal(err)
			}
			checkTerms(t, b, got[n-1:], indexes[n-1:], fmt.Sprintf("%d terms of %d bits", n, bits))
			return b.planner.current
		}
		if plan := ask(1, 30); plan.count != 0 {
			t.Errorf("modulo %d, one term built %+v", mod, plan)
		}
		for range 50 {
			ask(1, 30)
		}
		narrow := b.planner.current
		if narrow.count == 0 {
			t.Errorf("modulo %d, many single terms built no tables", mod)
		}
		if wide := ask(1000, 30); wide.count >= narrow.count || wide.atPoints != atPoints {
			t.Errorf("modulo %d, a large call went from %+v to %+v", mod, narrow, wide)
		}
		ask(1, 64)
		if plan := ask(300, 63); plan.bits < 63 {
			t.Errorf("modulo %d, longer exponents left %+v", mod, plan)
		}
	}
}

func TestBatchIsSafeToShare(t *testing.T) {
	for _, mod := range []uint64{998244353, 1 << 20} {
		b := NewBatch(mod, randomSets(seededRand(), mod, 20, 6, 5), 1<<30)
		var callers sync.WaitGroup
		for seed := range uint64(4) {
			callers.Go(func() {
				rng := rand.New(rand.NewPCG(seed, 0))
				for bits := 1; bits < 64; bits += 6 {
					indexes, got := randomIndexes(rng, 3*bits, 20, bits), make([]uint64, 3*bits)
					if err := b.Terms(t.Context(), got, indexes); err != nil {
						t.Error(err)
					}
					checkTerms(t, b, got, indexes, "shared")
				}
			})
		}
		callers.Wait()
	}
}

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	looks chan struct{}
}

func (c endsAfter) Err() error {
	select {
	case c.looks <- struct{}{}:
		return nil
	default:
		return context.Canceled
	}
}

func TestInterruptedBuildIsNotUsed(t *testing.T) {
	rng := seededRand()
	for _, mod := range []uint64{1e9 + 7, 1e9} {
		for _, looks := range []int{0, 20, 200} {
			b := NewBatch(mod, randomSets(rng, mod, 2, 6, 5), 1<<30)
			indexes, got := randomIndexes(rng, 300, 2, 60), make([]uint64, 300)
			ctx := endsAfter{t.Context(), make(chan struct{}, looks)}
			if err := b.Terms(ctx, got, indexes); !errors.Is(err, context.Canceled) {
				t.Errorf("after %d looks: got %v", looks, err)
			}
			if err := b.Terms(t.Context(), got, indexes); err != nil || b.tables == nil {
				t.Errorf("the next call gave %v, and tables %v", err, b.tables)
			}
			checkTerms(t, b, got, indexes, "after an interrupt")
		}
	}
}

func TestPlansBoundTheirMemory(t *testing.T) {
	rng := seededRand()
	for _, mod := range []uint64{1e9 + 7, 1<<61 - 1} {
		for _, orders := range [][]int{{1}, {24, 20}, {80}} {
			b := NewBatch(mod, randomSets(rng, mod, 20, orders...), 0)
			indexes, dst := randomIndexes(rng, 60, 20, 40), make([]uint64, 60)
			shape, wide, narrow := b.planner.shape, tablePlan{bits: 40, lowBits: 4, count: 6}, tablePlan{bits: 40, count: 20}
			for _, plan := range []tablePlan{shape.pricePoints(wide), shape.pricePoints(narrow), shape.pricePolynomials(wide), shape.pricePolynomials(narrow)} {
				used := costtest.AllocatedBytes(func() { b.build(t.Context(), plan).terms(dst, indexes) })
				if used > plan.bytes {
					t.Errorf("orders %v modulo %d: %v bytes for %+v", orders, mod, used, plan)
				}
			}
		}
	}
}

func TestDemandCostCountsOnTablesOnlyWhereTheyFitAndPay(t *testing.T) {
	orders := []int{24, 20}
	setup, perTerm := BatchCost(orders, 90, 1e9+7, 0, 63, 0), batchShape{1e9 + 7, orders, 90}.oneByOne(63)
	for _, c := range []struct {
		terms, maxBytes float64
		tables          bool
	}{{1, 1 << 30, false}, {1e5, 0, false}, {1e5, 4 << 20, true}, {1e5, 1 << 30, true}} {
		got, plain := BatchCost(orders, 90, 1e9+7, c.terms, 63, c.maxBytes), setup.Then(perTerm.Times(c.terms))
		if got.Seconds < plain.Seconds != c.tables || got.Bytes > plain.Bytes+c.maxBytes {
			t.Errorf("%+v: got %v, and %v with no tables", c, got, plain)
		}
	}
}

func TestPlannerKeepsToItsBudget(t *testing.T) {
	for _, budget := range []float64{0, 400 << 10, 3 << 20, 1 << 30} {
		p := batchPlanner{shape: batchShape{mod: 1e9 + 7, orders: []int{24, 20}, sequences: 90}, maxBytes: budget}
		builds, largest := 0, 0.0
		for call := range 10000 {
			if plan, ok := p.review(1+call, min(call/10, 63)); ok {
				p.adopt(plan)
				builds, largest = builds+1, max(largest, plan.bytes)
			}
		}
		if largest > budget || builds > 20 || budget > 0 && p.current.bits < 63 {
			t.Errorf("within %v bytes: %d builds took up to %v, and the last was %+v", budget, builds, largest, p.current)
		}
	}
}
