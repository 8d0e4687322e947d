package judge

import (
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// A board of up to smallBoard points offers them all as targets. Of a larger one, most are out of reach.
const smallBoard = 2500

func isSmall(s parse.Shape) bool { return !s.Unbounded() && s.Width*s.Height <= smallBoard }

// targets returns the points that cases may ask about.
func targets(p *parse.Problem) []horsewalk.Point {
	if given := p.Query.To.List(); len(given) > 0 {
		return given
	}
	return boardTargets(p)
}

// boardTargets returns the corners, and then the other points in a fixed shuffle.
func boardTargets(p *parse.Problem) []horsewalk.Point {
	layout := p.Board.Layout()
	random := rand.New(rand.NewPCG(1, 2))
	var others []horsewalk.Point
	if isSmall(p.Shape) {
		others = rectangle(horsewalk.Point{}, layout.Width, layout.Height)
	} else {
		others = append(likelyTargets(p, random), sample().To)
	}
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })

	seen := map[horsewalk.Point]bool{}
	return slices.DeleteFunc(append(corners(layout), others...), func(to horsewalk.Point) bool {
		unwanted := seen[to] || !p.Shape.Holds(to)
		seen[to] = true
		return unwanted
	})
}

func corners(l horsewalk.Layout) []horsewalk.Point {
	if l.Unbounded {
		return nil
	}
	return []horsewalk.Point{{}, {Y: l.Height - 1}, {X: l.Width - 1}, {X: l.Width - 1, Y: l.Height - 1}}
}

func rectangle(corner horsewalk.Point, width, height int) []horsewalk.Point {
	var points []horsewalk.Point
	for x := range width {
		for y := range height {
			points = append(points, horsewalk.Point{X: corner.X + x, Y: corner.Y + y})
		}
	}
	return points
}

// likelyTargets returns the points round a start, where the counts are largest, and those of some random walks.
func likelyTargets(p *parse.Problem, random *rand.Rand) []horsewalk.Point {
	const radius, walks = 16, 8
	layout := p.Board.Layout()
	starts := p.Query.From.List()
	if len(starts) == 0 {
		starts = append([]horsewalk.Point{{X: layout.Width / 2, Y: layout.Height / 2}}, corners(layout)...)
	}
	points := rectangle(horsewalk.Point{X: starts[0].X - radius, Y: starts[0].Y - radius}, 2*radius+1, 2*radius+1)
	moves := layout.Piece.Moves()
	for i := range walks {
		at := starts[i%len(starts)]
		for range maxDefaultSteps {
			move := moves[random.IntN(len(moves))]
			if to := (horsewalk.Point{X: at.X + move.X, Y: at.Y + move.Y}); p.Board.IsFree(to) {
				at, points = to, append(points, to)
			}
		}
	}
	return points
}
