package linrec

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/modular"
)

// BatchCost is the least set-up of a Batch, which builds no tables, and the cost of a term in that state.
// Tables only make terms cheaper, and their memory is within NewBatch's maxBytes.
func BatchCost(orders []int, sequences int, mod uint64) (setup, perTerm cost.Cost) {
	shape := batchShape{mod: mod, orders: orders, sequences: sequences}
	setup = cost.Cost{Seconds: 1e-6, Bytes: 1024}
	for _, d := range orders {
		setup.Bytes += 128 + (10*float64(d)+24)*float64(sequences) // the families, which it keeps
	}
	return setup, shape.oneByOne(63)
}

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

// ringPlan is the part that both kinds of table share: the rings, their squares, and a product for each entry.
func (s batchShape) ringPlan(bits, count int) tablePlan {
	p, speed := tablePlan{bits: bits, count: count, setup: 20e-6, sharedBytes: 64 << 10}, speedUnder(s.mod)
	for _, order := range s.orders {
		d := float64(order)
		p.setup += (2*float64(bits) + p.entries()) * 2 * speed.combine(d, d)
		p.sharedBytes += (d + 4) * float64(20*bits+24*count+160)
	}
	return p
}

func (s batchShape) pointPlan(bits, count int) tablePlan {
	p, speed := s.ringPlan(bits, count), speedUnder(s.mod)
	p.atPoints = true
	columns, w, sequences := 0, float64(count), float64(s.sequences)
	for _, order := range s.orders {
		d, n := float64(order), float64(pointCount(order, count))
		columns += pointCount(order, count)
		p.setup += p.entries()*speed.combine(d, n) + n*(d*mulSeconds+n*speed.addMul/2)
		p.perSequence += 1.5*speed.combine(n, n) + n*(speed.dot(d)+w*mulSeconds)
		p.sharedBytes += 10 * n * (d + w + 6)
		p.sequenceBytes += sequences * 40 * n // the garbage from finding weights
	}
	row := modular.RowBytes(s.mod, columns)
	p.sharedBytes += p.entries() * row
	p.sequenceBytes += sequences * (row + 16)
	p.setup += p.sharedBytes * freshByteSeconds
	p.perTerm = 20e-9 + w*(3e-9+float64(columns+4)*speed.pointwise)
	return p
}

func (s batchShape) trailPlan(bits, count int) tablePlan {
	p, speed := s.ringPlan(bits, count), speedUnder(s.mod)
	lowest := math.Ldexp(1, bits/count)
	for _, order := range s.orders {
		d := float64(order)
		p.setup += (p.entries() - minTrailWindows*lowest) * speed.combine(d, 1.5*d)
		p.perSequence += (lowest + d) * speed.dot(d)
		p.perTerm += (1+1.7*float64(count-minTrailWindows))*speed.combine(d, d) + speed.dot(d)
		p.sharedBytes += 18 * d * (p.entries() - 2*lowest)
		p.sequenceBytes += float64(s.sequences) * (64 + 10*(lowest+2*d))
	}
	p.setup += p.sharedBytes * freshByteSeconds
	return p
}
