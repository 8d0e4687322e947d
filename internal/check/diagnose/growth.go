package diagnose

// Plain recursion makes a call for every walk, so it takes a start-up time plus a multiple of the number of walks.
// To test that, the input on which the program was stopped is shrunk, and then timed at rising sizes. The program's
// time grows exponentially if one of the last of these runs is slow, slow enough to foretell the timeout, and the runs
// with a hundredth of its walks are not. A program that hangs from some size on has no slow run. One that starts
// slowly, or whose time grows as a power of the size, is nearly as slow with a hundredth of the walks.

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

const (
	fewCalls  = 1e4  // no language takes long over so many calls
	manyCalls = 1e14 // no language makes so many within a limit
	// maxDepth is far more moves than a recursion that branches can try.
	maxDepth = 200
)

// rung is a case, with the number of calls that plain recursion makes for it.
type rung struct {
	problem.Case
	calls float64
	run   *run.Run // nil until it is timed
}

// growsExponentially reports whether the runs that were stopped at a limit fit the model. Its own runs are not judged.
func (e *examiner) growsExponentially(ctx context.Context) (bool, error) {
	stopped, ok := e.First(run.Run.WasTooLarge)
	if !ok {
		return false, nil
	}
	ladder, err := e.ladderTo(ctx, stopped.Case)
	if err != nil || len(ladder) < 2 {
		return false, err
	}
	top := ladder[len(ladder)-1]
	climbed, err := e.climb(ctx, ladder[:len(ladder)-1])
	if err != nil || len(climbed) == 0 {
		return false, err
	}
	if isStarved(stopped) && len(climbed) == len(ladder)-1 && top.Input == stopped.Input {
		// The run was stopped after little work, so the smaller ones are too short to measure. It is timed to its end.
		patient := run.NewSession(e.Problem, e.Options)
		patient.Timeout *= starvedShare
		timed, err := patient.RunFresh(ctx, top.Case)
		if err != nil {
			return false, err
		}
		if !timed.WasStopped() {
			top.run = &timed
			climbed = ladder
		}
	}

	// Processor time is the steadier on a busy machine, but misses the work of children that are not waited for.
	cpu := func(r *run.Run) time.Duration { return r.CPU }
	wall := func(r *run.Run) time.Duration { return r.Wall }
	for _, c := range []clock{
		{read: cpu, floor: max(e.Timeout/100, 8*time.Millisecond), jitter: 0.25},
		{read: wall, floor: max(e.Timeout/16, 20*time.Millisecond), jitter: 1},
	} {
		grows, err := e.growsBy(ctx, c, climbed, top.calls, c.read(&stopped))
		if grows || err != nil {
			return grows, err
		}
	}
	return false, nil
}

// A run is starved if it was busy, but the machine's load left it a processor for under 1/starvedShare of its time.
const starvedShare = 3

func isStarved(r run.Run) bool {
	const idleShare = 32
	return r.TimedOut() && r.CPU > r.Limit/idleShare && r.CPU < r.Limit/starvedShare
}

// ladderTo returns the cases that are most like one, from the smallest size up to its own, or as far as any recursion
// could get. It leaves out a case that needs hardly more calls than the one before.
func (e *examiner) ladderTo(ctx context.Context, top problem.Case) ([]*rung, error) {
	const leastGrowth = 1.5
	var ladder []*rung
	for size := range min(top.Size, maxDepth) + 1 {
		in := e.Problem.WithSize(top.Input, size)
		if !e.Problem.Allows(in) {
			continue
		}
		c, err := e.suite.Case(ctx, in)
		if err != nil {
			return nil, err
		}
		next := &rung{Case: c, calls: e.calls(ctx, c)}
		// A program may see at once that there is no walk, so one case that has a walk is not dropped for one that has
		// none.
		if len(ladder) > 0 && size < top.Size {
			last := ladder[len(ladder)-1]
			if next.calls < leastGrowth*last.calls && (last.HasWalk() || !c.HasWalk()) {
				continue
			}
		}
		if !c.NoMove {
			ladder = append(ladder, next)
		}
		if next.calls > manyCalls {
			break
		}
	}
	return ladder, nil
}

// calls returns the number of walks that begin as those of a case do, and are no longer. It is 0 if that is unknown.
func (e *examiner) calls(ctx context.Context, c problem.Case) float64 {
	walks := e.Problem.Bind(c.Input)
	board, q, err := e.Problem.Question(walks)
	if err != nil {
		return 0
	}
	q = horsewalk.Query{From: q.From, To: horsewalk.Anywhere(), Steps: horsewalk.Between(0, c.Size)}
	n, err := board.Count(ctx, q)
	if err != nil {
		return 0
	}
	calls, _ := new(big.Float).SetInt(n).Float64()
	return calls
}

// climb times the first rung, for the start-up time, and then those that could take long, until one does.
// It returns the rungs up to the last that finished.
func (e *examiner) climb(ctx context.Context, ladder []*rung) ([]*rung, error) {
	for i, r := range ladder {
		if i > 0 && r.calls < fewCalls && i < len(ladder)-3 {
			continue
		}
		if err := e.time(ctx, r); err != nil {
			return nil, err
		}
		if r.run.WasStopped() {
			return ladder[:i], nil
		}
		if r.run.CPU-ladder[0].run.CPU >= e.Timeout/8 {
			return ladder[:i+1], nil
		}
	}
	return ladder, nil
}

// time runs a rung in a fresh process, unless that has been done.
func (e *examiner) time(ctx context.Context, r *rung) error {
	if r.run != nil {
		return nil
	}
	timed, err := e.RunFresh(ctx, r.Case)
	r.run = &timed
	return err
}

// clock is a way of timing runs. A difference is noise unless it passes floor, plus jitter times the start-up time.
type clock struct {
	read   func(*run.Run) time.Duration
	floor  time.Duration
	jitter float64
}

// growsBy applies the tests to the rungs that were climbed. The run that was stopped needed topCalls, and had taken
// topTime by this clock.
func (e *examiner) growsBy(
	ctx context.Context, c clock, climbed []*rung, topCalls float64, topTime time.Duration,
) (bool, error) {
	const fewerCalls, slower = 100, 8
	last := climbed[max(0, len(climbed)-3):]
	for _, r := range last {
		if err := e.time(ctx, r); err != nil {
			return false, err
		}
	}
	slowest := slices.MaxFunc(last, func(a, b *rung) int { return cmp.Compare(c.read(a.run), c.read(b.run)) })
	easyRungs := run.Count(climbed, func(r *rung) bool { return r.calls <= slowest.calls/fewerCalls })
	if easyRungs == 0 {
		return false, nil
	}
	easy := climbed[easyRungs-1]
	if err := e.time(ctx, easy); err != nil {
		return false, err
	}

	startUp := min(c.read(climbed[0].run), c.read(easy.run))
	standsOut := func(r *run.Run) bool {
		extra := c.read(r) - startUp
		isNoise := extra < c.floor+time.Duration(c.jitter*float64(startUp))
		// A program may make fewer calls than plain recursion does, so the run need foretell only part of that time.
		foretold := float64(extra)*topCalls/slowest.calls >= float64(topTime/8)
		return !isNoise && foretold && extra >= slower*(c.read(easy.run)-startUp)
	}
	if !standsOut(slowest.run) {
		return false, nil
	}
	if slowest.run.CPU-startUp >= e.Timeout/8 {
		return true, nil
	}
	again, err := e.RunFresh(ctx, slowest.Case) // a short run may have been held up by chance
	return err == nil && standsOut(&again), err
}
