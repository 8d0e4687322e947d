package process

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"
)

const (
	// stderrKept bytes are kept from each end of standard error: Java and Go say what went wrong first, Python last.
	stderrKept = 2 << 10
	// drainTime bounds the wait for a pipe that is held open by a process beyond our reach.
	drainTime = time.Second
)

// streams are the three pipes of a run. Those of os/exec would tie the end of the run to the end of its output.
type streams struct {
	stdin          *os.File
	stdout, stderr *capture
	flooded        chan struct{}
}

func openStreams(job Job) (*streams, error) {
	s := &streams{flooded: make(chan struct{})}
	var inErr, outErr, errErr error
	s.stdin, inErr = filledPipe(job.Input)
	s.stdout, outErr = newCapture(func(r io.Reader) string {
		text, _ := io.ReadAll(io.LimitReader(r, int64(job.MaxOutput)+1))
		if len(text) > job.MaxOutput {
			close(s.flooded)
		}
		return string(text)
	})
	s.stderr, errErr = newCapture(readEnds)
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		s.closeChildEnds()
		s.collect()
		return nil, err
	}
	return s, nil
}

// filledPipe writes the input before the program starts, so it makes no difference whether the program reads it.
func filledPipe(input string) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	_, err = writer.WriteString(input)
	return reader, errors.Join(err, writer.Close())
}

func (s *streams) closeChildEnds() {
	s.stdin.Close()
	s.stdout.writer.Close()
	s.stderr.writer.Close()
}

// collect returns what was written, and closes the pipes.
func (s *streams) collect() (stdout, stderr string) {
	closeAll := func() {
		s.stdout.reader.Close()
		s.stderr.reader.Close()
	}
	defer closeAll()
	defer time.AfterFunc(drainTime, closeAll).Stop()
	return <-s.stdout.text, <-s.stderr.text
}

// capture is a pipe that is read in the background.
type capture struct {
	reader, writer *os.File
	text           chan string
}

// newCapture returns a capture that can be closed and collected even if there is an error.
func newCapture(read func(io.Reader) string) (*capture, error) {
	reader, writer, err := os.Pipe()
	c := &capture{reader: reader, writer: writer, text: make(chan string, 1)}
	go func() { c.text <- read(reader) }()
	return c, err
}

// isBoundary reports whether text can be cut at a byte. Neither UTF-8 nor GB18030 has these inside a character,
// and half a character would have all the text taken for the other encoding.
func isBoundary(r rune) bool { return r < '0' }

func trimEnd(text []byte) []byte {
	if i := bytes.LastIndexFunc(text, isBoundary); i >= 0 {
		return text[:i+1]
	}
	return text
}

func trimStart(text []byte) []byte { return text[max(0, bytes.IndexFunc(text, isBoundary)):] }

// readEnds reads everything, and returns its start and its end.
func readEnds(r io.Reader) string {
	var kept []byte
	chunk := make([]byte, 32<<10)
	cut := false
	for {
		n, err := r.Read(chunk)
		kept = append(kept, chunk[:n]...)
		if len(kept) > 2*stderrKept {
			kept, cut = append(kept[:stderrKept], kept[len(kept)-stderrKept:]...), true
		}
		if err != nil {
			break
		}
	}
	if cut {
		kept = bytes.Join([][]byte{trimEnd(kept[:stderrKept]), trimStart(kept[stderrKept:])}, []byte("\n...\n"))
	}
	return string(kept)
}
