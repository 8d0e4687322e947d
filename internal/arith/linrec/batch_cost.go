package linrec

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// BatchCost is the cost of a Batch within maxBytes that is asked for so many terms, in large calls,
// whose N have up to indexBits bits. It covers the set-up, the tables that will pay, and the terms.
func BatchCost(orders []int, sequences int, mod uint64, terms float64, indexBits int, maxBytes float64) cost.Cost {
	total := cost.Cost{Bytes: 1024}
	for _, d := range orders {
		total.Bytes += 128 + (10*float64(d)+24)*float64(sequences) // the sets, which it keeps
	}
	shape, bits := batchShape{mod: mod, orders: orders, sequences: sequences}, max(indexBits, polynomialWindows)
	oneByOne := shape.oneByOne(bits).Times(terms)
	if plan, ok := shape.bestPlan(bits, terms, worthwhile*oneByOne.Seconds, planBytes(maxBytes)); ok {
		return total.Then(cost.Cost{Seconds: plan.setup + terms*plan.perTerm, Bytes: oneByOne.Bytes + cost.WithGarbage(2*plan.bytes)})
	}
	return total.Then(oneByOne)
}

// planBytes is the part of a Batch's memory that one plan may take. While tables are replaced, old and new are both live.
func planBytes(maxBytes float64) float64 { return maxBytes / cost.WithGarbage(2) }

// batchShape is what the cost of a Batch depends on.
type batchShape struct {
	mod       uint64
	orders    []int
	sequences int
}

func (s batchShape) oneByOne(bits int) (perTerm cost.Cost) {
	for _, d := range s.orders {
		perTerm = perTerm.Then(TermCost(d, math.MaxUint64>>(64-bits), s.mod))
	}
	return perTerm
}

// priceRings prices what both kinds of table need: the rings, the windows' bases, and a product for each entry.
func (s batchShape) priceRings(p tablePlan) tablePlan {
	speed := speedUnder(s.mod)
	p.setup, p.bytes = cost.PowerTablesSetup, 64<<10
	for _, order := range s.orders {
		d := float64(order)
		p.setup += (2*float64(p.bits) + p.entries()) * 2 * speed.combine(d, d)
		p.bytes += (d + 16) * float64(40*p.count+160)
	}
	return p
}

func (s batchShape) pricePoints(outline tablePlan) tablePlan {
	p, speed := s.priceRings(outline), speedUnder(s.mod)
	p.atPoints = true
	columns, w, sequences, starts := 0, float64(p.count), float64(s.sequences), float64(int(1)<<p.lowBits)
	rows := p.entries() + sequences*starts
	for _, order := range s.orders {
		d, n := float64(order), float64(pointCount(order, p.count))
		columns += pointCount(order, p.count)
		p.setup += rows*(speed.combine(d, n)+n*cost.ResidueMove/2) + sequences*starts*speed.dot(d)
		p.setup += 3*n*d*cost.ResidueProduct + n*n*speed.AddMul/2 + 1.5*speed.combine(n, n) // the pointSet
		p.bytes += 10 * (n*(2*d+w+12) + sequences*(starts+d))
	}
	p.entryBytes = rows * modular.RowBytes(s.mod, columns)
	p.bytes += p.entryBytes
	p.setup += p.bytes * cost.FreshByte
	p.perTerm = cost.RowCall + w*(3*cost.ResidueMove+float64(columns+4)*speed.SumProducts)
	return p
}

func (s batchShape) pricePolynomials(outline tablePlan) tablePlan {
	p, speed := s.priceRings(outline), speedUnder(s.mod)
	responses, sequences, starts := float64(p.count-polynomialWindows), float64(s.sequences), float64(int(1)<<p.lowBits)
	polynomials := math.Ldexp(polynomialWindows, (p.bits-p.lowBits)/p.count) // at least
	for _, order := range s.orders {
		d := float64(order)
		p.setup += (p.entries()-polynomials)*speed.combine(d, 1.5*d) + sequences*(starts+d)*speed.dot(d)
		p.perTerm += (1+1.7*responses)*speed.combine(d, d) + speed.dot(d)
		p.entryBytes += 10 * (d*(2*p.entries()-polynomials) + sequences*(starts+2*d+4))
	}
	p.bytes += p.entryBytes
	p.setup += p.bytes * cost.FreshByte
	return p
}
