//go:build !linux

package bigmul

import "context"

type buffer struct{ floats []float64 }

const freesAtOnce = false

func (b *buffer) allocate(_ context.Context, n int) error {
	b.allocateOnHeap(n)
	return nil
}

func (b *buffer) free() { *b = buffer{} }
