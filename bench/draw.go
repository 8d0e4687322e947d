package main

// Random problems for the mode shapes. Every size is drawn evenly on a logarithmic scale, so that each order of
// magnitude gets as many draws as the next. The sizes are such that the plain program takes at most about a second.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// kind is a kind of question.
type kind struct {
	name string
	draw func(dice, *problem)
	// A stream is admitted a part at a time, so no one estimate stands for all of it.
	isStream bool
}

// kinds are drawn in this order, round and round.
func kinds() []kind {
	return []kind{
		{"count", dice.layers, false},
		{"range", dice.layers, false},
		{"sequence", dice.layers, true},
		{"table", dice.layers, true},
		{"walks", dice.layers, true},
		{"batch", dice.batch, true},
		{"any", dice.onePass, false},
		{"shortest", dice.onePass, false},
		{"distance", dice.onePass, false},
		{"distances", dice.onePass, true},
		{"sparse", dice.sparse, false},
	}
}

func kindOf(draw int) kind {
	all := kinds()
	return all[(draw+len(all)-1)%len(all)]
}

// drawProblem returns the nth problem of a seed, whichever others are drawn.
func drawProblem(seed uint64, n int) problem {
	d, k := dice{rand.New(rand.NewPCG(seed, uint64(n)))}, kindOf(n)
	p := problem{kind: k.name}
	if !slices.Contains([]string{"walks", "distance", "distances"}, k.name) {
		p.mod = d.modulus()
	}
	k.draw(d, &p)
	return p
}

// dice draws the parts of a problem.
type dice struct{ *rand.Rand }

// size returns a number from lo to hi.
func (d dice) size(lo, hi float64) int { return int(lo * math.Pow((max(lo, hi)+1)/lo, d.Float64())) }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) point(p *problem) point { return point{d.IntN(p.width), d.IntN(p.height)} }

func (d dice) modulus() uint64 {
	if d.IntN(3) == 0 {
		return 0
	}
	random := 2 + d.Uint64N(1<<(1+d.IntN(62)))
	return oneOf(d, 1e9+7, 998244353, 1000007, 720720, 1e9, 1<<31-1, 1<<32, 1e18, 1<<61-1, 1<<63, random)
}

func (d dice) piece() (name string, moves []point) {
	switch d.IntN(8) {
	case 0:
		return "king", slices.Concat(leaper(0, 1), leaper(1, 1))
	case 1:
		m, n := d.IntN(4), 1+d.IntN(7)
		return fmt.Sprint(m, ",", n), leaper(m, n)
	case 2, 3:
		return "", d.moves(false)
	case 4:
		return "", d.moves(true)
	}
	return oneOf(d, "horse", "horse", "knight"), leaper(1, 2)
}

// moves returns some at random. Each one-way move leads right, or straight up.
func (d dice) moves(oneWay bool) (moves []point) {
	reach := d.size(1, 8)
	for range d.size(3, 32) {
		m := point{d.IntN(2*reach+1) - reach, d.IntN(2*reach+1) - reach}
		if oneWay && (m.x < 0 || m.x == 0 && m.y <= 0) {
			m = point{max(1, -m.x), m.y}
		}
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// isOneWay reports whether no move leads left, so that the walks had better start on the left.
func isOneWay(moves []point) bool {
	return !slices.ContainsFunc(moves, func(m point) bool { return m.x < 0 })
}

// populate adds the starts, and up to so many obstacles on points that are neither starts nor targets.
func (d dice) populate(p *problem, first point, mostObstacles float64) {
	p.starts = []point{first}
	for range oneOf(d, 0, 0, 0, d.size(1, 20)) {
		near := point{d.IntN(p.width/4 + 1), d.IntN(p.height)}
		if !slices.Contains(p.starts, near) {
			p.starts = append(p.starts, near)
		}
	}
	taken := map[point]bool{}
	for _, at := range slices.Concat(p.starts, p.targets) {
		taken[at] = true
	}
	lists := oneOf(d, []*[]point{&p.holes}, []*[]point{&p.blocks}, []*[]point{&p.holes, &p.blocks})
	for range oneOf(d, 0, d.size(1, mostObstacles), d.size(1, mostObstacles)) {
		at := d.point(p)
		if !taken[at] {
			taken[at] = true
			list := oneOf(d, lists...)
			*list = append(*list, at)
		}
	}
}

// walk returns where a random walk ends that tries so many moves. It keeps to the board, and ignores the obstacles.
func (d dice) walk(p *problem, at point, tries int) point {
	for range tries {
		m := oneOf(d, p.moves...)
		next := point{at.x + m.x, at.y + m.y}
		if p.unbounded || 0 <= next.x && next.x < p.width && 0 <= next.y && next.y < p.height {
			at = next
		}
	}
	return at
}

// bits bounds the size of the longest count.
func (p problem) bits() float64 {
	if p.mod != 0 {
		return math.Log2(float64(p.mod))
	}
	return float64(p.longest) * math.Log2(float64(len(p.moves)))
}

// layers draws a question that the plain program answers with a layer for each move.
func (d dice) layers(p *problem) {
	p.width = d.size(5, 500)
	p.height = oneOf(d, p.width, d.size(5, 500), d.size(3, 20))
	p.piece, p.moves = d.piece()
	area := float64(p.width * p.height)
	additions := float64(d.size(2e7, 4e8))
	isExact := p.mod == 0 && p.kind != "walks"
	for work := 0.0; work < additions && p.longest < 1e6; {
		p.longest += p.longest/16 + 1
		work = area * float64(len(p.moves)*p.longest)
		if isExact {
			work *= 6 + p.bits()/300
		}
	}
	first := oneOf(d, point{}, d.point(p))
	if isOneWay(p.moves) {
		first = point{0, p.height / 2}
		p.longest = min(p.longest, oneOf(d, p.width/(2*p.reach())+1, p.width, 100*p.width))
	}
	p.shortest = p.longest
	switch p.kind {
	case "range", "sequence":
		p.shortest = oneOf(d, 0, p.longest/2)
	case "walks":
		p.longest = min(p.longest, 300)
		p.shortest, p.walks = p.longest, d.size(1, 2e6/float64(p.longest))
	}
	if p.kind == "walks" || p.kind != "table" && d.IntN(4) > 0 {
		p.targets = []point{d.walk(p, first, min(p.longest, 1000))}
	}
	d.populate(p, first, area/5)
}

// onePass draws a question that the plain program answers by visiting each point once, on a square or a strip.
func (d dice) onePass(p *problem) {
	area := d.size(1e6, 1e7)
	short := oneOf(d, 0, 0, d.size(5, 50))
	switch isExact := p.mod == 0 && (p.kind == "any" || p.kind == "shortest"); {
	case isExact && short > 0:
		area /= 50 // the counts are as long as the strip
	case isExact || p.kind == "distances":
		area /= 10
	}
	if short == 0 {
		short = int(math.Sqrt(float64(area)))
	}
	p.width, p.height = area/short, short
	p.piece, p.moves = d.piece()
	if p.kind == "any" {
		p.piece, p.moves = "", d.moves(true)
	}
	if d.IntN(3) == 0 {
		p.width, p.height = p.height, p.width
	}
	first := oneOf(d, point{}, point{d.IntN(p.width/2 + 1), d.IntN(p.height/2 + 1)})
	if isOneWay(p.moves) {
		first = point{0, p.height / 2}
	}
	if p.kind != "distances" {
		for range oneOf(d, 1, 1, 1, d.size(2, 20)) {
			target := point{p.width - 1 - d.IntN(3), p.height - 1 - d.IntN(p.height/2)}
			if !slices.Contains(p.targets, target) {
				p.targets = append(p.targets, target)
			}
		}
	}
	d.populate(p, first, oneOf(d, mostFlags, mostFlags, min(1e5, float64(area)/10)))
}

// sparse draws a count by a few long moves on the unbounded board, with holes where its walks pass.
func (d dice) sparse(p *problem) {
	p.unbounded, p.starts = true, []point{{}}
	reach := d.size(300, 1e6)
	for range 3 + d.IntN(3) {
		m := point{d.IntN(2*reach+1) - reach, d.IntN(2*reach+1) - reach}
		if !slices.Contains(p.moves, m) {
			p.moves = append(p.moves, m)
		}
	}
	// With M moves, the layers up to k have C(k+M, M) points, which is about k^M/M!.
	moves := float64(len(p.moves))
	p.longest = int(math.Pow(float64(d.size(1e5, 2e6))*math.Gamma(moves+1), 1/moves))
	p.shortest = oneOf(d, p.longest, p.longest, 0)
	if d.IntN(3) == 0 {
		p.targets = []point{d.walk(p, point{}, p.longest)}
	}
	for range d.size(1, mostFlags) {
		hole := d.walk(p, point{}, 2+d.IntN(p.longest-1))
		if !slices.Contains(slices.Concat(p.starts, p.targets, p.holes), hole) {
			p.holes = append(p.holes, hole)
		}
	}
}

// batch draws lines of queries, for which the plain program keeps every layer.
func (d dice) batch(p *problem) {
	const mostSide, mostWords, mostLines, mostOutputBytes = 1000, 5e7, 1e6, 3e7
	p.width, p.unbounded = d.size(3, mostSide), d.IntN(12) == 0
	p.height = oneOf(d, p.width, p.width+1, d.size(1, mostSide), d.size(3, 20))
	p.piece, p.moves = d.piece()
	words := float64(d.size(mostWords/300, mostWords))
	for p.longest == 0 || p.tableWords() < words {
		p.longest += p.longest/16 + 1
		if p.unbounded {
			p.width = 2*p.reach()*p.longest + 1
			p.height = p.width
		}
	}
	if p.unbounded {
		p.starts = []point{{p.width / 2, p.height / 2}}
	} else {
		d.populate(p, oneOf(d, point{}, d.point(p)), float64(p.width*p.height)/3)
	}
	d.queries(p, d.size(1, min(mostLines, mostOutputBytes/(p.bits()/3.3+1))))
}

// tableWords is about the size of the plain table. An integer of GMP's takes as long to make as 16 words.
func (p problem) tableWords() float64 {
	cells := float64(p.longest) * float64(p.width+2*p.reach()+1) * float64(p.height+p.reach())
	if p.mod != 0 {
		return cells
	}
	return cells * (16 + p.bits()/128)
}

func (d dice) queries(p *problem, lines int) {
	p.lengths = oneOf(d, "even", "even", "even", "mostly short", "rising", "falling", "equal", "one long")
	long := d.IntN(lines)
	for line := range lines {
		steps := p.longest
		switch p.lengths {
		case "even":
			steps = d.IntN(p.longest + 1)
		case "mostly short":
			steps = d.size(1, float64(p.longest))
		case "rising":
			steps = int(int64(p.longest) * int64(line+1) / int64(lines))
		case "falling":
			steps = int(int64(p.longest) * int64(lines-line) / int64(lines))
		case "one long":
			if line != long {
				steps = d.IntN(p.longest/30 + 1)
			}
		}
		p.queries = fmt.Appendln(p.queries, d.IntN(p.width), d.IntN(p.height), steps)
	}
}
