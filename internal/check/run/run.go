// Package run runs a program on cases, gives each run its verdict, and keeps the record of one check.
//
// This is where check reads a clock: a run that passes its time limit is stopped, and every run is timed.
package run

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Verdict is an online judge's word on a run, or on a file.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	CompileError Verdict = "CE"
	NoSolution   Verdict = "NONE"
)

// Meaning says in a few words what a verdict means.
func (v Verdict) Meaning() message.Text {
	return message.New(map[Verdict]message.Format{
		Accepted:     "accepted",
		WrongAnswer:  "wrong answer",
		RuntimeError: "runtime error",
		TimeLimit:    "time limit exceeded",
		MemoryLimit:  "memory limit exceeded",
		CompileError: "does not compile",
		NoSolution:   "no solution found",
	}[v])
}

// Options say how to run a program. The functions must be safe for concurrent use, and all but Run may be nil.
type Options struct {
	// Run runs a case in a fresh process.
	Run func(context.Context, process.Job) (process.Result, error)
	// Quick asks a process that serves many cases, and reports whether that gave a result. Its passes are believed.
	// Its failures are believed only once several have been seen to happen in a fresh process too.
	Quick func(context.Context, process.Job) (result process.Result, ok bool)
	// Whole is set for a program that reads its input and prints its answer, and not for a function.
	Whole bool

	Timeout time.Duration // for each case
	// ExtraTime lets a slow language have the time that judges give it, on problems that have published limits.
	// It is not set if the user chose the timeout. TimeFactor then tells how many times slower than C the language is.
	ExtraTime  bool
	TimeFactor int

	Workers  int // how many cases may run at once
	Progress func(done float64)
	Log      func(line string) // is told of each run that counts

	// Machine is shared by the checks that go on at once, if there are several. Each run holds it for reading,
	// and one that must have the machine to itself holds it for writing.
	Machine *sync.RWMutex
}

// Limit returns the time that a program has for a case.
//
// A slow language gets all its extra time only where a plain table takes long. On a smaller case it gets at most twice
// the timeout, for the tables that it may fill before it reads. So a program that tries every walk is found out sooner.
// A table with a layer for each move may be so large that even the extra time is short, and then it gets more.
func (o Options) Limit(p *problem.Problem, c problem.Case) time.Duration {
	const (
		largeTable = 50_000                // entries
		entryTime  = 200 * time.Nanosecond // for a TimeFactor of 1
	)
	if !o.ExtraTime || p.Fixed != nil || o.TimeFactor <= 1 {
		return o.Timeout
	}
	entries := p.TableEntries(c.Input)
	if entries < largeTable {
		return 2 * o.Timeout
	}
	limit := o.Timeout
	if p.Has(problem.Steps) {
		limit = max(limit, time.Duration(entries)*entryTime)
	}
	return time.Duration(o.TimeFactor) * limit
}

const (
	// A program may print spareOutput bytes beyond its answer, and keptOutput of those are kept.
	spareOutput = 1 << 20
	keptOutput  = 2 << 10
)

// Run is what a program did on a case. Its Stdout and Stderr are trimmed text, and a long Stdout has lost its middle.
type Run struct {
	problem.Case
	process.Result
	Verdict Verdict
	Limit   time.Duration // the time that it had
	Shared  bool          // it shared its process with other cases, so its time leaves out the start
}

func newRun(c problem.Case, job process.Job, result process.Result) Run {
	r := Run{Case: c, Result: result, Verdict: WrongAnswer, Limit: job.Timeout}
	// The answer is one token, so to trim the output is to compare it by tokens, as judges do.
	output := strings.TrimSpace(parse.DecodeText([]byte(result.Stdout)))
	switch {
	case result.Ending == process.TimedOut:
		r.Verdict = TimeLimit
	case result.Ending == process.OutOfMemory:
		r.Verdict = MemoryLimit
	case result.Ending == process.Crashed:
		r.Verdict = RuntimeError
	case result.Ending == process.Finished && c.Accepts(output):
		r.Verdict = Accepted
	}
	r.Stdout = strings.Clone(Shorten(output, job.MaxOutput-spareOutput+keptOutput))
	r.Stderr = strings.TrimSpace(parse.DecodeText([]byte(result.Stderr)))
	return r
}

// Failed reports whether the verdict is other than Accepted.
func (r Run) Failed() bool { return r.Verdict != Accepted }

// Crashed reports whether the verdict is RuntimeError.
func (r Run) Crashed() bool { return r.Verdict == RuntimeError }

// TimedOut reports whether the verdict is TimeLimit.
func (r Run) TimedOut() bool { return r.Verdict == TimeLimit }

// WasStopped reports whether the run passed the limit on time or that on memory.
func (r Run) WasStopped() bool { return r.Verdict == TimeLimit || r.Verdict == MemoryLimit }

// WasTooLarge reports whether the run was stopped, and larger cases would be too. A case with no move to make tells
// nothing of the others: there a loop that counts down to 1 misses its end.
func (r Run) WasTooLarge() bool { return r.WasStopped() && !r.NoMove }

// Shorten cuts the middle out of a text of more than limit bytes.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2], "") + " ... " + strings.ToValidUTF8(text[len(text)-limit/2:], "")
}

// Count returns how many items pass a test.
func Count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
