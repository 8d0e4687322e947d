package bigmul

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// team is the workers first, first+1, ... that share a job. Once its context has ended it does nothing more,
// so a job needs to look at the context only when it is over.
type team struct {
	ctx         context.Context
	first, size int
}

// limbsPerWorker is the least work for which waking another core pays.
const limbsPerWorker = 1 << 14

// newTeam returns a team for a job on so many limbs.
func newTeam(ctx context.Context, limbs int) team {
	return team{ctx: ctx, size: min(runtime.GOMAXPROCS(0), 1+limbs/limbsPerWorker)}
}

// each runs tasks 0 to n-1, each on one worker, and waits for them.
func (t team) each(n int, task func(worker team, i int)) {
	if t.size == 1 {
		for i := 0; i < n && t.ctx.Err() == nil; i++ {
			task(t, i)
		}
		return
	}
	var next atomic.Int64
	work := func(id int) {
		for t.ctx.Err() == nil {
			i := int(next.Add(1)) - 1
			if i >= n {
				return
			}
			task(team{t.ctx, id, 1}, i)
		}
	}
	var others sync.WaitGroup
	for id := 1; id < min(t.size, n); id++ {
		others.Go(func() { work(t.first + id) })
	}
	work(t.first)
	others.Wait()
}

// share runs n tasks that can themselves use a team: a worker each while there are enough to go round,
// and the rest one after another.
func (t team) share(n int, task func(workers team, i int)) {
	whole := n - n%t.size
	t.each(whole, task)
	for i := whole; i < n; i++ {
		task(t, i)
	}
}

// spans runs task over consecutive spans of 0..length that are at most width long.
func (t team) spans(length, width int, task func(worker team, from, to int)) {
	t.each((length+width-1)/width, func(worker team, i int) { task(worker, i*width, min(length, (i+1)*width)) })
}
