package method

// The sizes and costs that all methods estimate alike.

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/message"
)

// BitsPerMove bounds how fast counts grow.
func BitsPerMove(moves []graph.Move) float64 { return math.Log2(float64(max(1, len(moves)))) }

// ExactBits is above the base-2 logarithm of the number of walks of up to the given length, to anywhere:
// there are at most starts · (steps+1) · moves^steps.
func ExactBits(p graph.Problem, steps int64) float64 {
	k := float64(steps)
	return math.Log2(float64(max(1, p.Count(p.From)))*(k+1)) + k*BitsPerMove(p.Moves) + 0.01
}

// Bits bounds the bits of a count of walks of at most so many moves. Under a modulus it is 64.
func (o Output) Bits(p graph.Problem, steps int64) float64 {
	if o.Mod != 0 {
		return 64
	}
	return ExactBits(p, steps)
}

// NumberBytes bounds the memory of a Number of the given size. A decimal digit takes a byte, and holds 3.3 bits.
func (o Output) NumberBytes(bits float64) float64 {
	const unboxed = 24
	switch {
	case bits <= 64:
		return unboxed
	case o.Decimal:
		return unboxed + cost.IntBytes(bits*8/3.3)
	}
	return unboxed + cost.IntBytes(bits)
}

// HoldingCost is the cost of handing over the counts, and of the reader's holding them.
func (o Output) HoldingCost(bits float64) cost.Cost {
	c := cost.Cost{Seconds: o.Reads * cost.AddSeconds(0), Bytes: cost.WithGarbage(o.Held * o.NumberBytes(bits))}
	if bits > 64 {
		c.Seconds = o.Reads * cost.CopySeconds(bits)
	}
	return c
}

// DecimalCost is the cost of printing the counts, if they will be printed, for a method that has them as big.Ints.
func (o Output) DecimalCost(bits float64) cost.Cost {
	if !o.Decimal || bits <= 64 {
		return cost.Cost{}
	}
	return bigmul.DecimalCost(bits).Times(o.Reads)
}

// SearchCost is the cost of some passes over the graph, holding so many bytes for each point.
func SearchCost(g *graph.Graph, passes, bytesPerPoint float64) cost.Cost {
	points := float64(g.Size())
	edges := points * float64(len(g.Moves)+1)
	return cost.Cost{Seconds: passes * edges * cost.EdgeSeconds, Bytes: points * (bytesPerPoint + 1)}
}

// SortCost is the cost of sorting a graph's points topologically. That takes two searches, and then a pass in the
// sorted order.
func SortCost(g *graph.Graph) cost.Cost {
	c := SearchCost(g, 2, graph.TopologicalBytes)
	c.Seconds += float64(g.Size()) * cost.SortedSeconds(len(g.Moves))
	return c
}

// Counts shorter than this many bits are not why a job is costly.
const longBits = 1e4

// DigitsUpTo returns a plan's Why, from a bound on the size of its counts.
func DigitsUpTo(bits float64) message.Text { return digits("an exact count has up to %s digits", bits) }

// DigitsAbout returns a plan's Why, from an estimate of the size of its counts.
func DigitsAbout(bits float64) message.Text {
	return digits("an exact count has about %s digits", bits)
}

func digits(format message.Format, bits float64) message.Text {
	if bits < longBits {
		return message.Text{}
	}
	return message.New(format, message.Figure(bits*math.Log10(2)))
}
