package bigmul

import (
	"slices"
	"unsafe"
)

// run applies s to the rows from the first given, which have the given length, and returns the length of the longest result.
//
// The work is linear, so the numbers can be cut into stretches that are worked on apart: four for each task,
// one in each lane of a vector. A result is longer than its stretch, and the tail is added to what follows at the end.
func (p *Poly) run(s *program, firstRow, length int) (int, error) {
	c := p.c
	pool := c.pool(s.rows * length)
	padded := roundUp(length, 4*block)
	span := roundUp(min(max(padded/(4*pool.size), 64*s.tail), 1024*s.tail), 4*block)
	tasks := (padded + span - 1) / span
	span = roundUp((padded+tasks-1)/tasks, 4*block)
	pool.size = min(pool.size, tasks)
	tileSize := 4 * roundUp(2*s.rows*s.stride()+len(s.steps), 2)
	if err := c.scratch.reserve(c.ctx, float64(pool.size)*float64(tileSize)); err != nil {
		return 0, err
	}
	for i := range max(s.inputs, s.end) {
		clear(p.row(firstRow + i)[length:s.room(length)])
	}
	tails := make([][]float64, tasks)
	pool.spans(padded, span, func(worker workerPool, from, to int) {
		memory := c.scratch.floats[worker.first*tileSize:][:tileSize]
		tails[from/span] = newTile(c, s, memory).slide(stretches{c.rows.floats[firstRow*p.stride+from:], s.inputs, p.stride, (to - from) / 4})
	})
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	lengths := make([]int, s.end-s.first)
	for i := range lengths {
		limbs := p.row(firstRow + s.first + i)[:s.room(length)]
		for from := 0; from < padded; from += span {
			stretch := (min(padded, from+span) - from) / 4
			for lane := range 4 {
				s.radix.addTail(limbs[from+(lane+1)*stretch:], tails[from/span][(4*i+lane)*s.tail:][:s.tail])
			}
		}
		lengths[i] = significant(limbs)
	}
	return max(1, slices.Max(lengths)), nil
}

func (r Radix) addTail(limbs, tail []float64) {
	tail = tail[:significant(tail)]
	for i, limb := range tail {
		limbs[i] += limb
	}
	r.balance(limbs[:len(tail)+1])
}

// tile is a worker's window on four stretches of every number.
//
// Its rows lie end to end in a buffer of twice their size. To slide the window, the whole tile moves up the buffer by
// a window's width. The top limbs of each row are then those that its taps look back at, with no copying.
type tile struct {
	c       *Calculator
	s       *program
	buffer  [][4]float64
	lanes   [][4]float64 // the buffer from the tile on
	carries [][4]float64 // one for each step, from window to window
}

func newTile(c *Calculator, s *program, memory []float64) *tile {
	clear(memory)
	lanes, size := unsafe.Slice((*[4]float64)(memory), len(memory)/4), 2*s.rows*s.stride()
	return &tile{c, s, lanes[:size], lanes[:size], lanes[size:]}
}

// slide works on the stretches of the inputs, in place, and returns the four tails of each result.
func (t *tile) slide(inputs stretches) []float64 {
	s, window := t.s, windowFor(t.s.rows)
	from := func(numbers stretches, at int) stretches {
		numbers.limbs = numbers.limbs[at:]
		return numbers
	}
	results := stretches{inputs.limbs[s.first*inputs.stride:], s.end - s.first, inputs.stride, inputs.length}
	for at := 0; at < inputs.length && t.c.ctx.Err() == nil; at += window {
		t.runWindow(min(window, inputs.length-at), from(inputs, at), from(results, at))
	}
	tails := stretches{make([]float64, results.rows*4*s.tail), results.rows, 4 * s.tail, s.tail}
	for at := 0; at < s.tail; at += window {
		t.runWindow(min(window, s.tail-at), stretches{limbs: tails.limbs}, from(tails, at))
	}
	return tails.limbs
}

// runWindow runs the program on the first limbs of the inputs, stores those of the results, and slides up.
func (t *tile) runWindow(width int, inputs, results stretches) {
	s, stride := t.s, t.s.stride()
	for i := range s.rows {
		if i < s.shift || i >= s.shift+inputs.rows {
			clear(t.lanes[i*stride+s.back:][:width])
		}
	}
	if inputs.rows > 0 {
		t.c.toLanes(t.lanes[s.shift*stride+s.back:], stride, width, inputs)
	}
	const stepsPerPoll = 64
	for i := 0; i < len(s.steps) && t.c.ctx.Err() == nil; i += stepsPerPoll {
		t.c.accumulate(t.lanes, width, s.steps[i:min(i+stepsPerPoll, len(s.steps))], t.carries[i:], s.radix.base, 1/s.radix.base, inputs)
	}
	t.c.fromLanes(t.lanes[s.first*stride+s.back:], stride, width, results)
	if t.lanes = t.lanes[width:]; len(t.lanes) < s.rows*stride {
		copy(t.buffer, t.lanes)
		t.lanes = t.buffer
	}
}
