package formula

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// table is the textbook's: the number of walks of each length up to last.
func table(b *graph.Board, from, to graph.Ends, last int64) (counts []*big.Int) {
	layer, starts := map[graph.Point]*big.Int{}, from.Points
	if from.All {
		starts = slices.Collect(b.FreePoints)
	}
	for _, p := range starts {
		if b.At(p) == graph.Free {
			layer[p] = big.NewInt(1)
		}
	}
	for range last + 1 {
		total, next := new(big.Int), map[graph.Point]*big.Int{}
		for p, ways := range layer {
			if to.All || slices.Contains(to.Points, p) {
				total.Add(total, ways)
			}
			for _, m := range b.Moves {
				_, hobbled := b.BlockOnLeg(p, m)
				if q := pt(p.X+m.DX, p.Y+m.DY); !hobbled && b.At(q) == graph.Free {
					if next[q] == nil {
						next[q] = new(big.Int)
					}
					next[q].Add(next[q], ways)
				}
			}
		}
		counts, layer = append(counts, total), next
	}
	return counts
}

func pt(x, y int) graph.Point { return graph.Point{X: x, Y: y} }

func set(points ...graph.Point) []graph.Point {
	slices.SortFunc(points, graph.Compare)
	return slices.Compact(points)
}

func at(points ...graph.Point) graph.Ends { return graph.Ends{Points: set(points...)} }

func drawn(n int, draw func() graph.Point) []graph.Point {
	points := map[graph.Point]bool{}
	for range n {
		points[draw()] = true
	}
	return slices.SortedFunc(maps.Keys(points), graph.Compare)
}

func movesOf(steps ...graph.Point) (moves []graph.Move) {
	for _, p := range set(steps...) {
		moves = append(moves, graph.Move{DX: p.X, DY: p.Y})
	}
	return moves
}

func leaperMoves(m, n int) []graph.Move {
	return movesOf(pt(m, n), pt(m, -n), pt(-m, n), pt(-m, -n), pt(n, m), pt(n, -m), pt(-n, m), pt(-n, -m))
}

func horseMoves() []graph.Move {
	moves := leaperMoves(1, 2)
	for i, m := range moves {
		moves[i].HasLeg, moves[i].LegX, moves[i].LegY = true, m.DX/2, m.DY/2
	}
	return moves
}

func plane(moves []graph.Move, holes ...graph.Point) *graph.Board {
	return &graph.Board{Bounds: graph.Plane(), Moves: moves, Holes: holes}
}

func anyModulus(r *rand.Rand) uint64 {
	moduli := []uint64{0, 0, 0, 1, 2, 3, 7, 8, 81, 360, 10007, 1e9 + 7, 6000000042, 1e18, 1<<63 - 25, 1 << 63}
	return moduli[r.IntN(len(moduli))]
}

// sum is the question of the walks from 0,0 to one point.
func sum(b *graph.Board, to graph.Point, minSteps, maxSteps int64, mod uint64) method.Question {
	return method.Question{
		Walks:  method.Walks{Board: b, From: at(pt(0, 0)), To: at(to), Min: minSteps, Max: maxSteps},
		Output: method.Output{Mod: mod, Reads: 1, Held: 1},
		Limit:  plan.Limit{Seconds: 600, Bytes: 4 << 30},
	}
}

func with(q method.Question, lengths method.Lengths) method.Question {
	q.Lengths = lengths
	return q
}

func terms(q method.Question, stride int64) method.Question {
	q.Max -= (q.Max - q.Min) % stride
	q.Reading, q.Stride, q.Reads = method.Terms, stride, float64((q.Max-q.Min)/stride+1)
	return q
}

// read runs a plan, and passes on each count that the question asks for.
func read(t testing.TB, q method.Question, p method.TotalsPlan, use func(minSteps, maxSteps int64, count method.Number)) {
	t.Helper()
	counts, err := p.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i := range int64(q.Reads) {
		minSteps, maxSteps := q.Min, q.Max
		if q.Reading == method.Terms {
			minSteps, maxSteps = q.Min+i*q.Stride, q.Min+i*q.Stride
		}
		count, err := counts(t.Context(), minSteps, maxSteps)
		if err != nil {
			t.Fatal(err)
		}
		use(minSteps, maxSteps, count)
	}
}

func planned(t testing.TB, q method.Question) method.TotalsPlan {
	t.Helper()
	p, err := Method{}.PlanTotals(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
