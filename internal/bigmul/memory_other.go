//go:build !linux

package bigmul

func (b *buffer) allocate(n int) error {
	b.allocateOnHeap(n)
	return nil
}

func (b *buffer) free() { *b = buffer{} }
