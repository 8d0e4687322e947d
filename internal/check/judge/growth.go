package judge

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk"
)

// Plain recursion makes a call for every walk, so it takes a start-up time plus a multiple of the number of walks.
// A timeout fits that model only if it was seen coming: some run just below it was slow, and the runs with a hundredth
// of that one's walks were not. A program that hangs from some k on fails the first test; a slow start-up, or a time
// that grows as a power of k, fails the second.

const (
	fewerWalks = 100
	// maxRecursion is far more moves than a recursion that branches can try.
	maxRecursion = 200
)

// growsExponentially reports whether the program's timeouts fit the model.
func (s *session) growsExponentially(ctx context.Context) (bool, error) {
	timeout, ok := s.first(run.tooSlow)
	if !ok || slices.ContainsFunc(s.runs, func(r run) bool {
		return r.Steps-timeout.Steps > 3 && r.verdict != TimeLimit && r.Want.Sign() != 0 && timeout.Want.Sign() != 0
	}) {
		return false, nil
	}
	runs, err := s.timeShorterWalks(ctx, timeout.To)
	if err != nil {
		return false, err
	}
	runs = append(runs, s.runs...)
	limit := runs[slices.IndexFunc(runs, run.tooSlow)].Steps
	runs = slices.DeleteFunc(runs, func(r run) bool { return r.timedOut() || r.Steps-limit > 1 })
	if limit > maxRecursion {
		return false, nil
	}
	if runs, err = s.timeAfresh(ctx, runs, limit); err != nil {
		return false, err
	}

	// Processor time is the steadier on a busy machine, but misses the work of children that are not waited for.
	for _, c := range []clock{
		{func(r run) time.Duration { return r.CPU }, max(s.Timeout/100, 8*time.Millisecond), 0.25},
		{func(r run) time.Duration { return r.Wall }, max(s.Timeout/16, 20*time.Millisecond), 1},
	} {
		if grows, err := s.growsBy(ctx, c, runs, limit); grows || err != nil {
			return grows, err
		}
	}
	return false, nil
}

// timeShorterWalks times the program from k=0 up to its first timeout, or to where the suite begins. These runs are not judged.
func (s *session) timeShorterWalks(ctx context.Context, to horsewalk.Point) ([]run, error) {
	var runs []run
	for k := range min(s.levels[0], maxRecursion/4) {
		c, err := s.newCase(ctx, to, k)
		if err != nil {
			return nil, err
		}
		r, err := s.rerun(ctx, c, false)
		if runs = append(runs, r); err != nil || r.tooSlow() {
			return runs, err
		}
	}
	return runs, nil
}

// timeAfresh replaces the runs that shared a process, whose times cannot be compared with the others',
// by a fresh run of the slowest at each k that the two tests may read.
func (s *session) timeAfresh(ctx context.Context, runs []run, limit int64) ([]run, error) {
	timed := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return r.quick })
	easiest, easy := s.muchShorter(ctx, limit-2), s.muchShorter(ctx, limit+1)
	for k := range limit + 2 {
		quick := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return !r.quick || r.Steps != k })
		if len(quick) == 0 || 1 < k && k < easiest || easy < k && k < limit-2 {
			continue
		}
		r, err := s.rerun(ctx, slices.MaxFunc(quick, func(a, b run) int { return cmp.Compare(a.Wall, b.Wall) }).Case, false)
		if err != nil {
			return nil, err
		}
		if !r.timedOut() {
			timed = append(timed, r)
		}
	}
	return timed, nil
}

// clock is a way of timing runs. A difference is noise unless it passes floor, plus jitter times the start-up time.
type clock struct {
	read   func(run) time.Duration
	floor  time.Duration
	jitter float64
}

// median returns the middle time of the runs with k from first to last, and false if there are none.
func (c clock) median(runs []run, first, last int64) (time.Duration, bool) {
	var times []time.Duration
	for _, r := range runs {
		if first <= r.Steps && r.Steps <= last {
			times = append(times, c.read(r))
		}
	}
	if len(times) == 0 {
		return 0, false
	}
	slices.Sort(times)
	return times[(len(times)-1)/2], true
}

// growsBy applies the two tests to the runs that finished. The limit is the k of the first timeout.
func (s *session) growsBy(ctx context.Context, c clock, runs []run, limit int64) (bool, error) {
	near := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return r.Steps < limit-2 })
	if len(near) == 0 {
		return false, nil
	}
	slowest := slices.MaxFunc(near, func(a, b run) int { return cmp.Compare(c.read(a), c.read(b)) })
	easy := s.muchShorter(ctx, slowest.Steps)
	startUp, ok := c.median(runs, 0, easy/2)
	earlier, found := c.median(runs, easy, easy)
	if !ok || !found {
		return false, nil
	}
	standsOut := func(r run) bool {
		extra := c.read(r) - startUp
		return extra >= c.floor+time.Duration(c.jitter*float64(startUp)) && extra >= 4*(earlier-startUp)
	}
	if outstanding := count(near, standsOut); outstanding != 1 {
		return outstanding > 1, nil
	}
	again, err := s.rerun(ctx, slowest.Case, false) // the slowest of many may have been held up by chance
	return err == nil && standsOut(again), err
}

// muchShorter returns the greatest length with a hundredth of the walks of up to k moves, or -1 if there is none.
func (s *session) muchShorter(ctx context.Context, k int64) int64 {
	calls := func(k int64) *big.Int {
		q := horsewalk.Query{From: s.problem.Query.From, To: horsewalk.Anywhere(), Steps: horsewalk.Between(0, k)}
		n, err := s.problem.Board.Count(ctx, q)
		if err != nil {
			return new(big.Int)
		}
		return n
	}
	most := new(big.Int).Quo(calls(k), big.NewInt(fewerWalks))
	for ; k >= 0; k-- {
		if n := calls(k); n.Sign() > 0 && n.Cmp(most) <= 0 {
			break
		}
	}
	return k
}
