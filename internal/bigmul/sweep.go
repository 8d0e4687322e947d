package bigmul

import (
	"math"
	"math/big"
	"slices"
)

// sweep adds small multiples of big numbers to each other, exactly: it is how a polynomial is reduced.
//
// The work is linear, so the numbers can be cut into stretches that are handled apart. A worker copies one stretch
// of every number into a tile that fits its cache, runs all the steps there, and copies the results back.
// A result is longer than its stretch, and the tail that spills over is added to the next stretch at the end.
//
// A row of the tile is: tail zeros, for the taps that look back; the stretch; and room for the tail.
type sweep struct {
	radix         Radix
	stretch, tail int
	steps         []step
	inputs, shift int // number i goes into row i+shift of the tile, and the other rows start at 0
	first, end    int // the rows of the tile that are results
	rows          int
}

// step adds taps to a row of the tile, and carries. Their offsets count from row source.
type step struct {
	row, source int
	taps        []tap
}

// newSweep returns an empty sweep, whose steps will make numbers longer by at most so many bits.
func newSweep(r Radix, rows int, growth float64) *sweep {
	tail := int(sweepTail(r, growth))
	return &sweep{radix: r, rows: rows, tail: tail, stretch: max(minStretch, 4*tail)}
}

const minStretch = 1024

func sweepTail(r Radix, growth float64) float64 {
	return 32 * math.Ceil(r.limbs(growth+math.Log2(maxProduct))/32)
}

// stride is the distance between rows of the tile. It is an odd number of cache lines, so that they do not collide.
func (s *sweep) stride() int { return s.stretch + 2*s.tail + 8 }

// filter holds a list of small numbers as taps: number i multiplies the i-th row from a step's source.
type filter struct {
	taps   []tap
	starts []int // where each number's taps start
}

// newFilter cuts the numbers into pieces of two limbs, each a tap that looks as far back as the piece is high.
func (s *sweep) newFilter(numbers []*big.Int) filter {
	f := filter{starts: []int{0}}
	var limbs []float64
	for i, n := range numbers {
		limbs = append(s.radix.appendLimbs(limbs[:0], n), 0)
		for j := 0; j+1 < len(limbs); j += 2 {
			if piece := limbs[j] + s.radix.base*limbs[j+1]; piece != 0 {
				f.taps = append(f.taps, tap{i*s.stride() - j, piece})
			}
		}
		f.starts = append(f.starts, len(f.taps))
	}
	return f
}

func (f filter) numbers(from, to int) []tap { return f.taps[f.starts[from]:f.starts[to]] }

// add appends the steps that add taps to a row whose limbs are at most limb in size:
// as many as keep every sum within maxSum.
func (s *sweep) add(row, source int, taps []tap, limb float64) {
	room := (s.radix.maxSum() - s.radix.base - limb) / s.radix.maxLimb()
	if room < s.radix.base*s.radix.base {
		// A narrow radix needs one more round of carries to bring a product down.
		s.steps = append(s.steps, step{row: row})
		s.add(row, source, taps, maxProduct/math.Pow(s.radix.base, 3)+s.radix.base)
		return
	}
	first := 0
	for i, used := 0, 0.0; i < len(taps); i++ {
		size := math.Abs(taps[i].factor)
		if used += size; used > room {
			s.steps = append(s.steps, step{row, source, taps[first:i]})
			first, used = i, size
		}
	}
	s.steps = append(s.steps, step{row, source, taps[first:]})
}

// run applies s to numbers of the given length. Each result needs room for tail+1 limbs more.
// It returns the length of the longest.
func (c *Calculator) run(s *sweep, number func(i int) []float64, length int) (int, error) {
	results, stretches := s.end-s.first, (length+s.stretch-1)/s.stretch
	t, tile := newTeam(c.ctx, s.rows*length), s.rows*s.stride()
	t.size = max(1, min(t.size, stretches))
	if err := c.scratch.reserve(float64(t.size*tile) + float64(stretches)*float64(results*s.tail)); err != nil {
		return 0, err
	}
	tails := c.scratch.floats[t.size*tile:]
	t.spans(length, s.stretch, func(worker team, from, to int) {
		tile := c.scratch.floats[worker.first*tile:][:tile]
		c.runStretch(s, tile, number, from, to)
		for i := range results {
			row := tile[(s.first+i)*s.stride()+s.tail:]
			copy(number(s.first + i)[from:to], row)
			copy(tails[(i*stretches+from/s.stretch)*s.tail:][:s.tail], row[to-from:])
		}
	})
	lengths := make([]int, results)
	t.each(results, func(_ team, i int) {
		lengths[i] = s.addTails(number(s.first + i), length, tails[i*stretches*s.tail:])
	})
	return slices.Max(lengths), c.ctx.Err()
}

func (c *Calculator) runStretch(s *sweep, tile []float64, number func(i int) []float64, from, to int) {
	stride, width := s.stride(), (to-from+31)/32*32+s.tail
	for i := range s.rows {
		row, filled := tile[i*stride:][:s.tail+width], s.tail
		clear(row[:s.tail])
		if i >= s.shift && i-s.shift < s.inputs {
			filled += copy(row[s.tail:], number(i - s.shift)[from:to])
		}
		clear(row[filled:])
	}
	for _, step := range s.steps {
		if c.ctx.Err() != nil {
			return
		}
		c.accumulate(tile, step.row*stride+s.tail, step.source*stride+s.tail, width, step.taps, s.radix.base, 1/s.radix.base)
	}
}

// addTails adds each stretch's tail to what follows the stretch, and returns the number's new length.
func (s *sweep) addTails(number []float64, length int, tails []float64) int {
	clear(number[length : length+s.tail+1])
	for from := 0; from < length; from, tails = from+s.stretch, tails[s.tail:] {
		tail := tails[:significant(tails[:s.tail])]
		limbs := number[min(length, from+s.stretch):][:len(tail)+1]
		for i, limb := range tail {
			limbs[i] += limb
		}
		s.radix.balance(limbs)
	}
	return significant(number[:length+s.tail+1])
}
