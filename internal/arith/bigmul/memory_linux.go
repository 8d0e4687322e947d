package bigmul

import (
	"context"
	"syscall"
	"unsafe"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

const (
	heapBytes    = 128 << 10 // smaller arrays are left to the garbage collector
	taskBytes    = 2 << 20   // how much memory one worker faults in at a time
	runtimeBytes = 2 << 20   // the least address space that an array leaves free
)

type buffer struct {
	floats []float64
	mapped []byte // set if the memory is not the garbage collector's
}

// freesAtOnce says that a large buffer does not wait for the garbage collector.
const freesAtOnce = true

// allocate takes large arrays straight from the kernel. Faults on one page at a time would cost as much
// as the arithmetic, and the garbage collector would keep the memory long after the job.
func (b *buffer) allocate(ctx context.Context, n int) error {
	size := 8 * n
	if size < heapBytes {
		b.allocateOnHeap(n)
		return nil
	}
	// Go's runtime ends the process if it cannot map memory of its own, so some must be left for it.
	if !canMap(size + size/8 + runtimeBytes) {
		return ErrNoMemory
	}
	mapped, err := syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return ErrNoMemory
	}
	cost.Mapped.Held.Add(int64(size))
	cost.Mapped.Total.Add(int64(size))
	populate(newWorkerPool(ctx, n/8, 0), mapped)
	*b = buffer{unsafe.Slice((*float64)(unsafe.Pointer(&mapped[0])), size/8), mapped}
	return nil
}

// canMap reports whether so much address space is free.
func canMap(size int) bool {
	mapped, err := syscall.Mmap(-1, 0, size, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	return err == nil && syscall.Munmap(mapped) == nil
}

func (b *buffer) free() {
	if b.mapped != nil {
		// Giving the pages back takes a while, so all cores do it.
		newWorkerPool(context.Background(), len(b.floats)/64, 0).spans(len(b.mapped), 4*taskBytes, func(_ workerPool, from, to int) {
			_ = syscall.Madvise(b.mapped[from:to], syscall.MADV_DONTNEED)
		})
		_ = syscall.Munmap(b.mapped) // fails only for memory that was never mapped
		cost.Mapped.Held.Add(-int64(len(b.mapped)))
	}
	*b = buffer{}
}

// populate faults the memory in, on all cores. This is advice, which an older kernel refuses.
func populate(pool workerPool, mapped []byte) {
	const populateWrite = 23 // MADV_POPULATE_WRITE
	pool.spans(len(mapped), taskBytes, func(_ workerPool, from, to int) {
		_ = syscall.Madvise(mapped[from:to], populateWrite)
	})
}
