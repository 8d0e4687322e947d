package parse

import (
	"bytes"
	"errors"
	"io"
	"iter"
)

// MaxLine is the most bytes that a line of a file may hold, not counting its end.
const MaxLine = 1 << 20

// Blocks yields the text of r, with UTF-16 turned into UTF-8, in blocks of whole lines of about size bytes at most.
// It yields the lines that have arrived, and waits only if there is none. A block is valid until the next.
// Only the last line, or one that has grown past [MaxLine], comes without its end, so memory is bounded.
func Blocks(r io.Reader, size int) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		source, err := decodeUTF16(r)
		buffer := make([]byte, size)
		kept := 0        // the buffer starts with this much of a line
		afterCR := false // the last block ended in CR, so an LF that comes next belongs to it
		for err == nil {
			if kept == len(buffer) {
				buffer = append(buffer, make([]byte, len(buffer))...)
			}
			var n int
			if n, err = source.Read(buffer[kept:]); n == 0 {
				continue
			}
			text := buffer[:kept+n]
			if afterCR {
				text = bytes.TrimPrefix(text, []byte("\n"))
			}
			end := wholeLines(text, kept)
			if end > 0 && !yield(text[:end], nil) {
				return
			}
			afterCR = bytes.HasSuffix(text, []byte("\r"))
			if kept += n; len(text[end:]) < kept {
				kept = copy(buffer, text[end:])
			}
		}
		switch {
		case !errors.Is(err, io.EOF):
			yield(nil, err)
		case kept > 0:
			yield(buffer[:kept], nil)
		}
	}
}

// wholeLines returns how much of text is to be yielded, given that it has no line end before from.
func wholeLines(text []byte, from int) int {
	if last := bytes.LastIndexAny(text[from:], "\r\n"); last >= 0 {
		return from + last + 1
	}
	if len(text) > MaxLine {
		return len(text)
	}
	return 0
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
