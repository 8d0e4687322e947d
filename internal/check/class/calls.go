package class

// A file does not say how its functions are to be called. Their parameters may be (x, y, k) or (k, x, y), they may rely
// on main to fill a memo with -1, and in Python or JavaScript they may return no number at all. A few short walks tell.

import (
	"context"
	"errors"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/source"
)

// call is one way of calling a function.
type call struct {
	program    *source.Program
	function   *source.Function
	stepsFirst bool
	probe      judge.ProbeResult
}

// solutions returns a program's solutions, each with the way to call it. When a function proves to return no number,
// those that it calls become solutions in their turn.
func (c Checker) solutions(ctx context.Context, program *source.Program) ([]call, error) {
	if program.IsWhole() {
		return []call{{program: program, function: program.Solutions(nil)[0]}}, nil
	}
	probed := map[*source.Function]call{}
	for rejected := []*source.Function{}; ; {
		var calls []call
		before := len(rejected)
		for _, f := range program.Solutions(rejected) {
			best, known := probed[f]
			if !known {
				var err error
				if best, err = c.bestCall(ctx, program, f); err != nil {
					return nil, err
				}
				probed[f] = best
			}
			if calls = append(calls, best); best.probe.Numbers == 0 && best.probe.Words > 0 && c.Function == "" {
				rejected = append(rejected, f)
			}
		}
		if len(rejected) == before {
			return calls, nil
		}
	}
}

// bestCall lets main prepare for the function only if the function does better for it. A test of bounds, which
// answers true or false, cannot do better, and main may take long.
func (c Checker) bestCall(ctx context.Context, program *source.Program, f *source.Function) (call, error) {
	best, err := c.bestOrder(ctx, program, f)
	if err != nil || best.probe.Right == best.probe.Of || best.probe.Booleans > 0 || !program.CanPrepare() {
		return best, err
	}
	best, err = c.orPrepared(ctx, best, program, false)
	if err != nil || best.probe.Positive > 0 || f.Recurses() {
		return best, err
	}
	return c.orPrepared(ctx, best, program, true)
}

// orPrepared returns the better of a call, and the same call once main has prepared for it.
func (c Checker) orPrepared(ctx context.Context, best call, program *source.Program, toEnd bool) (call, error) {
	c.Options.Machine.RLock()
	other, err := program.Prepared(ctx, best.function, toEnd)
	c.Options.Machine.RUnlock()
	if _, failed := errors.AsType[*source.CompileError](err); failed {
		return best, nil
	} else if err != nil {
		return best, err
	}
	prepared, err := c.bestOrder(ctx, other, best.function)
	if prepared.probe.Right > best.probe.Right || best.probe.Positive == 0 && prepared.probe.Positive > 0 {
		return prepared, err
	}
	return best, err
}

// bestOrder takes the order that the parameters' names suggest, unless the other gets clearly more answers right.
func (c Checker) bestOrder(ctx context.Context, program *source.Program, f *source.Function) (call, error) {
	probe := func(stepsFirst bool) (_ call, err error) {
		tried := call{program: program, function: f, stepsFirst: stepsFirst}
		options, release := c.options(tried)
		defer release()
		tried.probe, err = judge.Probe(ctx, c.Suites.Default, options)
		return tried, err
	}
	named, err := probe(f.StepsFirst())
	if err != nil || 2*named.probe.Right >= named.probe.Of {
		return named, err
	}
	other, err := probe(!named.stepsFirst)
	if other.probe.Right >= named.probe.Right+2 {
		return other, err
	}
	return named, err
}
