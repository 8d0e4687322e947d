package horsewalk

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/message"
)

const maxMoves = 256

// Piece is a list of moves. The zero value is the [Horse].
type Piece struct {
	unhobbled bool
	moves     []Point // sorted; unused by the horse
}

// Horse returns the Xiangqi horse. It moves as a knight does, but not past a block that stands beside it
// in the direction of the move's longer part: that hobbles its leg (蹩马腿).
func Horse() Piece { return Piece{} }

// Knight returns the chess knight, which nothing hobbles.
func Knight() Piece { return Leaper(1, 2) }

// King returns the chess king.
func King() Piece { return Custom(append(Leaper(0, 1).moves, Leaper(1, 1).moves...)...) }

// Leaper returns the piece that jumps m points along either axis and n along the other, in all directions.
// The camel is Leaper(1, 3), the zebra Leaper(2, 3) and the giraffe Leaper(1, 4).
func Leaper(m, n int) Piece {
	return Custom(sortedSet([]Point{{m, n}, {m, -n}, {-m, n}, {-m, -n}, {n, m}, {n, -m}, {-n, m}, {-n, -m}})...)
}

// Custom returns the piece with exactly these moves, one way each and never hobbled. The move 0,0 is a pass.
// [NewBoard] refuses a piece with no move, with more than 256, or with one given twice.
func Custom(moves ...Point) Piece {
	moves = append([]Point(nil), moves...)
	slices.SortFunc(moves, comparePoints)
	return Piece{unhobbled: true, moves: moves}
}

// Moves returns the piece's moves, sorted by X and then Y.
func (p Piece) Moves() []Point {
	if !p.unhobbled {
		return Knight().moves
	}
	return slices.Clone(p.moves)
}

// Leg returns where, from the piece, a block would hobble one of its moves. Only the horse has legs.
func (p Piece) Leg(move Point) (leg Point, ok bool) {
	if p.unhobbled || !isKnightMove(move) {
		return Point{}, false
	}
	return Point{move.X / 2, move.Y / 2}, true
}

func isKnightMove(m Point) bool {
	x, y := max(m.X, -m.X), max(m.Y, -m.Y)
	return min(x, y) == 1 && max(x, y) == 2
}

// graphMoves checks the piece and returns its moves with their legs.
func (p Piece) graphMoves() ([]graph.Move, error) {
	steps := p.Moves()
	if len(steps) == 0 {
		return nil, inputErrorf("Piece", "the piece has no move: give at least one")
	}
	if len(steps) > maxMoves {
		return nil, limitError(message.New("the piece has %d moves, and the limit is %d", len(steps), maxMoves))
	}
	moves := make([]graph.Move, len(steps))
	for i, step := range steps {
		if i > 0 && step == steps[i-1] {
			return nil, inputErrorf("Piece", "the move %v is given twice: list each move once", step)
		}
		if !withinCoordinates(step) {
			return nil, inputErrorf("Piece",
				"the move %v is too long: each part can be at most %d", step, maxCoordinate)
		}
		leg, hasLeg := p.Leg(step)
		moves[i] = graph.Move{DX: step.X, DY: step.Y, HasLeg: hasLeg, LegX: leg.X, LegY: leg.Y}
	}
	return moves, nil
}
