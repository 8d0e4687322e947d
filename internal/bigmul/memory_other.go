//go:build !linux

package bigmul

import "context"

const freesAtOnce = false

func (b *buffer) allocate(_ context.Context, n int) error {
	b.allocateOnHeap(n)
	return nil
}

func (b *buffer) free() { *b = buffer{} }
