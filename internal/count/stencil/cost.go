package stencil

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// Cost estimates a call of Count.
func Cost(p graph.Problem, mod uint64) cost.Cost {
	if p = p.Trimmed(); p.IsVoid() {
		return cost.Cost{}
	}
	plan := measuredTuning().planCount(p, mod)
	seconds := plan.fillSeconds() + (float64(p.Max-p.Min)+1)*plan.totalSeconds()
	return plan.cost(seconds, plan.stepsPerPoll())
}

// SweepCost estimates a Sweep from the first layer to the last, with a call of Total at each.
func SweepCost(p graph.Problem, mod uint64) cost.Cost {
	t, hobblers, trimmed := measuredTuning(), countHobblers(p.Graph), p.Trimmed()
	c := t.planSweep(trimmed, mod, hobblers).sweepCost(p.Max)
	if trimmed.Max < p.Max { // the sweep itself is not trimmed, and may choose another layout
		c.Bytes = t.planSweep(p, mod, hobblers).sweepCost(p.Max).Bytes
	}
	return c
}

// ExactSweepCost is SweepCost for an ExactSweep whose counts grow evenly to so many bits.
func ExactSweepCost(p graph.Problem, bits float64) cost.Cost {
	return measuredTuning().planExact(p.Trimmed(), bits).sweepCost(p.Max)
}

// sweepCost estimates a sweep to the last step. After the plan's own Max, no walk is left.
func (p *plan) sweepCost(last int64) cost.Cost {
	c := p.cost(p.fillSeconds(), 1)
	c.Seconds += float64(p.Max)*p.totalSeconds() + float64(last-p.Max)*cost.StencilStep
	return c
}

// SnapshotCost estimates one Snapshot of a Sweep.
func SnapshotCost(p graph.Problem, mod uint64) cost.Cost {
	plan := measuredTuning().planSweep(p, mod, countHobblers(p.Graph))
	return copyCost(float64(plan.slots) * float64(plan.snapshotWordBytes()))
}

// ExactSnapshotCost estimates one Snapshot of an ExactSweep, at a step whose counts have at most so many bits.
func ExactSnapshotCost(p graph.Problem, bits float64) cost.Cost {
	return copyCost(float64(newLayout(p, measuredTuning()).slots) * float64(limbsFor(bits)) * 8)
}

func copyCost(bytes float64) cost.Cost {
	const snapshotBytes, spanBytes = 96, 8192
	bytes += snapshotBytes + min(bytes/4, spanBytes) // Go rounds up the size of an allocation
	return cost.Cost{Seconds: cost.StencilStep + cost.StencilByte*bytes, Bytes: bytes}
}

// AppendSeconds estimates Decimal.Append for a count of so many bits.
func AppendSeconds(bits float64) float64 { return cost.StencilPrintLimb * (2 + bits/limbBits) }

// IntSeconds estimates Decimal.Int for a count of so many bits. Long ones take the time of Karatsuba's products.
func IntSeconds(bits float64) float64 {
	limbs := 2 + bits/limbBits
	return cost.StencilConvertLimb * limbs * max(1, math.Pow(limbs/hornerLimbs, 0.585))
}

// wordsAt returns the words in a slot at some step.
func (p *plan) wordsAt(step int64) int {
	if p.bits == 0 {
		return 1
	}
	return limbsFor(p.bits * (float64(step) + 1) / (float64(p.Max) + 1))
}

// cost shares some seconds of work among the cores, which meet after every so many steps, and adds the time to start.
func (p *plan) cost(seconds float64, stepsAtOnce int64) cost.Cost {
	const (
		fixedBytes    = 128 << 10 // the plans, the layers ahead, and rounding up to whole pages
		bytesPerEnd   = 96        // the copies of a listed start or target, in both directions' plans
		bytesPerStrip = 64
	)
	tilings := max(1, float64(p.steps())/float64(stepsAtOnce))
	workers := p.workersFor(seconds/tilings, p.extentOf(0, p.regionAt(p.steps()/2)).strips.size())
	bytes := float64(p.wordBytes) * float64(p.wordsAt(p.Max)) * float64(p.tableSlots())
	setUp := cost.StencilStart + cost.StencilByte*bytes + cost.StencilPoint*float64(p.Count(p.From))
	seconds = seconds/float64(workers) + setUp
	ends := float64(len(p.From.Indexes) + len(p.To.Indexes))
	bytes += fixedBytes + bytesPerEnd*ends + bytesPerStrip*float64(p.stripCount)
	if p.hasMasks() {
		bytes += float64(p.maskBytes()) * float64(1+min(1, p.hobblers))
	}
	if p.bits > 0 { // two more masks, and the sums of Total as they grow
		bytes += 2*float64(p.maskBytes()) + 128*float64(p.wordsAt(p.Max))
		seconds += cost.StencilPoint * float64(p.Size())
	}
	if p.stripCount >= 4*p.narrowestBand() { // several workers may share each tiling
		bytes += cost.SmallGarbage(tilings * (4096 + 16*float64(p.stripCount)))
	}
	return cost.Cost{Seconds: seconds, Bytes: bytes}
}

// stepsPerPoll returns how many steps to make between two looks at the context: at most a tenth of a second's worth.
func (p *plan) stepsPerPoll() int64 {
	slowest := float64(p.slots)*p.slotSeconds() + float64(p.stripCount)*cost.StencilStrip
	return int64(max(1, min(256, 0.1/slowest)))
}

// fillSeconds estimates the filling of all the layers on one core, from a sample of them.
func (p *plan) fillSeconds() float64 {
	at := func(step int64) float64 {
		l := p.extentOf(step, p.regionAt(step))
		return p.layerSeconds(&l)
	}
	steps := p.steps()
	if p.stripCount == 1 {
		return float64(steps) * at(p.Max/2)
	}
	// The region changes most near the two ends, but not by enough to matter if the walks are far longer than the
	// board.
	const samples = 16
	sum := 0.0
	for i := range int64(samples) {
		sum += at(steps/samples*i + (steps%samples*i+steps/2)/samples)
	}
	return sum / samples * float64(steps)
}

// layerSeconds estimates the filling of one layer on one core, from a sample of its strips.
func (p *plan) layerSeconds(l *extent) float64 {
	const samples = 8
	seconds, every := cost.StencilStep, max(1, l.strips.size()/samples)
	perStrip, perSlot := cost.StencilStrip+float64(p.halo)*cost.StencilPoint, p.slotSeconds()
	if p.laneBits > 0 {
		perStrip += float64(2*p.along<<p.laneBits>>p.halved) * perSlot
	}
	if p.bits > 0 {
		perStrip, perSlot = perStrip+cost.StencilLimbPoint, p.limbSlotSeconds(p.wordsAt(l.step))
	}
	for strip := l.strips.lo + every/2; strip < l.strips.hi; strip += every {
		slots := p.slotsIn(l, strip).size()
		seconds += float64(every) * (perStrip + float64(slots)*perSlot)
	}
	return seconds
}

func (p *plan) slotSeconds() float64 {
	perMove := cost.StencilWord
	if p.vectors != simd.Plain {
		perMove = cost.StencilVector * float64(p.wordBytes) / float64(simd.AVX2)
	}
	factor := 1.0
	if p.sumsEight() {
		factor = cost.StencilEightFactor
	}
	if p.laneBits > 0 {
		factor *= cost.StencilAlignedFactor
	}
	// The slower kernel redoes the part of a strip that lies between its blocks: about all, at one block to a strip.
	nearBlocks := min(1, float64(p.hobblers)/float64(p.stripCount))
	moves := float64(len(p.moves)) * (factor + nearBlocks*(cost.StencilHobbledFactor-factor))
	if p.hasMasks() {
		moves++
	}
	return perMove * (moves + 0.5)
}

// limbSlotSeconds is slotSeconds for an exact count. Carrying and widening take about as long as three more moves.
func (p *plan) limbSlotSeconds(limbs int) float64 {
	perLimb := cost.StencilWord / 2
	if p.vectors != simd.Plain {
		perLimb = cost.StencilVector * 8 / float64(simd.AVX2)
	}
	alone := 1.0 // the share of the points that are summed one by one
	if limbs < wideLimbs {
		alone = min(1, float64(p.obstacleCount+len(p.moves)*p.hobblers)/float64(p.Size()))
	}
	return perLimb*float64(limbs)*float64(len(p.moves)+3) + alone*cost.StencilLimbPoint*float64(len(p.moves)+8)/16
}

// totalSeconds estimates the sum of one layer over the targets.
func (p *plan) totalSeconds() float64 {
	if p.bits > 0 && len(p.To.Indexes) != 1 {
		counts := float64(min(p.Count(p.To), p.slots))
		return counts*cost.StencilPoint + (counts+8)*float64(p.wordsAt(p.Max/2))*cost.StencilWord
	}
	if p.To.All {
		return cost.StencilStep + float64(p.slots)*float64(p.wordBytes)*cost.StencilWord/10
	}
	return cost.StencilPoint * float64(len(p.To.Indexes))
}
