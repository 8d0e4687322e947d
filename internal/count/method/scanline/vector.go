package scanline

import "github.com/horsewalk/horsewalk/internal/count/graph"

// farthest bounds the coordinates of the points that are filled, of the moves, and of the steps that describe the
// lines. A dot or cross product of two such vectors is then at most 2^61, and at most 2^62 if one is a difference.
const farthest = 1 << 30

// vector is a point or a step, in 64 bits on every platform.
type vector struct{ x, y int64 }

func vectorOf(p graph.Point) vector { return vector{int64(p.X), int64(p.Y)} }
func stepOf(m graph.Move) vector    { return vector{int64(m.DX), int64(m.DY)} }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(n int64) vector  { return vector{n * v.x, n * v.y} }
func (v vector) dot(w vector) int64    { return v.x*w.x + v.y*w.y }

// cross is positive if w is anticlockwise from v, and 0 if they are parallel.
func (v vector) cross(w vector) int64 { return v.x*w.y - v.y*w.x }

// turned returns v after a quarter turn anticlockwise, so that v.turned().dot(w) is v.cross(w).
func (v vector) turned() vector { return vector{-v.y, v.x} }

func (v vector) isNear() bool { return -farthest <= min(v.x, v.y) && max(v.x, v.y) <= farthest }

// cone is the two outermost moves. The others lie anticlockwise from right, and clockwise from left.
type cone struct{ right, left vector }

// normals returns the directions that point into the cone from its two edges.
func (c cone) normals() (ofRight, ofLeft vector) { return c.right.turned(), c.left.turned().times(-1) }

// neverLoses reports whether no move goes backwards along a direction.
func (c cone) neverLoses(direction vector) bool {
	return direction.dot(c.right) >= 0 && direction.dot(c.left) >= 0
}

func abs(n int64) int64 { return max(n, -n) }

// floorDiv divides by a positive number, and rounds down.
func floorDiv(n, divisor int64) (quotient, rest int64) {
	quotient, rest = n/divisor, n%divisor
	if rest < 0 {
		return quotient - 1, rest + divisor
	}
	return quotient, rest
}
