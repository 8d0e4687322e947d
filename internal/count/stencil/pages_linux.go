package stencil

import "syscall"

func adviseHugePages(memory []byte) {
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // the kernel may refuse advice
}
