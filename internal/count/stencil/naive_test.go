package stencil

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// eachEdge calls visit for each move that is allowed from a point, straight from the rules.
func eachEdge(g *graph.Graph, index int, visit func(to int)) {
	cell := func(x, y int) graph.Cell {
		switch {
		case x < 0 || x >= g.Width || y < 0 || y >= g.Height:
			return graph.Hole
		case g.Cells == nil:
			return graph.Free
		}
		return g.Cells[x*g.Height+y]
	}
	x, y := index/g.Height, index%g.Height
	for _, m := range g.Moves {
		if cell(x+m.DX, y+m.DY) == graph.Free && (!m.HasLeg || cell(x+m.LegX, y+m.LegY) != graph.Block) {
			visit((x+m.DX)*g.Height + y + m.DY)
		}
	}
}

// naiveLayers counts the walks of every length up to p.Max to every point.
func naiveLayers(p graph.Problem, mod uint64) [][]uint64 {
	layers := [][]uint64{make([]uint64, p.Size())}
	for index := range p.Each(p.From) {
		layers[0][index] = 1 % mod
	}
	for step := range p.Max {
		next := make([]uint64, p.Size())
		for index, count := range layers[step] {
			if count != 0 {
				eachEdge(p.Graph, index, func(to int) { next[to] = (next[to] + count) % mod })
			}
		}
		layers = append(layers, next)
	}
	return layers
}

// naiveStart and naiveNext do the same with no modulus, a layer at a time.
func naiveStart(p graph.Problem) []big.Int {
	layer := make([]big.Int, p.Size())
	for index := range p.Each(p.From) {
		layer[index].SetInt64(1)
	}
	return layer
}

func naiveNext(g *graph.Graph, layer []big.Int) []big.Int {
	next := make([]big.Int, len(layer))
	for index := range layer {
		if layer[index].Sign() != 0 {
			eachEdge(g, index, func(to int) { next[to].Add(&next[to], &layer[index]) })
		}
	}
	return next
}

func naiveTotal(p graph.Problem, layers [][]uint64, mod uint64) (total uint64) {
	for _, layer := range layers {
		for index := range p.Each(p.To) {
			total = (total + layer[index]) % mod
		}
	}
	return total
}

func sortedMoves(moves []graph.Move) []graph.Move {
	compare := func(a, b graph.Move) int { return cmp.Or(a.DX-b.DX, a.DY-b.DY) }
	slices.SortFunc(moves, compare)
	return slices.CompactFunc(moves, func(a, b graph.Move) bool { return compare(a, b) == 0 })
}

func leaper(m, n int) (moves []graph.Move) {
	for _, dx := range []int{m, -m} {
		for _, dy := range []int{n, -n} {
			moves = append(moves, graph.Move{DX: dx, DY: dy}, graph.Move{DX: dy, DY: dx})
		}
	}
	return sortedMoves(moves)
}

func king() []graph.Move { return sortedMoves(append(leaper(0, 1), leaper(1, 1)...)) }

func horse() []graph.Move {
	moves := leaper(1, 2)
	for i, m := range moves {
		moves[i].HasLeg, moves[i].LegX, moves[i].LegY = true, m.DX/2, m.DY/2
	}
	return moves
}

// between returns the problem of the walks between two points of an empty board.
func between(width, height int, moves []graph.Move, from, to graph.Point, steps int64) graph.Problem {
	g := &graph.Graph{Width: width, Height: height, Moves: fitting(moves, width, height)}
	only := func(p graph.Point) graph.Set { return graph.Set{Indexes: []int{g.Index(p.X, p.Y)}} }
	return graph.Problem{Graph: g, From: only(from), To: only(to), Min: steps, Max: steps}
}

func fitting(moves []graph.Move, width, height int) []graph.Move {
	return slices.DeleteFunc(moves, func(m graph.Move) bool { return max(m.DX, -m.DX) >= width || max(m.DY, -m.DY) >= height })
}

// generator draws random problems. It favours the coincidences that the plans look for.
type generator struct{ *rand.Rand }

func newGenerator(seed uint64) generator { return generator{rand.New(rand.NewPCG(seed, 5))} }

func oneOf[T any](d generator, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d generator) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d generator) modulus() uint64 {
	edge := oneOf[uint64](d, lazyLimit/2, lazyLimit, 1<<31, 1<<32, 1<<62)
	return oneOf(d, 1, 2, 7, 1e9+7, 1e9+7, edge-1, edge, edge+1, 1<<63-1, 1<<63)
}

func (d generator) tuning() tuning {
	return tuning{
		vectors:       oneOf(d, simd.Widths()...),
		tallColumn:    oneOf(d, 1, 1, 128),
		stripPlaces:   oneOf(d, 1, 40, 4096),
		cacheBytes:    oneOf(d, 1, 500, 2000, 8000, 512<<10),
		workerSeconds: oneOf(d, 1e-12, 1),
	}
}

func (d generator) problem() graph.Problem {
	g := &graph.Graph{Width: 1 + d.IntN(oneOf(d, 3, 30, 30, 120)), Height: 1 + d.IntN(oneOf(d, 3, 30, 30))}
	if d.oneIn(3) {
		g.Width = g.Height
	} else if d.oneIn(2) {
		g.Width, g.Height = g.Height, g.Width
	}
	g.Moves = fitting(d.moves(g), g.Width, g.Height)
	if d.oneIn(3) {
		d.scatter(g, oneOf(d, 1, 3, g.Size()/4))
	}
	p := graph.Problem{Graph: g, From: d.set(g), To: d.set(g), Max: d.Int64N(oneOf[int64](d, 4, 50, 50))}
	if d.oneIn(4) {
		p.To = p.From
	}
	p.Min = oneOf(d, p.Max, p.Max, 0, d.Int64N(p.Max+1))
	return p
}

func (d generator) moves(g *graph.Graph) (moves []graph.Move) {
	if d.oneIn(2) {
		return oneOf(d, horse(), horse(), king(), leaper(1, 3), leaper(d.IntN(5), d.IntN(5)))
	}
	reach := oneOf(d, 1, 2, 4, max(g.Width, g.Height))
	rightwards, mirrored, reversible, legs := d.oneIn(4), d.oneIn(3), d.oneIn(4), d.oneIn(4)
	for range d.IntN(oneOf(d, 4, 12)) {
		m := graph.Move{DX: d.IntN(2*reach+1) - reach, DY: d.IntN(2*reach+1) - reach}
		if rightwards {
			m.DX = 1 + d.IntN(reach)
		}
		if legs && d.oneIn(2) {
			m.HasLeg, m.LegX, m.LegY = true, m.DX*d.IntN(3)/2, m.DY*d.IntN(3)/2
		}
		moves = append(moves, m)
		if mirrored {
			moves = append(moves, graph.Move{DX: m.DY, DY: m.DX})
		}
		if reversible {
			moves = append(moves, graph.Move{DX: -m.DX, DY: -m.DY})
		}
	}
	return sortedMoves(moves)
}

func (d generator) scatter(g *graph.Graph, obstacles int) {
	g.Cells = make([]graph.Cell, g.Size())
	for range obstacles {
		g.Cells[d.IntN(g.Size())] = oneOf(d, graph.Hole, graph.Block)
	}
}

func (d generator) set(g *graph.Graph) graph.Set {
	if d.oneIn(6) {
		return graph.Set{All: true}
	}
	var s graph.Set
	for range oneOf(d, 0, 1, 1, 1, 1, 1, 1, 2, 2, 9) {
		x, y := d.IntN(g.Width), d.IntN(g.Height)
		if x < g.Height && d.oneIn(2) {
			y = x
		}
		if g.IsFree(g.Index(x, y)) {
			s.Indexes = append(s.Indexes, g.Index(x, y))
		}
	}
	if g.Width == g.Height && g.Cells == nil && d.oneIn(3) {
		return withMirrorImage(g, s)
	}
	slices.Sort(s.Indexes)
	s.Indexes = slices.Compact(s.Indexes)
	return s
}
