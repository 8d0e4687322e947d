package bigmul

import (
	"fmt"
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// allocate takes large arrays straight from the kernel, in huge pages if it will. Faults on small pages would
// cost as much as the arithmetic, and the garbage collector would keep the memory long after the job.
func (b *buffer) allocate(n int) error {
	if 8*n < hugePage/4 {
		b.allocateOnHeap(n)
		return nil
	}
	size := (8*n + hugePage - 1) / hugePage * hugePage
	mapped, err := syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return fmt.Errorf("allocating %d MiB: %w", size>>20, err)
	}
	_ = syscall.Madvise(mapped, syscall.MADV_HUGEPAGE) // only a hint
	*b = buffer{unsafe.Slice((*float64)(unsafe.Pointer(&mapped[0])), size/8), mapped}
	return nil
}

func (b *buffer) free() {
	if b.mapped != nil {
		_ = syscall.Munmap(b.mapped) // fails only for memory that was never mapped
	}
	*b = buffer{}
}
