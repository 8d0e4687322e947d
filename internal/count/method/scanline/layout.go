package scanline

import (
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/stencil"
)

// layout says where the lines are stored. Making one allocates no table.
//
// A slot holds one point's count. A row of slots holds one line, and is used again when no move can reach back to that
// line. A line starts at the front of its row, and all other slots hold 0. Between the rows lie margins, each as long
// as a chunk. So if a move brings any count to a chunk, all that it reads for the chunk lies in one row or its margins.
//
//	ones | margin | row 0 | margin | row 1 | margin | row 2 | margin
//
// The ones are a chunk of slots that hold 1. A start has them as one more source.
type layout struct {
	*problem
	*cut
	tuning
	wordBytes int
	lanes     int     // the slots in a vector, to which the length of a chunk is rounded up; 1 if the count is exact
	limbs     float64 // the most words in a slot
	chunk     int     // how many slots are summed at once
	rows      int64
	stride    int64   // the slots in a row and a margin
	farSteps  []place // the moves that come to a chunk from outside it
	nearSteps []int   // how many positions each of the others goes on in its line, in falling order
}

func (p *problem) layOut(c *cut, t tuning) *layout {
	l := &layout{problem: p, cut: c, tuning: t, wordBytes: 8, lanes: 1, limbs: 1, rows: 1}
	if p.mod == 0 {
		l.limbs = stencil.DecimalLimbs(p.mostBits + spareBits)
	} else {
		if p.mod <= 1<<31 {
			l.wordBytes = 4
		}
		l.lanes = max(1, int(t.vectors)/l.wordBytes)
	}

	chunk := min(c.longest, int64(max(1, float64(t.chunkBytes/l.wordBytes)/l.limbs)))
	for _, step := range c.steps {
		l.rows = max(l.rows, step.line+1)
		// The limbs of one exact count fill vectors by themselves, so its chunk may be so short that no move is near.
		if step.line == 0 && p.mod == 0 {
			chunk = min(chunk, step.position)
		}
	}
	l.chunk = l.roundUp(int(chunk))
	l.stride = (c.longest+int64(l.lanes)-1)&^int64(l.lanes-1) + int64(l.chunk)

	for _, step := range c.steps {
		if step.line == 0 && step.position < int64(l.chunk) {
			l.nearSteps = append(l.nearSteps, int(step.position))
		} else {
			l.farSteps = append(l.farSteps, step)
		}
	}
	slices.Sort(l.nearSteps)
	slices.Reverse(l.nearSteps)
	return l
}

// roundUp rounds a number of slots up to whole vectors.
func (l *layout) roundUp(slots int) int { return (slots + l.lanes - 1) &^ (l.lanes - 1) }

// firstSlot returns where a row starts. For the row after the last, that is the number of slots.
func (l *layout) firstSlot(row int) int { return 2*l.chunk + row*int(l.stride) }

// tableBytes is the memory of all the slots.
func (l *layout) tableBytes() float64 {
	return (2*float64(l.chunk) + float64(l.rows)*float64(l.stride)) * l.limbs * float64(l.wordBytes)
}

// isAddressable reports whether an int can number the table's bytes.
func (l *layout) isAddressable() bool { return l.tableBytes() < math.MaxInt }
