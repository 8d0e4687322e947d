package sparse

// How many points the walks of k moves from one start can end on.
// There are three bounds, and each is the best for some moves.
//
// By the moves that are made. A walk's end depends on how often it makes each move, and not on their order. So M moves
// give at most C(k+M-1, M-1) ends, which is exact for moves that have nothing to do with each other. If there are P
// pairs of opposite moves and S others, a walk can also be rewritten, with the same end, to go back and forth only
// along the first pair. Counting what is left gives the coefficient of z^k in (1+z)^(P-1) / (1-z)^(P+S+1).
//
// By area. The ends lie in the moves' convex hull, enlarged k times, and on the lattice that the differences of the
// moves span. If the hull's area is A cells of that lattice, Pick's theorem allows at most A·k² + (A+1)·k + 1 of them.
// That is close for a knight, and for one whose moves are all made a thousand times as long.
//
// By scale. If some moves are far longer than the rest, a walk of j short moves and k-j long ones ends on the sum of an
// end of each kind. That is close for a king who also has one long jump.

import (
	"cmp"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// spread bounds the ends of the walks of some moves.
type spread struct {
	pairs, singles int
	area           float64 // of the hull, in cells of the lattice; 0 if the moves lie on a line
	length         float64 // of that line, in steps of the lattice
	short, long    *spread // nil unless there are moves of two scales
}

func newSpread(moves []graph.Move) spread {
	s := oneScale(moves)
	if short, long, ok := splitByScale(moves); ok {
		shortSpread, longSpread := oneScale(short), oneScale(long)
		s.short, s.long = &shortSpread, &longSpread
	}
	return s
}

// oneScale returns the first two bounds, for moves that are sorted.
func oneScale(moves []graph.Move) spread {
	var s spread
	for i, m := range moves {
		isOpposite := func(other graph.Move) bool { return other.DX == -m.DX && other.DY == -m.DY }
		if slices.ContainsFunc(moves[:i], isOpposite) {
			s.pairs++
		}
	}
	s.singles = len(moves) - 2*s.pairs

	// The area of a lattice's cell is the greatest common divisor of the areas of the parallelograms that it holds.
	var cell, step int64
	first, last := moves[0], moves[len(moves)-1]
	for i, m := range moves {
		step = graph.GCD(step, graph.GCD(int64(m.DX-first.DX), int64(m.DY-first.DY)))
		for j := 0; j < i && cell != 1; j++ {
			cell = graph.GCD(cell, graph.Turn(first, moves[j], m))
		}
	}
	if cell == 0 {
		s.length = float64(graph.GCD(int64(last.DX-first.DX), int64(last.DY-first.DY)) / max(1, step))
		return s
	}
	hull := graph.Hull(moves)
	for i := 2; i < len(hull); i++ {
		s.area += float64(graph.Turn(hull[0], hull[i-1], hull[i])/cell) / 2
	}
	return s
}

// splitByScale cuts the moves in two where their lengths jump by the greatest factor, if that is a large one.
// Both parts stay sorted.
func splitByScale(moves []graph.Move) (short, long []graph.Move, ok bool) {
	length := func(m graph.Move) float64 { return float64(max(1, m.DX, -m.DX, m.DY, -m.DY)) }
	byLength := slices.Clone(moves)
	slices.SortFunc(byLength, func(a, b graph.Move) int { return cmp.Compare(length(a), length(b)) })
	greatestJump, longFrom := 4.0, 0.0
	for i := 1; i < len(byLength); i++ {
		jump := length(byLength[i]) / length(byLength[i-1])
		if jump > greatestJump {
			greatestJump, longFrom = jump, length(byLength[i])
		}
	}
	for _, m := range moves {
		if length(m) < longFrom {
			short = append(short, m)
		} else {
			long = append(long, m)
		}
	}
	return short, long, len(short) > 0
}

// points bounds the ends of the walks of k moves. It never falls as k rises.
func (s *spread) points(k float64) float64 {
	bound := min(s.byMovesMade(k), s.byArea(k))
	if s.short != nil {
		bound = min(bound, s.byScale(k))
	}
	return bound
}

func (s *spread) byMovesMade(k float64) float64 {
	if s.pairs == 0 {
		return binomial(k+float64(s.singles-1), s.singles-1)
	}
	// The sum over i of C(P-1, i)·C(k-i+P+S, P+S). Each term is worked out from the one before.
	free := s.pairs + s.singles
	term, sum := binomial(k+float64(free), free), 0.0
	for i := 0.0; i < float64(s.pairs) && i <= k && !math.IsInf(sum, 1); i++ {
		sum += term
		term *= (float64(s.pairs) - 1 - i) / (i + 1) * (k - i) / (k - i + float64(free))
	}
	return sum
}

// binomial returns C(n, r), rounded, or infinity if a float cannot hold it.
func binomial(n float64, r int) float64 {
	product := 1.0
	for i := 1.0; i <= float64(r); i++ {
		product *= (n - float64(r) + i) / i
	}
	return product
}

func (s *spread) byArea(k float64) float64 {
	if s.area == 0 {
		return s.length*k + 1
	}
	return s.area*k*k + (s.area+1)*k + 1
}

// byScale sums over the number j of short moves, in a few runs. For each run it takes the most of either kind.
func (s *spread) byScale(k float64) float64 {
	const runs = 16
	length := math.Floor(k/runs) + 1
	sum := 0.0
	for first := 0.0; first <= k; first += length {
		last := min(k, first+length-1)
		sum += (last - first + 1) * s.short.points(last) * s.long.points(k-first)
	}
	return sum
}
