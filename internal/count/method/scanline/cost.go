package scanline

import (
	"unsafe"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
)

// points estimates how many points the lines hold. By Pick's theorem that is the region's area and half of its rim.
func (l *layout) points() float64 {
	lines, longest := float64(l.lines()), float64(l.longest)
	return max(1, min(lines*longest, l.region.area()/float64(l.cellArea)+lines+longest))
}

// cost estimates count, and the printing or else the conversion of its result.
func (l *layout) cost(decimal bool) cost.Cost {
	const fixedBytes = 64 << 10 // the lists of moves, and rounding up to whole pages
	marks := float64(l.mostMarks())
	bytes := l.tableBytes() + float64(l.rows)*float64(unsafe.Sizeof(row{})) + marks*float64(unsafe.Sizeof(mark{}))
	c := cost.Cost{
		Seconds: l.fillSeconds() + marks*cost.ScanMark + bytes*cost.StencilByte,
		Bytes:   bytes + fixedBytes,
	}
	if l.mod != 0 {
		return c
	}
	result := cost.Cost{Seconds: stencil.IntSeconds(l.mostBits), Bytes: 16 * cost.IntBytes(l.mostBits)}
	if decimal {
		result.Seconds = stencil.AppendSeconds(l.mostBits)
	}
	return c.Then(result)
}

func (l *layout) fillSeconds() float64 {
	lines, points := float64(l.lines()), l.points()
	sources := float64(len(l.farSteps))
	if l.from.All {
		sources++
	}
	// A line ends in a chunk and a vector that are half full on average, unless it is shorter than they are.
	chunks := max(lines, points/float64(l.chunk)+lines/2)
	words := max(lines*float64(l.lanes), points+lines*float64(l.lanes-1)/2)
	passes := sources + 1 // over the words: one for each source, and one to store the sums
	totalled := float64(len(l.to.Points))
	if l.to.All {
		totalled = points
	}
	totalling := totalled * cost.StencilWord
	if l.mod == 0 {
		words *= (l.limbs + 1) / 2 // the counts grow evenly
		passes += cost.ScanCarryPasses
		totalling *= l.limbs * cost.ScanTotalPasses
	}

	seconds := lines*cost.ScanLine + chunks*(cost.ScanChunk+sources*cost.ScanSource)
	seconds += words*passes*l.wordSeconds() + totalling
	if len(l.nearSteps) > 0 {
		seconds += points * (cost.ScanNearPoint + float64(len(l.nearSteps))*cost.ScanNearMove)
	}
	return seconds
}

// wordSeconds is the time to add in one word.
func (l *layout) wordSeconds() float64 {
	adding := cost.StencilWord
	if l.vectors != simd.Plain {
		adding = cost.StencilVector * float64(l.wordBytes) / float64(simd.AVX2)
	}
	if l.tableBytes() > cost.ScanCacheBytes {
		return max(adding, cost.ScanUncachedByte*float64(l.wordBytes))
	}
	return adding
}
