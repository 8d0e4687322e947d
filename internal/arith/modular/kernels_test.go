package modular

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

// plain returns m without its vector kernels.
func plain(m Modulus) Modulus {
	m.lanes, m.wraps = nil, false
	return m
}

// eachCase runs a test under each boundary modulus, with the worst residues and with random ones.
// The test is given a modulus and its plain twin.
func eachCase(t *testing.T, test func(t *testing.T, twins []Modulus, draw func(n int) []uint64)) {
	rng := seeded()
	for _, mod := range boundaryModuli {
		for _, worst := range []bool{true, false} {
			t.Run(fmt.Sprintf("%d/worst=%t", mod, worst), func(t *testing.T) {
				test(t, []Modulus{New(mod), plain(New(mod))}, func(n int) []uint64 { return residues(rng, mod, n, worst) })
			})
		}
	}
}

// bigDot is the sum of a[i]·b[i·stride] modulo m.
func bigDot(m Modulus, a, b []uint64, stride int) uint64 {
	var sum, x, y, product big.Int
	for i := range a {
		sum.Add(&sum, product.Mul(x.SetUint64(a[i]), y.SetUint64(b[i*stride])))
	}
	return bigMod(&sum, m.m)
}

func mustEqual(t *testing.T, m Modulus, what string, got, want []uint64) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s, vectors %t:\n got %v\nwant %v", what, m.hasKernels(), got, want)
	}
}

func TestKernelsAreChosenByTheModulus(t *testing.T) {
	for _, mod := range boundaryModuli {
		m := New(mod)
		if got, want := m.lanes != nil, simd.Widest() >= simd.AVX2 && mod <= math.MaxInt32; got != want {
			t.Errorf("modulus %d: vectors %t, want %t", mod, got, want)
		}
		if want := simd.Widest() >= simd.AVX2 && slices.Contains([]uint64{1 << 31, 1 << 32, 1 << 62, 1 << 63}, mod); m.wraps != want {
			t.Errorf("modulus %d: wraps %t, want %t", mod, m.wraps, want)
		}
		if m.lanes != nil && m.lanes.run < 4 {
			t.Errorf("modulus %d: runs of only %d products", mod, m.lanes.run)
		}
	}
}

func TestDotAndAddMul(t *testing.T) {
	eachCase(t, func(t *testing.T, twins []Modulus, draw func(int) []uint64) {
		for _, n := range []int{0, 1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 1003} {
			a, b, c := draw(n), draw(n+1), draw(1)[0]
			sum := slices.Clone(b)
			for i := range a {
				sum[i] = bigDot(twins[0], []uint64{1, c}, []uint64{b[i], a[i]}, 1)
			}
			for _, m := range twins {
				mustEqual(t, m, fmt.Sprint("Dot of ", n), []uint64{m.Dot(a, b)}, []uint64{bigDot(m, a, b, 1)})
				got := slices.Clone(b)
				m.AddMul(got, a, c)
				mustEqual(t, m, fmt.Sprint("AddMul of ", n), got, sum)
			}
		}
	})
}

func TestCombine(t *testing.T) {
	eachCase(t, func(t *testing.T, twins []Modulus, draw func(int) []uint64) {
		check := func(rows, columns, stride int) {
			coeffs, cells := draw(rows), draw(rows*stride+columns)
			want := draw(columns + 1) // the last must be left alone
			for j := range columns {
				want[j] = bigDot(twins[0], coeffs, cells[j:], stride)
			}
			for _, m := range twins {
				got := append(draw(columns), want[columns])
				m.Combine(got[:columns], coeffs, cells, stride)
				mustEqual(t, m, fmt.Sprintf("%d rows of %d, %d apart", rows, columns, stride), got, want)
			}
		}
		for columns := range 2*maxColumns + 6 {
			check(19, columns, 1+columns%3*columns)
		}
		for rows := range 60 {
			check(rows, 5, 1)
		}
		if l := twins[0].lanes; l != nil {
			check(2*l.run+1, 4, 0)
		}
	})
}

func TestCorrelateBandMatchesCorrelate(t *testing.T) {
	rng := seeded()
	for _, m := range []Modulus{New(1<<31 - 1), New(1 << 63)} {
		for range 500 {
			a, want := residues(rng, m.m, 1+rng.IntN(80), false), make([]uint64, 1+rng.IntN(80))
			b := make([]uint64, len(a)+len(want)-1)
			from := rng.IntN(len(b))
			to := from + copy(b[from:], residues(rng, m.m, rng.IntN(len(b)+1), false))
			got := residues(rng, m.m, len(want), true)
			m.Correlate(want, a, b)
			m.CorrelateBand(got, a, b, from, to)
			mustEqual(t, m, fmt.Sprintf("band %d to %d of %d", from, to, len(b)), got, want)
		}
	}
}

func TestMultiplier(t *testing.T) {
	eachCase(t, func(t *testing.T, twins []Modulus, draw func(int) []uint64) {
		limit := KaratsubaLength(twins[0].m)
		for _, n := range []int{1, 2, 3, 17, limit - 1, limit, limit + 1, 2*limit - 1, 4*limit + 1} {
			a, b, want := draw(n), draw(n), make([]uint64, 2*n-1)
			for i, x := range a {
				twins[0].AddMul(want[i:], b, x)
			}
			for _, m := range twins {
				got := draw(2*n - 1)
				m.NewMultiplier(n).Mul(t.Context(), got, a, b)
				mustEqual(t, m, fmt.Sprint("product of length ", n), got, want)
			}
		}
	})
}

func TestSumProducts(t *testing.T) {
	eachCase(t, func(t *testing.T, twins []Modulus, draw func(int) []uint64) {
		if twins[0].m%2 == 0 {
			return
		}
		for _, columns := range []int{1, 7, 8, 9, 31, 32, 33, 56, 64, 260} {
			cells := [][]uint64{draw(columns), draw(columns), draw(columns), draw(columns), draw(columns)}
			for _, factors := range []int{2, 3, 7, 20} {
				rows, want := make([]int, 3*factors), make([]uint64, 3)
				for i := range rows {
					rows[i] = (i*i + i/factors) % len(cells)
				}
				for i := range want {
					want[i] = bigSumProducts(twins[0].m, cells, rows[i*factors:][:factors])
				}
				for _, m := range twins {
					table, got := m.NewTable(len(cells), columns), make([]uint64, len(want))
					for row, values := range cells {
						table.Set(row, 0, values[:columns/2])
						table.Set(row, columns/2, values[columns/2:])
					}
					table.SumProducts(got, rows, factors)
					mustEqual(t, m, fmt.Sprintf("%d factors of %d columns", factors, columns), got, want)
				}
			}
		}
	})
}

func bigSumProducts(m uint64, cells [][]uint64, rows []int) uint64 {
	var sum, product, cell big.Int
	for column := range cells[0] {
		product.SetInt64(1)
		for _, row := range rows {
			product.Mul(&product, cell.SetUint64(cells[row][column]))
		}
		sum.Add(&sum, &product)
	}
	return bigMod(&sum, m)
}
