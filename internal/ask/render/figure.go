// Package render writes answers down: for people as text boards and SVG pictures, and for programs as CSV,
// JSON, b-files and PARI/GP. It computes nothing about walks.
package render

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

type point = horsewalk.Point

// Scene is what all the figures of one question share: the board, and the points to mark on it.
type Scene struct {
	board           *horsewalk.Board
	layout          horsewalk.Layout
	starts, targets []point         // sorted
	printer         message.Printer // shows the titles, captions and legends
}

// NewScene returns the scene of a query. A set of points that is [horsewalk.Anywhere] is not marked.
func NewScene(board *horsewalk.Board, from, to horsewalk.Points, printer message.Printer) *Scene {
	return &Scene{board: board, layout: board.Layout(), starts: from.List(), targets: to.List(), printer: printer}
}

// Layout returns the layout of the board.
func (s *Scene) Layout() horsewalk.Layout { return s.layout }

// Extent returns the part of the board to draw: all of it, or if it has no edges,
// the least rectangle that holds the marked points and the given ones.
func (s *Scene) Extent(points ...point) Rect {
	if s.layout.Unbounded {
		return Around(slices.Concat(s.starts, s.targets, points))
	}
	return Rect{Max: point{X: s.layout.Width - 1, Y: s.layout.Height - 1}}
}

const maxListedPoints = 1 << 24

// Huge reports whether the board has edges, and too many points within them to visit each.
func (s *Scene) Huge() bool { return int64(s.layout.Width)*int64(s.layout.Height) > maxListedPoints }

// CheckListing returns a [*horsewalk.LimitError] if the board is too large to have a row or a cell for each point.
func (s *Scene) CheckListing() error {
	if s.Huge() {
		return pastLimit(
			"listing all of a %dx%d board is past the limit of 2^24 points: ask for the points that you need",
			s.layout.Width, s.layout.Height)
	}
	return nil
}

// withListingAdvice ends a note on what a drawing leaves out with the advice to use CSV, unless that would be refused.
func (s *Scene) withListingAdvice(advice message.Format, note message.Text) message.Text {
	if s.Huge() {
		advice = "%v."
	}
	return message.New(advice, note)
}

// Figure is one drawing of a scene.
type Figure struct {
	Title  message.Text
	Extent Rect
	Kind   Kind
	Value  func(horsewalk.Point) *big.Int // the number at a free point; nil if the figure has no numbers
	Sums   []Sum
	Total  *big.Int          // of all the points; nil if it is not to be shown
	Route  []horsewalk.Point // drawn only in SVG
	Notes  []message.Text    // sentences to put under the board
}

func (f Figure) notes() []message.Text {
	if f.Total == nil {
		return f.Notes
	}
	return append([]message.Text{message.New("All the points sum to %v.", Approximate(f.Total, 30))}, f.Notes...)
}

// wrap shows a text in the reader's language, in lines of at most so many columns.
func (s *Scene) wrap(text message.Text, columns int) []string {
	return Wrap(s.printer.Print(text), columns)
}

// Kind says what the numbers of a figure are, and so how to shade and shorten them.
type Kind int

// The kinds of number.
const (
	Counts    Kind = iota // 0 is left blank, and shades follow the logarithm
	Residues              // 0 is left blank, and size means nothing: one shade, and no rounding
	Distances             // -1 is left blank, and shades are evenly spaced
)

// cell is a point of a figure, ready to draw.
type cell struct {
	at                         point
	block, hole, start, target bool
	value                      *big.Int // nil if it is left blank
}

// cells returns the points of the view in reading order: highest rank first.
func (s *Scene) cells(f Figure, view Rect) []cell {
	cells := make([]cell, 0, view.columns()*view.rows())
	for y := view.Max.Y; y >= view.Min.Y; y-- {
		for x := view.Min.X; x <= view.Max.X; x++ {
			cells = append(cells, s.cell(f, point{X: x, Y: y}))
		}
	}
	return cells
}

func (s *Scene) cell(f Figure, p point) cell {
	c := cell{at: p, start: contains(s.starts, p), target: contains(s.targets, p)}
	switch {
	case !s.board.IsFree(p):
		c.block = contains(s.layout.Blocks, p)
		c.hole = !c.block
	case f.Value != nil:
		n := f.Value(p)
		if n.Sign() > 0 || n.Sign() == 0 && f.Kind == Distances {
			c.value = n
		}
	}
	return c
}

// contains reports whether p is among the points, which are sorted by x and then y.
func contains(sorted []point, p point) bool {
	_, found := slices.BinarySearchFunc(sorted, p, func(a, b point) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	return found
}

// usedSigns lists the signs that a drawing has used, so that its legend explains those and no others.
type usedSigns struct {
	start, target, block, hole, blank bool
	term, route, shortened            bool
}

func (k *usedSigns) add(c cell) {
	k.start = k.start || c.start
	k.target = k.target || c.target
	k.block = k.block || c.block
	k.hole = k.hole || c.hole
	k.blank = k.blank || c.value == nil && !c.block && !c.hole
}
