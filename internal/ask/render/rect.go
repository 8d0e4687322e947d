package render

import "github.com/horsewalk/horsewalk"

// Rect is a rectangle of points, both corners included.
type Rect struct{ Min, Max horsewalk.Point }

// Around returns the least rectangle that holds the points, or the point 0,0 if there are none.
func Around(points []horsewalk.Point) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	r := Rect{points[0], points[0]}
	for _, p := range points {
		r.Min = point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}
		r.Max = point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}
	}
	return r
}

func (r Rect) holds(p point) bool { return Around([]point{r.Min, r.Max, p}) == r }

// size returns int64, since on a 32-bit machine the span of two far points does not fit an int.
func (r Rect) size() (columns, rows int64) {
	return int64(r.Max.X) - int64(r.Min.X) + 1, int64(r.Max.Y) - int64(r.Min.Y) + 1
}

// columns and rows serve rectangles that are small enough to draw.
func (r Rect) columns() int { return r.Max.X - r.Min.X + 1 }
func (r Rect) rows() int    { return r.Max.Y - r.Min.Y + 1 }

// crop returns a part of r of at most the given size. It is centred on the points
// if they all fit, and otherwise on the first of them.
func (r Rect) crop(columns, rows int, points []point) Rect {
	focus := Around(points)
	width, height := focus.size()
	if len(points) > 0 && (width > int64(columns) || height > int64(rows)) {
		focus = Around(points[:1])
	}
	r.Min.X, r.Max.X = cropSpan(r.Min.X, r.Max.X, columns, focus.Min.X+(focus.columns()-1)/2)
	r.Min.Y, r.Max.Y = cropSpan(r.Min.Y, r.Max.Y, rows, focus.Min.Y+(focus.rows()-1)/2)
	return r
}

func cropSpan(low, high, length, centre int) (first, last int) {
	first = max(low, min(centre-(length-1)/2, high-length+1))
	return first, min(high, first+length-1)
}
