package batch

import (
	"io"
	"sync"
)

// meter reports progress: through the input if its size is known, and else through each long query.
// A nil meter reports nothing.
type meter struct {
	report func(done float64)
	size   int64 // of the input, or 0

	source               io.Reader
	read                 int64 // bytes of the input
	blockStart, blockEnd int64 // in the input
	blockSize            int   // once decoded
	left, lineSize       int   // bytes of the block from the present line on, and of that line

	mu       sync.Mutex
	from, to float64 // the share of the whole that the running query stands for; both 0 if none is running
}

// watch returns a reader through which the meter sees how far the input is read.
func (m *meter) watch(in io.Reader) io.Reader {
	if m == nil {
		return in
	}
	m.source = in
	return m
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.source.Read(p)
	m.read += int64(n)
	return n, err
}

func (m *meter) startBlock(size int) {
	if m == nil {
		return
	}
	m.blockStart, m.blockEnd, m.blockSize = m.blockEnd, m.read, size
	if m.size > 0 {
		m.report(m.fraction(size))
	}
}

func (m *meter) startLine(left, size int) {
	if m != nil {
		m.left, m.lineSize = left, size
	}
}

// fraction returns how much of the input is done when so many bytes of the block are left.
func (m *meter) fraction(left int) float64 {
	undone := float64(m.blockEnd-m.blockStart) * float64(left) / float64(m.blockSize)
	return min(1, (float64(m.blockEnd)-undone)/float64(m.size))
}

// startQuery passes on the progress of a query, until the function that it returns is called.
func (m *meter) startQuery() (end func()) {
	if m == nil {
		return func() {}
	}
	from, to := 0.0, 1.0
	if m.size > 0 {
		from, to = m.fraction(m.left), m.fraction(m.left-m.lineSize)
	}
	m.follow(from, to)
	m.within(0)
	return func() {
		m.within(1)
		m.follow(0, 0)
	}
}

func (m *meter) follow(from, to float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.from, m.to = from, to
}

// within takes the progress of the running query. Any goroutine may call it.
func (m *meter) within(done float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.to > 0 {
		m.report(m.from + done*(m.to-m.from))
	}
}
