package stencil

import (
	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// The seconds that each piece of work takes on one core. BenchmarkCalibrate shows how well they fit a machine.
const (
	secondsToStart   = 3e-6
	secondsPerByte   = 0.7e-9 // of fresh memory
	secondsPerPoint  = 3e-9   // of a start or a target, each time that it is placed or read
	secondsPerStep   = 80e-9
	secondsPerStrip  = 10e-9
	secondsPerVector = 0.45e-9 // added in, for one move
	secondsPerWord   = 0.8e-9  // the same without vectors
	eightFactor      = 0.65    // sumEight's time over sum's
	hobbledFactor    = 1.4     // sumHobbled's time over sum's
)

const (
	// A stint is the steps between two looks at the context and reports of progress.
	stintSeconds = 0.1
	longestStint = 256
)

// Cost estimates a call of Count.
func Cost(p graph.Problem, mod uint64) cost.Cost {
	if p = p.Trimmed(); p.IsVoid() {
		return cost.Cost{}
	}
	plan := measuredTuning().planCount(p, mod)
	seconds := plan.fillSeconds() + (float64(p.Max-p.Min)+1)*plan.totalSeconds()
	return plan.cost(seconds, plan.stint())
}

// SweepCost estimates a Sweep from the first layer to the last, with a call of Total at each.
func SweepCost(p graph.Problem, mod uint64) cost.Cost {
	plan := measuredTuning().planSweep(p.Trimmed(), mod, countHobblers(p.Graph))
	c := plan.cost(plan.fillSeconds(), 1)
	c.Seconds += float64(plan.Max)*plan.totalSeconds() + float64(p.Max-plan.Max)*secondsPerStep
	return c
}

// cost shares some seconds of work among the cores, a stint at a time, and adds what it takes to start.
func (p *plan) cost(seconds float64, stint int64) cost.Cost {
	stints := max(1, float64(p.steps())/float64(stint))
	workers := p.workersFor(seconds/stints, p.layerOf(0, p.regionAt(p.steps()/2)).strips.size())
	tableBytes := float64(p.wordBytes) * (2*float64(p.slots) + 3*float64(p.margin))
	start := secondsToStart + secondsPerByte*tableBytes + secondsPerPoint*float64(p.Count(p.From))
	return cost.Cost{Seconds: start + seconds/float64(workers), Bytes: tableBytes + p.otherBytes(stints)}
}

// otherBytes bounds the memory beside the layers.
func (p *plan) otherBytes(stints float64) float64 {
	const (
		fixed    = 128 << 10 // the plans, the layers of a stint, and rounding up to whole pages
		perEnd   = 96        // the copies of a listed start or target, in both directions' plans
		perStrip = 64
		garbage  = 8 << 20 // what the tilings of many stints can leave before the collector first runs
	)
	bytes := fixed + perEnd*float64(len(p.From.Indexes)+len(p.To.Indexes)) + perStrip*float64(p.stripCount)
	if p.hasMasks() {
		bytes += float64(p.maskBytes()) * float64(1+min(1, p.hobblers))
	}
	if p.stripCount >= 4*p.narrowestBand() {
		bytes += min(garbage, stints*(4096+16*float64(p.stripCount)))
	}
	return bytes
}

// stint returns the most steps that may be made at once.
func (p *plan) stint() int64 {
	slowest := float64(p.slots)*p.slotSeconds() + float64(p.stripCount)*secondsPerStrip
	return int64(max(1, min(longestStint, stintSeconds/slowest)))
}

// fillSeconds estimates the filling of all the layers on one core, from a sample of them.
func (p *plan) fillSeconds() float64 {
	at := func(step int64) float64 {
		l := p.layerOf(step, p.regionAt(step))
		return p.layerSeconds(&l)
	}
	steps := p.steps()
	if p.stripCount == 1 {
		return float64(steps) * at(p.Max/2)
	}
	// The region changes most near the two ends, but not by enough to matter if the walks are far longer than the board.
	const samples = 16
	sum := 0.0
	for i := range int64(samples) {
		sum += at(steps/samples*i + (steps%samples*i+steps/2)/samples)
	}
	return sum / samples * float64(steps)
}

// layerSeconds estimates the filling of one layer on one core, from a sample of its strips.
func (p *plan) layerSeconds(l *layer) float64 {
	const samples = 8
	seconds, every := secondsPerStep, max(1, l.strips.size()/samples)
	perStrip, perSlot := secondsPerStrip+float64(p.hem)*secondsPerPoint, p.slotSeconds()
	for strip := l.strips.lo + every/2; strip < l.strips.hi; strip += every {
		slots := p.slotsIn(l, strip).size()
		seconds += float64(every) * (perStrip + float64(slots)*perSlot)
	}
	return seconds
}

func (p *plan) slotSeconds() float64 {
	perMove := secondsPerWord
	if p.vectors {
		perMove = secondsPerVector * float64(p.wordBytes) / vectorBytes
	}
	factor := 1.0
	if p.sumsEight() {
		factor = eightFactor
	}
	// It takes a few blocks to a strip before most of it is near one.
	nearBlocks := min(1, float64(p.hobblers)/float64(p.stripCount))
	moves := float64(len(p.moves)) * (factor + nearBlocks*(hobbledFactor-factor))
	if p.hasMasks() {
		moves++
	}
	return perMove * (moves + 0.5)
}

// totalSeconds estimates the sum of one layer over the targets.
func (p *plan) totalSeconds() float64 {
	if p.To.All {
		return secondsPerStep + float64(p.slots)*float64(p.wordBytes)*secondsPerWord/10
	}
	return secondsPerPoint * float64(len(p.To.Indexes))
}
