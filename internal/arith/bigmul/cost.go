package bigmul

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// seconds returns the wall time of work that so many workers share, given its time on one core with AVX2.
func seconds(work, workers float64) float64 {
	if !vectorised() {
		work *= cost.PlainLimbSlowdown
	}
	// Cores share their memory, and often their vector units.
	return work / math.Sqrt(min(workers, 16))
}

func transformWork(n float64) float64 { return n * math.Log2(n) * cost.TransformPoint }

// bufferBytes bounds the memory of a buffer, which is rounded up to whole pages of at most 64 KiB.
func bufferBytes(floats float64) float64 { return 8*floats + min(32*floats, 64<<10) }

// Shape is the size of a job for a Poly: some squarings, and then a form.
type Shape struct {
	Order              float64 // the number of coefficients
	Bits               float64 // a bound on their size, after the last squaring
	Squarings          float64
	RuleBits, FormBits float64 // the longest of the small numbers in the modulus, and in the form
	Workers            int     // the most that may share the job, each with memory of its own; 0 means one for each core
}

// room returns the stride of rows that will hold the whole job.
func (s Shape) room(r Radix) float64 {
	return roomFor(r.limbs(s.Bits+s.FormBits+math.Log2(2*s.Order)) + 2*s.tail(r) + 64)
}

// tail bounds the tails of the programs. By reductionGrowth, they depend on the largest root R of the modulus,
// as d·log2(4·d·R) does; and the form's numbers have grown by R^(2d).
func (s Shape) tail(r Radix) float64 {
	return r.limbs(s.Order*(2+math.Log2(s.Order))+s.RuleBits+s.FormBits+64) + 8
}

// Seconds estimates the time of the job.
func (s Shape) Seconds(r Radix) float64 {
	d, limbs := s.Order, r.limbs(s.Bits)
	n := fit(limbs)
	pieces := func(longest float64) float64 { return (0.6*r.limbs(longest) + 1) / 2 }
	// The squarings halve in size from the last one back, so together they are twice that one.
	work := (5*d+1)*transformWork(n) + (d*d/2+2*d)*n*cost.TransformProduct + 8*d*limbs*cost.LimbCarry
	work += d * d * pieces(s.RuleBits) * (2*limbs + 4*s.tail(r)*s.Squarings) * cost.LimbProduct
	work += d * d / 2 * pieces(s.FormBits) * (limbs + 4*s.tail(r)) * cost.LimbProduct
	return seconds(work, workers(d*n, s.Workers)) + (s.Squarings+2)*cost.TransformPlan*(1+d/16) + 8*(rowsFor(d)+1)*n*cost.FreshByte
}

// bytes bounds what the job holds in the Calculator's buffers, and what it leaves to the garbage collector.
func (s Shape) bytes(r Radix) (held, garbage float64) {
	d, room, back := s.Order, s.room(r), r.limbs(max(s.RuleBits, s.FormBits))+8
	pool := workers(2*d*room, s.Workers)
	// There are two reductions and a form, and a full step holds at least 56 limbs of multipliers.
	steps := 6*d + d*d*(2*r.limbs(s.RuleBits)+r.limbs(s.FormBits)/2+10)/56
	tiles := pool * 4 * (2*(max(windowLimbs, 2*d*block)+2*d*back) + steps)
	held = bufferBytes(rowsFor(d)*room) + bufferBytes(room) + bufferBytes(tiles)
	// Each task leaves four tails of each result, and spans from 64 to 1024 tails.
	tails := 8 * 4 * d * ((s.Squarings+1)*s.tail(r) + min((s.Squarings+1)*4*pool*s.tail(r)+3*room/1024, 3*room/64))
	return held, 160*steps + 200*d*back + tails + 100*d*min(room, 4*back+64)
}

// Bytes bounds the memory of a Calculator that does the jobs, the largest first, and returns their total.
func Bytes(r Radix, jobs []Shape) float64 {
	var held, garbage, limbs float64
	for _, job := range jobs {
		h, g := job.bytes(r)
		if freesAtOnce {
			held = max(held, h)
		} else {
			held += h
		}
		garbage, limbs = garbage+g, max(limbs, 2*job.room(r))
	}
	// The total is 4 bytes a limb, may have to grow, and ends as at most 5 bytes a limb of text.
	return held + garbage + (4*2.5+5)*limbs + 1<<20
}

// DecimalCost estimates AppendDecimal for a number of the given size.
func DecimalCost(bits float64) cost.Cost {
	if bits < convertBits() {
		return cost.Cost{Seconds: cost.BigTextCall + cost.BigTextWord*math.Pow(bits/64, 1.45), Bytes: 4*bits + 256}
	}
	limbs := 1.3 * Radixes(true)[0].limbs(bits) // slots are not full
	levels := math.Log2(bits / pieceBits)
	work := levels * (limbs*(cost.LimbCarry+cost.TransformProduct) + 0.8*transformWork(limbs))
	return cost.Cost{
		Seconds: seconds(work, workers(limbs, 0)) + limbs*cost.LimbFromBinary + levels*cost.TransformPlan,
		Bytes:   bufferBytes(4.5*limbs) + 40*limbs + 1<<20,
	}
}
