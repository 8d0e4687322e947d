package stencil

import (
	"context"
	"runtime"
	"sync"
)

// tiling cuts the filling of some layers into trapezoids, which is known as split tiling. Filling one whole layer
// after another would fetch a big board from memory at every step, and make all cores wait for each other each time.
//
// Instead the strips are cut into bands that fit a core's cache. A band can go several steps on its own, if at each
// step it leaves out, on each side, as many more strips as a move crosses. What is left out between two bands is a
// seam, which is filled when both are done. Here are two bands of 8 strips, for moves that cross one strip:
//
//	step 4   A A A A A s s s s s s B B B B B
//	step 3   A A A A A A s s s s B B B B B B
//	step 2   A A A A A A A s s B B B B B B B
//	step 1   A A A A A A A A B B B B B B B B
//
// These four steps are one round. Two layers are still enough: step 3 overwrites step 1 only where A or B stands, and
// step 2 of the seam reads only the four strips between. A band's next round starts as soon as its own seams are done.
type tiling struct {
	layers       []extent
	strips       span // all that the layers fill
	reach        int
	width, bands int
	depth        int // the steps in a round; 2·depth·reach ≤ width, unless there is only one layer
}

// tile is a band or a seam in one round. Band i has the position 2i, so that its seams lie next to it.
type tile struct{ round, position int }

// narrowestBand is the width in strips of a band that is still worth handing out.
func (p *plan) narrowestBand() int { return min(16*p.reach, p.widestBand()) }

func (p *plan) widestBand() int {
	return max(1, p.cacheBytes/(p.columns*p.stride*(2*p.wordBytes<<p.laneBits>>p.halved))/p.wordsAt(p.Max))
}

// workersFor returns how many cores to give to some seconds of work on some strips.
func (p *plan) workersFor(seconds float64, strips int) int {
	wanted := min(seconds/p.workerSeconds, float64(strips/(2*p.narrowestBand())))
	if wanted < 2 {
		return 1
	}
	return min(int(wanted), runtime.GOMAXPROCS(0))
}

// fillInTiles fills some layers, and returns the sum of what fillStrips returns.
func (s *stepper) fillInTiles(ctx context.Context, layers []extent) (total uint64) {
	p := s.plan
	if p.stripCount < p.narrowestBand() {
		for i := range layers {
			total = add(total, s.fill(&layers[i], layers[i].strips), p.mod)
		}
		return total
	}
	t := tiling{layers: layers, reach: p.reach, width: p.widestBand()}
	for i := range layers {
		t.strips = t.strips.hull(layers[i].strips)
	}
	workers := p.workersFor(float64(len(layers))*p.layerSeconds(&layers[len(layers)/2]), t.strips.size())
	if workers > 1 {
		t.width = min(t.width, max(p.narrowestBand(), t.strips.size()/(4*workers)))
	}
	t.bands, t.depth = max(1, ceilDiv(t.strips.size(), t.width)), t.width/(2*t.reach)
	if t.depth > 0 {
		return t.run(ctx, s, workers)
	}
	for i := range layers { // the moves are too long for a band to go on alone
		t.layers, t.depth = layers[i:i+1], 1
		total = add(total, t.run(ctx, s, workers), p.mod)
	}
	return total
}

func (t *tiling) positions() int { return 2*t.bands - 1 }
func (t *tiling) tiles() int     { return t.positions() * ceilDiv(len(t.layers), t.depth) }

// tile returns the nth tile, in an order in which each comes after those that it needs.
func (t *tiling) tile(n int) tile {
	round, i := n/t.positions(), n%t.positions()
	if i < t.bands {
		return tile{round, 2 * i}
	}
	return tile{round, 2*(i-t.bands) + 1}
}

// stripsOf returns the strips that a tile fills at its ith step.
func (t *tiling) stripsOf(position, i int) span {
	edge, lost := t.strips.lo+(position+1)/2*t.width, i*t.reach
	if position%2 == 1 {
		return span{edge - lost, edge + lost}
	}
	band := span{edge + lost, edge + t.width - lost}
	if position == 0 {
		band.lo = t.strips.lo
	}
	if position == t.positions()-1 {
		band.hi = t.strips.hi
	}
	return band
}

func (t *tiling) fill(ctx context.Context, s *stepper, tile tile) (total uint64) {
	if ctx.Err() != nil {
		return 0
	}
	layers := t.layers[tile.round*t.depth:]
	for i := range min(t.depth, len(layers)) {
		total = add(total, s.fill(&layers[i], t.stripsOf(tile.position, i)), s.plan.mod)
	}
	return total
}

func (t *tiling) run(ctx context.Context, s *stepper, workers int) (total uint64) {
	if workers > 1 {
		return runShared(ctx, s, *t, workers)
	}
	for n := range t.tiles() {
		total = add(total, t.fill(ctx, s, t.tile(n)), s.plan.mod)
	}
	return total
}

// runShared lets some workers take the tiles in order. One whose tile is not ready sleeps, and never spins,
// so more workers than cores do no harm.
func runShared(ctx context.Context, s *stepper, t tiling, workers int) (total uint64) {
	var (
		lock     sync.Mutex
		finished = sync.NewCond(&lock)
		rounds   = make([]int, t.positions()) // how many are done at each position
		taken    int
	)
	isReady := func(tile tile) bool {
		needed, before, after := tile.round+tile.position%2, tile.position-1, tile.position+1
		return (before < 0 || rounds[before] >= needed) && (after == len(rounds) || rounds[after] >= needed)
	}
	work := func() {
		lock.Lock()
		defer lock.Unlock()
		for taken < t.tiles() {
			tile := t.tile(taken)
			for taken++; !isReady(tile); {
				finished.Wait()
			}
			lock.Unlock()
			part := t.fill(ctx, s, tile)
			lock.Lock()
			total = add(total, part, s.plan.mod)
			rounds[tile.position]++
			finished.Broadcast()
		}
	}
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return total
}
