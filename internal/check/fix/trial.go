package fix

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/fix/edit"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// trial runs one batch of changes.
type trial struct {
	screen
	variants       *source.Variants
	freshOnly      bool // to stop a shared process again and again would cost more than it saves
	serving        bool // the shared process has answered the last request
	furthest       int  // the most cases that a variant has passed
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
		if reaches[i], err = t.confirmedReach(ctx, i, d.reach.passed); err != nil {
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

// confirmedReach is reach, but also tries the alike cases on a variant that may be the best so far.
func (t *trial) confirmedReach(ctx context.Context, variant, first int) (reach, error) {
	r, err := t.reach(ctx, variant, first)
	isContender := r.isComplete || r.passed > first && r.passed >= t.furthest
	if err != nil || !isContender || t.freshOnly {
		return r, err
	}
	for _, c := range t.alike {
		t.spent += runWork
		verdict, err := t.run(ctx, variant, c)
		if err != nil || verdict == run.TimeLimit {
			return reach{}, err
		}
		if verdict != run.Accepted {
			r.missed++
		}
	}
	if r.isComplete && r.missed > 0 {
		return reach{}, nil
	}
	t.furthest = max(t.furthest, r.passed)
	return r, nil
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
const lastNumber = `(-?[\d.]+(?:[eE][-+]?\d+)?)\D*$`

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
	answer := token.Regexp(lastNumber).FindStringSubmatch(result.Stdout)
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
