package bigmul

import (
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// formRows is the rows that a form needs for its transforms: two each for two factors and the sum.
const formRows = 6

// rowsFor returns the rows of a Poly of d coefficients. From d = 12 on, a form needs no more than a square.
func rowsFor(d float64) float64 { return max(2*d, d+min(d, formRows)+formRows) }

// AddForm adds to the calculator's total the sum of h[i+j]·p[i]·p[j] over all i and j, for 2d-1 small numbers h.
//
// That is the sum of p[i]·w[i], where w[i] = h[2i]·p[i] + 2·(h[2i+1]·p[i+1] + h[2i+2]·p[i+2] + ...).
// So it takes 2d transforms, whose products are summed before a single one back.
func (p *Poly) AddForm(h []*big.Int, progress cost.Progress) error {
	h = h[:2*p.d-1]
	growth := longest(h) + math.Log2(float64(2*p.d))
	length := p.length + int(p.c.radix.limbs(growth)) // bounds every w[i]
	plan, err := p.c.plan(length + 2)                 // two limbs to spare, for the carries out of the sum
	if err != nil {
		return err
	}
	if err := p.grow(max(plan.n, newProgram(p.c.radix, 1, 0, growth).room(p.length))); err != nil {
		return err
	}
	group := int(rowsFor(float64(p.d))) - p.d - formRows // the w[i] for which there are rows
	work := func(i int) []float64 { return p.c.rows.floats[(p.d+group+2*i)*p.stride:][:2*plan.n] }
	factors, sum, pool := [][]float64{work(0), work(1)}, work(2), p.c.pool(2*plan.n)
	for i := range p.d {
		if i%group == 0 {
			if _, err := p.run(p.weighing(h[2*i:], min(group, p.d-i), growth), i, p.length); err != nil {
				return err
			}
		}
		for side := range 2 {
			plan.splitTop(pool, factors[side], zeroPadded(p.row([...]int{i, p.d + i%group}[side]), length, plan.n))
		}
		plan.splitNodes(pool, factors, func(at int) {
			plan.multiply(sum[at:], factors[0][at:], factors[1][at:], plan.n, plan.leaf, float64(min(i, 1)))
		})
		progress.Report(float64(i+1) / float64(p.d))
	}
	plan.transformBack(pool, sum, nil)
	return p.c.addProduct(sum, factors[0])
}

// weighing returns the program that puts the first few w[i] of a form after its coefficients.
func (p *Poly) weighing(h []*big.Int, count int, growth float64) *program {
	d := (len(h) + 1) / 2
	s := newProgram(p.c.radix, d+count, longest(h)+1, growth)
	s.inputs, s.first, s.end = d, d, d+count
	doubled := make([]*big.Int, len(h))
	for i := range h {
		doubled[i] = new(big.Int).Lsh(h[i], 1)
	}
	once, twice := s.newFilter(h), s.newFilter(doubled)
	for i := range count {
		s.add(d+i, -i, once.numbers(2*i, 2*i+1))
		s.add(d+i, -i, twice.numbers(2*i+1, i+d))
	}
	return s
}

// addProduct rounds and carries the limbs of a product, whose top has room for that, and adds them to the total.
// It uses up both the product and a spare array of its length.
func (c *Calculator) addProduct(product, spare []float64) error {
	if err := c.ctx.Err(); err != nil {
		return err
	}
	base := c.radix.base
	for excess := float64(maxProduct); excess > base; excess /= base * base * base {
		clear(spare)
		c.carry(spare, product, base, 1/base)
		product, spare = spare, product
	}
	c.total.add(product[:significant(product)])
	return nil
}
