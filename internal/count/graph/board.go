package graph

import (
	"cmp"
	"iter"
	"slices"
)

// Rect is the points from (X0,Y0) to (X1,Y1), both included. It can be far larger than any graph.
type Rect struct{ X0, Y0, X1, Y1 int64 }

// far is beyond every point that a walk within MaxPoints points can reach, and small enough to add to itself.
const far = 1 << 60

// Plane is the rectangle of the unbounded board.
func Plane() Rect { return Rect{-far, -far, far, far} }

// Holds reports whether p lies in r.
func (r Rect) Holds(p Point) bool {
	x, y := int64(p.X), int64(p.Y)
	return r.X0 <= x && x <= r.X1 && r.Y0 <= y && y <= r.Y1
}

// Contains reports whether all of s lies in r.
func (r Rect) Contains(s Rect) bool { return r.Intersect(s) == s }

// IsEmpty reports whether r has no point.
func (r Rect) IsEmpty() bool { return r.X0 > r.X1 || r.Y0 > r.Y1 }

// Size returns the width and the height.
func (r Rect) Size() (width, height int64) { return r.X1 - r.X0 + 1, r.Y1 - r.Y0 + 1 }

// Around returns the least rectangle that holds the points.
func Around(points ...Point) Rect {
	r := Rect{far, far, -far, -far}
	for _, p := range points {
		r = r.union(Rect{int64(p.X), int64(p.Y), int64(p.X), int64(p.Y)})
	}
	return r
}

func (r Rect) union(s Rect) Rect {
	return Rect{min(r.X0, s.X0), min(r.Y0, s.Y0), max(r.X1, s.X1), max(r.Y1, s.Y1)}
}

// Intersect returns the points that lie in both rectangles.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{max(r.X0, s.X0), max(r.Y0, s.Y0), min(r.X1, s.X1), min(r.Y1, s.Y1)}
}

// Widened returns where a walk from r can be after up to so many moves, given the [Span] of the moves.
func (r Rect) Widened(span Rect, steps int64) Rect {
	return Rect{
		X0: r.X0 - cappedProduct(steps, -span.X0), X1: r.X1 + cappedProduct(steps, span.X1),
		Y0: r.Y0 - cappedProduct(steps, -span.Y0), Y1: r.Y1 + cappedProduct(steps, span.Y1),
	}
}

// Board is a whole board, bounded or not. Work is done on a Graph cut from it.
type Board struct {
	Bounds        Rect
	Moves         []Move  // distinct, and sorted by DX and then DY
	Blocks, Holes []Point // each sorted by Compare; a point in both is a block
}

// Compare orders points by X and then Y.
func Compare(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }

// At returns what stands on a point. Off the board all is Hole.
func (b *Board) At(p Point) Cell {
	switch {
	case !b.Bounds.Holds(p):
		return Hole
	case contains(b.Blocks, p):
		return Block
	case contains(b.Holes, p):
		return Hole
	}
	return Free
}

// OnlyFree returns those of the points that are free. It is the same slice if they all are.
func (b *Board) OnlyFree(points []Point) []Point {
	isTaken := func(p Point) bool { return b.At(p) != Free }
	if !slices.ContainsFunc(points, isTaken) {
		return points
	}
	return slices.DeleteFunc(slices.Clone(points), isTaken)
}

// ObstaclesIn yields the blocks and then the holes that lie in a rectangle, each with its kind.
func (b *Board) ObstaclesIn(r Rect) iter.Seq2[Point, Cell] {
	return func(yield func(Point, Cell) bool) {
		for i, sorted := range [...][]Point{b.Blocks, b.Holes} {
			kind := [...]Cell{Block, Hole}[i]
			byX := func(p Point, x int64) int { return cmp.Compare(int64(p.X), x) }
			first, _ := slices.BinarySearchFunc(sorted, r.X0, byX)
			for _, p := range sorted[first:] {
				if int64(p.X) > r.X1 {
					break
				}
				if r.Holds(p) && !yield(p, kind) {
					return
				}
			}
		}
	}
}

// Reversed returns the board on which the same walks run from end to start. A leg stays where it was.
func (b *Board) Reversed() *Board {
	reversed := *b
	reversed.Moves = reversedMoves(b.Moves)
	return &reversed
}

// contains is a binary search among sorted points. It has no branch to mispredict, since a batch asks at every line.
func contains(sorted []Point, p Point) bool {
	if len(sorted) == 0 {
		return false
	}
	first := 0 // of the n points among which p must be
	for n := len(sorted); n > 1; n -= n / 2 {
		middle := sorted[first+n/2]
		before := (int64(p.X) - int64(middle.X) + (int64(p.Y)-int64(middle.Y))>>63) >> 63 // all ones if p is before it
		first += n / 2 &^ int(before)
	}
	return sorted[first] == p
}

// BlockOnLeg returns the block that hobbles a move from a point, if there is one.
func (b *Board) BlockOnLeg(from Point, m Move) (block Point, found bool) {
	leg := Point{from.X + m.LegX, from.Y + m.LegY}
	if m.HasLeg && b.At(leg) == Block {
		return leg, true
	}
	return Point{}, false
}

// SizeError says that a question needs a rectangle of more than MaxPoints points.
type SizeError struct{ Width, Height int64 }

func (*SizeError) Error() string { return "the walks spread over too many points" }

// IsEndless reports whether the walks spread too far for Width and Height to tell.
func (e *SizeError) IsEndless() bool { return max(e.Width, e.Height) >= far/2 }

// Cut returns the graph of the part of the board that lies in a window. If there is none, the graph is a lone hole.
func (b *Board) Cut(window Rect) (*Graph, error) {
	window = window.Intersect(b.Bounds)
	width, height := window.Size()
	if width <= 0 || height <= 0 {
		return &Graph{Width: 1, Height: 1, Cells: []Cell{Hole}}, nil
	}
	if width > MaxPoints || height > MaxPoints || width*height > MaxPoints {
		return nil, &SizeError{width, height}
	}
	g := &Graph{Origin: Point{int(window.X0), int(window.Y0)}, Width: int(width), Height: int(height)}
	for _, m := range b.Moves {
		if max(m.DX, -m.DX) < g.Width && max(m.DY, -m.DY) < g.Height {
			g.Moves = append(g.Moves, m)
		}
	}
	for p, kind := range b.ObstaclesIn(window) {
		if g.Cells == nil {
			g.Cells = make([]Cell, g.Size())
		}
		index, _ := g.Locate(p)
		if g.Cells[index] == Free { // a point that is both stays a block
			g.Cells[index] = kind
		}
	}
	return g, nil
}

// FreePoints yields the free points of a bounded board, sorted by Compare.
func (b *Board) FreePoints(yield func(Point) bool) {
	blocks, holes := b.Blocks, b.Holes
	// passes reports whether p is the next of the sorted obstacles, and if so drops it.
	passes := func(obstacles *[]Point, p Point) bool {
		found := len(*obstacles) > 0 && (*obstacles)[0] == p
		if found {
			*obstacles = (*obstacles)[1:]
		}
		return found
	}
	for x := b.Bounds.X0; x <= b.Bounds.X1; x++ {
		for y := b.Bounds.Y0; y <= b.Bounds.Y1; y++ {
			p := Point{int(x), int(y)}
			block, hole := passes(&blocks, p), passes(&holes, p)
			if !block && !hole && !yield(p) {
				return
			}
		}
	}
}
