package fix

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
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
	// it decides which changes are compared with each other.
	batchesInRound = 2
	batchSize      = 120
	// Where most changes will run until they are stopped, a round is kept short.
	endlessBatchSize = 30

	// A change gets spareTime of the processor for a case, beyond what the program's own runs show that it needs.
	spareTime = 50 * time.Millisecond
	// slowdown is how many times slower than the program a change may be, since it is not optimised.
	slowdown = 10
	// hostedStart stands for the start of a virtual machine or an interpreter, if no run of the program shows it.
	hostedStart = 120 * time.Millisecond

	maxOutput = 1 << 16 // bytes, beyond the answer
)

// screen is the list of cases on which changes are tried, in order of size.
type screen struct {
	cases  []screenCase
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
	// isComplete is set if it passes them all, or gets far and is then too slow, as a right brute force is.
	isComplete bool
}

func (r reach) isEndless() bool { return r.slow && !r.isComplete }

// isFar reports whether a program has passed more cases than chance would let it. The share is a small one, since
// swapped axes, or a search that tries every walk, show after a few moves.
func (s screen) isFar(r reach) bool { return r.passed >= len(s.cases)/8 }

func newScreen(task Task) screen {
	s := screen{hosted: task.Program.TimeFactor() > 1}
	took := map[problem.Input]time.Duration{}
	cases := slices.Clone(task.Suite.Cases)
	start := time.Duration(0)
	if s.hosted {
		start = hostedStart
	}
	var fresh []time.Duration
	for _, r := range task.Report.Runs {
		if !slices.ContainsFunc(cases, func(c problem.Case) bool { return c.Input == r.Input }) && r.Failed() {
			cases = append(cases, r.Case)
		}
		switch {
		case r.Ending != process.Finished:
		case r.Shared:
			took[r.Input] = r.Wall
		default:
			took[r.Input] = r.CPU
			fresh = append(fresh, r.CPU)
		}
	}
	if len(fresh) > 0 {
		start = slices.Min(fresh)
	}
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return cmp.Compare(a.Size, b.Size) })

	p := task.Suite.Problem
	failure, _ := task.Report.Failure()
	isBruteForce := slices.Contains(task.Report.Causes(), mistake.ExponentialTime)
	for _, c := range cases {
		needed := max(0, took[c.Input]-start)
		if isBruteForce && c.Size > failure.Size {
			needed = 0 // It is enough that a change gets some way past the failure.
		}
		limit := task.Options.Limit(p, c)
		walks := p.Bind(c.Input)
		entries := int64(walks.Layout.Width) * int64(walks.Layout.Height) * max(1, walks.Steps)
		s.cases = append(s.cases, screenCase{
			Case: c,
			job: process.Job{
				Input: task.Report.Form.Write(p.Fields(c.Input)), Timeout: limit, MaxOutput: len(c.Expected()) + maxOutput,
			},
			cpu:  min(limit, spareTime+2*start+slowdown*needed),
			work: work(min(entries/entriesPerWork, int64(hostedTimeoutWork))),
		})
	}
	return s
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

func (s *search) roundSize(d *draft) int {
	if s.hints.Endless && len(d.changes) == 0 {
		return batchesInRound * endlessBatchSize
	}
	return batchesInRound * batchSize
}

// screenRound returns how far each change of a draft gets. It is 0 for a change that was not run.
func (s *search) screenRound(ctx context.Context, d *draft, changes []edit.Change) ([]reach, error) {
	s.Options.Machine.RLock()
	defer s.Options.Machine.RUnlock()
	reaches := make([]reach, len(changes))
	size := max(endlessBatchSize, (len(changes)+batchesInRound-1)/batchesInRound)
	var trials []*trial
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, s.Options.Workers))
	for first := 0; first < len(changes); first += size {
		last := min(first+size, len(changes))
		t := &trial{screen: s.screen, allowed: (maxWork - s.work) / batchesInRound}
		t.freshOnly = s.hints.Endless && len(d.changes) == 0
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

// trial runs one batch of changes.
type trial struct {
	screen
	variants       *source.Variants
	freshOnly      bool // to stop a shared process again and again would cost more than it saves
	serving        bool // the shared process has answered the last request
	spent, allowed work
}

// batch fills in the reach of each change. It stops early once a few are complete, since the first of them is nearly
// always the fix.
func (t *trial) batch(ctx context.Context, d *draft, changes []edit.Change, reaches []reach) (err error) {
	const enoughComplete = 2
	err = t.build(ctx, d, changes)
	if errors.Is(err, source.ErrNotTogether) && len(changes) > 1 && t.spent < t.allowed {
		half := len(changes) / 2
		if err := t.batch(ctx, d, changes[:half], reaches[:half]); err != nil {
			return err
		}
		return t.batch(ctx, d, changes[half:], reaches[half:])
	}
	if err != nil {
		return unlessCompileError(err)
	}
	defer t.variants.Close()

	complete := 0
	for i := 0; i < len(changes) && complete < enoughComplete && t.spent < t.allowed; i++ {
		t.spent += variantWork * work(1+len(d.program.Text())/shortFile)
		if !t.variants.Compiles(i) {
			continue
		}
		if reaches[i], err = t.reach(ctx, i, d.reach.passed); err != nil {
			return err
		}
		if reaches[i].isComplete {
			complete++
		}
		if complete > 0 && t.freshOnly {
			break
		}
	}
	return nil
}

// build makes the variants. Those of C++ and Go share one program, in which all their global variables are set up, so
// one that crashes there takes the others with it. To find that out, the draft itself is built as a last variant.
func (t *trial) build(ctx context.Context, d *draft, changes []edit.Change) (err error) {
	unchanged := len(changes)
	replacements := make([][]source.Replacement, len(changes)+1)
	for i, change := range changes {
		replacements[i] = change.Replacements
	}
	t.spent += buildWork
	t.serving = false
	t.variants, err = d.solution.Variants(ctx, replacements)
	if err != nil || d.reach.passed == 0 || t.hosted {
		return err
	}
	verdict := run.CompileError
	if t.variants.Compiles(unchanged) {
		verdict, err = t.run(ctx, unchanged, t.cases[0])
	}
	if verdict != run.Accepted {
		t.variants.Close()
		return cmp.Or(err, source.ErrNotTogether)
	}
	return nil
}

// reach runs a variant on the cases, until it fails one. The case at an index goes first, and if the variant fails that
// one, it has got no further than its draft.
func (t *trial) reach(ctx context.Context, variant, first int) (reach, error) {
	if first > 0 {
		verdict, err := t.run(ctx, variant, t.cases[first])
		if err != nil || verdict != run.Accepted {
			return reach{}, err
		}
	}
	for i, c := range t.cases {
		verdict, err := t.run(ctx, variant, c)
		if err != nil || verdict != run.Accepted {
			r := reach{passed: i, slow: verdict == run.TimeLimit}
			r.isComplete = r.slow && t.isFar(r) && i > first
			return r, err
		}
	}
	return reach{passed: len(t.cases), isComplete: true}, nil
}

// lastNumber finds the answer in an output that may have a prompt or a label too. A fix may leave those.
var lastNumber = regexp.MustCompile(`(-?[\d.]+(?:[eE][-+]?\d+)?)\D*$`)

// run returns Accepted, TimeLimit, or for any other failure WrongAnswer.
func (t *trial) run(ctx context.Context, variant int, c screenCase) (run.Verdict, error) {
	t.spent += c.work
	result, err := t.result(ctx, variant, c)
	if result.Ending == process.TimedOut {
		if t.hosted {
			t.spent += hostedTimeoutWork
		} else {
			t.spent += nativeTimeoutWork
		}
		return run.TimeLimit, err
	}
	answer := lastNumber.FindStringSubmatch(result.Stdout)
	if result.Ending == process.Finished && answer != nil && c.Accepts(strings.TrimSuffix(answer[1], ".")) {
		return run.Accepted, err
	}
	return run.WrongAnswer, err
}

// result runs a variant on a case. The variant is given up only once it has used its share of the processor, or the
// whole time that the program had. On a busy machine it is stopped sooner than that, and runs again with more time.
func (t *trial) result(ctx context.Context, variant int, c screenCase) (process.Result, error) {
	job := c.job
	if !t.freshOnly {
		// A process that has yet to answer must first start, and may be slow to on a busy machine.
		job.Timeout = c.job.Timeout / 2
		if t.serving {
			job.Timeout = min(c.cpu, job.Timeout)
		}
		var result process.Result
		result, t.serving = t.variants.Quick(ctx, variant, job)
		if t.serving {
			return result, nil
		}
	}
	for job.Timeout = c.cpu * 5 / 4; ; job.Timeout *= 2 {
		job.Timeout = min(job.Timeout, c.job.Timeout)
		result, err := t.variants.Run(ctx, variant, job)
		if err != nil || result.Ending != process.TimedOut || result.CPU >= c.cpu || job.Timeout == c.job.Timeout {
			return result, err
		}
	}
}

// unlessCompileError returns nil for an error that only says that a change does not build.
func unlessCompileError(err error) error {
	_, isCompileError := errors.AsType[*source.CompileError](err)
	if isCompileError || errors.Is(err, source.ErrNotTogether) {
		return nil
	}
	return err
}
