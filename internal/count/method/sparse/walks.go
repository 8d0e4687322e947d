package sparse

// Where the walks of a question can be after each move, and what it costs to follow them.

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// walks is a question that the sparse table can answer.
type walks struct {
	method.Question
	starts  []graph.Point // those that are free
	window  graph.Rect    // holds every walk
	targets graph.Rect    // holds those that are listed
	span    graph.Rect    // of the moves
	spread  spread
}

// farthest bounds the coordinates of a list's points, so that they still fit an int after one more move.
const farthest = min(1<<59, math.MaxInt-1_000_000_000)

func newWalks(q method.Question) (*walks, error) {
	if q.Lengths != method.InRange || q.From.All {
		return nil, method.ErrUnsupported
	}
	w := &walks{
		Question: q,
		starts:   q.Board.OnlyFree(q.From.Points),
		window:   q.Board.Window(q.From, q.To, q.Max),
		targets:  graph.Around(q.To.Points...),
		span:     graph.Span(q.Board.Moves),
		spread:   newSpread(q.Board.Moves),
	}
	fitsInts := graph.Rect{X0: -farthest, Y0: -farthest, X1: farthest, Y1: farthest}.Contains(w.window)
	if !fitsInts || w.mostPoints() > graph.MaxPoints {
		width, height := w.window.Size()
		return nil, &graph.SizeError{Width: width, Height: height}
	}
	return w, nil
}

// regionAt returns a rectangle outside which no point of a layer can lie on a walk: no target is in reach from there.
func (w *walks) regionAt(step int64) graph.Rect {
	if w.To.All {
		return w.Board.Bounds
	}
	backwards := graph.Rect{X0: -w.span.X1, Y0: -w.span.Y1, X1: -w.span.X0, Y1: -w.span.Y0}
	return w.window.Intersect(w.targets.Widened(backwards, w.Max-step))
}

// spreadAt bounds the points of a layer. It never falls from one step to the next.
func (w *walks) spreadAt(step int64) float64 {
	return min(float64(len(w.starts))*w.spread.points(float64(step)), area(w.window))
}

// mostPoints bounds the points of every layer.
func (w *walks) mostPoints() float64 { return w.spreadAt(w.Max) }

// pointsAt is a closer bound than spreadAt, which falls as the targets come near.
func (w *walks) pointsAt(step int64) float64 { return min(w.spreadAt(step), area(w.regionAt(step))) }

func area(r graph.Rect) float64 {
	width, height := r.Size()
	return float64(max(0, width)) * float64(max(0, height))
}

// sumOverSteps returns about the sum of f from first to last, both included.
// It takes f at the end of each of a few runs of steps, so if f never falls, the result is an upper bound.
func (w *walks) sumOverSteps(first, last int64, f func(step int64) float64) float64 {
	const runs = 32
	length := (last-first)/runs + 1
	sum := 0.0
	for end := last; end >= first; end -= length {
		sum += f(end) * float64(min(length-1, end-first)+1)
	}
	return sum
}

// bitsAt bounds the size of a count in a layer, and of the sum of all the counts up to that layer.
func (w *walks) bitsAt(step int64) float64 {
	if w.Mod != 0 {
		return 63
	}
	k := float64(step)
	return math.Log2(float64(max(1, len(w.starts)))*(k+1)) + k*method.BitsPerMove(w.Board.Moves) + 0.01
}

// wordsAt returns how many words hold a number of bitsAt bits.
func (w *walks) wordsAt(step int64) float64 { return math.Floor(w.bitsAt(step)/64) + 1 }

// pointBytes is the memory of one point of a layer, with its count.
func (w *walks) pointBytes(step int64) float64 { return 16 + 8*w.wordsAt(step) }

// sweepCost is the cost of making every layer, and of adding up each over the targets.
func (w *walks) sweepCost() cost.Cost {
	moves := float64(len(w.Board.Moves))
	levels := math.Ceil(math.Log2(max(2, moves)))
	hobbles := w.Board.Moves[0].HasLeg && len(w.Board.Blocks) > 0
	stepSeconds := func(step int64) float64 {
		// The merges of each level make at most a point for each move from each point, and each at most a whole layer.
		before, after := w.pointsAt(max(0, step-1)), w.pointsAt(step)
		merged := 0.0
		for level := range int(levels) {
			merged += min(moves*before, float64(int(1)<<level)*after)
		}
		if hobbles {
			merged += 2 * moves * before
		}
		perPoint := cost.SparseMerge + w.wordsAt(step)*cost.SparseWord
		return moves*cost.SparseStep + merged*perPoint + float64(len(w.To.Points))*cost.SparseLookup
	}
	// There is a list for the current layer, one for each level, and one for the merge in hand.
	// Each leaves its old memory behind when it grows.
	lists := levels + 2
	if hobbles {
		lists++
	}
	listBytes := (w.mostPoints() + 2) * w.pointBytes(w.Max)
	return cost.Cost{
		Seconds: w.sumOverSteps(0, w.Max, stepSeconds) + 2*listBytes*cost.StencilByte,
		Bytes:   cost.WithGarbage(lists*listBytes) + 32<<10,
	}
}

// readingCost is the cost of finding the counts that are read, and of turning them into what the reader wants.
func (w *walks) readingCost(reader method.Output) cost.Cost {
	bits := w.bitsAt(w.Max)
	finding := cost.Cost{Seconds: reader.Reads * cost.SparseLookup}
	return finding.Then(reader.HoldingCost(bits)).Then(reader.DecimalCost(bits))
}
