package stencil

import "unsafe"

const (
	pageBytes     = 4 << 10
	hugePageBytes = 2 << 20
)

// alignmentBytes is what newWords allocates beside a table of so many bytes. It is never touched.
func alignmentBytes(tableBytes float64) float64 {
	if tableBytes < hugePageBytes {
		return 0
	}
	return hugePageBytes
}

// newWords returns the memory of a table. To fault in a big one page by page would take as long as dozens of steps,
// so it starts on a huge page, and the system is advised to use them.
//
// Each page is written here. A fresh page that is read first faults twice, and the second fault interrupts every other core.
func newWords[W word](n int) []W {
	size := wordBytes[W]()
	spare := int(alignmentBytes(float64(n * size)))
	words := make([]W, n+spare/size)
	if spare > 0 {
		words = words[int(-uintptr(unsafe.Pointer(&words[0]))%hugePageBytes)/size:][:n]
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), n*size/hugePageBytes*hugePageBytes))
	}
	for i := 0; i < n; i += pageBytes / size {
		words[i] = 0
	}
	return words
}
