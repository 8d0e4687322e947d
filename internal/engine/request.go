// Package engine counts walks. Every question is u·A^k·v, for a graph's adjacency matrix A, its starts u and its
// targets v, and there are three ways to work that out: recursion.go, table.go and jump.go.
//
// Each question has a planner, which prices the ways that could answer it and allocates nothing large.
// The cheapest plan runs, unless it passes the limits: see plan.go.
package engine

import (
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/bigmul"
	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
)

// Method is a way of counting.
type Method string

// The methods. Auto leaves the choice to the planner.
const (
	Auto      Method = "auto"
	Recursion Method = "recursion"
	Table     Method = "table"
	Jump      Method = "jump"
)

// Length says how a Request picks the lengths of its walks.
type Length uint8

// The ways to pick lengths.
const (
	InRange Length = iota // from Min to Max
	Shortest
	AnyLength
)

// Request is a question whose parts have been checked.
type Request struct {
	Board    *graph.Board
	From, To graph.Ends
	Length   Length
	Min, Max int64

	foundLengths bool // Min and Max came of a search for Shortest or AnyLength, so other lengths are no remedy

	Mod       uint64 // 0 for exact counts
	ExactOnly bool   // the question has no modular form, so a refusal must not suggest one
	Decimal   bool   // a count is wanted as text
	Method    Method

	Limit    cost.Cost
	Progress cost.Progress
	Report   func(Work) // may be nil
}

// Work tells how an answer was reached.
type Work struct {
	Method Method
	Amount float64
	Unit   string
	Detail string
}

func (r Request) report(w Work) {
	if r.Report != nil {
		r.Report(w)
	}
}

// quiet returns the request for use as a step of another, whose caller should hear nothing of it.
func (r Request) quiet() Request {
	r.Progress, r.Report = nil, nil
	return r
}

// between returns the request for other lengths.
func (r Request) between(minSteps, maxSteps int64) Request {
	r.Length, r.Min, r.Max = InRange, minSteps, maxSteps
	return r
}

func (r Request) frame() (graph.Problem, error) { return r.Board.Frame(r.From, r.To, r.Min, r.Max) }

func (r Request) allows(m Method) bool { return r.Method == Auto || r.Method == m }

// Number is a count: Text if the request was for Decimal, and otherwise Int, which is the caller's to keep.
type Number struct {
	Int  *big.Int
	Text string
}

func (r Request) number(n *big.Int) Number {
	if r.Decimal {
		return Number{Text: string(bigmul.AppendDecimal(nil, n))}
	}
	return Number{Int: n}
}

// numberCost is the cost of number, for a count of the given size.
func (r Request) numberCost(bits float64) cost.Cost {
	if r.Decimal && r.Mod == 0 {
		return bigmul.DecimalCost(bits)
	}
	return cost.Cost{}
}

// reduce takes n modulo the request's modulus, if it has one, in place.
func (r Request) reduce(n *big.Int) *big.Int {
	if r.Mod == 0 {
		return n
	}
	return n.Mod(n, new(big.Int).SetUint64(r.Mod))
}

// bitsPerMove bounds how fast counts grow.
func bitsPerMove(g *graph.Graph) float64 { return math.Log2(float64(max(1, len(g.Moves)))) }

// exactBits is above the base-2 logarithm of the number of walks of up to the given length, to anywhere:
// there are at most starts · (steps+1) · moves^steps.
func exactBits(p graph.Problem, steps int64) float64 {
	k := float64(steps)
	return math.Log2(float64(max(1, p.Count(p.From)))*(k+1)) + k*bitsPerMove(p.Graph) + 0.01
}

// countBits bounds the size of a count of up to the given length, as the request wants it.
func (r Request) countBits(p graph.Problem, steps int64) float64 {
	if r.Mod != 0 {
		return 64
	}
	return exactBits(p, steps)
}

// intBytes bounds the memory of a big.Int and a pointer to it, with the spare words and the rounding of its allocation.
func intBytes(bits float64) float64 { return 88 + bits/8*1.15 }

// withGarbage allows for the collector, which lets the heap grow to twice what is live.
func withGarbage(liveBytes float64) float64 { return 2.2 * liveBytes }

// addSeconds is the time to add two big.Ints.
func addSeconds(bits float64) float64 { return 5e-9 + bits/64*0.4e-9 }

// edgeSeconds is the time to try one move from one point, in a search.
const edgeSeconds = 4e-9
