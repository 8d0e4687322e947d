package stencil

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// plan is how a problem's table will be filled. Making one allocates no table.
type plan struct {
	graph.Problem
	layout
	tuning
	region        *graph.Region
	mod           uint64
	bits          float64 // of the longest count, if the table is exact; else 0
	obstacleCount int     // if the table is exact
	tiny          bool    // filling the whole table is quicker than working out its region
	wordBytes     int
	hobblers      int  // how many blocks there are, or 0 if no move has a leg
	denseBlocks   bool // they are so many that looking at every leg is quicker than redoing the sums near them
	folded        bool // see fold.go
	halo          int  // how far below the diagonal a move can come from, if folded
	meets         bool // see canMeet
}

// tuning holds the choices that suit a machine. They change no result, so the tests try extreme ones.
// BenchmarkCalibrate runs problems on both sides of each.
type tuning struct {
	vectors       simd.Width
	tallColumn    int     // a column this high is a strip by itself, and only its part in the region is filled
	stripPlaces   int     // how many places make a strip, if columns are lower
	cacheBytes    int     // how much of the two layers a tile may cover, so as to stay in a core's own cache
	workerSeconds float64 // the least work that repays waking another core
}

func measuredTuning() tuning {
	return tuning{vectors: simd.Widest(), tallColumn: 128, stripPlaces: 4096, cacheBytes: 384 << 10, workerSeconds: cost.StencilWorker}
}

func (t tuning) newPlan(p graph.Problem, mod uint64, hobblers int) *plan {
	plan := &plan{Problem: p, layout: newLayout(p, t), tuning: t, region: p.Region(), mod: mod, wordBytes: 8, hobblers: hobblers}
	if mod <= 1<<31 {
		plan.wordBytes = 4
	}
	plan.denseBlocks = 4*hobblers > 3*plan.stripCount
	plan.tiny = plan.stripCount == 1 && plan.slots <= 512
	return plan
}

// planSweep returns the best plan that makes every layer.
func (t tuning) planSweep(p graph.Problem, mod uint64, hobblers int) *plan {
	whole := t.newPlan(p, mod, hobblers)
	best := whole
	if whole.canFold() {
		best = quicker(best, whole.fold())
	}
	if whole.canInterleave() && whole.vectors != simd.Plain && whole.sumsEight() {
		best = quicker(best, whole.interleave())
	}
	return best
}

// planExact returns the best plan that makes every layer in decimal limbs.
func (t tuning) planExact(p graph.Problem, bits float64) *plan {
	t.stripPlaces = 1 // a strip is then one column, and no gap is ever filled
	plan := t.newPlan(p, 1, countHobblers(p.Graph))
	plan.wordBytes, plan.bits = 8, max(1, bits)
	for _, cell := range p.Cells {
		if cell != graph.Free {
			plan.obstacleCount++
		}
	}
	if plan.canFold() {
		return quicker(plan, plan.fold())
	}
	return plan
}

// planCount returns the best plan that counts the walks.
func (t tuning) planCount(p graph.Problem, mod uint64) *plan {
	forwards := t.planSweep(p, mod, countHobblers(p.Graph))
	if forwards.meets = forwards.canMeet(); forwards.meets || forwards.folded || forwards.stripCount == 1 {
		return forwards
	}
	// The targets may share a colour, or be symmetric, where the starts are not.
	backwards := t.planSweep(p.Backwards(), mod, forwards.hobblers)
	if backwards.folded || backwards.halved > forwards.halved {
		return quicker(forwards, backwards)
	}
	return forwards
}

func quicker(a, b *plan) *plan {
	if b.fillSeconds() < a.fillSeconds() {
		return b
	}
	return a
}

// canMeet reports whether walks can meet in the middle, so that half of the layers are enough.
// If the targets are the starts and every move can be taken back, a walk of k moves is a pair of walks from the starts,
// of ⌊k/2⌋ and ⌈k/2⌉ moves, that end at the same point.
// The count is then the dot product of those two layers: in the package's example, 1·1 + 1·1 = 2 walks of 4 moves.
func (p *plan) canMeet() bool {
	if p.Min != p.Max || p.hobblers > 0 || p.From.All != p.To.All || !slices.Equal(p.From.Indexes, p.To.Indexes) {
		return false
	}
	for i, m := range p.Moves { // sorted, so each faces its opposite
		if back := p.Moves[len(p.Moves)-1-i]; back.DX != -m.DX || back.DY != -m.DY {
			return false
		}
	}
	return true
}

// steps returns the number of layers to fill.
func (p *plan) steps() int64 {
	if p.meets {
		return p.Max - p.Max/2
	}
	return p.Max
}

// lanes returns the words in a vector. The plain kernels take AVX2's for theirs.
func (p *plan) lanes() int { return int(max(p.vectors, simd.AVX2)) / p.wordBytes }

// sumsEight reports whether the kernel sumEight applies.
func (p *plan) sumsEight() bool {
	return len(p.moves) == 8 && (p.mod <= lazyLimit || p.wordBytes == 8 && p.mod <= 1<<62)
}

// addressOfIndex returns the address that holds the count of one of the graph's points.
func (p *plan) addressOfIndex(index int) int {
	x, y := p.transpose(p.XY(index))
	if p.folded {
		return p.place(min(x, y), max(x, y))
	}
	return p.addressOf(x, y)
}
