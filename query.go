package horsewalk

import (
	"fmt"
	"time"

	"github.com/horsewalk/horsewalk/internal/count/method"
)

// Query picks out a set of walks, and says how to work on them. Each method of [Board] names the fields it needs.
type Query struct {
	From  Points // where walks start; if not given, 0,0
	To    Points // where they end
	Steps Steps  // how many moves they make

	Mod    uint64 // if not 0, counts are taken modulo this: any number up to 2^63, prime or not
	Method Method // if not given, MethodAuto

	// A job whose estimate passes one of these is refused with a [LimitError] before it starts.
	// To stop a job that is running, use its context.
	MaxMemory int64         // in bytes; if 0, 4 GiB; on a 32-bit machine, at most 1.5 GiB
	MaxTime   time.Duration // if 0, ten minutes

	// Progress, if set, is told from time to time what fraction of the job is done.
	// Report, if set, is told what was done. Neither is called from two goroutines at once. JSON leaves them out.
	Progress func(done float64) `json:"-"`
	Report   func(Work)         `json:"-"`
}

// Method is a way of counting. All give the same answers. More may be added.
type Method string

// The methods, with their cost for k moves on a board of n points.
const (
	MethodAuto      Method = "auto"      // the cheapest, by estimate
	MethodRecursion Method = "recursion" // try every move: about 8^k calls, and no memory
	MethodTable     Method = "table"     // fill in one layer of counts per move: n·k cells
	MethodJump      Method = "jump"      // leap along a linear recurrence: O(log k) products of polynomials
	MethodFormula   Method = "formula"   // a closed form, for two moves or a leaper on the open plane; else an error
)

// Work tells how an answer was reached.
type Work struct {
	Method Method  // never MethodAuto
	Amount float64 // how many Units
	Unit   string  // such as "calls", "cells" or "products"
	Detail string  // for people, such as the order of the recurrence; it may be empty, and the wording may change
	source
}

// Steps is the length, or the lengths, that walks may have. The zero value means that none was given.
// Two values are equal by == if they were made alike.
type Steps struct {
	given    bool
	lengths  method.Lengths
	min, max int64
}

// Exactly selects the walks of k moves.
func Exactly(k int64) Steps { return Between(k, k) }

// Between selects the walks of from a to b moves, both included.
func Between(a, b int64) Steps { return Steps{given: true, min: a, max: b} }

// Shortest selects the walks of the one least length from any start to any target.
func Shortest() Steps { return Steps{given: true, lengths: method.Shortest} }

// AnyLength selects the walks of every length. If they are infinitely many, the [InputError] names a cycle.
func AnyLength() Steps { return Steps{given: true, lengths: method.AnyLength} }

// Range returns the least and the greatest length of a value made by [Exactly] or [Between].
func (s Steps) Range() (a, b int64, ok bool) { return s.min, s.max, s.isRange() }

func (s Steps) isRange() bool { return s.given && s.lengths == method.InRange }

// String returns "10", "0..6", "shortest" or "any", and "" for the zero value.
func (s Steps) String() string {
	switch {
	case !s.isRange():
		return [...]string{method.Shortest: "shortest", method.AnyLength: "any"}[s.lengths]
	case s.min == s.max:
		return fmt.Sprint(s.min)
	}
	return fmt.Sprintf("%d..%d", s.min, s.max)
}
