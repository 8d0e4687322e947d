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

// streams are the standard streams of a run. The pipes of os/exec will not do: they make a run last until its output
// is closed, which a child of the program can put off.
type streams struct {
	stdin          *os.File
	stdout, stderr *capture
	flooded        chan struct{}
}

func openStreams(job Job) (*streams, error) {
	s := &streams{flooded: make(chan struct{})}
	var inErr, outErr, errErr error
	s.stdin, inErr = inputFile(job.Input)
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

// inputFile returns a temporary file that holds the input, open for reading. A judge gives a file and not a pipe, and
// some programs ask for its size.
func inputFile(input string) (*os.File, error) {
	file, err := os.CreateTemp("", "horsewalk-input-")
	if err != nil {
		return nil, err
	}
	if _, err := file.WriteString(input); err != nil {
		return file, err
	}
	_, err = file.Seek(0, io.SeekStart)
	return file, err
}

func (s *streams) closeChildEnds() {
	s.stdin.Close()
	s.stdout.writer.Close()
	s.stderr.writer.Close()
}

// collect returns what was written, closes the pipes and removes the input.
func (s *streams) collect() (stdout, stderr string) {
	if s.stdin != nil {
		defer os.Remove(s.stdin.Name())
	}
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

// isBoundary reports whether a text can be cut at a character. Bytes below '0' never stand inside a character, in UTF-8
// or in GB18030. A cut elsewhere could leave half a character, and then the whole text would be decoded wrongly.
func isBoundary(r rune) bool { return r < '0' }

func trimEnd(text []byte) []byte {
	last := bytes.LastIndexFunc(text, isBoundary)
	if last < 0 {
		return text
	}
	return text[:last+1]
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
			kept = append(kept[:stderrKept], kept[len(kept)-stderrKept:]...)
			cut = true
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
