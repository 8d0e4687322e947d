package scanline

// A bound on the length of the counts, known before they are. It says how many primes an exact count needs.
//
// Take a vector r for which the weights 2^(-r·m) of the moves m add up to at most 1. Then by induction on the table's
// rule, at most 2^(r·(p-s)) walks lead from a start s to a point p. This is Chernoff's bound. For the moves right and
// up, r = (1,1) will do, and says that C(x+y,x) ≤ 2^(x+y).
//
// Every such r gives a true bound. The best one for the region is searched for, and on an open board it is within a
// few digits of the true count.

import (
	"math"
	"slices"
)

// boundBits bounds the base-2 logarithm of every count in the region.
func (p *problem) boundBits() float64 {
	corners := make([][2]float64, len(p.region.corners))
	for i, c := range p.region.corners {
		corners[i][0], corners[i][1] = c.rounded()
	}
	starts := float64(len(p.from.Points))
	if p.from.All {
		starts = p.region.mostPoints()
	}
	bitsTowards := func(lean float64) float64 {
		x, y := p.rateTowards(lean)
		rear, front := math.Inf(1), math.Inf(-1)
		for _, c := range corners {
			rear = min(rear, x*c[0]+y*c[1])
			front = max(front, x*c[0]+y*c[1])
		}
		// The rounding errors are below 2^-48 of the largest product of the rate and a coordinate.
		spare := 1 + (math.Abs(x)+math.Abs(y))*farthest*0x1p-48
		return math.Log2(starts) + front - rear + spare
	}

	// The bound has one valley, which is found by trying a step each way, and halving the step.
	lean, least := 0.0, bitsTowards(0)
	for step := 8.0; step > 1e-4; step /= 2 {
		for _, other := range [...]float64{lean - step, lean + step} {
			bits := bitsTowards(other)
			if bits < least {
				lean, least = other, bits
			}
		}
	}
	return least
}

// rateTowards returns the shortest r in one of the directions along which every move gains ground. Those lie between
// the normals of the cone's edges, and lean runs from minus infinity at one normal to plus infinity at the other.
func (p *problem) rateTowards(lean float64) (x, y float64) {
	if len(p.moves) <= 1 {
		return 0, 0
	}
	a, b := p.cone.normals()
	if p.cone.right.cross(p.cone.left) == 0 {
		a, b = p.cone.right, p.cone.right
	}
	weightA, weightB := math.Exp2(lean), math.Exp2(-lean)
	gains := make([]float64, len(p.moves))
	for i, m := range p.moves {
		gains[i] = weightA*float64(a.dot(m)) + weightB*float64(b.dot(m)) // neither term is negative
	}
	scale := leastScale(gains)
	x = scale * (weightA*float64(a.x) + weightB*float64(b.x))
	y = scale * (weightA*float64(a.y) + weightB*float64(b.y))
	return x, y
}

// leastScale returns a little more than the least s for which the numbers 2^(-s·gain) add up to at most 1.
func leastScale(gains []float64) float64 {
	// The sum is at least 1 if none of its n terms is below 1/n, and at most 1 if none is above.
	bits := math.Log2(float64(len(gains)))
	lo, hi := bits/slices.Max(gains), 2*bits/slices.Min(gains)
	for hi > lo*(1+1e-5) {
		middle, sum := math.Sqrt(lo*hi), 0.0
		for _, gain := range gains {
			sum += math.Exp2(-middle * gain)
		}
		if sum < 1-1e-12 { // the margin is for rounding errors
			hi = middle
		} else {
			lo = middle
		}
	}
	return hi
}
