package suite

// The points of a fixed board that are worth asking about.

import (
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// A board of up to smallBoard points offers them all as targets. Of a larger one, most are out of reach.
const smallBoard = 2500

func isSmall(l horsewalk.Layout) bool {
	return !l.Unbounded && int64(l.Width)*int64(l.Height) <= smallBoard
}

// boardPoints returns the corners, and then the other points in a fixed shuffle.
func (s *Suite) boardPoints() []horsewalk.Point {
	layout := s.layout()
	random := rand.New(rand.NewPCG(1, 2))
	var others []horsewalk.Point
	if isSmall(layout) {
		others = rectangle(horsewalk.Point{}, layout.Width, layout.Height)
	} else {
		others = append(s.likelyPoints(random), s.Problem.Target(s.Problem.Samples[0].Input))
	}
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })

	var points []horsewalk.Point
	seen := map[horsewalk.Point]bool{}
	for _, p := range slices.Concat(corners(layout), others) {
		if !seen[p] && s.Problem.Allows(s.Problem.InputFor(p, 0)) {
			points = append(points, p)
		}
		seen[p] = true
	}
	return points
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
			points = append(points, horsewalk.Pt(corner.X+x, corner.Y+y))
		}
	}
	return points
}

// likelyPoints returns the points round a start, where the counts are largest, and those of some random walks.
func (s *Suite) likelyPoints(random *rand.Rand) []horsewalk.Point {
	const radius, walks = 16, 8
	bound := s.Problem.Bind(problem.Input{})
	layout, starts := bound.Layout, bound.From
	if len(starts) == 0 {
		starts = append([]horsewalk.Point{{X: layout.Width / 2, Y: layout.Height / 2}}, corners(layout)...)
	}
	points := rectangle(horsewalk.Pt(starts[0].X-radius, starts[0].Y-radius), 2*radius+1, 2*radius+1)
	moves := layout.Piece.Moves()
	for i := range walks {
		at := starts[i%len(starts)]
		for range maxDefaultSteps {
			move := moves[random.IntN(len(moves))]
			to := horsewalk.Pt(at.X+move.X, at.Y+move.Y)
			if s.Problem.Fixed.Board.IsFree(to) {
				at = to
				points = append(points, to)
			}
		}
	}
	return points
}
