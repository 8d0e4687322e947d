package linrec

import (
	"context"
	"sync"

	"github.com/horsewalk/horsewalk/internal/modular"
)

// pointTables holds each power as its values at the points 0, 1, 2, ..., so that products are pointwise.
//
// The product g of one entry from each of w windows is x^N modulo f, and has degree at most w·(d-1).
// It need not be reduced: a(N) = g0·a(0) + g1·a(1) + ... holds for any such g. That is linear in g, so it is
// a weighted sum of g's values at w·(d-1)+1 points, with weights that depend on the sequence alone.
// A term thus takes about w²·d multiplications. The modulus must be odd, and have no factor below the number of points.
type pointTables struct {
	windows  []bitWindow
	families []*pointFamily // side by side in each row
	table    *modular.Table // a row for each entry of each window, then the weights of each sequence
	entries  int
	weighed  []sync.Once // a sequence's weights are found when it is first asked for
}

// pointCount is the number of values that fix a product of one polynomial from each window.
func pointCount(order, windows int) int { return windows*(order-1) + 1 }

func newPointTables(ctx context.Context, m modular.Modulus, families []Family, windows []bitWindow) *pointTables {
	last := windows[len(windows)-1]
	t := &pointTables{windows: windows, entries: last.first + last.size(), weighed: make([]sync.Once, len(families[0].Initial))}
	columns := 0
	for _, f := range families {
		family := newPointFamily(ctx, m, f, windows, columns)
		t.families = append(t.families, family)
		columns += family.points
	}
	if ctx.Err() != nil {
		return nil
	}
	t.table = m.NewTable(t.entries+len(t.weighed), columns)
	var fillers sync.WaitGroup
	for _, w := range windows {
		fillers.Go(func() { t.fill(ctx, w) })
	}
	fillers.Wait()
	return t
}

func (t *pointTables) fill(ctx context.Context, w bitWindow) {
	for _, f := range t.families {
		values := make([]uint64, f.points)
		f.ring.powers(ctx, f.squares[w.shift], w.size(), func(digit int, power []uint64) {
			f.evaluate(values, power)
			t.table.Set(w.first+digit, f.column, values)
		})
	}
}

func (t *pointTables) terms(dst []uint64, indexes []Index) {
	var buffer [1024]int
	factors := len(t.windows) + 1
	for len(indexes) > 0 {
		n := min(len(indexes), len(buffer)/factors)
		rows := buffer[:0]
		for _, index := range indexes[:n] {
			for _, w := range t.windows {
				rows = append(rows, w.first+w.digit(index.N))
			}
			rows = append(rows, t.weightRow(index.Sequence))
		}
		t.table.SumProducts(dst[:n], rows, factors)
		dst, indexes = dst[n:], indexes[n:]
	}
}

func (t *pointTables) weightRow(sequence int) int {
	row := t.entries + sequence
	t.weighed[sequence].Do(func() {
		for _, f := range t.families {
			t.table.Set(row, f.column, f.weights(f.initial[sequence]))
		}
	})
	return row
}

// pointFamily is one family's part of the pointTables.
type pointFamily struct {
	ring           *residueRing
	initial        [][]uint64
	squares        [][]uint64
	column, points int
	monomials      []uint64 // d+1 rows: the values of 1, x, ..., x^d
	vanishing      []uint64 // V = x(x-1)(x-2)..., which is 0 at each point; then zeros
	scales         []uint64 // 1/V'(z), at each point z
}

func newPointFamily(ctx context.Context, m modular.Modulus, f Family, windows []bitWindow, column int) *pointFamily {
	d := len(f.Coeffs)
	n := pointCount(d, len(windows))
	ring := newResidueRing(m, f.Coeffs)
	return &pointFamily{
		ring: ring, initial: f.Initial, squares: ring.squares(ctx, windows[len(windows)-1].shift+1),
		column: column, points: n,
		monomials: monomialValues(m, d, n), vanishing: vanishingPolynomial(m, n), scales: lagrangeScales(m, n),
	}
}

// evaluate finds the values of a polynomial of at most d coefficients.
func (f *pointFamily) evaluate(values, poly []uint64) {
	f.ring.mod.Combine(values, poly, f.monomials, f.points)
}

// weights returns the weight of each point z for a sequence. It is what the sequence makes of Lagrange's
// polynomial V(x) / (x-z)V'(z), namely U(z)/V'(z), where U's coefficient of z^k is the sum of a(i)·V[i+k+1].
func (f *pointFamily) weights(initial []uint64) []uint64 {
	m, d, n := f.ring.mod, f.ring.order, f.points
	u, values, weights := make([]uint64, n), make([]uint64, n), make([]uint64, n)
	m.CorrelateBand(u, f.ring.extend(initial, n), f.vanishing[1:], 0, n)
	for start := (n - 1) / d * d; start >= 0; start -= d { // Horner's rule in z^d
		f.evaluate(values, u[start:min(start+d, n)])
		for z, power := range f.monomials[d*n:] {
			weights[z] = m.Add(m.Mul(weights[z], power), values[z])
		}
	}
	for z, scale := range f.scales {
		weights[z] = m.Mul(weights[z], scale)
	}
	return weights
}

func monomialValues(m modular.Modulus, degree, points int) []uint64 {
	values := make([]uint64, (degree+1)*points)
	for z := range points {
		values[z] = m.Reduce(1)
	}
	for row := points; row < len(values); row += points {
		for z := range points {
			values[row+z] = m.Mul(values[row-points+z], uint64(z))
		}
	}
	return values
}

func vanishingPolynomial(m modular.Modulus, points int) []uint64 {
	// V grows downwards from its leading 1: multiplying by x - z adds -z times each coefficient to the one below.
	v, before := make([]uint64, 2*points), make([]uint64, points)
	v[points] = m.Reduce(1)
	for z := range points {
		copy(before, v[points-z:points+1])
		m.AddMul(v[points-z-1:], before[:z+1], m.Neg(uint64(z)))
	}
	return v
}

// lagrangeScales returns each 1/V'(z), which is ±1 / z!(points-1-z)!.
func lagrangeScales(m modular.Modulus, points int) []uint64 {
	inverses := make([]uint64, points) // of the factorials
	inverses[points-1] = m.Inverse(factorialMod(m, points-1))
	for z := points - 1; z > 0; z-- {
		inverses[z-1] = m.Mul(inverses[z], uint64(z))
	}
	scales := make([]uint64, points)
	for z := range scales {
		scales[z] = m.Mul(inverses[z], inverses[points-1-z])
		if (points-1-z)%2 == 1 {
			scales[z] = m.Neg(scales[z])
		}
	}
	return scales
}

// suitsPoints reports whether pointTables with so many points work under the modulus.
func suitsPoints(m modular.Modulus, points int) bool {
	return m.Value()%2 == 1 && m.Inverse(factorialMod(m, points-1)) != 0
}

func factorialMod(m modular.Modulus, n int) uint64 {
	product := m.Reduce(1)
	for i := 2; i <= n && product != 0; i++ {
		product = m.Mul(product, m.Reduce(uint64(i)))
	}
	return product
}
