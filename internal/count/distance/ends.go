package distance

// The distance between far points that have edges or obstacles near them, as opposite corners do.
//
// Search j moves forwards from the starts and j moves backwards from the targets, on the board itself. Call the points
// that each search finds last its frontier. If the searches have not met, a shortest walk has more than 2j moves, is on
// the one frontier after its first j and on the other before its last j. So the distance is 2j more than that between
// the frontiers, and those have points in the open, where Steinitz's lemma applies. If a frontier is empty, that end is
// shut in.
//
// For example, the king cannot be shown to have room between the corners (0,0) and (99,99). After two moves it can be
// on (2,2), and two before the end on (97,97). No points of the frontiers are fewer than 95 moves apart on the plane,
// and those two have room for the lemma's walk, so the distance is 99.

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
)

// The searches give up after mostLevels moves, or at mostWork pairs of points on the frontiers, or moves to try.
// A move is at most longPart long, so their points stay close to the range of coordinates.
const mostLevels, mostWork = 64, 1 << 20

// pastEnds is least, after a search around each end.
func (d *formula) pastEnds(ctx context.Context, from, to []graph.Point) (moves int64, known bool, err error) {
	if s := graph.Span(d.board.Moves); d.atLeast == nil || max(-s.X0, -s.Y0, s.X1, s.Y1) > longPart {
		return 0, false, nil
	}
	forwards, backwards := newBall(d.board, from), newBall(d.board.Reversed(), to)
	for steps := int64(0); steps <= 2*mostLevels; steps++ {
		if slices.ContainsFunc(forwards.frontier, func(p graph.Point) bool { return backwards.seen[p] }) {
			return steps, true, nil
		}
		pairs := int64(len(forwards.frontier)) * int64(len(backwards.frontier))
		if pairs == 0 {
			return -1, true, nil
		}
		if max(pairs, int64(len(forwards.seen)+len(backwards.seen))*int64(len(d.board.Moves))) > mostWork {
			break
		}
		if steps&(steps-1) == 0 { // each try costs about four times the one before
			rest, known, err := d.least(ctx, forwards.frontier, backwards.frontier)
			if rest < 0 || err != nil {
				return rest, known, err
			}
			if moves = steps + rest; known {
				return moves, true, nil
			}
		}
		[]*ball{forwards, backwards}[steps%2].advance()
	}
	return moves, false, nil
}

// ball is the points within some moves of one end. Its frontier is those that are farthest.
type ball struct {
	board    *graph.Board
	frontier []graph.Point
	seen     map[graph.Point]bool
}

func newBall(b *graph.Board, starts []graph.Point) *ball {
	s := &ball{b, starts, map[graph.Point]bool{}}
	for _, p := range starts {
		s.seen[p] = true
	}
	return s
}

func (s *ball) advance() {
	var next []graph.Point
	for _, from := range s.frontier {
		for _, m := range s.board.Moves {
			to := graph.Point{X: from.X + m.DX, Y: from.Y + m.DY}
			if _, hobbled := s.board.BlockOnLeg(from, m); !hobbled && !s.seen[to] && s.board.At(to) == graph.Free {
				s.seen[to], next = true, append(next, to)
			}
		}
	}
	s.frontier = next
}
