package bigmul

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync/atomic"
)

// workerPool is the workers that share a job, numbered from first. Once its context has ended it starts no task,
// so a job needs to look at the context only when it is over.
type workerPool struct {
	ctx         context.Context
	first, size int
}

// limbsPerWorker is the least work for which waking another core pays.
const limbsPerWorker = 1 << 14

// workers returns how many workers share a job on so many limbs, if there may be at most so many, or 0 for any number.
func workers(limbs float64, most int) float64 {
	cores := runtime.GOMAXPROCS(0)
	return min(float64(min(cores, cmp.Or(most, cores))), 1+math.Floor(limbs/limbsPerWorker))
}

func newWorkerPool(ctx context.Context, limbs, most int) workerPool {
	return workerPool{ctx: ctx, size: int(workers(float64(limbs), most))}
}

// each runs tasks 0 to n-1, each on one worker, and waits for them.
func (pool workerPool) each(n int, task func(worker workerPool, i int)) {
	if pool.size == 1 || n <= 1 {
		for i := 0; i < n && pool.ctx.Err() == nil; i++ {
			task(workerPool{pool.ctx, pool.first, 1}, i)
		}
		return
	}
	var started, finished atomic.Int64
	done := make(chan struct{})
	work := func(id int) {
		for i := started.Add(1) - 1; i < int64(n); i = started.Add(1) - 1 {
			if pool.ctx.Err() == nil {
				task(workerPool{pool.ctx, id, 1}, int(i))
			}
			if finished.Add(1) == int64(n) {
				close(done)
			}
		}
	}
	for id := pool.first + 1; id < pool.first+min(pool.size, n); id++ {
		go work(id)
	}
	work(pool.first)
	<-done
}

// distribute runs n tasks that can themselves use a workerPool: a worker each while there are enough to go round,
// and an equal share of the workers for each of the rest.
func (pool workerPool) distribute(n int, task func(workers workerPool, i int)) {
	whole := n - n%pool.size
	pool.each(whole, task)
	if rest := n - whole; rest > 0 {
		share := pool.size / rest
		pool.each(rest, func(_ workerPool, i int) { task(workerPool{pool.ctx, pool.first + i*share, share}, whole+i) })
	}
}

// spans runs task over consecutive spans of 0..length that are at most width long.
func (pool workerPool) spans(length, width int, task func(worker workerPool, from, to int)) {
	pool.each((length+width-1)/width, func(worker workerPool, i int) { task(worker, i*width, min(length, (i+1)*width)) })
}

// columns is spans for a pass over the columns of some long rows. A span is short enough to stay in the cache, and to
// leave each worker several.
func (pool workerPool) columns(length int, task func(from, to int)) {
	width := 4096
	if pool.size > 1 {
		width = min(width, roundUp(length/(4*pool.size)+1, squareWidth))
	}
	pool.spans(length, width, func(_ workerPool, from, to int) { task(from, to) })
}
