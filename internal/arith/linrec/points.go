package linrec

import "github.com/horsewalk/horsewalk/internal/arith/modular"

// pointSet evaluates polynomials at z = 0, 1, ..., count-1, and undoes that by Lagrange's formula:
//
//	g = the sum of g(z)·L_z, where L_z = V(x) / (x-z)·V'(z) and V = x(x-1)(x-2)...
//
// The points' differences must be invertible; see mostPoints.
type pointSet struct {
	mod       modular.Modulus
	count     int
	monomials []uint64 // d+1 rows: the values of 1, x, ..., x^d
}

// mostPoints returns how many points, up to the limit, pointTables can use under the modulus.
// That is its least factor, except that a modular.Table needs an odd one.
func mostPoints(mod uint64, limit int) int {
	if mod == 1 || mod%2 == 0 {
		return 0
	}
	for factor := 3; factor < limit; factor += 2 {
		if mod%uint64(factor) == 0 {
			return factor
		}
	}
	return limit
}

func newPointSet(m modular.Modulus, d, count int) pointSet {
	values := make([]uint64, (d+1)*count)
	for z := range count {
		values[z] = 1
	}
	for row := count; row < len(values); row += count {
		for z := range count {
			values[row+z] = m.Mul(values[row-count+z], uint64(z))
		}
	}
	return pointSet{mod: m, count: count, monomials: values}
}

// evaluate finds the values of a polynomial of at most d coefficients.
func (s pointSet) evaluate(values, poly []uint64) { s.mod.Combine(values, poly, s.monomials, s.count) }

// evaluateLong finds the values of any polynomial, by Horner's rule in z^d.
func (s pointSet) evaluateLong(values, poly []uint64) {
	d, part := len(s.monomials)/s.count-1, make([]uint64, s.count)
	clear(values)
	for start := (len(poly) - 1) / d * d; start >= 0; start -= d {
		s.evaluate(part, poly[start:min(start+d, len(poly))])
		for z, power := range s.monomials[d*s.count:] {
			values[z] = s.mod.Add(s.mod.Mul(values[z], power), part[z])
		}
	}
}

// unitWeights returns d rows. Row i holds the coefficient of x^i in each L_z modulo the ring's polynomial,
// so the rows turn the values of any g into the coefficients of its remainder.
func (s pointSet) unitWeights(ring *residueRing) []uint64 {
	m, d, n := s.mod, ring.order, s.count
	weights := make([]uint64, d*n)
	row := func(i int) []uint64 { return weights[i*n:][:n] }
	v, scales, impulse := s.vanishing(), s.inverseSlopes(), ring.extend(ring.impulse[:d], n+d)

	// The coefficient of x^i·z^k in V(x)/(x-z) is V[i+k+1], and x^i gives impulse[i] to the top row.
	inZ, top := make([]uint64, n), row(d-1)
	m.CorrelateBand(inZ, impulse[:n], v[1:], 0, n)
	s.evaluateLong(top, inZ)
	for z, scale := range scales {
		top[z] = m.Mul(top[z], scale)
	}

	// Comparing the coefficients of x^i in x·L_z = z·L_z + V/V'(z) gives each row from the one above.
	remainder := make([]uint64, d)
	ring.mul(remainder, v[:n+1], impulse, make([]uint64, d))
	for i := d - 1; i > 0; i-- {
		below := row(i - 1)
		for z, weight := range row(i) {
			below[z] = m.Mul(weight, uint64(z))
		}
		m.AddMul(below, scales, remainder[i])
		m.AddMul(below, top, m.Neg(ring.rule[i]))
	}
	return weights
}

// vanishing returns V, padded with zeros to twice its degree.
func (s pointSet) vanishing() []uint64 {
	// V grows downwards from its leading 1: multiplying by x - z adds -z times each coefficient to the one below.
	n := s.count
	v, before := make([]uint64, 2*n), make([]uint64, n)
	v[n] = 1
	for z := range n {
		copy(before, v[n-z:n+1])
		s.mod.AddMul(v[n-z-1:], before[:z+1], s.mod.Neg(uint64(z)))
	}
	return v
}

// inverseSlopes returns each 1/V'(z), which is ±1 / z!·(count-1-z)!.
func (s pointSet) inverseSlopes() []uint64 {
	m, last := s.mod, s.count-1
	factorial := uint64(1)
	for z := 2; z <= last; z++ {
		factorial = m.Mul(factorial, uint64(z))
	}
	inverses := make([]uint64, s.count) // of the factorials
	inverses[last] = m.Inverse(factorial)
	for z := last; z > 0; z-- {
		inverses[z-1] = m.Mul(inverses[z], uint64(z))
	}
	scales := make([]uint64, s.count)
	for z := range scales {
		scales[z] = m.Mul(inverses[z], inverses[last-z])
		if (last-z)%2 == 1 {
			scales[z] = m.Neg(scales[z])
		}
	}
	return scales
}
