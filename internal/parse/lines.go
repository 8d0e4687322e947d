package parse

import (
	"bytes"
	"io"
)

// Blocks reads text a block of whole lines at a time, in bounded memory.
type Blocks struct {
	source     io.Reader
	buffer     []byte
	start, end int   // buffer[start:end] is read but not yet returned, and holds no line end
	afterCR    bool  // the last block ended in CR, so an LF that comes next belongs to that line end
	err        error // what ended the reading
}

// NewBlocks returns a reader of the lines of r, which it decodes as [Decode] does, about size bytes at a time.
func NewBlocks(r io.Reader, size int) *Blocks {
	source, err := Decode(r)
	return &Blocks{source: source, buffer: make([]byte, size), err: err}
}

// Next returns the whole lines that have arrived, and waits only if there is none. They are valid until the next call.
// Only the last line of the input, or one that has grown past [MaxLine], comes without its end.
// After the last line the error is [io.EOF].
func (b *Blocks) Next() ([]byte, error) {
	b.start, b.end = 0, copy(b.buffer, b.buffer[b.start:b.end])
	for b.err == nil && b.end-b.start <= MaxLine {
		old := b.end
		b.fill()
		if last := bytes.LastIndexAny(b.buffer[max(old, b.start):b.end], "\r\n"); last >= 0 {
			end := max(old, b.start) + last + 1
			b.afterCR = end == b.end && b.buffer[end-1] == '\r'
			return b.take(end), nil
		}
	}
	if b.start == b.end || b.err != nil && b.err != io.EOF {
		return nil, b.err
	}
	return b.take(b.end), nil
}

func (b *Blocks) fill() {
	if b.end == len(b.buffer) {
		b.buffer = append(b.buffer, make([]byte, len(b.buffer))...)
	}
	var n int
	n, b.err = b.source.Read(b.buffer[b.end:])
	if n > 0 && b.afterCR {
		if b.afterCR = false; b.buffer[b.end] == '\n' {
			b.start++
		}
	}
	b.end += n
}

func (b *Blocks) take(end int) []byte {
	block := b.buffer[b.start:end]
	b.start = end
	return block
}
