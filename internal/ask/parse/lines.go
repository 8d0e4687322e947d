package parse

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxLine is the most bytes that a line of a file may hold, not counting its end.
	MaxLine = 1 << 20
	// BlockSize is how much input is read at a time. With its answers it fits in a core's own cache.
	BlockSize = 64 << 10
)

// BlockReader reads a file in blocks of whole lines. It drops a byte-order mark, and turns the UTF-16 that one
// announces into UTF-8. Other encodings pass through, for [DecodeLine].
type BlockReader struct {
	source  io.Reader
	decoder transform.Transformer // called directly, since a transform.Reader reads only 4 KiB at a time
	raw     []byte                // read, and not yet decoded
	text    []byte                // decoded: the last block, and then the start of a line
	taken   int                   // the size of that block
	afterCR bool                  // the last byte decoded was CR, so an LF that comes next ends no further line
	err     error                 // of the source
}

// NewBlockReader returns a BlockReader that has read nothing yet.
func NewBlockReader(r io.Reader) *BlockReader {
	return &BlockReader{source: r, decoder: unicode.BOMOverride(transform.Nop), raw: make([]byte, 0, BlockSize)}
}

// Next returns the lines that have arrived, and waits only if there is none. They are valid until the next call.
// Only the last line, or one that has grown past [MaxLine], comes without its end, so memory is bounded.
// After the last block the error is io.EOF.
func (b *BlockReader) Next() ([]byte, error) {
	b.text, b.taken = b.text[:copy(b.text, b.text[b.taken:])], 0
	for searched := 0; b.taken == 0; {
		last := bytes.LastIndexAny(b.text[searched:], "\r\n")
		switch {
		case last >= 0:
			b.taken = searched + last + 1
		case len(b.text) > MaxLine, len(b.text) > 0 && errors.Is(b.err, io.EOF):
			b.taken = len(b.text)
		case b.err != nil:
			return nil, b.err
		default:
			searched = len(b.text)
			b.read()
		}
	}
	return b.text[:b.taken], nil
}

// Arrived returns the text that has arrived after the last block, and whether the input is known to end there.
func (b *BlockReader) Arrived() (text []byte, ended bool) {
	return b.text[b.taken:], errors.Is(b.err, io.EOF)
}

// Wait waits until more text has arrived or the input has ended. The last block stays valid.
func (b *BlockReader) Wait() {
	for size := len(b.text); len(b.text) == size && b.err == nil; {
		b.read()
	}
}

// read reads once from the source, and adds to the text all that can be decoded.
func (b *BlockReader) read() {
	var n int
	n, b.err = b.source.Read(b.raw[len(b.raw):cap(b.raw)])
	raw := b.raw[:len(b.raw)+n]
	b.text = slices.Grow(b.text, 3*(len(raw)+1)/2) // two bytes of UTF-16 give at most three of UTF-8
	added := b.text[len(b.text):cap(b.text)]
	written, used, _ := b.decoder.Transform(added, raw, errors.Is(b.err, io.EOF)) // its only error asks for more input
	b.raw = raw[:copy(raw, raw[used:])]
	if written == 0 {
		return
	}
	endsInCR := added[written-1] == '\r'
	if b.afterCR && added[0] == '\n' {
		written = copy(added, added[1:written])
	}
	b.text, b.afterCR = b.text[:len(b.text)+written], endsInCR
}

// CutLine splits text after its first line, which ends in LF, CRLF, CR or the end of the text.
func CutLine(text []byte) (line, rest []byte) {
	for i, c := range text {
		if c == '\r' && i+1 < len(text) && text[i+1] == '\n' {
			return text[:i], text[i+2:]
		}
		if c == '\r' || c == '\n' {
			return text[:i], text[i+1:]
		}
	}
	return text, nil
}
