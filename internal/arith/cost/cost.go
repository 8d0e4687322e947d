// Package cost is the unit in which each engine tells the planner what a job would take.
package cost

// Cost is an estimate made before a job starts. It is held in floats, so that an absurd job cannot overflow it.
type Cost struct {
	Seconds float64 // wall time, to within a small factor
	Bytes   float64 // an upper bound on peak memory, garbage included
}

// Then is the cost of doing c and then next. The memory adds up, since c's may not have been collected yet.
func (c Cost) Then(next Cost) Cost {
	return Cost{c.Seconds + next.Seconds, c.Bytes + next.Bytes}
}

// Times is the cost of doing c so many times, one after another, in the same memory.
func (c Cost) Times(n float64) Cost { return Cost{c.Seconds * n, c.Bytes} }

// WithGarbage bounds the memory of work that holds so many bytes and keeps replacing them: Go's collector lets
// the heap grow to twice what is live, and a little more while it runs.
func WithGarbage(liveBytes float64) float64 { return 2.2 * liveBytes }

// Progress is told what fraction of a job is done. It may be nil, and is never called from two goroutines at once.
type Progress func(done float64)

// Report passes on the fraction done, if anyone listens.
func (p Progress) Report(done float64) {
	if p != nil {
		p(done)
	}
}

// Part returns the Progress of a stage that spans the fractions from..to of p's job.
func (p Progress) Part(from, to float64) Progress {
	if p == nil {
		return nil
	}
	return func(done float64) { p(from + done*(to-from)) }
}
