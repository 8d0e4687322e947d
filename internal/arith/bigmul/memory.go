package bigmul

import (
	"context"
	"math"
	"unsafe"

	"github.com/horsewalk/horsewalk/internal/message"
)

// ErrNoMemory means that the system refused the memory for a job, as it does under a cap on the address space.
var ErrNoMemory = message.Errorf("the system has too little memory for this exact count")

// A buffer is a large array that lives until it is freed, and starts on a cache line.
// What it holds at first is unspecified, but finite. Each platform defines the type.

// reserve makes sure of n places. It does not keep the contents.
func (b *buffer) reserve(ctx context.Context, n float64) error {
	if n <= float64(len(b.floats)) {
		return nil
	}
	b.free()
	if n > min(math.MaxInt/10, 1<<40) {
		return ErrNoMemory
	}
	return b.allocate(ctx, int(n))
}

func (b *buffer) allocateOnHeap(n int) {
	floats := make([]float64, n+7)
	skip := -uintptr(unsafe.Pointer(&floats[0])) % 64 / 8
	b.floats = floats[skip:][:n:n]
}
