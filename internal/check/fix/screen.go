package fix

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/fix/edit"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/source"
)

const (
	// A round is two batches, which are built and run side by side. Their size does not depend on the machine, since
	// it decides which changes are compared with each other. The first round is short, since it most often has the fix.
	batchesInRound = 2
	firstBatchSize = 40
	batchSize      = 120

	// A change gets spareTime of the processor for a case, beyond what the program's own runs show that it needs.
	spareTime = 50 * time.Millisecond
	// slowdown is how many times slower than the program a change may be, since it is not optimised.
	slowdown = 10
	// hostedStart stands for the start of a virtual machine or an interpreter, if no run of the program shows it.
	hostedStart = 120 * time.Millisecond

	// Up to smallSize, even a brute force can run many cases.
	smallSize, mostAlike = 6, 96

	maxOutput = 1 << 16 // bytes, beyond the answer
)

// screen is the list of cases on which changes are tried, in order of size.
type screen struct {
	cases []screenCase
	// alike are more cases of the size at which the program first failed. A change that mends the suite's few cases
	// of that size by chance fails one of these.
	alike  []screenCase
	hosted bool // the language runs in a virtual machine or an interpreter
}

type screenCase struct {
	problem.Case
	job  process.Job   // its timeout is the one that the program had
	cpu  time.Duration // the processor time after which a change is given up
	work work
}

// reach is how far a program gets through the screen.
type reach struct {
	passed int  // the number of cases before the first that it fails
	slow   bool // it was given up on that one
	missed int  // how many of the screen's alike cases it fails, if they were tried
	// isComplete is set if it passes them all, or gets far and is then too slow, as a right brute force is.
	isComplete bool
}

// isBetter reports whether a change gets further than another, or as far and misses fewer of the alike cases.
func (r reach) isBetter(other reach) bool {
	return r.passed > other.passed || r.passed == other.passed && r.missed < other.missed
}

func (r reach) isEndless() bool { return r.slow && !r.isComplete }

// isFar reports whether a program has passed more cases than chance would let it. The share is a small one, since
// swapped axes, or a search that tries every walk, show after a few moves.
func (s screen) isFar(r reach) bool { return r.passed >= len(s.cases)/8 }

func newScreen(ctx context.Context, task Task) (screen, error) {
	s := screen{hosted: task.Program.TimeFactor() > 1}
	start, took := timesOf(task.Report.Runs, s.hosted)
	p := task.Suite.Problem
	failure, _ := task.Report.Failure()
	isBruteForce := slices.Contains(task.Report.Causes(), mistake.ExponentialTime)
	prepare := func(cases []problem.Case) (prepared []screenCase) {
		for _, c := range cases {
			needed := max(0, took[c.Input]-start)
			if isBruteForce && c.Size > failure.Size {
				needed = 0 // It is enough that a change gets some way past the failure.
			}
			limit := task.Options.Limit(p, c)
			input := task.Report.Form.Write(p.Fields(c.Input))
			prepared = append(prepared, screenCase{
				Case: c,
				job:  process.Job{Input: input, Timeout: limit, MaxOutput: len(c.Expected()) + maxOutput},
				cpu:  min(limit, spareTime+2*start+slowdown*needed),
				work: work(min(p.TableEntries(c.Input)/entriesPerWork, int64(hostedTimeoutWork))),
			})
		}
		return prepared
	}

	withFailures := task.Suite
	for _, r := range task.Report.Runs {
		if r.Failed() {
			withFailures = withFailures.With(r.Case)
		}
	}
	s.cases = prepare(withFailures.Cases)
	if failure.Size > smallSize || task.Suite.IsCostly(failure.Size) {
		return s, nil
	}
	inputs := task.Suite.InputsAt(failure.Size)
	alike, err := task.Suite.CasesFor(ctx, inputs[:min(len(inputs), mostAlike)])
	s.alike = prepare(alike)
	return s, err
}

// timesOf returns how long the program takes to start, and how long it took on each case that it finished.
func timesOf(runs []run.Run, hosted bool) (start time.Duration, took map[problem.Input]time.Duration) {
	took = map[problem.Input]time.Duration{}
	var fresh []time.Duration
	for _, r := range runs {
		switch {
		case r.Ending != process.Finished:
		case r.Shared:
			took[r.Input] = r.Wall
		default:
			took[r.Input] = r.CPU
			fresh = append(fresh, r.CPU)
		}
	}
	switch {
	case len(fresh) > 0:
		start = slices.Min(fresh)
	case hosted:
		start = hostedStart
	}
	return start, took
}

// measure finds how far the unchanged program gets when it is built and run as the changes will be. If it cannot be,
// or gets through, the screen can tell nothing, and the reach is complete.
func (s *search) measure(ctx context.Context, d *draft) error {
	s.Options.Machine.RLock()
	defer s.Options.Machine.RUnlock()
	d.reach.isComplete = true
	variants, err := d.solution.Variants(ctx, [][]source.Replacement{nil})
	if err != nil {
		return unlessCompileError(err)
	}
	defer variants.Close()
	if variants.Compiles(0) {
		t := trial{screen: s.screen, variants: variants}
		d.reach, err = t.reach(ctx, 0, 0)
	}
	return err
}

// rounds splits the changes of a draft. Where most will run until they are stopped, every round is short.
func (s *search) rounds(d *draft, changes []edit.Change) [][]edit.Change {
	const short = batchesInRound * firstBatchSize
	if len(changes) <= short || s.isEndless(d) {
		return slices.Collect(slices.Chunk(changes, short))
	}
	return slices.AppendSeq([][]edit.Change{changes[:short]}, slices.Chunk(changes[short:], batchesInRound*batchSize))
}

func (s *search) isEndless(d *draft) bool { return s.hints.Endless && len(d.changes) == 0 }

// screenRound returns how far each change of a draft gets. It is 0 for a change that was not run.
func (s *search) screenRound(ctx context.Context, d *draft, changes []edit.Change) ([]reach, error) {
	s.Options.Machine.RLock()
	defer s.Options.Machine.RUnlock()
	reaches := make([]reach, len(changes))
	size := max(firstBatchSize, (len(changes)+batchesInRound-1)/batchesInRound)
	var trials []*trial
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, s.Options.Workers))
	for first := 0; first < len(changes); first += size {
		last := min(first+size, len(changes))
		t := &trial{screen: s.screen, allowed: (maxWork - s.work) / batchesInRound}
		t.freshOnly = s.isEndless(d)
		trials = append(trials, t)
		group.Go(func() error { return t.batch(ctx, d, changes[first:last], reaches[first:last]) })
	}
	err := group.Wait()
	for _, t := range trials {
		s.spend(t.spent)
	}
	s.log("screened %d changes; work %d of %d", len(changes), s.work, maxWork)
	return reaches, err
}
