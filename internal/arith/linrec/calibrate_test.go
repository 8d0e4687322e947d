package linrec

import (
	"fmt"
	"math"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// reportEstimate times a job against its estimate.
func reportEstimate(b *testing.B, name string, seconds float64, job func() error) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if err := job(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/seconds, "measured/estimated")
	})
}

// BenchmarkCalibrate reports the ratio of each measured time to its estimate. It asserts nothing: the ratios
// are for whoever corrects the speeds in package cost.
func BenchmarkCalibrate(b *testing.B) {
	b.Run("Find", calibrateFind)
	b.Run("FindMod", calibrateFindMod)
	b.Run("Sum", calibrateSum)
	for _, mod := range []uint64{1e9 + 7, 1<<61 - 1} {
		b.Run(fmt.Sprint("Term/mod=", mod), func(b *testing.B) { calibrateTerm(b, mod) })
		b.Run(fmt.Sprint("Tables/mod=", mod), func(b *testing.B) { calibrateTables(b, mod) })
	}
}

func calibrateFind(b *testing.B) {
	for _, order := range []int{24, 100, 400} {
		r := boardLike(seededRand(), order)
		r.Initial = unroll(r, 2*len(r.Coeffs))[len(r.Coeffs):]
		terms := unroll(r, 2*len(r.Coeffs))
		reportEstimate(b, fmt.Sprint("order=", order), FindCost(len(terms), 3).Seconds, func() error {
			_, err := Find(b.Context(), terms, nil)
			return err
		})
		reportEstimate(b, fmt.Sprint("Growth/order=", order), GrowthCost(order).Seconds, func() error {
			_, err := r.Growth(b.Context(), 12)
			return err
		})
	}
}

func calibrateTerm(b *testing.B, mod uint64) {
	split := 2 * modular.KaratsubaLength(mod)
	for _, d := range []int{2, 24, split - 4, split, 4000} {
		f := randomSets(seededRand(), mod, 1, d)[0]
		r := ModRecurrence{mod, f.Coeffs, f.Initial[0]}
		reportEstimate(b, fmt.Sprint("order=", d), TermCost(d, 1e18, mod).Seconds, func() error {
			_, err := r.Term(b.Context(), 1e18, nil)
			return err
		})
		terms := newResidueRing(modular.New(mod), r.Coeffs).extend(r.Initial, 2*d)
		reportEstimate(b, fmt.Sprint("FindMod/order=", d), FindModCost(2*d, mod).Seconds, func() error {
			_, err := FindMod(b.Context(), terms, mod, nil)
			return err
		})
	}
}

func calibrateTables(b *testing.B, mod uint64) {
	outline := tablePlan{bits: 59, lowBits: 3, count: 7}
	for _, orders := range [][]int{{4}, {24, 20}, {120}} {
		batch := NewBatch(mod, randomSets(seededRand(), mod, 10, orders...), 0)
		indexes, dst := randomIndexes(seededRand(), 1000, 10, 59), make([]uint64, 1000)
		for _, plan := range []tablePlan{batch.planner.shape.pricePoints(outline), batch.planner.shape.pricePolynomials(outline)} {
			name := fmt.Sprintf("orders=%v/points=%t/", orders, plan.atPoints)
			tables := batch.build(b.Context(), plan)
			reportEstimate(b, name+"build", plan.setup, func() error {
				batch.build(b.Context(), plan)
				return nil
			})
			reportEstimate(b, name+"terms", plan.perTerm*float64(len(dst)), func() error {
				tables.terms(dst, indexes)
				return nil
			})
		}
	}
}

// BenchmarkBatch times 50,000 far terms of the 9x10 board's orders, set-up included, against finding them one by one.
func BenchmarkBatch(b *testing.B) {
	const terms, call = 50000, 1000
	for _, mod := range []uint64{1e9 + 7, 1<<31 - 1, 1e9, 1<<61 - 1, 1 << 63} {
		b.Run(fmt.Sprint("mod=", mod), func(b *testing.B) {
			sets := randomSets(seededRand(), mod, 45, 24, 20)
			indexes, dst := randomIndexes(seededRand(), terms, 45, 59), make([]uint64, call)
			ask := func(maxBytes float64, n int) {
				batch := NewBatch(mod, sets, maxBytes)
				for i := 0; i < n; i += call {
					if err := batch.Terms(b.Context(), dst, indexes[i:i+call]); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ResetTimer()
			ask(0, call)
			oneByOne := b.Elapsed().Seconds() * terms / call
			for b.Loop() {
				ask(math.Inf(1), terms)
			}
			b.ReportMetric(oneByOne*float64(b.N)/b.Elapsed().Seconds(), "times-one-by-one")
		})
	}
}
