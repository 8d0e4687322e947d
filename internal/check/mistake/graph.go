package mistake

import (
	"math"

	"github.com/horsewalk/horsewalk"
)

// outside stands for all the points off the board, in a problem that counts the walks that leave it.
// A walk that has come there stays there, so its entry gathers the walks that have left by then.
var outside = horsewalk.Pt(math.MinInt32, math.MinInt32)

// maxListed bounds the boards whose points a model may list.
const maxListed = 1 << 13

// graph is a program's board, with its edges in the direction in which the program fills its table.
// Points are numbered, and edges found, only when they are needed, since most models fail within three moves.
type graph struct {
	*rules
	work       *budget
	rightMoves []horsewalk.Point
	points     []horsewalk.Point
	numbers    map[horsewalk.Point]int
	edges      [][]edge // for each of the first points, where its count goes
}

type edge struct {
	to      int32
	leadsOn bool // the loops over the board allow it after the table's first move
}

func newGraph(r *rules, rightMoves []horsewalk.Point, work *budget) *graph {
	return &graph{rules: r, work: work, rightMoves: rightMoves, numbers: map[horsewalk.Point]int{}}
}

func (g *graph) number(p horsewalk.Point) int {
	i, ok := g.numbers[p]
	if !ok {
		i = len(g.points)
		g.numbers[p] = i
		g.points = append(g.points, p)
	}
	return i
}

// pieceMoves returns the modelled program's moves: its wrong ones, or else the piece's.
func (g *graph) pieceMoves() []horsewalk.Point {
	if g.moves != nil {
		return g.moves
	}
	return g.rightMoves
}

// connect finds the edges that leave the first n points.
func (g *graph) connect(n int) {
	for i := len(g.edges); i < n; i++ {
		edges := g.edgesFrom(g.points[i])
		g.edges = append(g.edges, edges)
		g.work.spend(edgeWork * float64(len(g.pieceMoves())))
	}
}

func (g *graph) edgesFrom(p horsewalk.Point) []edge {
	edges := make([]edge, 0, len(g.pieceMoves()))
	add := func(q, move horsewalk.Point) {
		edges = append(edges, edge{to: int32(g.number(q)), leadsOn: g.leadsOn == nil || g.leadsOn(move)})
	}
	if p != outside {
		for _, move := range g.pieceMoves() {
			if q, ok := g.step(p, move); ok {
				add(q, move)
			}
		}
		return edges
	}

	edges = append(edges, edge{to: int32(g.number(outside)), leadsOn: true})
	if g.backward {
		for _, q := range g.freePoints() {
			for _, move := range g.pieceMoves() {
				if !g.holds(g.wrapped(sum(q, move))) {
					add(q, move)
				}
			}
		}
	}
	return edges
}

// step returns the point that a move joins to p, in the direction in which the table is filled.
func (g *graph) step(p, move horsewalk.Point) (q horsewalk.Point, ok bool) {
	from, to := p, g.wrapped(sum(p, move))
	q = to
	if g.backward {
		from, to = g.wrapped(sum(p, negated(move))), p
		q = from
	}
	if g.exits && !g.holds(to) {
		return outside, true
	}
	return q, g.isFree(q) && !g.isHobbled(from, to, move)
}

func (g *graph) wrapped(p horsewalk.Point) horsewalk.Point {
	if g.wrapsX && p.X < 0 {
		p.X += g.Layout.Width
	}
	if g.wrapsY && p.Y < 0 {
		p.Y += g.Layout.Height
	}
	return p
}

func (g *graph) isHobbled(from, to, move horsewalk.Point) bool {
	if len(g.Layout.Blocks) == 0 {
		return false
	}
	leg, hasLeg := g.Layout.Piece.Leg(move)
	beside := sum(from, leg)
	if g.legAtLanding {
		beside = sum(to, negated(leg))
	}
	return hasLeg && Among(g.Layout.Blocks, beside)
}

// canList reports whether the board is small enough for freePoints.
func (g *graph) canList() bool {
	return !g.Layout.Unbounded && int64(g.Layout.Width)*int64(g.Layout.Height) <= maxListed
}

func (g *graph) freePoints() []horsewalk.Point {
	var points []horsewalk.Point
	for x := g.first.X; x < g.Layout.Width; x++ {
		for y := g.first.Y; y < g.Layout.Height; y++ {
			if g.isFree(horsewalk.Pt(x, y)) {
				points = append(points, horsewalk.Pt(x, y))
			}
		}
	}
	g.work.spend(edgeWork * float64(len(points)))
	return points
}
