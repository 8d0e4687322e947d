package horsewalk

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/distance"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method/formula"
	"github.com/horsewalk/horsewalk/internal/message"
)

// maxCoordinate bounds points and moves, so that their sums and differences fit an int on every platform.
const maxCoordinate = 1_000_000_000

func withinCoordinates(p Point) bool {
	return -maxCoordinate <= min(p.X, p.Y) && max(p.X, p.Y) <= maxCoordinate
}

// Layout describes a board and the piece that walks on it. The zero value is the horse on an empty Xiangqi board.
//
// A method that holds every point lets the walks of one query spread over a rectangle of 2^24 points. A count, a
// sequence or a table may spread further if no layer has more points than that. Formulas have no such limit,
// and neither has a count of every length for moves that all lead one way.
type Layout struct {
	// X runs from 0 to Width-1 and Y from 0 to Height-1.
	// A side has at most 10^9 points. If both are 0, the board is 9x10.
	Width, Height int
	// Unbounded takes the edges away; leave Width and Height 0. Coordinates run to ±10^9.
	Unbounded bool

	Piece  Piece
	Blocks []Point // standing pieces: nothing lands there, and they hobble the horse
	Holes  []Point // nothing lands there, and they hobble nothing; a point in both lists is a block
}

// Board answers questions about the walks on a [Layout]. It never changes, and is safe for concurrent use.
// Make one with [NewBoard].
type Board struct {
	board     graph.Board
	piece     Piece
	distances *distance.Finder
}

// NewBoard checks a layout and returns its board. The error is an [*InputError] or a [*LimitError].
func NewBoard(l Layout) (*Board, error) {
	bounds, err := l.bounds()
	if err != nil {
		return nil, err
	}
	b := &Board{board: graph.Board{Bounds: bounds}, piece: l.Piece}
	b.distances = distance.NewFinder(&b.board, formula.Distance)
	if b.board.Moves, err = l.Piece.graphMoves(); err != nil {
		return nil, err
	}
	if b.board.Blocks, err = b.onBoard("Blocks", "the block %v", l.Blocks); err != nil {
		return nil, err
	}
	if b.board.Holes, err = b.onBoard("Holes", "the hole %v", l.Holes); err != nil {
		return nil, err
	}
	return b, nil
}

func (l Layout) bounds() (graph.Rect, error) {
	width, height := int64(l.Width), int64(l.Height)
	switch sized := width != 0 || height != 0; {
	case l.Unbounded && sized:
		return graph.Rect{}, inputErrorf("Unbounded", "an unbounded board cannot also be %dx%d", width, height)
	case l.Unbounded:
		return graph.Plane(), nil
	case !sized:
		width, height = 9, 10
	case width < 1 || height < 1:
		side := "Width"
		if width >= 1 {
			side = "Height"
		}
		return graph.Rect{}, inputErrorf(side,
			"a %dx%d board has no points: each side must be at least 1", width, height)
	case max(width, height) > maxCoordinate:
		return graph.Rect{}, limitError(
			message.New("a %dx%d board is past the limit of 10^9 points on a side", width, height))
	}
	return graph.Rect{X1: width - 1, Y1: height - 1}, nil
}

// Layout returns a copy of the board's layout, with its size filled in and its points sorted.
func (b *Board) Layout() Layout {
	l := Layout{Unbounded: b.unbounded(), Piece: b.piece}
	l.Blocks, l.Holes = publicPoints(b.board.Blocks), publicPoints(b.board.Holes)
	if !l.Unbounded {
		width, height := b.board.Bounds.Size()
		l.Width, l.Height = int(width), int(height)
	}
	return l
}

func (b *Board) unbounded() bool { return b.board.Bounds == graph.Plane() }

// IsFree reports whether p is on the board, and neither a block nor a hole.
func (b *Board) IsFree(p Point) bool { return b.board.At(graph.Point(p)) == graph.Free }

// Sources returns the points from which one move leads to p, sorted by X and then Y.
// The count at p in a layer of the table is the sum of the counts at these points in the layer before.
func (b *Board) Sources(p Point) []Point {
	var sources []Point
	for _, m := range b.board.Moves {
		from := Point{p.X - m.DX, p.Y - m.DY}
		_, hobbled := b.board.BlockOnLeg(graph.Point(from), m)
		if b.IsFree(p) && b.IsFree(from) && !hobbled {
			sources = append(sources, from)
		}
	}
	return sortedSet(sources)
}

// Hobbled reports whether a block stands on the leg of the piece's move from one point to another, and where.
func (b *Board) Hobbled(from, to Point) (block Point, hobbled bool) {
	for _, m := range b.board.Moves {
		if from.X+m.DX == to.X && from.Y+m.DY == to.Y {
			leg, hobbled := b.board.BlockOnLeg(graph.Point(from), m)
			return Point(leg), hobbled
		}
	}
	return Point{}, false
}

// onBoard checks that the points are on the board, and returns them as a sorted set.
// The role is how an error names one.
func (b *Board) onBoard(field string, role message.Format, points []Point) ([]graph.Point, error) {
	checked := make([]graph.Point, len(points))
	for i, p := range points {
		if err := b.checkPoint(field, role, p); err != nil {
			return nil, err
		}
		checked[i] = graph.Point(p)
	}
	slices.SortFunc(checked, graph.Compare)
	return slices.Compact(checked), nil
}

func (b *Board) checkPoint(field string, role message.Format, p Point) error {
	bounds := b.board.Bounds
	switch {
	case bounds.Holds(graph.Point(p)) && withinCoordinates(p):
		return nil
	case b.unbounded():
		return inputErrorf(field, "%v is too far out: coordinates run to ±%d", message.New(role, p), maxCoordinate)
	}
	width, height := bounds.Size()
	off := message.New("%v is off the %dx%d board, where x runs from 0 to %d and y from 0 to %d",
		message.New(role, p), width, height, bounds.X1, bounds.Y1)
	if bounds.Holds(graph.Point{X: p.Y, Y: p.X}) {
		return inputErrorf(field, "%v; it would fit the %dx%d board, which has the axes swapped", off, height, width)
	}
	return inputErrorf(field, "%v", off)
}

func publicPoints(points []graph.Point) []Point {
	public := slices.Grow([]Point(nil), len(points))
	for _, p := range points {
		public = append(public, Point(p))
	}
	return public
}
