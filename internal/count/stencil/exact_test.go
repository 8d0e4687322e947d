package stencil

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// bitsOf bounds the length of a problem's counts.
func bitsOf(p graph.Problem) float64 {
	return math.Log2(float64(max(1, p.Count(p.From)))) + float64(p.Max)*math.Log2(float64(max(1, len(p.Moves))))
}

// checkExact holds a sweep to the naive counter: at most steps by its total, and now and then at every target.
// It reads each snapshot only after the sweep has ended.
func checkExact(t *testing.T, p *plan, d generator) (limbs int) {
	t.Helper()
	s, want := p.startExact(), naiveStart(p.Problem)
	check := func(what string, step int64, got Decimal, want *big.Int) {
		if got.Int().Cmp(want) != 0 || got.IsZero() != (want.Sign() == 0) {
			t.Fatalf("%s: %s at step %d is %v; want %v", describe(p), what, step, got.Int(), want)
		}
	}
	for step := range p.Max + 1 {
		if step > 0 {
			want = naiveNext(p.Graph, want)
		}
		if step < p.Max && d.oneIn(3) {
			continue
		}
		if err := s.Skip(t.Context(), step-s.current.step); err != nil {
			t.Fatal(err)
		}
		total := new(big.Int)
		for index := range p.Each(p.To) {
			total.Add(total, &want[index])
		}
		check("the total", step, s.Total(), total)
		if step == p.Max || d.Int64N(p.Max) < 3 {
			for index := range p.Each(p.To) {
				check("a count", step, s.At(index), &want[index])
			}
			defer func(snapshot ExactSnapshot, want []big.Int) {
				for index := range p.Each(p.To) {
					check("a snapshot's count", step, snapshot.At(index), &want[index])
				}
			}(s.Snapshot(), want)
		}
	}
	return s.table.limbs
}

func TestRandomExactProblems(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	longest := 0
	for seed := range *problems / 6 {
		d := newGenerator(seed)
		p := d.problem()
		if p.Size() < 120 {
			p.Max *= oneOf[int64](d, 1, 5, 45)
		}
		// The promised bits only set memory aside, so a false promise must do no harm.
		plan := d.tuning().planExact(p, oneOf(d, 0, bitsOf(p)))
		if !plan.folded && plan.canFold() {
			plan = plan.fold()
		}
		longest = max(longest, checkExact(t, plan, d))
	}
	if longest <= wideLimbs {
		t.Errorf("no count had more than %d limbs", longest)
	}
}

// Away from the edges, a count from every point grows by the number of moves at each step: the worst case for carries.
func TestExactCountsThatGrowAsFastAsTheyCan(t *testing.T) {
	var square []graph.Move
	for i := range 256 {
		square = append(square, graph.Move{DX: i%16 - 8, DY: i/16 - 8})
	}
	slices.SortFunc(square, func(a, b graph.Move) int { return a.DX*a.DX + a.DY*a.DY - b.DX*b.DX - b.DY*b.DY })
	for moves, side := range map[int]int{2: 40, 6: 30, 12: 30, 13: 30, 42: 30, 43: 30, 256: 24} {
		p := between(side, side, sortedMoves(slices.Clone(square[:moves])), at(0, 0), at(0, 0), int64(180/math.Log2(float64(moves))))
		p.From, p.To = graph.Set{All: true}, graph.Set{All: true}
		checkExact(t, measuredTuning().planExact(p, bitsOf(p)), newGenerator(1))
	}
}

func TestLongExactCounts(t *testing.T) {
	blocked := between(9, 10, horse(), at(0, 0), at(7, 7), 1300)
	newGenerator(2).scatter(blocked.Graph, 6)
	for _, p := range []graph.Problem{blocked, between(8, 8, horse(), at(0, 0), at(3, 5), 1300)} {
		if limbs := checkExact(t, measuredTuning().planExact(p, bitsOf(p)), newGenerator(1)); limbs <= wideLimbs {
			t.Errorf("the counts had only %d limbs", limbs)
		}
	}
}

func TestSkipStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := between(9, 10, horse(), at(0, 0), at(1, 2), math.MaxInt64)
	for _, err := range []error{NewSweep(p, prime).Skip(ctx, p.Max), NewExactSweep(p, 0).Skip(ctx, p.Max)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the error is %v", err)
		}
	}
}

func (d generator) decimal(limbs int) (Decimal, *big.Int) {
	const greatest = limbHeadroom * limbBase
	n, value, same := make(Decimal, limbs), new(big.Int), d.oneIn(3)
	for i := limbs - 1; i >= 0; i-- {
		if n[i] = oneOf(d, 0, 0, 1, limbBase-1, limbBase, greatest, d.Uint64N(greatest), d.Uint64N(1e9)); same {
			n[i] = n[limbs-1]
		}
		value.Add(value.Mul(value, big.NewInt(limbBase)), new(big.Int).SetUint64(n[i]))
	}
	return n, value
}

func TestDecimalsAgreeWithBigInts(t *testing.T) {
	d := newGenerator(1)
	for limbs := range 4*hornerLimbs + 2 {
		var sum Decimal
		wantSum := new(big.Int)
		for range 10 {
			n, want := d.decimal(oneOf(d, limbs, limbs, d.IntN(limbs+1)))
			if got := string(n.Append([]byte("0="))); got != "0="+want.String() || n.Int().Cmp(want) != 0 {
				t.Fatalf("%v prints as %s and converts to %v; want %v", n, got, n.Int(), want)
			}
			if sum = sum.Plus(n); sum.Int().Cmp(wantSum.Add(wantSum, want)) != 0 {
				t.Fatalf("adding %v gives %v; want %v", n, sum.Int(), wantSum)
			}
		}
	}
}

func TestLimbKernels(t *testing.T) {
	d := newGenerator(1)
	for _, vectors := range simd.Widths() {
		for size := range 90 {
			in, sources := make([]uint64, size+9), make([]int, oneOf(d, 0, 1, 3, 8, 13))
			for i := range in {
				in[i] = d.Uint64()
			}
			want := append(make([]uint64, size), 7) // the last word must be left alone
			for move := range sources {
				sources[move] = d.IntN(10)
				for i := range size {
					want[i] += in[i+sources[move]]
				}
			}
			got := slices.Repeat([]uint64{7}, size+1)
			if sumLimbs(got[:size], in, sources, vectors); !slices.Equal(got, want) {
				t.Fatalf("vectors %v: the sums are %v; want %v", vectors, got, want)
			}
			n, value := d.decimal(size)
			n = append(n, 0)
			if carryLimbs(n, vectors); n.Int().Cmp(value) != 0 || slices.Max(n) >= 1.001*limbBase {
				t.Fatalf("vectors %v: carrying %v gives %v", vectors, value, n)
			}
		}
	}
}

func BenchmarkDecimal(b *testing.B) {
	for _, limbs := range []int{2, 16, hornerLimbs, hornerLimbs + 1, 1000, 10000} {
		n, text := Decimal(slices.Repeat([]uint64{limbBase / 7}, limbs)), []byte(nil)
		bits := float64(limbs) * limbBits
		b.Run(fmt.Sprint("Append/limbs=", limbs), func(b *testing.B) {
			for b.Loop() {
				text = n.Append(text[:0])
			}
			reportEstimate(b, AppendSeconds(bits))
		})
		b.Run(fmt.Sprint("Int/limbs=", limbs), func(b *testing.B) {
			for b.Loop() {
				n.Int()
			}
			reportEstimate(b, IntSeconds(bits))
		})
	}
}
