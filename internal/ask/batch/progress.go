package batch

import (
	"io"
	"sync"
)

// span is a part of the input, as fractions of the whole.
type span struct{ from, to float64 }

// inputProgress reports progress: through the input if its size is known, and else through each long piece of work.
type inputProgress struct {
	report func(done float64)
	size   int64 // of the input, or 0

	source               io.Reader
	read                 int64 // bytes of the input
	blockStart, blockEnd int64 // in the input
	blockSize            int   // once decoded

	mu      sync.Mutex
	working span // what the running work stands for; zero if none is running
}

func newInputProgress(in io.Reader, options Options) *inputProgress {
	if options.Progress == nil {
		return &inputProgress{source: in, report: func(float64) {}}
	}
	return &inputProgress{source: in, report: options.Progress, size: options.Size}
}

// Read reads the input, and counts its bytes.
func (p *inputProgress) Read(buffer []byte) (int, error) {
	n, err := p.source.Read(buffer)
	p.read += int64(n)
	return n, err
}

// startBlock reports how far the reading has come, unless it has run ahead of work on earlier lines.
func (p *inputProgress) startBlock(size int, isAhead bool) {
	p.blockStart, p.blockEnd, p.blockSize = p.blockEnd, p.read, size
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.size > 0 && !isAhead && p.working == (span{}) {
		p.report(p.at(size))
	}
}

// at returns how much of the input has been read when so many bytes of the block are left.
func (p *inputProgress) at(left int) float64 {
	if p.size == 0 {
		return 0
	}
	undone := float64(p.blockEnd-p.blockStart) * float64(left) / float64(p.blockSize)
	return min(1, (float64(p.blockEnd)-undone)/float64(p.size))
}

// startWork passes on the progress of the work on some lines, until the function that it returns is called.
func (p *inputProgress) startWork(lines span) (end func()) {
	if p.size == 0 {
		lines = span{0, 1}
	}
	p.setWorking(lines)
	p.within(0)
	return func() {
		p.within(1)
		p.setWorking(span{})
	}
}

func (p *inputProgress) setWorking(lines span) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.working = lines
}

// within takes the progress of the running work. Any goroutine may call it.
func (p *inputProgress) within(done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	w := p.working
	if w.to > 0 {
		p.report(w.from + done*(w.to-w.from))
	}
}
