package bigmul

import (
	"cmp"
	"math"
	"math/big"
)

// Poly is a polynomial with big coefficients, modulo x^d - rule[0]·x^(d-1) - ... - rule[d-1], whose own are small.
// The coefficients are the first d rows of limbs. A square or a form works in the others.
type Poly struct {
	c          *Calculator
	d          int
	stride     int // between rows
	length     int // limbs in each coefficient
	reductions [2]*program
}

// NewPoly returns the polynomial with the given d coefficients, lowest first, for d of at least 1.
// It makes room at once for a job of the given shape. To outgrow that costs a copy.
func (c *Calculator) NewPoly(coefficients, rule []*big.Int, job Shape) (*Poly, error) {
	c.workers = job.Workers
	p := &Poly{c: c, d: len(rule), reductions: newReductions(c.radix, rule)}
	limbs := make([][]float64, p.d)
	for i, n := range coefficients {
		limbs[i] = c.radix.appendLimbs(nil, n)
		p.length = max(1, p.length, len(limbs[i]))
	}
	room := max(job.room(c.radix), roomFor(float64(p.length)))
	if err := cmp.Or(c.rows.reserve(c.ctx, rowsFor(float64(p.d))*room), c.roots.reserve(c.ctx, room)); err != nil {
		return nil, err
	}
	p.stride = int(room)
	for i := range limbs {
		clear(p.row(i)[copy(p.row(i), limbs[i]):p.length])
	}
	return p, nil
}

// roomFor returns the stride of rows that take a transform of so many limbs.
// Rows start at different places in a page, so that they do not collide in the cache.
func roomFor(limbs float64) float64 { return 512*math.Ceil(fit(limbs)/512) + maxLeaf + 72 }

func (p *Poly) row(i int) []float64 { return p.c.rows.floats[i*p.stride:][:p.stride] }

// grow makes sure that each row has so many places, and keeps the coefficients.
func (p *Poly) grow(places int) error {
	if places <= p.stride {
		return nil
	}
	var rows buffer
	room := roomFor(float64(places))
	if err := rows.reserve(p.c.ctx, rowsFor(float64(p.d))*room); err != nil {
		return err
	}
	for i := range p.d {
		copy(rows.floats[i*int(room):], p.row(i)[:p.length])
	}
	p.c.rows.free()
	p.c.rows, p.stride = rows, int(room)
	return nil
}

// squareWidth is how many points of every coefficient are multiplied while they are in the first-level cache.
const squareWidth = 64

// Square replaces p by p²·x^shift, where shift is 0 or 1. The d² products take d transforms, and 2d-1 back.
func (p *Poly) Square(shift int) error {
	plan, err := p.c.plan(p.length)
	if err != nil {
		return err
	}
	reduction := p.reductions[shift]
	if err := p.grow(max(2*plan.n, reduction.room(2*p.length))); err != nil {
		return err
	}
	pool := p.c.pool(2 * p.d * plan.n)
	pool.distribute(p.d, func(pool workerPool, i int) { plan.transform(pool, p.row(i), zeroPadded(p.row(i), p.length, plan.n)) })
	pool.columns(plan.n, func(from, to int) { p.squarePoints(plan, from, to) })
	pool.distribute(2*p.d-1, func(pool workerPool, i int) { plan.transformBack(pool, p.row(i), nil) })
	p.length, err = p.run(reduction, 0, 2*p.length)
	return err
}

// zeroPadded returns the limbs of a number of the given length, with zeros up to n.
func zeroPadded(limbs []float64, length, n int) []float64 {
	clear(limbs[length:n])
	return limbs[:n]
}

// squarePoints squares the polynomial at some points of its coefficients' transforms.
func (p *Poly) squarePoints(plan *plan, from, to int) {
	rows := p.c.rows.floats
	for column := from; column < to && p.c.ctx.Err() == nil; column += squareWidth {
		// Term k needs no row above k, so from the top down it can be done in place.
		for k := 2*p.d - 2; k >= 0; k-- {
			low := max(0, k-p.d+1)
			plan.squareTerm(rows[k*p.stride+column:], rows[low*p.stride+column:], plan.n, p.stride, (k-2*low)*p.stride, squareWidth)
		}
	}
}

// newReductions returns the programs that reduce a square, and a square times x.
func newReductions(r Radix, rule []*big.Int) (reductions [2]*program) {
	d := len(rule)
	var f filter
	for shift := range reductions {
		s := newProgram(r, 2*d, longest(rule), reductionGrowth(rule))
		s.inputs, s.shift, s.end = 2*d-1, shift, d
		if shift == 0 {
			f = s.newFilter(rule)
		}
		// Long division: row k takes rule[i] times row k+1+i, for those rows that hold the quotient.
		top := 2*d - 2 + shift
		for k := top; k >= 0; k-- {
			from := max(0, d-1-k)
			s.add(k, k+1, f.numbers(from, max(from, min(d, top-k))))
		}
		reductions[shift] = s
	}
	return reductions
}

// reductionGrowth bounds the bits by which a reduction lengthens coefficients. If every |rule[i]| is at most
// (ρ/2)^(i+1), the quotient's are at most d·ρ^d times the dividend's, and each result adds d multiples of those.
func reductionGrowth(rule []*big.Int) float64 {
	d, logRho := float64(len(rule)), 0.0
	for i, c := range rule {
		logRho = max(logRho, 1+float64(c.BitLen())/float64(i+1))
	}
	return d*logRho + longest(rule) + 2*math.Log2(d) + 1
}

// longest returns the most bits that any of the numbers has.
func longest(numbers []*big.Int) float64 {
	most := 0
	for _, n := range numbers {
		most = max(most, n.BitLen())
	}
	return float64(most)
}
