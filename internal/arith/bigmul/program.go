package bigmul

import (
	"math"
	"math/big"
)

// program is a list of steps that add small multiples of big numbers to each other, exactly.
// It is how a polynomial is reduced: modulo x² - 3x - 5, for example, the rows r0, r1 and r2 need the two steps
// r1 += 3·r2 and r0 += 5·r2.
//
// A multiplier may be longer than a limb. It is then cut into pieces of two limbs, each of which multiplies the
// row shifted up by the piece's place. So limb j of a result is a weighted sum of limbs j, j-2, j-4, ... of other
// rows. That is a finite impulse response filter, whose weights are known as taps.
//
// A limb of a result depends only on the limbs at and below its place. So all the steps are run on one window of
// limbs, in a tile that fits the cache, before the window slides up. A row of the tile is a number's window,
// after the limbs just below it, at which the taps look back.
type program struct {
	radix         Radix
	rows          int
	inputs, shift int // number i goes into row i+shift, and the other rows start at 0
	first, end    int // the rows that are results
	back, tail    int // how far taps look back, and by how many limbs a result may be longer
	steps         []step
}

// The numbers of limbs, in each lane, that the widest kernel takes at a time, and that suit the windows of all the rows.
const (
	block       = 16
	windowLimbs = 768
)

// windowFor returns the limbs, in each lane, that a tile takes at a time.
// The windows of up to 48 rows then take at most 24 KiB, and so fit the first-level cache.
func windowFor(rows int) int { return max(block, windowLimbs/rows/block*block) }

// newProgram returns an empty program, for multipliers of so many bits, that lengthens numbers by at most growth bits.
func newProgram(r Radix, rows int, bits, growth float64) *program {
	return &program{
		radix: r, rows: rows,
		back: 2 + roundUp(int(r.limbs(bits)), 4),
		tail: roundUp(int(r.limbs(growth+math.Log2(maxProduct))), block),
	}
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// stride is the distance between rows of the tile.
func (s *program) stride() int { return s.back + windowFor(s.rows) }

// room returns the places that each number needs, if the inputs have the given length.
func (s *program) room(length int) int { return roundUp(length, 4*block) + s.tail + 1 }

// filter holds a list of small numbers as taps: number i multiplies the i-th row from a step's source.
type filter struct {
	taps   []tap
	starts []int // where each number's taps start
}

// newFilter cuts the numbers into taps of four limbs, each of which looks as far back as its limbs are high.
func (s *program) newFilter(numbers []*big.Int) filter {
	f, base := filter{starts: []int{0}}, s.radix.base
	var limbs []float64
	for i, n := range numbers {
		limbs = append(s.radix.appendLimbs(limbs[:0], n), 0, 0, 0)
		for j := 0; j+4 <= len(limbs); j += 4 {
			f.taps = append(f.taps, tap{4 * (i*s.stride() - j), limbs[j] + base*limbs[j+1], limbs[j+2] + base*limbs[j+3]})
		}
		f.starts = append(f.starts, len(f.taps))
	}
	return f
}

func (f filter) numbers(from, to int) []tap { return f.taps[f.starts[from]:f.starts[to]] }

// add appends the steps that add taps to a row: as many as keep every sum below 2^53, and so exact.
// Besides its taps, a sum holds the row's own limb, and a carry that is far smaller than that may be.
func (s *program) add(row, source int, taps []tap) {
	room := (1<<53 - 1.1*maxProduct) / s.radix.maxLimb()
	first, used := 0, 0.0
	addStep := func(taps []tap) {
		s.steps = append(s.steps, step{row*s.stride() + s.back, source*s.stride() + s.back, len(s.steps) % s.rows, taps})
	}
	for i, t := range taps {
		size := math.Abs(t.low) + math.Abs(t.high)
		if used += size; used > room {
			addStep(taps[first:i])
			first, used = i, size
		}
	}
	addStep(taps[first:])
}
